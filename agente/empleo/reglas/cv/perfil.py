"""Lo que un CV dice: nombre, idiomas, habilidades, estudios y empleos."""

import re
from datetime import date
from functools import lru_cache
from itertools import takewhile

from agente.empleo.contacto import sin_contacto
from agente.empleo.reglas.cv.empleos import leer_empleos
from agente.empleo.reglas.cv.lineas import Linea, leer_lineas
from agente.empleo.reglas.lexico.fechas import meses_de
from agente.empleo.reglas.lexico.habilidades import menciones
from agente.empleo.reglas.lexico.idiomas import RELLENO, declarados, lengua_de
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.tipos import Idioma

DOCUMENTO = re.compile(r"(?i)^\W*(?:(?:curr[ií]cul\w+|vitae|hoja de vida|cv|resume|europass)\b(?: de )?\W*)*")
ROTULADO = re.compile(r"(?im)^(nombres?|name|nom|apellidos?)(?: y \w+| completo)? *: *(.+)")
SE_PRESENTA = re.compile(r"\b(?i:me llamo|mi nombre es|my name is|em dic|soy)((?: (?:de |la )*[A-ZÀ-Ý]\w+)+)")
NOMBRE = re.compile(r"[A-ZÀ-Ý][^\d\s:@/]*(?: (?:[a-z]{1,3} )*[A-ZÀ-Ý][^\d\s:@/]*){1,4}")


class IdiomaDelCV(Idioma):
    linea: str


class Perfil:
    """Lo que un CV dice. `habilidades` incluye las implicadas, y `meses` no cuenta dos veces un solape."""

    def __init__(self, cv: str, hoy: date) -> None:
        texto = sin_contacto(cv)
        self.texto, self.hoy, self.lengua = texto, hoy, lengua_de(texto)
        self.leidas = list(leer_lineas(texto))
        self.lineas = [linea.cita for linea in self.leidas]
        self.nombre, self.idiomas = _nombre(self.leidas), _idiomas(self.leidas)
        self.estudios = [linea.cita for linea in self.leidas if linea.nivel]
        self.habilidades = {nombre for linea in self.leidas for nombre in linea.habilidades}
        self.raices = {palabra[:6] for linea in self.leidas for palabra in linea.palabras}
        self.empleos = list(leer_empleos(self.leidas, hoy))
        self.meses = meses_de(empleo.periodo for empleo in self.empleos)
        de_un_empleo = {linea for empleo in self.empleos for linea in empleo.lineas()}
        self.sueltas = [x for x in self.leidas if x not in de_un_empleo and not x.es_encabezado]

    def __repr__(self) -> str:
        return f"Perfil({self.nombre!r}, {len(self.empleos)} empleos, {self.meses} meses)"


_perfil = lru_cache(maxsize=1)(Perfil)  # Las ofertas de un lote comparten CV. Solo se recuerda el último.


def leer_perfil(cv: str, hoy: date | None = None) -> Perfil:
    """Lee un CV, sin sus datos de contacto; `hoy` es cuando acaba un empleo «hasta la actualidad»."""
    return _perfil(cv, hoy or date.today())


def _nombre(lineas: list[Linea]) -> str:
    """El que lleva su rótulo, o lo primero del CV que no sea un encabezado ni un oficio. Si no, nada."""
    cabecera = "\n".join(linea.cita for linea in lineas[:8])
    rotulados = sorted(ROTULADO.findall(cabecera)[:2], key=lambda par: par[0].lower().startswith("apellido"))
    textos = [" ".join(valor for _, valor in rotulados), *SE_PRESENTA.findall(cabecera)]
    for texto in textos + [DOCUMENTO.sub("", x.cita) for x in lineas[:4] if x.seccion in ("", "otros")]:
        texto = re.split(r"\s[-–—·/]\s|[,(|*]|(?<=\w{3})\.(?: |$)", texto)[0]
        if not re.search(r"\S\S", texto):  # «L U Z   V E G A»
            texto = re.sub(r"(?<=\S) (?=\S)", "", texto)
        nombre = Trozo.de(" ".join(texto.split()))
        if nombre.palabras and not nombre.hay("marcas.puestos", "cv.no_es_nombre", "cv.secciones"):
            otra_cosa = nombre.hay("marcas.cabezas", "credenciales.estudios", "idiomas.niveles")
            otra_cosa |= len(menciones(nombre)) > (len(nombre.palabras) > 2)  # Un apellido puede parecerlo.
            return nombre.cita if NOMBRE.fullmatch(nombre.cita) and not otra_cosa else ""
    return ""


def _idiomas(lineas: list[Linea]) -> dict[str, IdiomaDelCV]:
    """El mejor nivel de cada uno. En un Europass o un PDF, puede ir debajo del idioma."""
    hallados = []
    for i, linea in enumerate(lineas):
        propios = [idioma for hecho in linea.hechos for idioma in declarados(hecho)]
        if propios and not any(idioma.nivel for idioma in propios):
            debajo = takewhile(lambda x: x.trozo.solo(*RELLENO), lineas[i + 1 : i + 12])
            propios = declarados(Trozo.de(" ".join(vecina.cita for vecina in [linea, *debajo])))
        hallados += [IdiomaDelCV(**idioma.model_dump(), linea=linea.cita) for idioma in propios]
    hallados.sort(key=lambda i: (bool(i.nivel), not i.inferido, i.nivel or "", -len(i.linea)))
    return {idioma.codigo: idioma for idioma in hallados}
