"""Un caso: una oferta, un CV y lo que el agente debería decir de ellos, en un archivo YAML."""

import hashlib
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, Field, ValidationError

from agente._errores import EntradaInvalida
from agente._rutas import ruta_de_datos
from agente.bascula.caso import nombra
from agente.empleo.archivos import leer_archivo, limpiar_texto
from agente.empleo.tipos import Encaje, Veredicto

Grupo = Literal["ajuste", "sintetico_nuevo", "propio"]
Palabras = Annotated[str, Field(pattern=r"\w")]
MAX_BYTES = 1_000_000

_QUEJAS = {
    "missing": "falta",
    "extra_forbidden": "no existe",
    "literal_error": "debe ser {expected}",
    "bool": "debe ser true o false",
    "date": "debe ser una fecha como 2026-12-01",
    "list": "debe ser una lista",
    "string": "debe ser un texto",
    "model": "debe tener clave, obligatorio y veredicto",
}


class Esperado(BaseModel, extra="forbid"):
    """Un requisito. `clave` son las pocas palabras de la oferta que su cita no puede omitir."""

    clave: Palabras
    obligatorio: bool
    veredicto: Veredicto


class Caso(BaseModel, extra="forbid"):
    """`hoy` fija qué significa «actualidad»; `prohibido` es lo que la carta no debe nombrar."""

    id: str
    oferta: str = Field(repr=False)
    cv: str = Field(repr=False)
    hoy: date
    requisitos: list[Esperado]
    encaje: Encaje
    prohibido: list[Palabras] = []
    grupo: Grupo = "propio"
    grabado: bool = False
    etiquetas: str = ""
    nota: str = ""

    @property
    def huella(self) -> str:
        """Cambia si cambian la pregunta o las respuestas: entonces ya es otro caso."""
        datos = self.model_dump_json(include={"oferta", "cv", "hoy", "requisitos", "encaje", "prohibido"})
        return hashlib.sha256(datos.encode()).hexdigest()[:12]


def cargar_casos(*rutas: str | Path) -> list[Caso]:
    """Los casos de esas carpetas o archivos; sin ninguno, los del curso. El id es el nombre del archivo."""
    archivos: dict[str, Path] = {}
    for ruta in [Path(ruta).expanduser() for ruta in rutas] or [ruta_de_datos("bascula")]:
        if not (hallados := archivos_de_casos(ruta)):
            raise EntradaInvalida(f"No hay casos en {ruta}: indica un archivo .yaml o su carpeta.")
        for archivo in hallados:
            if (otro := archivos.setdefault(archivo.stem, archivo)) != archivo:
                raise EntradaInvalida(f"{archivo} se llama igual que {otro}: cambia el nombre de uno.")
    return [_leer_caso(archivo) for archivo in archivos.values()]


def archivos_de_casos(ruta: Path) -> list[Path]:
    candidatos = [ruta] if ruta.is_file() else ruta.glob("[!.]*")
    return sorted((c for c in candidatos if c.suffix.lower() in (".yaml", ".yml")), key=lambda c: c.name)


def _leer_caso(archivo: Path) -> Caso:
    datos = _leer_yaml(archivo)
    if datos.pop("formato", None) != "1":
        raise _rechazo(archivo, "formato", "debe ser 1, el que lee esta versión")
    if "id" in datos:
        raise _rechazo(archivo, "id", "sobra: el id es el nombre del archivo")
    datos["oferta"] = _documento(archivo, datos, "oferta", "ofertas")
    datos["cv"] = _documento(archivo, datos, "cv", "cv")
    try:
        caso = Caso(id=archivo.stem, **datos)
    except ValidationError as error:
        problema = error.errors()[-1]  # ante una errata, el último es el campo mal escrito
        campo = ".".join(str(p + 1 if isinstance(p, int) else p) for p in problema["loc"])
        queja = next((q for tipo, q in _QUEJAS.items() if problema["type"].startswith(tipo)), "no sirve")
        raise _rechazo(
            archivo, campo, queja.format_map(problema.get("ctx", {})).replace(" or ", " o ")
        ) from None
    for n, esperado in enumerate(caso.requisitos, 1):
        if not nombra(caso.oferta, esperado.clave):
            raise _rechazo(archivo, f"requisitos.{n}.clave", f"no está en la oferta («{esperado.clave}»)")
    return caso


def _leer_yaml(archivo: Path) -> dict[str, Any]:
    try:
        if archivo.stat().st_size > MAX_BYTES:
            raise EntradaInvalida(f"{archivo} pasa de 1 MB: un caso lleva una sola oferta y un solo CV.")
        # BaseLoader lo deja todo como texto: si no, «ESO» sería un texto y «NO», un booleano.
        datos = yaml.load(archivo.read_bytes(), yaml.BaseLoader)
    except OSError:
        raise EntradaInvalida(f"No se puede abrir {archivo}: revisa sus permisos.") from None
    except (yaml.YAMLError, RecursionError) as error:
        marca = getattr(error, "problem_mark", None)
        remedio = f"revisa la línea {marca.line + 1} y la anterior" if marca else "guárdalo en UTF-8"
        raise EntradaInvalida(f"{archivo} no es YAML válido: {remedio}.") from None
    if not isinstance(datos, dict):
        raise _rechazo(archivo, "formato", "falta")
    return datos


def _documento(archivo: Path, datos: dict[str, Any], campo: str, carpeta: str) -> str:
    """El texto escrito en el caso o el del archivo que nombra, junto al caso o entre los de muestra."""
    texto, nombre = datos.get(campo), datos.pop(f"archivo_{campo}", None)
    if (texto is None) == (nombre is None) or not isinstance(texto or nombre, str):
        raise _rechazo(archivo, campo, f"debe llevar el texto, o ir en su lugar archivo_{campo} con una ruta")
    try:
        if texto:
            return limpiar_texto(texto, campo)
        propio, de_muestra = archivo.parent / nombre, ruta_de_datos(carpeta, nombre)
        return leer_archivo(de_muestra if de_muestra.is_file() and not propio.exists() else propio)
    except (EntradaInvalida, OSError) as error:
        raise EntradaInvalida(f"{archivo}, campo «{'' if texto else 'archivo_'}{campo}»: {error}") from None


def _rechazo(archivo: Path, campo: str, queja: str) -> EntradaInvalida:
    return EntradaInvalida(f"{archivo}: el campo «{campo}» {queja}. Tienes ejemplos en datos/bascula.")
