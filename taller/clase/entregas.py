"""Leer las entregas de una clase tal como las descarga un aula virtual. Nada se descomprime en el disco."""

import io
import os
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import IO

from agente import EntradaInvalida
from agente._texto import llano
from taller.lecciones import cuaderno
from taller.lecciones.cuaderno import Cuaderno
from taller.lecciones.ruta import Leccion

MAX_CUADERNO, MAX_ZIP = 20 * 2**20, 200 * 2**20
_MAX_ZIPS_ANIDADOS, _MAX_VERSIONES = 3, 3
# Moodle: «Ana Gil_123_assignsubmission_file». Canvas: «gilana_LATE_123_456_su archivo».
_DE_PLATAFORMA = re.compile(r"(.+?)_(?:LATE_)?(\d+)_(?:assignsubmission|(?<=\d{3}_)\d{3,}_)")
_EXTENSION = re.compile(r"\.zip$|\.ipynb(\.json|\.txt)?$", re.I)  # hay navegadores que añaden la segunda
_OCULTO = re.compile(r"\.|__MACOSX$|__pycache__$|site-packages$|_build$")

Partes = tuple[str, ...]


@dataclass
class Entrega:
    """`cuadernos` va por número de lección. `avisos` cuenta lo que no se pudo aprovechar."""

    nombre: str
    cuadernos: dict[str, list[Cuaderno]] = field(default_factory=dict)
    avisos: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Hallazgo:
    """Un cuaderno con su lección, algo ilegible con su aviso, una carpeta u otro archivo cualquiera."""

    partes: Partes
    leccion: str = ""
    cuaderno: Cuaderno = None
    aviso: str = ""
    carpeta: bool = False


def leer_entregas(origen: Path, lecciones: Sequence[Leccion]) -> tuple[list[Entrega], list[str]]:
    """Una entrega por persona, en orden alfabético, y los archivos sueltos que no son de nadie."""
    entregas: dict[tuple[str, str], Entrega] = {}
    sueltos, numeros = [], {leccion.numero for leccion in lecciones}
    for hallazgo in _sin_envoltorio(list(_hallazgos(origen))):
        primera = hallazgo.partes[0]
        if hallazgo.partes[1:] or hallazgo.carpeta or _EXTENSION.search(primera) or _quien(primera)[1]:
            entrega = entregas.setdefault(_quien(primera), Entrega(_quien(primera)[0]))
            _repartir(hallazgo, entrega, numeros)
        else:
            sueltos.append(primera)
    tocayos = Counter(nombre for nombre, _ in entregas)
    for (nombre, id), entrega in entregas.items():
        entrega.nombre += f" ({id})" * bool(id and tocayos[nombre] > 1)
    return sorted(entregas.values(), key=lambda e: llano(e.nombre)), sueltos


def _quien(nombre: str) -> tuple[str, str]:
    """El nombre de la persona y, si lo hay, el número que le da la plataforma."""
    partes = _DE_PLATAFORMA.match(nombre)
    return (partes[1], partes[2]) if partes else (_EXTENSION.sub("", nombre), "")


def _repartir(hallazgo: _Hallazgo, entrega: Entrega, numeros: set[str]) -> None:
    if hallazgo.aviso:
        entrega.avisos.append(f"«{hallazgo.partes[-1]}» {hallazgo.aviso}")
    elif hallazgo.leccion in numeros:
        versiones = entrega.cuadernos.setdefault(hallazgo.leccion, [])
        if len(versiones) < _MAX_VERSIONES:
            versiones.append(hallazgo.cuaderno)
        else:
            entrega.avisos.append(f"«{hallazgo.partes[-1]}» no se corrige: ya hay tres de esa lección")


def _sin_envoltorio(hallazgos: list[_Hallazgo]) -> list[_Hallazgo]:
    """Una carpeta sola envuelve a la clase si dentro se repite una lección. Si no, es de una persona."""
    dentro = [h for h in hallazgos if h.partes[1:]]
    arriba = {h.partes[0] for h in hallazgos if h.partes[1:] or h.carpeta or h.leccion or h.aviso}
    repetidas = Counter(h.leccion for h in dentro if h.leccion)
    if len(arriba) != 1 or _quien(*arriba)[1] or max(repetidas.values(), default=0) < 2:
        return hallazgos
    return _sin_envoltorio([replace(h, partes=h.partes[1:]) for h in dentro])


def _hallazgos(origen: Path) -> Iterator[_Hallazgo]:
    if origen.is_dir():
        yield from _de_carpeta(origen)
    elif not origen.is_file():
        raise EntradaInvalida(f"No existe {origen}: indica la carpeta o el .zip con las entregas.")
    else:
        try:
            yield from _de_zip(origen, ())
        except zipfile.BadZipFile:
            raise EntradaInvalida(f"{origen} no es una carpeta ni un .zip, o está incompleto.") from None


def _de_carpeta(origen: Path) -> Iterator[_Hallazgo]:
    for lugar, carpetas, archivos in os.walk(origen):
        carpetas[:] = sorted(nombre for nombre in carpetas if not _OCULTO.match(nombre))
        for nombre in (*carpetas, *sorted(nombre for nombre in archivos if not _OCULTO.match(nombre))):
            ruta = Path(lugar, nombre)
            partes = _partes(os.fsencode(ruta.relative_to(origen)))
            if ruta.is_file():
                yield from _de_archivo(partes, partial(_abrir, ruta), 0)
            else:
                yield _Hallazgo(partes, carpeta=True)


def _abrir(ruta: Path) -> IO[bytes]:
    return ruta.open("rb")


def _de_zip(origen: Path | IO[bytes], encima: Partes, hondura: int = 1) -> Iterator[_Hallazgo]:
    with zipfile.ZipFile(origen) as zip:
        for ficha in sorted(zip.infolist(), key=lambda ficha: ficha.filename):
            es_utf8 = ficha.flag_bits & 0x800  # si no lo dice, zipfile lee el nombre como cp437
            partes = _partes(ficha.filename.encode("utf-8" if es_utf8 else "cp437", "replace"))
            if not partes or any(map(_OCULTO.match, partes)):
                continue
            if ficha.filename.endswith(("/", "\\")):
                yield _Hallazgo(encima + partes, carpeta=True)
            else:
                yield from _de_archivo(encima + partes, partial(zip.open, ficha), hondura)


def _partes(ruta: bytes) -> Partes:
    """Un Mac separa las tildes de su letra, y el compresor de Windows escribe los nombres en cp850."""
    try:
        texto = ruta.decode()
    except UnicodeDecodeError:
        texto = ruta.decode("cp850")
    return tuple(p for p in re.split(r"[/\\]", unicodedata.normalize("NFC", texto)) if p not in ("", "."))


def _de_archivo(partes: Partes, abrir: Callable[[], IO[bytes]], hondura: int) -> Iterator[_Hallazgo]:
    if not _EXTENSION.search(partes[-1]):
        yield _Hallazgo(partes)
        return
    es_zip = partes[-1].lower().endswith(".zip")
    tope = MAX_ZIP if es_zip else MAX_CUADERNO
    try:
        with abrir() as archivo:
            contenido = archivo.read(tope + 1)
        if len(contenido) > tope:
            yield _Hallazgo(partes, aviso=f"pasa de {tope // 2**20} MB")
        elif not es_zip:
            yield _de_cuaderno(partes, cuaderno.de_bytes(contenido))
        elif hondura < _MAX_ZIPS_ANIDADOS:
            yield _Hallazgo(partes, carpeta=True)
            yield from _de_zip(io.BytesIO(contenido), partes, hondura + 1)
        else:
            yield _Hallazgo(partes, aviso="está dentro de demasiados .zip")
    except Exception:  # zipfile lanza un error distinto por cada compresión, cifrado o daño
        causa = "está dañado o tiene contraseña" if es_zip else "no se puede leer como cuaderno"
        yield _Hallazgo(partes, aviso=causa)


def _de_cuaderno(partes: Partes, nodo: Cuaderno) -> _Hallazgo:
    """La lección se reconoce por sus ejercicios o por su título, se llame como se llame el archivo."""
    for celda in nodo.cells:
        celda.update(outputs=[], attachments={})  # no se usan, y son casi todo el peso
    texto = "\n".join(celda.source for celda in nodo.cells)
    numeros = re.findall(r"""comprobar\(\s*["'](\d\d)\.""", texto) or re.findall(r"(?m)^# (\d\d) · ", texto)
    if not numeros:
        return _Hallazgo(partes, aviso="no es de ninguna lección")
    return _Hallazgo(partes, Counter(numeros).most_common(1)[0][0], nodo)
