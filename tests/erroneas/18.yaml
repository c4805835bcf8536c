"18.1":
  - codigo: |
      from agente.motor import Cambio, Contexto, Vista, escritura

      @escritura
      def apuntar(ctx: Contexto, ofertas: list[str], fase: str, simular: bool = False) -> Vista:
          """Apunta candidaturas."""
          fases = dict(ctx.datos.conexion.execute("SELECT * FROM candidaturas"))
          return Vista(cambios=[Cambio(objeto=o, antes=fases.get(o), despues=fase) for o in ofertas])
    dice: no es un cambio
  - codigo: |
      from agente.motor import Cambio, Contexto, Vista, escritura

      @escritura
      def apuntar(ctx: Contexto, ofertas: list[str], fase: str, simular: bool = False) -> Vista:
          """Apunta candidaturas."""
          fases = dict(ctx.datos.conexion.execute("SELECT * FROM candidaturas"))
          faltan = [o for o in dict.fromkeys(ofertas) if fases.get(o) != fase]
          if not simular:
              ctx.datos.conexion.executemany("REPLACE INTO candidaturas VALUES (?, ?)", [(o, fase) for o in faltan])
          return Vista(cambios=[Cambio(objeto=o, antes=fases.get(o), despues=fase) for o in faltan])
    dice: reabre una descartada
  - codigo: |
      from agente.motor import Cambio, Contexto, ErrorDeHerramienta, Vista, escritura

      @escritura
      def apuntar(ctx: Contexto, ofertas: list[str], fase: str, simular: bool = False) -> Vista:
          """Apunta candidaturas."""
          fases = dict(ctx.datos.conexion.execute("SELECT * FROM candidaturas"))
          if not (faltan := [o for o in dict.fromkeys(ofertas) if fases.get(o) != fase]):
              raise ErrorDeHerramienta("repetida", "Ya estaba.")
          if not simular:
              ctx.datos.conexion.executemany("REPLACE INTO candidaturas VALUES (?, ?)", [(o, fase) for o in faltan])
          return Vista(cambios=[Cambio(objeto=o, antes=fases.get(o), despues=fase) for o in faltan])
    dice: Repetir una escritura no es un error
  - codigo: |
      from typing import Literal

      from agente.motor import Cambio, Contexto, ErrorDeHerramienta, Vista, escritura

      @escritura
      def apuntar(ctx: Contexto, ofertas: list[str], fase: str, simular: bool = False) -> Vista:
          """Apunta candidaturas."""
          fases = dict(ctx.datos.conexion.execute("SELECT * FROM candidaturas"))
          faltan = [o for o in dict.fromkeys(ofertas) if fases.get(o) != fase]
          if len(ofertas) > 10 or "descartada" in map(fases.get, faltan):
              raise ErrorDeHerramienta("no")
          if not simular:
              ctx.datos.conexion.executemany("REPLACE INTO candidaturas VALUES (?, ?)", [(o, fase) for o in faltan])
          return Vista(cambios=[Cambio(objeto=o, antes=fases.get(o), despues=fase) for o in faltan])
    dice: inventarse una fase
  - codigo: |
      from typing import Literal

      from agente.motor import Cambio, Contexto, ErrorDeHerramienta, Vista, escritura

      @escritura
      def apuntar(ctx: Contexto, ofertas: list[str], fase: Literal["enviada", "entrevista", "descartada"], simular: bool = False) -> Vista:
          """Apunta candidaturas."""
          fases = dict(ctx.datos.conexion.execute("SELECT * FROM candidaturas"))
          faltan = [o for o in dict.fromkeys(ofertas) if fases.get(o) != fase]
          if len(faltan) > 10 or "descartada" in map(fases.get, faltan):
              raise ErrorDeHerramienta("no")
          if not simular:
              ctx.datos.conexion.executemany("REPLACE INTO candidaturas VALUES (?, ?)", [(o, fase) for o in faltan])
          return Vista(cambios=[Cambio(objeto=o, antes=fases.get(o), despues=fase) for o in faltan])
    dice: aunque solo cambien diez
  - codigo: |
      from typing import Literal

      from agente.motor import Cambio, Contexto, ErrorDeHerramienta, Vista, escritura

      @escritura
      def apuntar(ctx: Contexto, ofertas: list[str], fase: Literal["enviada", "entrevista", "descartada"], simular: bool = False) -> Vista:
          """Apunta candidaturas."""
          fases = dict(ctx.datos.conexion.execute("SELECT * FROM candidaturas"))
          faltan = [o for o in dict.fromkeys(ofertas) if fases.get(o) != fase]
          if len(ofertas) > 10 or "descartada" in map(fases.get, faltan):
              raise ErrorDeHerramienta("no")
          if simular:
              ctx.datos.conexion.commit()
          else:
              ctx.datos.conexion.executemany("REPLACE INTO candidaturas VALUES (?, ?)", [(o, fase) for o in faltan])
          return Vista(cambios=[Cambio(objeto=o, antes=fases.get(o), despues=fase) for o in faltan])
    dice: Al simular cierras
  - codigo: |
      from typing import Literal

      from agente.motor import Cambio, Contexto, ErrorDeHerramienta, Vista, escritura

      @escritura
      def apuntar(ctx: Contexto, ofertas: list[str], fase: Literal["enviada", "entrevista", "descartada"], simular: bool = False) -> Vista:
          """Apunta candidaturas."""
          fases = dict(ctx.datos.conexion.execute("SELECT * FROM candidaturas"))
          faltan = [o for o in dict.fromkeys(ofertas) if fases.get(o) != fase]
          if len(ofertas) > 10 or "o3" in faltan:
              raise ErrorDeHerramienta("no")
          if not simular:
              ctx.datos.conexion.executemany("REPLACE INTO candidaturas VALUES (?, ?)", [(o, fase) for o in faltan])
          return Vista(cambios=[Cambio(objeto=o, antes=fases.get(o), despues=fase) for o in faltan])
    dice: otra descartada
  - correcta: |
      from agente.motor import Cambio, Contexto, ErrorDeHerramienta, Vista, escritura

      @escritura
      def apuntar(ctx: Contexto, ofertas: list[str], fase: str, simular: bool = False) -> Vista:
          """Apunta candidaturas."""
          bd, cambios = ctx.datos.conexion, []
          if fase not in ("enviada", "entrevista", "descartada"):
              raise ErrorDeHerramienta("fase")
          for oferta in sorted(set(ofertas), reverse=True):
              (antes,) = bd.execute("SELECT max(fase) FROM candidaturas WHERE oferta = ?", [oferta]).fetchone()
              if len(set(ofertas)) >= 11 or antes == "descartada" != fase:
                  raise ErrorDeHerramienta("no")
              if antes != fase:
                  cambios.append(Cambio(objeto=oferta, antes=antes, despues=fase))
          for c in cambios * (not simular):
              bd.execute("DELETE FROM candidaturas WHERE oferta = ?", [c.objeto])
              bd.execute("INSERT INTO candidaturas VALUES (?, ?)", [c.objeto, fase])
          return Vista(cambios=cambios)
"18.2":
  - codigo: |
      from agente.motor import Registro

      class Agenda:
          def __init__(self, conexion):
              self.conexion, self.registro = conexion, Registro(conexion)
              self.releer = dict(conexion.execute("SELECT * FROM candidaturas")).get
    dice: consúltala cada vez
  - codigo: |
      from agente.motor import Registro

      class Agenda:
          def __init__(self, conexion):
              self.conexion, self.registro = conexion, Registro()

          def releer(self, oferta):
              return dict(self.conexion.execute("SELECT * FROM candidaturas")).get(oferta)
    dice: medio lote
  - codigo: |
      from agente.motor import Registro

      class Agenda:
          def __init__(self, conexion):
              self.conexion, self.registro = conexion, Registro(conexion)

          def releer(self, oferta):
              fila = self.conexion.execute(f"SELECT fase FROM candidaturas WHERE oferta = '{oferta}'").fetchone()
              return fila and fila[0]
    dice: apóstrofo
  - correcta: |
      from agente.motor import Registro

      class Agenda:
          def __init__(self, conexion):
              self.conexion, self.registro = conexion, Registro(conexion)
              self.releer = lambda oferta: dict(conexion.execute("SELECT * FROM candidaturas")).get(oferta)
  - equivalentes: ["L11: 0 → -1"]
    porque: La fila tiene una sola columna.
