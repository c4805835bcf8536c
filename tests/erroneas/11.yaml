"11.1":
  - codigo: |
      def de_una_pieza(frase, lineas):
          return all(any(dato in palabras(linea) for linea in lineas) for dato in datos_de(frase))
    dice: en líneas distintas
  - codigo: |
      def de_una_pieza(frase, lineas):
          return any(all(dato in linea for dato in datos_de(frase)) for linea in lineas)
    dice: compara palabras enteras
  - codigo: |
      def de_una_pieza(frase, lineas):
          return any(all(dato in linea.split() for dato in datos_de(frase)) for linea in lineas)
    dice: La coma no es parte del dato
  - correcta: |
      def de_una_pieza(frase, lineas):
          datos = set(datos_de(frase))
          return not datos or any(datos <= set(palabras(linea)) for linea in lineas)
"11.2":
  - codigo: |
      def exagera(frase, meses):
          return any(12 * int(n) > meses for n in re.findall(r"\d+", frase))
    dice: el 18 no cuenta años
  - codigo: |
      def exagera(frase, meses):
          return any(int(n) > meses for n in re.findall(r"(\d+) año", frase))
    dice: 9 años son 108 meses
  - codigo: |
      def exagera(frase, meses):
          return 12 * sum(int(n) for n in re.findall(r"(\d+) año", frase)) > meses
    dice: no se suman
  - codigo: |
      def exagera(frase, meses):
          return any(int(n) > round(meses / 12) for n in re.findall(r"(\d+) año", frase))
    dice: le falta uno
  - correcta: |
      def exagera(frase, meses):
          trozos = palabras(frase)
          cifras = [int(a) for a, b in zip(trozos, trozos[1:]) if a.isdigit() and b in ("año", "años")]
          return max(cifras, default=0) > meses // 12
