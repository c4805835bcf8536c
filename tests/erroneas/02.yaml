"02.1":
  - codigo: |
      from typing import Literal

      class Condiciones(BaseModel):
          modalidad: Literal["presencial", "híbrida", "remota"]
          sueldo: int
    dice: deben admitir None
  - codigo: |
      class Condiciones(BaseModel):
          modalidad: str | None
          sueldo: int | None
    dice: cualquier modalidad
  - codigo: |
      from typing import Literal

      class Condiciones(BaseModel, extra="forbid"):
          modalidad: Literal["presencial", "híbrida", "remota", "no lo dice"] | None
          sueldo: int | None
    dice: Solo hay tres modalidades
  - codigo: |
      from typing import Literal

      class Condiciones(BaseModel, extra="forbid"):
          modalidad: Literal["presencial", "híbrida", "remota"] | None
          sueldo: float | None
    dice: no es un número entero
  - codigo: |
      from typing import Literal

      class Condiciones(BaseModel, extra="forbid"):
          modalidad: Literal["presencial", "híbrida", "remota"] | None
          sueldo: int | None = None
    dice: Quita los valores por defecto
  - correcta: |
      from enum import Enum
      from typing import Optional

      Modalidad = Enum("Modalidad", {m: m for m in ("remota", "híbrida", "presencial")})

      class Condiciones(BaseModel):
          model_config = {"extra": "forbid"}
          sueldo: Optional[int]
          modalidad: Optional[Modalidad]
  - correcta: |
      from typing import Literal

      from pydantic import Field

      class Condiciones(BaseModel, extra="forbid"):
          modalidad: Literal["presencial", "híbrida", "remota", None]
          sueldo: int | None = Field(ge=0, description="Bruto anual")
"02.2":
  - codigo: |
      def ascendidos(obligatorios, texto):
          return [c for c in obligatorios if esta_en(c, texto.partition("Se valora")[2])]
    dice: las dos partes
  - codigo: |
      def ascendidos(obligatorios, texto):
          return [c for c in obligatorios if not esta_en(c, texto.partition("Se valora")[0])]
    dice: es un invento
  - correcta: |
      def ascendidos(obligatorios, texto):
          if "Se valora" not in texto:
              return []
          antes = texto[: texto.index("Se valora")]
          return [cita for cita in obligatorios if esta_en(cita, texto) and not esta_en(cita, antes)]
