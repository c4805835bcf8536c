"""Los sustantivos del agente de empleo."""

from typing import Literal

from pydantic import BaseModel

from agente.empleo.cefr import Nivel

Origen = Literal["modelo", "reglas"]
Veredicto = Literal["cumplido", "falta", "dudoso"]
Encaje = Literal["alto", "medio", "bajo", "sin_datos"]
Clase = Literal["idioma", "habilidad", "experiencia", "titulo", "permiso", "otro"]


class Oferta(BaseModel):
    """Un anuncio de empleo. `puesto` y `empresa` quedan vacíos si el texto no los nombra."""

    id: str
    puesto: str
    texto: str
    empresa: str = ""


class Idioma(BaseModel):
    """Un idioma (ISO 639-1) y su nivel; `inferido` si sale de una palabra como «avanzado»."""

    codigo: str
    nivel: Nivel | None = None
    inferido: bool = False


class Requisito(BaseModel):
    """Algo que la oferta pide, con sus mismas palabras. Si hay varios `idiomas`, basta uno."""

    cita: str
    obligatorio: bool
    clase: Clase = "otro"
    idiomas: list[Idioma] = []
    origen: Origen = "reglas"
    puesto: str = ""  # A qué se refiere una experiencia que no lo dice: «2 años en un puesto similar».
    seguro: bool = True  # Falso si quizá no sea un requisito, o no sea obligatorio: entonces no bloquea.


class Cotejo(Requisito):
    """Un requisito frente al CV: la línea que lo muestra (o nada), el porqué y quién lo decidió."""

    veredicto: Veredicto
    evidencia: str | None = None
    mas_evidencia: list[str] = []  # Otras líneas, si una no basta.
    motivo: str = ""
    decide: Origen = "reglas"
    probado: bool = False  # Sale de comparar dos niveles de idioma explícitos: ningún modelo lo cambia.


class Descarte(BaseModel):
    """Algo que el modelo propuso y el código no aceptó."""

    propuesta: str
    motivo: str
