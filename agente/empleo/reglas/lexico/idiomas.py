"""Lee qué idiomas nombra una frase y con qué nivel: un código, un certificado o una palabra."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, cast

from agente.empleo.cefr import NIVELES, Nivel
from agente.empleo.reglas.lexico.habilidades import menciones
from agente.empleo.reglas.lexico.negacion import ORACION, afirmados
from agente.empleo.reglas.lexico.texto import DISYUNCION, Trozo
from agente.empleo.reglas.lexico.vocabulario import PALABRA, lista, plano, tabla
from agente.empleo.tipos import Idioma

FUERZA = {"codigo": 3, "certificado": 2, "nota": 2, "nativo": 1, "palabra": 1, "vaga": 0}
CONJUNCION = re.compile(r"[,;|]|\b(?:y|e|i|and)\b(?!/o)")
DESTREZAS = re.compile(r"(?:written|spoken|verbal|oral|hablado|escrito) (?:and|y|e)(?= [wsvohe])")
NOTA = re.compile(r"[^\d,;]{0,22}(\d{1,3}(?:[.,]\d)?)\b")
RELLENO = ("idiomas.relleno", "marcas.enlaces")


@dataclass
class Mencion:
    """Un idioma nombrado y las señales de nivel que le tocan, etiquetadas como «B2 codigo»."""

    nombre: Trozo
    senales: list[Trozo] = field(default_factory=list)

    @property
    def trozo(self) -> Trozo:
        partes = [self.nombre, *self.senales]
        return self.nombre.entre(min(p.inicio for p in partes), max(p.fin for p in partes))

    def idioma(self, de_cv: bool = False) -> Idioma:
        """Un código manda sobre una palabra, y de un intervalo vale el extremo inferior."""
        codigo, leidas = self.nombre.etiqueta[:2], [senal.etiqueta.split()[:2] for senal in self.senales]
        if not leidas:
            return Idioma(codigo=codigo)
        fuerza = max(FUERZA[tipo] for _, tipo in leidas)
        leidas = sorted(leida for leida in leidas if FUERZA[leida[1]] == fuerza)
        nivel, tipo = leidas[-1 if de_cv and fuerza == FUERZA["certificado"] else 0]
        desigual = de_cv and nivel != leidas[-1][0]  # «B2/C1» en un CV no descarta el C1.
        inferido = desigual or tipo in ("palabra", "vaga", "nota")
        return Idioma(codigo=codigo, nivel=cast(Nivel, nivel), inferido=inferido)


def leer_idiomas(frase: Trozo) -> list[Mencion]:
    """Cada idioma de la frase con su nivel, propio o compartido con el idioma de al lado."""
    nombres = [nombre for nombre in frase.buscar("idiomas.nombres") if not _falso_amigo(nombre, frase)]
    for examen in frase.buscar("idiomas.examenes"):  # «DELF B2» ya dice que es francés.
        if examen.etiqueta not in {nombre.etiqueta for nombre in nombres}:
            nombres.append(examen)
    halladas = [Mencion(nombre) for nombre in sorted(nombres, key=lambda nombre: nombre.inicio)]
    for senal in _senales(frase) if halladas else ():
        if duena := _duena(senal, halladas, frase):
            duena.senales.append(senal)
    _compartir(halladas)
    return halladas


def _falso_amigo(nombre: Trozo, frase: Trozo) -> bool:
    """«Clases de inglés», «turno inglés» o «German market» no hablan de saber un idioma."""
    con_codigo = any(s.largo == 2 and not nombre.hueco(s).palabras for s in frase.buscar("idiomas.niveles"))
    if any(not nombre.hueco(senal).palabras for senal in frase.buscar("idiomas.niveles", "C2 nativo")):
        return False  # A un «profesor de inglés nativo» sí se le pide el idioma.
    if _es_de_un_nombre_propio(nombre, frase):
        return True
    for pista in frase.buscar("idiomas.falsos_amigos"):
        hueco, lado = pista.hueco(nombre), "antes" if pista.inicio < nombre.inicio else "despues"
        if pista.etiqueta != lado or (con_codigo and " de" not in pista.plano):
            continue
        # En «clases de inglés y francés» la pista alcanza también al segundo.
        en_lista = hueco.buscar("idiomas.nombres") and hueco.solo("idiomas.nombres", "idiomas.conectores")
        if hueco.plano in (" ", "'") or (en_lista and not re.search(r"^\s*,|[:;(]", hueco.plano)):
            return True
    return False


def _es_de_un_nombre_propio(nombre: Trozo, frase: Trozo) -> bool:
    """«Playa del Inglés», «avenida Miguel Alemán»: sigue a otra mayúscula, y no lleva nivel."""
    antes = frase.entre(max(frase.inicio, nombre.inicio - 40), nombre.inicio)
    previa = next((p for p in reversed(antes.sueltas()) if p.etiqueta not in ("de", "del", "los")), None)
    if not previa or re.search(r"[^\w ]", previa.hueco(nombre).plano):
        return False
    conocida = any(map(previa.pisa, menciones(antes) + antes.buscar("marcas.puestos")))
    conocida |= not previa.raices() or previa.solo(*RELLENO, "idiomas.pistas", "idiomas.nombres")
    con_mayusculas = previa.cita.istitle() and nombre.cita.istitle() and not frase.hay("idiomas.niveles")
    return previa.hay("idiomas.lugares") or (con_mayusculas and not conocida)


def _senales(frase: Trozo) -> list[Trozo]:
    """Lo que indica un nivel, salvo que sea de otra cosa: «carnet B1», «Excel avanzado»."""
    senales, ajenas = [], [*menciones(frase), *frase.buscar("idiomas.no_es_nivel")]
    for senal in frase.buscar("idiomas.niveles"):
        pegada = any(n.hueco(senal).plano.strip() in ("", "de") for n in frase.buscar("idiomas.nombres"))
        huecos = [senal.hueco(ajena) for ajena in ajenas]
        if pegada or not any(h.solo("idiomas.pegamento") and not re.search("[,;.]", h.plano) for h in huecos):
            senales.append(senal)
    for examen in frase.buscar("idiomas.examenes"):
        cortes = tabla("idiomas")["notas"].get(examen.palabras[0])
        if cortes and (nota := NOTA.match(frase.despues(examen).plano)):
            valor = float(nota[1].replace(",", "."))
            for nivel in [nivel for nivel in NIVELES if valor >= float(cortes.get(nivel, "inf"))][-1:]:
                senales.append(Trozo(frase.texto, examen.inicio, examen.fin + nota.end(), f"{nivel} nota"))
    return senales


def _duena(senal: Trozo, halladas: list[Mencion], frase: Trozo) -> Mencion | None:
    """El idioma anterior o el siguiente: el que quede más a mano."""
    previa = [m for m in halladas if m.nombre.inicio <= senal.inicio][-1:]
    siguiente = [m for m in halladas if m.nombre.inicio > senal.inicio][:1]
    _, tipo, *propio = senal.etiqueta.split()
    candidatas = []
    for mencion in previa + siguiente:
        hueco, detras = mencion.trozo.hueco(senal), mencion in previa
        extranas = sum(not (p.plano.isdigit() or p.solo(*RELLENO)) for p in hueco.sueltas())
        cortes = len(CONJUNCION.findall(DESTREZAS.sub("", hueco.plano)))
        if extranas > (7 if tipo == "codigo" and detras else 0) or (cortes and not detras):
            continue
        if detras and hueco.buscar("marcas.marcas", "deseable") and re.search("[,(]", hueco.plano):
            continue  # «Inglés, preferiblemente C1» no exige el C1.
        if propio and mencion.nombre.etiqueta not in propio:
            continue
        # En «B2 inglés C1 francés» cada nivel va delante; en «inglés B2 francés C1», detrás.
        servida = any(otra.fin <= mencion.nombre.inicio for otra in mencion.senales)
        preposicion = not detras and hueco.palabras[-1:] in (["de"], ["en"], ["in"], ["of"], ["d"], ["del"])
        lejania = bool(cortes or extranas or (DISYUNCION.search(hueco.plano) and not detras))
        candidatas.append(((lejania, not preposicion, servida and "(" not in hueco.plano), mencion))
    return min(candidatas, key=lambda candidata: candidata[0])[1] if candidatas else None


def _compartir(halladas: list[Mencion]) -> None:
    """«Nivel alto de inglés y francés» y «catalán y castellano nativos» dan un nivel a los dos."""
    seguidas = [(a, b) for a, b in pairwise(halladas) if a.nombre.hueco(b.nombre).solo("idiomas.conectores")]
    if len(seguidas) == 1 and "," in seguidas[0][0].nombre.hueco(seguidas[0][1].nombre).plano:
        return
    for a, b in seguidas:
        b.senales = b.senales or [senal for senal in a.senales if senal.fin <= a.nombre.inicio]
    # En «castellano, catalán e inglés B1» el código es del último, salvo que sean alternativas.
    es_lista = len(seguidas) > 1 and not DISYUNCION.search(halladas[0].nombre.unir(halladas[-1].nombre).plano)
    for a, b in reversed(seguidas):
        if not (es_lista and any(s.hueco(b.nombre).plano == " " and s.largo == 2 for s in b.senales)):
            a.senales = a.senales or list(b.senales)


def alternativas(halladas: list[Mencion]) -> list[list[Mencion]]:
    """Agrupa los idiomas de los que basta uno: «francés, alemán o italiano»."""
    grupos = [halladas[-1:]] if halladas else []
    for mencion in reversed(halladas[:-1]):
        entre_nombres = mencion.nombre.hueco(grupos[0][0].nombre)
        hueco = hueco if (hueco := mencion.trozo.hueco(grupos[0][0].trozo)).largo else entre_nombres
        uno_u_otro = DISYUNCION.search(hueco.plano) and not CONJUNCION.search(hueco.plano.strip(", "))
        uno_u_otro = uno_u_otro and hueco.solo(*RELLENO) and "superior" not in hueco.palabras
        en_lista = len(grupos[0]) > 1 and entre_nombres.plano.strip() == ","
        grupos.insert(0, [mencion, *grupos.pop(0)] if uno_u_otro or en_lista else [mencion])
    return grupos


def es_solo_nivel(trozo: Trozo) -> bool:
    """Si un trozo no dice más que un nivel, y por tanto completa al idioma anterior."""
    partes = [trozo, *map(trozo.antes, trozo.buscar("marcas.marcas"))]
    return any(parte.solo(*RELLENO) and parte.hay("idiomas.niveles") for parte in partes)


def declarados(trozo: Trozo) -> list[Idioma]:
    idiomas = []
    for oracion in trozo.partir(ORACION) if trozo.hay("idiomas.nombres", "idiomas.examenes") else ():
        halladas = leer_idiomas(oracion)
        validos = afirmados(oracion, [mencion.nombre for mencion in halladas])
        idiomas += [mencion.idioma(de_cv=True) for mencion in halladas if mencion.nombre in validos]
    return idiomas


def idiomas_en(texto: str) -> list[Idioma]:
    """Los idiomas, con su nivel, que un texto dice tener; los negados no cuentan."""
    return list({(idioma.codigo, idioma.nivel): idioma for idioma in declarados(Trozo.de(texto))}.values())


def idiomas_pedidos(cita: str) -> list[Idioma]:
    """Los idiomas de los que una cita pide uno cualquiera; ninguno si pide varios a la vez."""
    grupos = alternativas(leer_idiomas(Trozo.de(cita.replace("\n", " "))))
    return [mencion.idioma() for mencion in grupos[0]] if len(grupos) == 1 else []


def lengua_de(texto: str) -> Literal["es", "en", "ca"]:
    """La lengua de un texto, por sus palabras más corrientes; ante la duda, español."""
    palabras = PALABRA.findall(plano(texto))
    lenguas: tuple[Literal["es", "en", "ca"], ...] = ("es", "en", "ca")
    return max(lenguas, key=lambda x: sum(map(lista(f"idiomas.comunes_{x}").__contains__, palabras)))
