"""Lo que un CV dice: nombre, idiomas, habilidades, estudios y empleos."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import takewhile

from agente.empleo.cefr import NIVELES
from agente.empleo.reglas.cv.empleos import Empleo, leer_empleos, meses_de
from agente.empleo.reglas.cv.lineas import Linea, leer_lineas
from agente.empleo.reglas.lexico.credenciales import permisos
from agente.empleo.reglas.lexico.habilidades import menciones
from agente.empleo.reglas.lexico.idiomas import RELLENO, declarados, lengua_de
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.tipos import Idioma

DOCUMENTO = re.compile(r"(?i)^(?:curr[ií]cul\w+(?: vitae)?|hoja de vida|cv|resume|europass)\b(?: de\b)?\W*")
ROTULO_DEL_NOMBRE = re.compile(r"(?i)^(?:nombres?|name|nom|apellidos?)(?: y \w+| completo)?\s*:\s*(.+)")
PALABRA_DE_NOMBRE = re.compile(r"[^\W\d][^\d:@/]*")


class IdiomaDelCV(Idioma):
    """Un idioma del CV y la línea que lo dice."""

    linea: str


@dataclass(frozen=True)
class Perfil:
    """Lo que un CV dice. `habilidades` incluye las implicadas, y `meses` no cuenta dos veces un solape."""

    texto: str = field(repr=False)
    nombre: str
    lengua: str
    idiomas: dict[str, IdiomaDelCV]
    habilidades: set[str] = field(repr=False)
    meses: int
    leidas: list[Linea] = field(repr=False)
    empleos: list[Empleo] = field(repr=False)

    @property
    def lineas(self) -> list[str]:
        return [linea.cita for linea in self.leidas]

    @property
    def estudios(self) -> list[str]:
        """Las líneas que nombran un título oficial."""
        return [linea.cita for linea in self.leidas if linea.nivel]

    def con(self, *claves: tuple[str, str]) -> list[Linea]:
        """Las líneas que tienen alguna de esas claves del índice, en orden."""
        lineas = {linea for clave in claves for linea in self._indice.get(clave, [])}
        return sorted(lineas, key=lambda linea: linea.trozo.inicio)

    @cached_property
    def empleo_de(self) -> dict[Linea, Empleo]:
        return {linea: empleo for empleo in self.empleos for linea in empleo.lineas}

    @cached_property
    def _indice(self) -> dict[tuple[str, str], list[Linea]]:
        """Evita recorrer el CV entero por cada requisito."""
        indice = defaultdict(list)
        for linea in self.leidas:
            claves = {("habilidad", nombre) for nombre in linea.habilidades}
            claves |= {("raiz", raiz) for raiz in linea.raices}
            claves |= {("mencion", mencion.etiqueta) for mencion in menciones(linea.trozo)}
            propias = {
                "estudios": linea.nivel is not None,
                "permisos": permisos(linea.trozo),
                "plazos": linea.trozo.buscar("cv.unidades"),
            }
            for clave in claves | {("tema", tema) for tema, tiene in propias.items() if tiene}:
                indice[clave].append(linea)
        return indice


def leer_perfil(cv: str, hoy: date | None = None) -> Perfil:
    """Lee un CV en texto; `hoy` es la fecha en que acaba un empleo «hasta la actualidad»."""
    lineas = leer_lineas(cv)
    empleos = leer_empleos(lineas, hoy or date.today())
    habilidades = {nombre for linea in lineas for nombre in linea.habilidades}
    return Perfil(
        cv, _nombre(lineas), lengua_de(cv), _idiomas(lineas), habilidades, meses_de(empleos), lineas, empleos
    )


def _nombre(lineas: list[Linea]) -> str:
    """El que lleva su rótulo, o lo primero del CV que no sea un encabezado ni un oficio. Si no, nada."""
    rotulados = [hallado[1] for linea in lineas[:8] if (hallado := ROTULO_DEL_NOMBRE.match(linea.cita))]
    primeras = [
        DOCUMENTO.sub("", linea.cita)
        for linea in lineas[:4]
        if not linea.es_encabezado and linea.seccion in ("", "otros")
    ]
    partes = [
        re.split(r"\s[-–—·]\s|[,(|]", texto)[0].strip() for texto in [" ".join(rotulados[:2]), *primeras]
    ]
    texto = next((parte for parte in partes if parte and not Trozo.de(parte).buscar("marcas.puestos")), "")
    if all(len(letra) == 1 for letra in texto.split()):
        texto = re.sub(r"(?<=\S) (?=\S)", "", texto)
    trozo, palabras = Trozo.de(texto), texto.split()
    bien_escrito = all(PALABRA_DE_NOMBRE.fullmatch(p) and (p[0].isupper() or len(p) <= 3) for p in palabras)
    otra_cosa = len(menciones(trozo)) > (len(palabras) > 2) or any(
        map(
            trozo.buscar,
            (
                "cv.secciones",
                "cv.no_es_nombre",
                "cv.sociedades",
                "marcas.cabezas",
                "credenciales.estudios",
                "idiomas.niveles",
            ),
        )
    )
    return " ".join(palabras) if 2 <= len(palabras) <= 6 and bien_escrito and not otra_cosa else ""


def _idiomas(lineas: list[Linea]) -> dict[str, IdiomaDelCV]:
    """El mejor nivel de cada idioma."""
    hallados = []
    for i, linea in enumerate(lineas):
        propios = declarados(linea.trozo)
        if propios and not any(idioma.nivel for idioma in propios):
            propios = declarados(Trozo.de(" ".join(vecina.cita for vecina in _con_sus_vecinas(lineas, i))))
        hallados += [IdiomaDelCV(**idioma.model_dump(), linea=linea.cita) for idioma in propios]
    hallados.sort(
        key=lambda i: (bool(i.nivel), not i.inferido, NIVELES.index(i.nivel or "A1"), -len(i.linea))
    )
    return {idioma.codigo: idioma for idioma in hallados}


def _con_sus_vecinas(lineas: list[Linea], i: int) -> list[Linea]:
    """En un Europass o un PDF, el nivel viene debajo del idioma; y «Lengua materna», encima."""
    encima = lineas[max(0, i - 2) : i]
    es_materna = encima and encima[-1].trozo.buscar("idiomas.rotulos", "materna")
    if es_materna and not any(otra.trozo.buscar("idiomas.nombres") for otra in encima):
        return lineas[i - 1 : i + 1]
    debajo = takewhile(
        lambda o: o.trozo.solo(*RELLENO) and not o.trozo.buscar("idiomas.rotulos"), lineas[i + 1 : i + 12]
    )
    return [lineas[i], *debajo]
