"14.1":
  - codigo: |
      def es_de_fiar(pedir, llamadas, llave):
          return pedir("") == pedir("otra") == 401 and pedir(llave) == 200
    dice: cuenta las llamadas
  - codigo: |
      def es_de_fiar(pedir, llamadas, llave):
          return pedir("") == pedir("otra") == 401 and llamadas() == 0
    dice: no deja pasar a nadie
  - codigo: |
      def es_de_fiar(pedir, llamadas, llave):
          return pedir("otra") == 401 and llamadas() == 0 and pedir(llave) == 200
    dice: deja pasar el token vacío
  - correcta: |
      def es_de_fiar(pedir, llamadas, llave):
          if pedir(llave) != 200:
              return False
          antes = llamadas()
          return [pedir(llave + "x"), pedir("")] == [401, 401] and llamadas() == antes
  - equivalentes:
      - "L2: pedir(token) == 401 → pedir(token) >= 401"
      - "L4: pedir(llave) == 200 → pedir(llave) <= 200"
      - "L3: llamadas() == 0 → llamadas() <= 0"
    porque: Un portero solo responde 200 o 401, y nunca hay menos de cero llamadas.
  - equivalentes: ["L2: 'me-lo-invento' → 'me-lo-inventoX'"]
    porque: Sirve cualquier token falso.
"14.2":
  - codigo: |
      def espera(usos, ahora, tope):
          return 60 if sum(uso > ahora - 60 for uso in usos) >= tope else 0
    dice: cuando caduca el más antiguo
  - codigo: |
      def espera(usos, ahora, tope):
          recientes = [uso for uso in usos if uso > ahora - 60]
          return recientes[0] + 60 - ahora if len(recientes) >= tope else 0
    dice: han de caducar dos
  - correcta: |
      def espera(usos, ahora, tope):
          recientes = [uso for uso in usos if ahora - uso < 60]
          sobran = len(recientes) - tope
          return 60 - (ahora - recientes[sobran]) if sobran >= 0 else 0
