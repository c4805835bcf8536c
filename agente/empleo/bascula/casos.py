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

Palabras = Annotated[str, Field(pattern=r"\w")]

# Por cómo empieza el tipo de error de pydantic, que solo habla inglés.
_QUEJAS = {
    "missing": "falta",
    "extra": "no existe",
    "literal": "debe ser {expected}",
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
    grupo: Literal["ajuste", "sintetico_nuevo", "propio"] = "propio"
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
    return [_leer(archivo) for archivo in archivos.values()]


def archivos_de_casos(ruta: Path) -> list[Path]:
    candidatos = [ruta] if ruta.is_file() else ruta.glob("[!.]*")
    return sorted(candidato for candidato in candidatos if candidato.suffix.lower() in (".yaml", ".yml"))


def _leer(archivo: Path) -> Caso:
    try:
        if archivo.stat().st_size > 1_000_000:
            raise EntradaInvalida("pasa de 1 MB, y un caso lleva una sola oferta y un solo CV")
        # BaseLoader lo deja todo como texto: si no, «ESO» sería un texto y «NO», un booleano.
        return _caso(archivo, yaml.load(archivo.read_bytes(), yaml.BaseLoader))
    except (yaml.YAMLError, RecursionError) as error:
        marca = getattr(error, "problem_mark", None)
        queja = "no es YAML válido: " + (
            f"revisa la línea {marca.line + 1}" if marca else "guárdalo en UTF-8"
        )
    except ValidationError as error:
        problema = error.errors()[-1]  # ante una errata, el último es el campo mal escrito
        campo = ".".join(str(p + 1 if isinstance(p, int) else p) for p in problema["loc"])
        debe = _QUEJAS.get(problema["type"].partition("_")[0], "no sirve").format_map(problema.get("ctx", {}))
        queja = f"el campo «{campo}» {debe.replace(' or ', ' o ')}"
    except (EntradaInvalida, OSError) as error:
        queja = str(error).rstrip(".")
    raise EntradaInvalida(f"{archivo}: {queja}. Tienes ejemplos en datos/bascula.")


def _caso(archivo: Path, datos: Any) -> Caso:
    if not isinstance(datos, dict) or datos.pop("formato", None) != "1":
        raise EntradaInvalida("el campo «formato» debe ser 1, el que lee esta versión")
    for campo, carpeta in (("oferta", "ofertas"), ("cv", "cv")):
        match datos.get(campo), datos.pop(f"archivo_{campo}", None):
            case str(texto), None if texto:
                datos[campo] = limpiar_texto(texto, campo)
            case None, str(nombre):  # junto al caso o, si no, entre los de muestra
                sitios = (archivo.parent / nombre, ruta_de_datos(carpeta, nombre))
                datos[campo] = leer_archivo(next(filter(Path.exists, sitios), sitios[0]))
            case _:
                raise EntradaInvalida(f"el campo «{campo}» debe llevar el texto, o archivo_{campo} una ruta")
    caso = Caso.model_validate(datos | {"id": archivo.stem})
    for n, esperado in enumerate(caso.requisitos, 1):
        if not nombra(caso.oferta, esperado.clave):
            raise EntradaInvalida(
                f"el campo «requisitos.{n}.clave» no está en la oferta («{esperado.clave}»)"
            )
    return caso
