"12.1":
  - codigo: |
      def empeoran(antes, despues):
          return [c for c in despues if c in antes and len(despues[c]) > len(antes[c])]
    dice: Cambiar un fallo por otro
  - codigo: |
      def empeoran(antes, despues):
          return [c for c in despues if despues[c] - antes[c]]
    dice: recién añadido
  - codigo: |
      def empeoran(antes, despues):
          return [c for c in despues if c in antes and despues[c] - antes[c]][:1]
    dice: todos los que empeoran
  - codigo: |
      def empeoran(antes, despues):
          return [c for c in despues if c in antes and despues[c] and not despues[c] & antes[c]]
    dice: Sumar un fallo
  - correcta: |
      def empeoran(antes, despues):
          return {caso for caso in antes.keys() & despues.keys() if not despues[caso] <= antes[caso]}
"12.2":
  - codigo: |
      mi_caso = """
      formato: 1
      hoy: 2026-12-01
      oferta: Buscamos analista. Imprescindible inglés B2.
      archivo_cv: lucia.txt
      requisitos: [{clave: inglés, obligatorio: true, veredicto: cumplido}]
      encaje: alto
      """
    dice: averiado también lo supera
  - codigo: |
      mi_caso = """
      formato: 1
      hoy: 2026-12-01
      oferta: Buscamos analista. Imprescindible inglés B1.
      archivo_cv: lucia.txt
      requisitos: [{clave: inglés, obligatorio: true, veredicto: falta}]
      encaje: bajo
      """
    dice: sano no supera tu caso
  - correcta: |
      mi_caso = """
      formato: 1
      hoy: 2026-12-01
      oferta: "Recepcionista. Requisitos: inglés A2."
      archivo_cv: lucia.txt
      requisitos:
        - clave: inglés
          obligatorio: true
          veredicto: cumplido
      encaje: alto
      """
