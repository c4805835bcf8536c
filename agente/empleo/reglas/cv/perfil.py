"""Lo que un CV dice: nombre, idiomas, habilidades, estudios y empleos."""

import re
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import takewhile

from agente.empleo.contacto import sin_contacto
from agente.empleo.reglas.cv.empleos import Empleo, leer_empleos
from agente.empleo.reglas.cv.lineas import Linea, leer_lineas
from agente.empleo.reglas.lexico.fechas import meses_de
from agente.empleo.reglas.lexico.habilidades import menciones
from agente.empleo.reglas.lexico.idiomas import RELLENO, declarados, lengua_de
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.tipos import Idioma

DOCUMENTO = re.compile(r"(?i)^(?:(?:curr[ií]cul\w+|vitae|hoja de vida|cv|resume|europass)\b(?: de\b)?\W*)+")
ROTULO_DEL_NOMBRE = re.compile(r"(?i)^(?:nombres?|name|nom|apellidos?)(?: y \w+| completo)?\s*:\s*(.+)")
SE_PRESENTA = re.compile(
    r"\b(?i:me llamo|mi nombre es|my name is|em dic|soy)((?: (?:de |la )*[A-ZÁÉÍÓÚ]\w+){2,5})"
)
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

    @property
    def fechado(self) -> bool:
        """Si se han leído todos sus empleos: fuera de ellos y de los estudios no hay años ni plazos."""
        sueltas = (x.trozo for x in self.leidas if x not in self.empleo_de and x.nivel is None)
        con_plazos = any(linea.trozo.hay("cv.unidades") for linea in self.leidas)
        return (
            bool(self.empleos) and not con_plazos and not any(re.search(r"\d{4}", x.plano) for x in sueltas)
        )

    @cached_property
    def raices(self) -> set[str]:
        return {raiz for linea in self.leidas for raiz in linea.raices}

    @cached_property
    def empleo_de(self) -> dict[Linea, Empleo]:
        return {linea: empleo for empleo in self.empleos for linea in empleo.lineas}


def leer_perfil(cv: str, hoy: date | None = None) -> Perfil:
    """Lee un CV en texto; `hoy` es la fecha en que acaba un empleo «hasta la actualidad»."""
    cv, hoy = sin_contacto(cv), hoy or date.today()
    lineas = leer_lineas(cv)
    empleos = leer_empleos(lineas, hoy)
    habilidades = {nombre for linea in lineas for nombre in linea.habilidades}
    nombre, idiomas = _nombre(lineas), _idiomas(lineas)
    return Perfil(
        cv,
        hoy,
        nombre,
        lengua_de(cv),
        idiomas,
        habilidades,
        meses_de(e.periodo for e in empleos),
        lineas,
        empleos,
    )


def _nombre(lineas: list[Linea]) -> str:
    """El que lleva su rótulo, o lo primero del CV que no sea un encabezado ni un oficio. Si no, nada."""
    primeras = sorted((linea.cita for linea in lineas[:8]), key=lambda x: x.lower().startswith("apellido"))
    rotulados = [hallado[1] for cita in primeras if (hallado := ROTULO_DEL_NOMBRE.match(cita))]
    rotulados = rotulados or SE_PRESENTA.findall(" ".join(linea.cita for linea in lineas[:3]))[:1]
    cabecera = (x.cita for x in lineas[:4] if not x.es_encabezado and x.seccion in ("", "otros"))
    textos = [" ".join(rotulados[:2]), *(DOCUMENTO.sub("", cita) for cita in cabecera)]
    partes = (re.split(r"\s[-–—·/]\s|[,(|]|(?<=\w{3})\.(?: |$)", texto)[0].strip() for texto in textos)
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
