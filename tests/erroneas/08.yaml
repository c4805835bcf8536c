"08.1":
  - codigo: |
      def factura(traza):
          return {"bucle": sum(e["entrada"] for e in traza if e["tipo"] == "piensa")}
    dice: no son diccionarios
  - codigo: |
      def factura(traza):
          cuenta = {"bucle": 0}
          for e in traza:
              if e.tipo == "piensa":
                  cuenta["bucle"] += e.tokens_entrada + e.tokens_salida
              elif e.tipo == "observa":
                  cuenta[e.herramienta] = e.tokens
          return cuenta
    dice: se llamó dos veces
  - correcta: |
      def factura(traza):
          cuenta = {"bucle": sum(e.tokens_entrada + e.tokens_salida for e in traza if e.tipo == "piensa")}
          for e in traza:
              if e.tipo == "observa":
                  cuenta[e.herramienta] = cuenta.get(e.herramienta, 0) + e.tokens
          return cuenta
"08.2":
  - codigo: |
      def hasta_el_fallo(eventos):
          vistos = []
          for e in eventos:
              vistos.append(e)
              if e.tipo == "observa" and not e.ok:
                  break
          return vistos
    dice: de uno en uno
  - codigo: |
      def hasta_el_fallo(eventos):
          for e in eventos:
              if e.tipo == "observa" and not e.ok:
                  return
              yield e
    dice: el propio fallo
  - codigo: |
      def hasta_el_fallo(eventos):
          for evento in eventos:
              yield evento
              if not evento.ok:
                  return
    dice: mira antes el tipo
  - correcta: |
      def hasta_el_fallo(eventos):
          eventos = iter(eventos)
          while evento := next(eventos, None):
              yield evento
              if not getattr(evento, "ok", True):
                  break
