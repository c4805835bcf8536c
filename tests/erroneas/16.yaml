"16.1":
  - codigo: |
      def tandas(boveda, archivos, maximo):
          return [[a] for a in sorted(archivos, key=lambda a: sum(len(boveda.hijos(h)) for h in boveda.hijos(a)))]
    dice: ficha.archivo
  - codigo: |
      def tandas(boveda, archivos, maximo):
          orden = sorted(archivos, key=lambda a: boveda[a].tipo != "pieza")
          return [orden[i : i + maximo] for i in range(0, len(orden), maximo)]
    dice: va antes que algo que usa
  - correcta: |
      def tandas(boveda, archivos, maximo):
          quedan = list(archivos)
          while quedan:
              libres = [a for a in quedan if not any(h.archivo in quedan for h in boveda.hijos(a))][:maximo]
              quedan = [a for a in quedan if a not in libres]
              yield libres
  - equivalentes: ["L3: 1 → 2", "L3: 0 → 1", "L3: 0 → -1"]
    porque: Cambian las alturas, pero no su orden.
"16.2":
  - codigo: |
      def poner_material(boveda, archivo, material, simular=False):
          antes = boveda[archivo].material
          if not simular:
              boveda.guardar(archivo, "agente", material=material)
          return {archivo: (antes, material)}
    dice: no es idempotente
  - codigo: |
      def poner_material(boveda, archivo, material, simular=False):
          antes = boveda[archivo].material
          if antes == material:
              return {}
          if not simular:
              boveda.guardar(archivo, "agente", material=material)
          return {archivo: (antes, material)}
    dice: no avisa
  - correcta: |
      def poner_material(boveda, archivo, material, simular=False):
          ficha = boveda[archivo]
          assert ficha.estado in ("En curso", "En revisión") and (ficha.reservado_por or "agente") == "agente"
          cambios = {archivo: (ficha.material, material)} if ficha.material != material else {}
          if cambios and not simular:
              boveda.guardar(archivo, "agente", material=material)
          return cambios
  - equivalentes: ["L2: sin with boveda.transaccion()"]
    porque: Solo se nota con otro escribiendo a la vez, y el enunciado no lo pide; guardar abre la suya.
