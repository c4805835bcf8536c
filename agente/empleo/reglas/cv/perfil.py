"""Lo que un CV dice: nombre, idiomas, habilidades, estudios y empleos."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import compress, takewhile
from typing import Literal

from agente.empleo.contacto import sin_contacto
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
    hoy: date = field(repr=False)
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

    def con(self, clase: Literal["habilidad", "mencion", "raiz", "tema"], *valores: str) -> list[Linea]:
        """Las líneas que tienen alguno de esos valores, en orden."""
        lineas = {linea for valor in valores for linea in self._indice.get((clase, valor), [])}
        return sorted(lineas, key=lambda linea: linea.trozo.inicio)

    def oficio_de(self, linea: Linea) -> set[str]:
        """Lo da el cargo: ser analista en unos supermercados no es haber vendido en ellos."""
        trozo = Trozo.de(self.empleo_de[linea].cargo) if linea in self.empleo_de else linea.trozo
        return {m.etiqueta for m in menciones(trozo) if any(map(m.pisa, trozo.buscar("marcas.puestos")))}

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
            temas = linea.nivel is not None, permisos(linea.trozo), linea.trozo.hay("cv.unidades")
            for clave in claves | {("tema", t) for t in compress(("estudios", "permisos", "plazos"), temas)}:
                indice[clave].append(linea)
        return indice


def leer_perfil(cv: str, hoy: date | None = None) -> Perfil:
    """Lee un CV en texto; `hoy` es la fecha en que acaba un empleo «hasta la actualidad»."""
    cv, hoy = sin_contacto(cv), hoy or date.today()
    lineas = leer_lineas(cv)
    empleos = leer_empleos(lineas, hoy)
    habilidades = {nombre for linea in lineas for nombre in linea.habilidades}
    nombre, idiomas = _nombre(lineas), _idiomas(lineas)
    return Perfil(cv, hoy, nombre, lengua_de(cv), idiomas, habilidades, meses_de(empleos), lineas, empleos)


def _nombre(lineas: list[Linea]) -> str:
    """El que lleva su rótulo, o lo primero del CV que no sea un encabezado ni un oficio. Si no, nada."""
    rotulados = [hallado[1] for linea in lineas[:8] if (hallado := ROTULO_DEL_NOMBRE.match(linea.cita))]
    cabecera = (x.cita for x in lineas[:4] if not x.es_encabezado and x.seccion in ("", "otros"))
    textos = [" ".join(rotulados[:2]), *(DOCUMENTO.sub("", cita) for cita in cabecera)]
    partes = (re.split(r"\s[-–—·]\s|[,(|]", texto)[0].strip() for texto in textos)
    texto = next((parte for parte in partes if parte and not Trozo.de(parte).hay("marcas.puestos")), "")
    if all(len(letra) == 1 for letra in texto.split()):
        texto = re.sub(r"(?<=\S) (?=\S)", "", texto)
    trozo, palabras = Trozo.de(texto), texto.split()
    bien_escrito = all(PALABRA_DE_NOMBRE.fullmatch(p) and (p[0].isupper() or len(p) <= 3) for p in palabras)
    otra_cosa = len(menciones(trozo)) > (len(palabras) > 2) or trozo.hay("cv.no_es_nombre", "cv.sociedades")
    otra_cosa |= trozo.hay("cv.secciones", "marcas.cabezas", "credenciales.estudios", "idiomas.niveles")
    return " ".join(palabras) if 2 <= len(palabras) <= 6 and bien_escrito and not otra_cosa else ""


def _idiomas(lineas: list[Linea]) -> dict[str, IdiomaDelCV]:
    """El mejor nivel de cada idioma."""
    hallados = []
    for i, linea in enumerate(lineas):
        propios = declarados(linea.trozo)
        if propios and not any(idioma.nivel for idioma in propios):
            propios = declarados(Trozo.de(" ".join(vecina.cita for vecina in _con_sus_vecinas(lineas, i))))
        hallados += [IdiomaDelCV(**idioma.model_dump(), linea=linea.cita) for idioma in propios]
    hallados.sort(key=lambda i: (bool(i.nivel), not i.inferido, i.nivel or "", -len(i.linea)))
    return {idioma.codigo: idioma for idioma in hallados}


def _con_sus_vecinas(lineas: list[Linea], i: int) -> list[Linea]:
    """En un Europass o un PDF, el nivel viene debajo del idioma; y «Lengua materna», encima."""
    encima = lineas[max(0, i - 2) : i]
    es_materna = encima and encima[-1].trozo.buscar("idiomas.rotulos", "materna")
    if es_materna and not any(otra.trozo.buscar("idiomas.nombres") for otra in encima):
        return lineas[i - 1 : i + 1]
    debajo = takewhile(lambda x: x.trozo.solo(*RELLENO), lineas[i + 1 : i + 12])
    return [lineas[i], *takewhile(lambda linea: not linea.trozo.hay("idiomas.rotulos"), debajo)]
