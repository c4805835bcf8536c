"01.1":
  - codigo: |
      def charlar(cliente, hilo, texto):
          hilo.append(texto)
          return texto_de(enviar(cliente, hilo))
    dice: textos sueltos
  - codigo: |
      def charlar(cliente, hilo, texto):
          hilo.append({"role": "user", "content": texto})
          return texto_de(enviar(cliente, hilo))
    dice: rol assistant
  - codigo: |
      def charlar(cliente, hilo, texto):
          hilo = hilo + [{"role": "user", "content": texto}]
          return texto_de(enviar(cliente, hilo))
    dice: sigue vacío
  - codigo: |
      def charlar(cliente, hilo, texto):
          print(texto_de(enviar(cliente, [{"role": "user", "content": texto}])))
    dice: le falta el return
  - codigo: |
      def charlar(cliente, hilo, texto):
          hilo.append({"role": "user", "content": texto})
          hilo.append({"role": "assistant", "content": texto_de(enviar(cliente, hilo[-3:]))})
          return hilo[-1]["content"]
    dice: En la petición 3 falta «Soy Ana.»
  - codigo: |
      def charlar(cliente, hilo, texto):
          hilo.append({"role": "user", "content": texto})
          hilo.append({"role": "assistant", "content": texto_de(enviar(cliente, hilo))})
          return texto_de(enviar(cliente, hilo))
    dice: hace una llamada
  - correcta: |
      def charlar(cliente, hilo, texto):
          nuevo = {"role": "user", "content": texto}
          mensaje = enviar(cliente, [*hilo, nuevo]).choices[0].message
          hilo += [nuevo, mensaje]
          return mensaje.content
"01.2":
  - codigo: |
      def recortar(hilo, n):
          return hilo[-2 * n :]
    dice: debe quedar ['Sé breve.', 'pregunta 2'
  - codigo: |
      def recortar(hilo, n):
          return hilo[:1] + hilo[-2 * n :]
    dice: Si cabe todo
  - codigo: |
      def recortar(hilo, n):
          fijos = [m for m in hilo if m["role"] == "system"]
          return fijos + hilo[len(fijos) :][-2 * n :]
    dice: la lista entera
  - codigo: |
      def recortar(hilo, n):
          fijos = [m for m in hilo if m["role"] == "system"]
          sobran = len(hilo) - len(fijos) - 2 * n
          return fijos + hilo[len(fijos) + sobran :] if sobran > 0 else hilo
    dice: aunque quepa todo
  - correcta: |
      def recortar(hilo, n):
          resto = [m for m in hilo if m["role"] != "system"]
          return [m for m in hilo if m["role"] == "system"] + (resto[-2 * n :] if n else [])
