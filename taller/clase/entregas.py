"""Leer las entregas de una clase tal como las descarga un aula virtual. Nada se descomprime en el disco."""

import io
import os
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import permutations
from pathlib import Path
from typing import IO

from agente import EntradaInvalida
from agente._texto import decodificar, llano
from taller.lecciones import cuaderno
from taller.lecciones.cuaderno import Cuaderno
from taller.lecciones.ruta import Leccion, elegir

MAX_CUADERNO, MAX_ZIP = 20 * 2**20, 200 * 2**20
_MAX_ZIPS_ANIDADOS, _MAX_VERSIONES = 3, 3
# Moodle: «Ana Gil_123_assignsubmission_file». Canvas: «gilana_LATE_123_456_su archivo».
_DE_PLATAFORMA = re.compile(r"(.+?)_(?:LATE_)?(\d+)_(?:assignsubmission|(?<=\d{3}_)\d{3,}_)")
_EXTENSION = re.compile(r"\.zip$|\.ipynb(\.json|\.txt)?$", re.I)  # hay navegadores que añaden la segunda
_OCULTO = re.compile(r"\.|__MACOSX$|__pycache__$|site-packages$|_build$")

Partes = tuple[str, ...]


@dataclass
class Entrega:
    """`cuadernos` va por lección y, dentro, por archivo. `avisos` es lo que conviene mirar a mano."""

    nombre: str
    cuadernos: dict[str, dict[str, Cuaderno]] = field(default_factory=dict)
    avisos: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Hallazgo:
    """Un cuaderno con su lección, algo ilegible con su aviso, una carpeta u otro archivo cualquiera."""

    partes: Partes
    leccion: str = ""
    cuaderno: Cuaderno = None
    aviso: str = ""
    carpeta: bool = False

    @property
    def ruta(self) -> str:
        return "/".join(self.partes)


def leer_entregas(
    origen: Path, lecciones: Sequence[Leccion], nivel: int | None = None
) -> tuple[list[Entrega], list[str]]:
    """Una entrega por persona, en orden alfabético, y los archivos sueltos que no son de nadie.

    `nivel` es la hondura a la que están las personas: 1 si cuelgan de `origen`, 2 si van por grupos.
    """
    hallazgos = list(_hallazgos(origen))
    nivel = nivel or _nivel(hallazgos)
    entregas: dict[tuple[str, str], Entrega] = {}
    sueltos = []
    for hallazgo in hallazgos:
        if quien := _quien(hallazgo, nivel):
            _repartir(hallazgo, entregas.setdefault(quien, Entrega(quien[0])), lecciones)
        elif not hallazgo.carpeta:
            sueltos.append(hallazgo.ruta)
    _avisar_de_parecidos(entregas)
    tocayos = Counter(nombre for nombre, _ in entregas)
    for (nombre, id), entrega in entregas.items():
        entrega.nombre += f" ({id})" * bool(id and tocayos[nombre] > 1)
        for numero, versiones in entrega.cuadernos.items():
            if len(versiones) > 1:
                entrega.avisos.append(f"Lección {numero}: cuenta lo mejor de «{'», «'.join(versiones)}»")
    return sorted(entregas.values(), key=lambda e: llano(e.nombre)), sueltos


def _avisar_de_parecidos(entregas: dict[tuple[str, str], Entrega]) -> None:
    """«Eva» y «eva-Copy1», o «Luis_16» y «Luis_17», quizá sean una persona. No se juntan: se dice."""
    sin_numero = [entrega for (_, id), entrega in entregas.items() if not id.isdigit()]
    palabras = [set(re.findall(r"[^\W\d_]+|\d+", llano(e.nombre))) - set(e.cuadernos) for e in sin_numero]
    for (una, suyas), (otra, de_otra) in permutations(zip(sin_numero, palabras, strict=True), 2):
        if de_otra and de_otra <= suyas:
            una.avisos.append(f"Quizá sea la misma persona que «{otra.nombre}»")


def _nivel(hallazgos: list[_Hallazgo], nivel: int = 1) -> int:
    """Dos cuadernos de una carpeta pueden ser de dos personas, o de una. Si duda, pregunta."""
    carpetas: dict[Partes, list[_Hallazgo]] = {}
    for hallazgo in hallazgos:
        if hallazgo.leccion and hallazgo.partes[nivel:]:
            carpetas.setdefault(hallazgo.partes[:nivel], []).append(hallazgo)
    repiten = {c: r for c, dentro in carpetas.items() if (r := _repetidos(dentro)) and not _numero(c[-1])}
    # Las que la repiten en sitios que podrían ser de alguien: subcarpetas, o archivos de la plataforma.
    grupos = [
        carpeta
        for carpeta, repetidos in repiten.items()
        if len({_numero(h.partes[nivel]) or h.partes[nivel:-1] for h in repetidos} - {()}) > 1
    ]
    if grupos and len({h.partes[:nivel] for h in hallazgos if h.leccion or h.partes[nivel:]}) == 1:
        return _nivel(hallazgos, nivel + 1)  # una sola carpeta que envuelve a la clase
    varios = [dentro for carpeta, dentro in carpetas.items() if dentro[1:] and not _numero(carpeta[-1])]
    dudas = [repiten[c] for c in (repiten if len(repiten) == len(carpetas) else grupos)]
    dudas += _dispares(varios, lambda h: _numero(h.partes[nivel]) or h.partes[nivel:-1])
    dudas += _dispares(varios, _firma)
    if not dudas:
        return nivel
    una, *_, otra = dudas[0]
    hondo = len(os.path.commonprefix([una.partes, otra.partes])) + 1
    raise EntradaInvalida(
        f"No se sabe si «{una.ruta}» y «{otra.ruta}» son de una persona o de dos. "
        f"Si «{una.partes[nivel - 1]}» es una persona, añade --nivel {nivel}; "
        f"si lo es «{una.partes[hondo - 1]}», --nivel {hondo}."
    )


def _dispares(carpetas: list[list[_Hallazgo]], sena: Callable[[_Hallazgo], object]) -> list[list[_Hallazgo]]:
    """De cada carpeta cuyos cuadernos no tienen todos la misma seña, uno por seña."""
    distintos = ({sena(hallazgo): hallazgo for hallazgo in dentro} for dentro in carpetas)
    return [list(por_sena.values()) for por_sena in distintos if len(por_sena) > 1]


def _firma(hallazgo: _Hallazgo) -> str:
    """Lo que en el nombre de un cuaderno podría ser de quien lo entrega: letras, o un número largo."""
    nombre = llano(_sin_leccion(_EXTENSION.sub("", hallazgo.partes[-1])))
    return "".join(re.findall(r"[^\W\d_]+|\d{3,}", nombre))


def _sin_leccion(nombre: str) -> str:
    return re.sub("|".join(leccion.nombre for leccion in elegir([])), "", nombre)


def _repetidos(cuadernos: list[_Hallazgo]) -> list[_Hallazgo]:
    """Los de la lección que más se repite, si hay alguna."""
    ((leccion, veces),) = Counter(h.leccion for h in cuadernos).most_common(1)
    return [h for h in cuadernos if h.leccion == leccion and veces > 1]


def _numero(nombre: str) -> str:
    """El que la plataforma le da a una persona, si ese nombre lo puso ella."""
    return partes[2] if (partes := _DE_PLATAFORMA.match(nombre)) else ""


def _quien(hallazgo: _Hallazgo, nivel: int) -> tuple[str, str] | None:
    """El nombre de su dueño y lo que lo distingue de un tocayo: su número en la plataforma, o su grupo."""
    if len(hallazgo.partes) < nivel:
        return None
    nombre, grupo = hallazgo.partes[nivel - 1], "/".join(hallazgo.partes[: nivel - 1])
    if partes := _DE_PLATAFORMA.match(nombre):
        return partes[1], partes[2]
    if not _EXTENSION.search(nombre):
        return (nombre, grupo) if hallazgo.carpeta or hallazgo.partes[nivel:] else None
    # «Ana Gil - 16_cuatro_piezas (1).ipynb» es de Ana Gil. Si no dice de quién, se queda con su ruta.
    nombre = re.sub(r" ?\(\d\d?\)$", "", _EXTENSION.sub("", nombre))
    if hallazgo.leccion and not hallazgo.partes[nivel:]:
        trozos = _sin_leccion(nombre).split(" - ")
        nombre = " - ".join(
            t for t in trozos if not (trozos[1:] and hallazgo.leccion in re.findall(r"\d+", t))
        )
    return nombre.strip(" -_") or _EXTENSION.sub("", "/".join(hallazgo.partes[:nivel])), grupo


def _repartir(hallazgo: _Hallazgo, entrega: Entrega, lecciones: Sequence[Leccion]) -> None:
    if hallazgo.aviso:
        entrega.avisos.append(f"«{hallazgo.partes[-1]}» {hallazgo.aviso}")
    elif any(hallazgo.leccion == leccion.numero for leccion in lecciones):
        versiones = entrega.cuadernos.setdefault(hallazgo.leccion, {})
        if len(versiones) < _MAX_VERSIONES:
            versiones[hallazgo.ruta] = hallazgo.cuaderno
        else:
            entrega.avisos.append(f"«{hallazgo.partes[-1]}» no se corrige: ya hay tres de esa lección")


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
    texto = decodificar(ruta, entre=("ascii", "utf-8", "cp850"))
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
