"03.1":
  - codigo: |
      def ampliar(consulta, sinonimos):
          return " ".join([consulta, *(v for k, v in sinonimos.items() if raices(k) in raices(consulta))])
    dice: devuelve una lista
  - codigo: |
      def ampliar(consulta, sinonimos):
          return " ".join([consulta, *(sinonimos[p] for p in consulta.split() if p in sinonimos)])
    dice: compara raíces
  - codigo: |
      def ampliar(consulta, sinonimos):
          return " ".join([consulta, *sinonimos.values()])
    dice: Añade solo
  - correcta: |
      def ampliar(consulta, sinonimos):
          por_raiz = {raices(palabra)[0]: otra for palabra, otra in sinonimos.items()}
          for raiz in raices(consulta):
              if raiz in por_raiz:
                  consulta += " " + por_raiz[raiz]
          return consulta
"03.2":
  - codigo: |
      def cifras_sin_respaldo(respuesta, cita):
          return [cifra for cifra in re.findall(r"\d+", respuesta) if cifra not in cita]
    dice: Un 12 no respalda
  - correcta: |
      def cifras_sin_respaldo(respuesta, cita):
          sueltas = []
          for hallada in re.finditer("[0-9]+", respuesta):
              if not re.search(rf"\b{hallada[0]}\b", cita):
                  sueltas.append(hallada[0])
          return sueltas
