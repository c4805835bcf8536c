"""Un modelo propone una cita; este código la busca en la oferta y la lee como leería cualquier otra."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, islice

from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.oferta.citas import CITA_MAXIMA, cerrar
from agente.empleo.reglas.oferta.frases import FRASE, de_corrido
from agente.empleo.reglas.oferta.puesto import puesto_de
from agente.empleo.reglas.oferta.requisitos import Hallazgo, Senal, hallar
from agente.empleo.reglas.oferta.senales import Zona
from agente.empleo.reglas.oferta.zonas import Frase, frases_de
from agente.empleo.tipos import Descarte, Requisito

FUERA = {
    Zona.TAREAS: "es una tarea del puesto, no un requisito",
    Zona.VENTAJAS: "es algo que la empresa ofrece, no un requisito",
    Zona.AJENA: "no es parte de lo que pide esta oferta",
}


class _Indice:
    """Una oferta ya leída, y sus palabras seguidas para buscar citas en ellas."""

    def __init__(self, texto: str) -> None:
        self.oferta, self.puesto = de_corrido(texto), puesto_de(texto)
        self.frases = frases_de(self.oferta)
        self.hallazgos = hallar(self.frases, self.puesto)
        self.seguidas = f" {' '.join(self.oferta.palabras)} "
        self.inicios = [0, *accumulate(len(palabra) + 1 for palabra in self.oferta.palabras)]
        self.duenos = {palabra.inicio: h for h in self.hallazgos for palabra in h.trozo.sueltas()}

    def situar(self, cita: str) -> Trozo | None:
        """Dónde están sus palabras, enteras y en orden; si se repiten, donde las reglas vieron algo."""
        palabras, halladas = Trozo.de(cita).palabras, self.oferta.texto.halladas
        veces = islice(
            re.finditer(re.escape(f" {' '.join(palabras)} "), self.seguidas), 20 if palabras else 0
        )
        primeras = (bisect_left(self.inicios, vez.start()) for vez in veces)
        sitios = [
            self.oferta.entre(halladas[i].start(), halladas[i + len(palabras) - 1].end()) for i in primeras
        ]
        return max(map(cerrar, sitios), key=lambda sitio: bool(self.tocados(sitio)), default=None)

    def tocados(self, sitio: Trozo) -> list[Hallazgo]:
        tocados = (
            self.duenos[palabra.inicio] for palabra in sitio.sueltas() if palabra.inicio in self.duenos
        )
        return list({id(hallazgo): hallazgo for hallazgo in tocados}.values())

    def leer(self, sitio: Trozo) -> list[Hallazgo]:
        """Lo que pide un sitio. Un idioma se lee con su frase entera, que es la que da el nivel."""
        idiomas = [h for h in self.tocados(sitio) if h.requisito.idiomas]
        leidos = hallar([Frase(frase, Zona.REQUISITOS) for frase in sitio.partir(FRASE)], self.puesto)
        leidos = idiomas + [h for h in leidos if not (idiomas and h.requisito.idiomas)]
        if idiomas or sum(h.requisito.clase != "otro" for h in leidos) > 1:
            return sorted(leidos, key=lambda hallazgo: hallazgo.trozo.inicio)
        if not leidos and "actitud" in sitio.etiquetas("marcas.ruido"):
            return []
        unico = max(
            (h.requisito for h in leidos),
            key=lambda r: r.clase != "otro",
            default=Requisito(cita="", obligatorio=True),
        )
        return [Hallazgo(sitio, unico.model_copy(update={"cita": sitio.cita}), Senal.EXPRESA)]


_indice = lru_cache(maxsize=4)(_Indice)


def requisitos_de(cita: str, obligatorio: bool, oferta_texto: str) -> list[Requisito]:
    """La cita de un modelo con las palabras de la oferta; nada si no está en ella o es solo una actitud."""
    indice = _indice(oferta_texto)
    sitio = indice.situar(cita)
    cambios = {"obligatorio": obligatorio, "origen": "modelo", "seguro": True}
    return [h.requisito.model_copy(update=cambios, deep=True) for h in (indice.leer(sitio) if sitio else [])]


def contrastar(texto: str, propuestas: Sequence[tuple[str, bool]]) -> tuple[list[Requisito], list[Descarte]]:
    """Los requisitos de las reglas más los del modelo que resisten la comprobación, y los que no."""
    indice, descartes = _Indice(texto), []
    finales = {hallazgo.trozo: hallazgo.requisito for hallazgo in indice.hallazgos}
    for cita, obligatorio in propuestas:
        sitio = indice.situar(cita)
        motivo = _reparo(sitio, obligatorio, indice) if sitio else "no está en la oferta"
        if motivo or not sitio:
            descartes.append(Descarte(propuesta=cita, motivo=motivo))
            continue
        for trozo, requisito, _ in indice.tocados(sitio) or indice.leer(sitio):
            requisito.obligatorio, requisito.origen = obligatorio, "modelo"
            if trozo not in finales:  # Lo que solo vio el modelo, sin un juez que lo confirme, no bloquea.
                requisito.seguro, finales[trozo] = False, requisito
    return [finales[trozo] for trozo in sorted(finales, key=lambda trozo: trozo.inicio)], descartes


def _reparo(sitio: Trozo, obligatorio: bool, indice: _Indice) -> str:
    if sitio.largo > CITA_MAXIMA:
        return "es demasiado larga para ser un solo requisito"
    if tocados := indice.tocados(sitio):
        if any(h.requisito.seguro and h.requisito.obligatorio != obligatorio for h in tocados):
            return (
                "la oferta solo lo valora, no lo exige"
                if obligatorio
                else "la oferta lo exige, no solo lo valora"
            )
        return ""
    i = bisect_left(indice.frases, sitio.inicio + 1, key=lambda frase: frase.trozo.fin)
    if not any(frase.trozo.pisa(sitio) for frase in indice.frases[i : i + 1]):
        return "es un encabezado, no un requisito"
    trozo, zona = indice.frases[i]
    if trozo.buscar("marcas.marcas", "negado"):
        return "la oferta dice que no hace falta"
    if zona is Zona.LIBRE and not trozo.buscar("marcas.marcas") and not trozo.buscar("marcas.cabezas"):
        return "la oferta lo nombra, pero no lo pide"
    return FUERA.get(zona) or ("" if indice.leer(sitio) else "es una actitud, y un CV no la demuestra")
