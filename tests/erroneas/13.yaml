"13.1":
  - codigo: |
      def leer_flujo(trozos):
          for trozo in trozos:
              for mensaje in trozo.split("\n\n")[:-1]:
                  yield json.loads(mensaje.removeprefix("data: "))
    dice: puede llegar partido
  - codigo: |
      def leer_flujo(trozos):
          return [json.loads(m.removeprefix("data: ")) for m in "".join(trozos).split("\n\n")[:-1]]
    dice: usa yield
  - codigo: |
      def leer_flujo(trozos):
          resto = ""
          for trozo in trozos:
              *completos, resto = (resto + trozo).split("\n\n")
              for mensaje in completos:
                  yield json.loads(mensaje.replace("data: ", ""))
    dice: solo el primer
  - correcta: |
      def leer_flujo(trozos):
          linea = ""
          for trozo in trozos:
              for letra in trozo:
                  linea += letra
                  if linea.endswith("\n\n"):
                      yield json.loads(linea[len("data: "):])
                      linea = ""
"13.2":
  - codigo: |
      def retransmitir(candidatura, enviar):
          for evento in candidatura.pasos():
              try:
                  enviar(evento)
              except ConnectionError:
                  pass
          return candidatura.informe()
    dice: después hubo llamadas al modelo
  - codigo: |
      def retransmitir(candidatura, enviar):
          for evento in candidatura.pasos():
              try:
                  enviar(evento)
              except ConnectionError:
                  break
          return candidatura.informe()
    dice: no dice por qué acabó
  - correcta: |
      def retransmitir(candidatura, enviar):
          se_fue = Event()
          pasos = candidatura.pasos(cancelar=se_fue)
          try:
              for evento in pasos:
                  enviar(evento)
          except ConnectionError:
              se_fue.set()
              list(pasos)
          return candidatura.informe()
