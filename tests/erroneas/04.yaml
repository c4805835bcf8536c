"04.1":
  - codigo: |
      parametros = {
          "type": "object",
          "properties": {
              "ciudad": {"type": "string"},
              "jornada": {"type": "string", "enum": ["completa", "parcial"]},
              "cuantas": {"type": "integer"},
          },
          "required": ["ciudad", "jornada", "cuantas"],
          "additionalProperties": False,
      }
    dice: En required va solo
  - codigo: |
      parametros = {
          "type": "object",
          "properties": {"ciudad": {"type": "string"}, "jornada": {}, "cuantas": {"type": "int"}},
      }
    dice: un entero es
  - codigo: |
      parametros = {
          "type": "object",
          "properties": {
              "ciudad": {"type": "string"},
              "jornada": {"enum": ["parcial", "completa"]},
              "cuantas": {"type": "number"},
          },
          "required": ["jornada", "ciudad"],
          "additionalProperties": False,
      }
    dice: valdrían 2,5 ofertas
  - codigo: |
      parametros = {
          "type": "object",
          "properties": {
              "ciudad": {"type": "string"},
              "jornada": {"enum": ["parcial", "completa"]},
              "cuantas": {"type": "integer", "minimum": 3},
          },
          "required": ["jornada", "ciudad"],
          "additionalProperties": False,
      }
    dice: Debe poder pedirse una sola
  - codigo: |
      parametros = {
          "type": "object",
          "properties": {
              "ciudad": {"type": "string", "enum": ["Madrid"]},
              "jornada": {"enum": ["parcial", "completa"]},
              "cuantas": {"type": "integer"},
          },
          "required": ["jornada", "ciudad"],
          "additionalProperties": False,
      }
    dice: En ciudad sobra
  - correcta: |
      parametros = {
          "type": "object",
          "properties": {
              "ciudad": {"type": "string", "description": "Por ejemplo, Lima."},
              "jornada": {"enum": ["parcial", "completa"]},
              "cuantas": {"type": "integer", "minimum": 1},
          },
          "required": ["jornada", "ciudad"],
          "additionalProperties": False,
      }
  - equivalentes:
      - "L5: sin 'type'"
      - "L6: sin 'default'"
    porque: el enum ya solo admite esos dos textos, y default informa pero no cambia lo que se admite
"04.2":
  - codigo: |
      def contar_requisitos(oferta: IdDeOferta, clase: str):
          """Cuenta los requisitos de una oferta."""
          return sum(r.obligatorio == (clase == "obligatorios") for r in extraer_requisitos(ofertas[oferta]))
    dice: adivinar los valores
  - codigo: |
      def contar_requisitos(oferta, clase):
          return sum(r.obligatorio == (clase == "obligatorios") for r in extraer_requisitos(ofertas[oferta]))
    dice: necesita un docstring
  - codigo: |
      def contar_requisitos(oferta: IdDeOferta, clase: Literal["obligatorios", "deseables"]):
          """Cuenta los requisitos de una oferta."""
          return sum(r.obligatorio == (clase == "obligatorios") for r in extraer_requisitos(oferta))
    dice: y no el id
  - correcta: |
      @lectura
      def contar_requisitos(
          oferta: Annotated[str, Field(description="Un id, como o7.")], clase: Literal["deseables", "obligatorios"]
      ) -> int:
          """Dice cuántos requisitos de esa clase tiene una oferta."""
          leidos = extraer_requisitos(ofertas[oferta])
          exigidos = len([r for r in leidos if r.obligatorio])
          return exigidos if clase == "obligatorios" else len(leidos) - exigidos
