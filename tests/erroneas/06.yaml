"06.1":
  - codigo: |
      class Coincidencias(Resultado):
          ids: list[str]

          def resumen(self):
              primeros = self.ids[:3]
              return {"ids": primeros, "total": len(primeros), "hay_mas": len(self.ids) > 3}
    dice: solo hay tres
  - codigo: |
      class Coincidencias(Resultado):
          ids: list[str]

          def resumen(self):
              return {"ids": self.ids[:3], "total": len(self.ids), "hay_mas": len(self.ids) >= 3}
    dice: no queda ninguna oculta
  - correcta: |
      class Coincidencias(Resultado):
          ids: list[str]

          def resumen(self):
              return dict(total=len(self.ids), hay_mas=bool(self.ids[3:]), ids=self.ids[0:3])
"06.2":
  - codigo: |
      @lectura
      def que_repasar(ctx: Contexto, oferta: str):
          """Dice qué repasar antes de la entrevista."""
          if oferta not in ctx.datos.valoraciones:
              return {"repasar": []}
          requisitos = ctx.datos.valoraciones[oferta].requisitos
          return {"repasar": [r.cita for r in requisitos if r.veredicto != "cumplido"]}
    dice: parecería una respuesta buena
  - codigo: |
      @lectura
      def que_repasar(ctx: Contexto, oferta: str):
          """Dice qué repasar antes de la entrevista."""
          if oferta not in ctx.datos.valoraciones:
              raise ErrorDeHerramienta("falta_un_paso", siguiente_paso="match_cv")
          requisitos = ctx.datos.valoraciones[oferta].requisitos
          return {"repasar": [r.cita for r in requisitos if r.veredicto != "cumplido"]}
    dice: El primer paso que falta es analizar_oferta
  - codigo: |
      @lectura
      def que_repasar(ctx: Contexto, oferta: str):
          """Dice qué repasar antes de la entrevista."""
          for hechas, paso in ((ctx.datos.analisis, "analizar_oferta"), (ctx.datos.valoraciones, "match_cv")):
              if oferta not in hechas:
                  raise ErrorDeHerramienta("falta_un_paso", siguiente_paso=paso)
          return {"repasar": [r.cita for r in ctx.datos.valoraciones[oferta].requisitos if r.veredicto == "falta"]}
    dice: tampoco está cumplido
  - correcta: |
      @lectura
      def que_repasar(ctx: Contexto, oferta: str):
          """Dice qué repasar antes de la entrevista."""
          valoracion = ctx.datos.valoraciones.get(oferta)
          if valoracion is None:
              paso = "match_cv" if oferta in ctx.datos.analisis else "analizar_oferta"
              raise ErrorDeHerramienta("falta_un_paso", siguiente_paso=paso)
          return {"repasar": [r.cita for r in valoracion.requisitos if r.veredicto in ("falta", "dudoso")]}
