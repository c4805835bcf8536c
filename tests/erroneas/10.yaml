"10.1":
  - codigo: |
      def juzgar(tiene, pide, inferido):
          if tiene is None:
              return "dudoso"
          if alcanza(tiene, pide):
              return "cumplido"
          return "dudoso" if inferido else "falta"
    dice: solo cubre un peldaño
  - codigo: |
      def juzgar(tiene, pide, inferido):
          faltan = NIVELES.index(pide) - NIVELES.index(tiene or "A1")
          return "cumplido" if faltan <= 0 else "dudoso" if inferido and faltan == 1 else "falta"
    dice: calla el nivel
  - correcta: |
      def juzgar(tiene, pide, inferido):
          if not tiene:
              return "dudoso"
          if tiene >= pide:
              return "cumplido"
          un_peldano = (tiene, pide) in zip(NIVELES, NIVELES[1:])
          return "dudoso" if un_peldano and inferido else "falta"
  - equivalentes: ["L7: faltan == 1 → faltan <= 1"]
    porque: A esa línea solo se llega si falta al menos un peldaño.
"10.2":
  - codigo: |
      def basta_uno(cv, opciones):
          return all(i in cv and alcanza(cv[i], pide) for i, pide in opciones.items())
    dice: basta con una
  - codigo: |
      def basta_uno(cv, opciones):
          return any(cv.get(i) == pide for i, pide in opciones.items())
    dice: superior también cumple
  - codigo: |
      def basta_uno(cv, opciones):
          return any(i in cv and alcanza(cv[i], pide) for i, pide in opciones.items())
    dice: nativo cuenta como C2
  - codigo: |
      def basta_uno(cv, opciones):
          niveles = {i: "C1" if n == "nativo" else n for i, n in cv.items()}
          return any(i in cv and alcanza(niveles[i], pide) for i, pide in opciones.items())
    dice: nativo cuenta como C2
  - codigo: |
      def basta_uno(cv, opciones):
          return any(n == "nativo" or (i in opciones and alcanza(n, opciones[i])) for i, n in cv.items())
    dice: ser nativo de otro idioma
  - codigo: |
      def basta_uno(cv, opciones):
          return any(cv.get(i) == "nativo" or alcanza(cv.get(i, "A1"), pide) for i, pide in opciones.items())
    dice: ni siquiera para un A1
  - correcta: |
      def basta_uno(cv, opciones):
          for idioma in cv.keys() & opciones.keys():
              if cv[idioma] == "nativo" or cv[idioma] >= opciones[idioma]:
                  return True
          return False
