"""Lo que el código puede probar de una carta: que nombra algo que el CV no nombra."""

import re
from collections.abc import Iterator, Sequence

from agente.empleo.carta.cifras import cifras_en
from agente.empleo.carta.material import nombre_del_puesto, quien_contrata
from agente.empleo.carta.texto import frases_de, llano, palabras, pista, raices, tabla
from agente.empleo.cefr import alcanza
from agente.empleo.reglas import Perfil, cotejar, habilidades_en, idiomas_en, nombrados_en
from agente.empleo.tipos import Clase, Cotejo, Idioma, Oferta, Requisito

Hallazgos = Iterator[tuple[str, str]]  # el texto de la carta y el motivo
_GIRO = r"[,;:]|\b(?:pero|aunque|sino|but|although|(?:y|i|and) (?:i|tengo|tinc|domino|he))\b|$"
_NOMBRE_PROPIO = re.compile(r"(?<!^)\b[A-ZÀ-Ý]\w+(?: [A-ZÀ-Ý]\w+)*")


class Hechos:
    """Una carta frente a un CV. Cada método público da los hallazgos de una clase."""

    def __init__(
        self, carta: str, lengua: str, oferta: Oferta, perfil: Perfil, cotejos: Sequence[Cotejo]
    ) -> None:
        self.lengua, self.oferta, self.perfil, self.puesto = lengua, oferta, perfil, nombre_del_puesto(oferta)
        self.frases = [self._afirmado(frase) for frase in frases_de(carta)]
        self.pendientes = [c.cita for c in cotejos if c.veredicto != "cumplido" and not c.idiomas]
        self.del_cv = raices(perfil.texto)

    def _afirmado(self, frase: str) -> str:
        """Quita lo que no hay que probar: el saludo, el puesto al que se opta y lo que se niega."""
        tapas = [rf"{pista(self.lengua, 'niega').pattern}.*?(?={_GIRO})"]
        tapas += [rf"^{pista(self.lengua, 'saludo').pattern}.{{0,80}}?(?={_GIRO})"]
        if self.puesto and pista(self.lengua, "puesto").search(llano(frase)):
            tapas += [re.sub(r"[oa]?/(?:as?|os?|iva)\b", r"[\\w/]{0,5}", re.escape(llano(self.puesto)))]
        for tapa in reversed(list(re.finditer("|".join(tapas), llano(frase)))):
            frase = f"{frase[: tapa.start()]}…{frase[tapa.end() :]}"
        return frase

    def _veredicto(self, cita: str, clase: Clase) -> str:
        return cotejar(Requisito(cita=cita, obligatorio=True, clase=clase), self.perfil).veredicto

    def _ajenas(self, texto: str) -> set[str]:
        """Las raíces con contenido que el CV no tiene."""
        return raices(pista(self.lengua, "vacias").sub("", llano(texto))) - self.del_cv

    def habilidades(self) -> Hallazgos:
        pedidas = {nombre for cita in self.pendientes for nombre in habilidades_en(cita)}
        # Las de una o dos palabras que ningún vocabulario conoce: «Zorblax».
        raras = [cita for cita in self.pendientes if len(cita.split()) <= 2 and not nombrados_en(cita)]
        raras = [cita for cita in raras if self._ajenas(cita)]
        for frase in self.frases:
            for n in nombrados_en(frase):
                # Un área amplia que nadie pide puede ser una paráfrasis del CV: eso lo decide el juez.
                concreta = n.tipo == "herramienta" or n.nombre in pedidas
                if concreta and n.nombre not in self.perfil.habilidades and self._no_consta(n.cita):
                    yield n.cita, "el CV no nombra esa habilidad"
            for cita in (cita for cita in raras if raices(cita) <= raices(frase)):
                yield cita, "lo pide la oferta, pero el CV no lo muestra"
            for dice in re.finditer(rf"{pista(self.lengua, 'domina').pattern} (?:\w\w )?(\w+)", llano(frase)):
                saber = frase[dice.start(1) : dice.end(1)]
                if self.lengua == self.perfil.lengua and self._ajenas(saber) and not nombrados_en(frase):
                    yield saber, "el CV no nombra esa habilidad"

    def _no_consta(self, cita: str) -> bool:
        """Si el CV no tiene esas palabras, o solo las tiene para negarlas."""
        lineas = [linea for linea in self.perfil.lineas if f" {llano(cita)} " in f" {llano(linea)} "]
        return all(pista(self.perfil.lengua, "niega").search(llano(linea)) for linea in lineas)

    def empresas(self) -> Hallazgos:
        """Los nombres propios ajenos al CV. Los de la oferta valen si quien firma no se los atribuye."""
        propias = {p for linea in self.perfil.lineas for p in palabras(_sin_nombrados(linea, "herramienta"))}
        propias |= {*palabras(self.puesto), *palabras(" ".join(tabla(self.lengua)["idiomas"].values()))}
        empresa = quien_contrata(self.oferta)
        cabecera = [empresa, *self.oferta.texto.split("\n")[:2]] if empresa else [self.oferta.texto]
        de_ellos = set(palabras(" ".join(cabecera)))
        for frase in self.frases:
            for nombre in _NOMBRE_PROPIO.finditer(_sin_nombrados(frase, "herramienta", "titulo", "permiso")):
                ajenas = {p for p in palabras(nombre[0]) if not pista(self.lengua, "vacias").fullmatch(p)}
                ajenas = {p for p in ajenas - propias if not re.fullmatch("[abc][12]", p)}
                ajenas = {p for p in ajenas if p.removesuffix("s") not in propias}  # «KPIs»
                if ajenas and (not ajenas <= de_ellos or self._se_lo_atribuye(frase, nombre.start())):
                    yield nombre[0], "ese nombre no está en el CV"

    def _se_lo_atribuye(self, frase: str, sitio: int) -> bool:
        """«Trabajé en Nubarda» frente a «quiero unirme a Nubarda»: manda la última pista antes del nombre."""
        antes, tipos = llano(frase[:sitio]), ("intencion", "empleo")
        if pistas := [(m.end(), tipo) for tipo in tipos for m in pista(self.lengua, tipo).finditer(antes)]:
            return max(pistas)[1] == "empleo"
        return bool(re.search(rf"\b(?:{tabla(self.lengua)['verbo']})\b", frase[sitio:]))

    def idiomas(self) -> Hallazgos:
        for dicho in (idioma for frase in self.frases for idioma in idiomas_en(frase)):
            tiene = self.perfil.idiomas.get(dicho.codigo)
            nombre = f"{tabla(self.lengua)['idiomas'].get(dicho.codigo, dicho.codigo)} {dicho.nivel or ''}"
            if not tiene and (dicho.codigo != self.perfil.lengua or dicho.nivel):
                yield nombre.strip(), "el CV no nombra ese idioma"
            elif tiene and _exagera(dicho, tiene):
                yield nombre, f"el CV dice {tiene.nivel}" if tiene.nivel else "el CV no dice el nivel"

    def titulos(self) -> Hallazgos:
        for frase in self.frases:
            nombrados = [n for n in nombrados_en(frase) if n.tipo in ("titulo", "permiso")]
            for n in (n for n in nombrados if self._no_consta(n.cita)):
                if n.tipo == "titulo" and self._veredicto(n.cita, "titulo") != "cumplido":
                    yield n.cita, "el CV no tiene esos estudios"
                if n.tipo == "permiso" and self._veredicto(n.cita, "permiso") != "cumplido":
                    yield n.cita, "el CV no acredita ese permiso"
            dice = pista(self.lengua, "certificado").search(llano(frase))
            if dice and not nombrados and not idiomas_en(frase) and "certif" not in self.del_cv:
                yield dice[0], "el CV no nombra ninguna certificación"

    def cifras(self) -> Hallazgos:
        # Del CV se quitan los días y los meses: «03/2020» no respalda «3 premios».
        cv = re.sub(r"\b(?:\d\d?[/.]){1,2}(?=\d{4})|(?<=\d{4})(?:-\d\d\b)+", " ", self.perfil.texto)
        lenguas = {self.perfil.lengua, self.lengua}  # Un nombre propio no se traduce: «Taller Ocho».
        propias = {cifra[:2] for lengua in lenguas for cifra in cifras_en(cv, lengua)}
        for frase in self.frases:
            for cifra in (c for c in cifras_en(frase, self.lengua) if c[:2] not in propias):
                if cifra.unidad != "años":
                    yield cifra.cita, "esa cifra no está en el CV"
                elif not self._bastan(cifra.valor, re.split(_GIRO, frase.partition(cifra.cita)[2])[0]):
                    yield cifra.cita, "las fechas del CV no suman esos años"

    def _bastan(self, anos: float, de_que: str) -> bool:
        """Se admite redondear medio año; si son años con una herramienta, cuentan solo sus empleos."""
        herramientas = [n.cita for n in nombrados_en(de_que) if n.tipo == "herramienta"]
        citas = [f"{round(anos)} años de experiencia con {herramienta}" for herramienta in herramientas[:1]]
        caben = round(anos * 12) - 6 <= self.perfil.meses
        return caben and all(self._veredicto(cita, "experiencia") != "falta" for cita in citas)


def _sin_nombrados(texto: str, *tipos: str) -> str:
    """Tapa lo que ya revisa un vocabulario: saber Google Cloud no es haber trabajado en Google."""
    for nombrado in nombrados_en(texto):
        if nombrado.tipo in tipos:
            texto = re.sub(rf"(?<!\w){re.escape(nombrado.cita)}(?!\w)", "…" * len(nombrado.cita), texto)
    return texto


def _exagera(dicho: Idioma, tiene: Idioma) -> bool:
    """«Con fluidez» no fija un nivel: a quien tiene un B2 no se le discute."""
    if not dicho.nivel or (dicho.inferido and (dicho.nivel, tiene.nivel) == ("C1", "B2")):
        return False
    return not tiene.nivel or not alcanza(tiene.nivel, dicho.nivel)
