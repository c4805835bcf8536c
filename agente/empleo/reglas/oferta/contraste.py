"""Un modelo propone una cita; este código la busca en la oferta y la lee como leería cualquier otra."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, islice

from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.oferta.citas import CITA_MAXIMA, cerrar
from agente.empleo.reglas.oferta.firmeza import Firmeza
from agente.empleo.reglas.oferta.frases import FRASE, de_corrido
from agente.empleo.reglas.oferta.puesto import puesto_de
from agente.empleo.reglas.oferta.requisitos import Hallazgo, hallar
from agente.empleo.reglas.oferta.senales import Zona
from agente.empleo.reglas.oferta.zonas import Frase, frases_de
from agente.empleo.tipos import Descarte, Requisito

FUERA = {
    Zona.TAREAS: "es una tarea del puesto, no un requisito",
    Zona.VENTAJAS: "es algo que la empresa ofrece, no un requisito",
    Zona.AJENA: "no es parte de lo que pide esta oferta",
}
AL_REVES = {True: "la oferta solo lo valora, no lo exige", False: "la oferta lo exige, no solo lo valora"}


class _Indice:
    """Una oferta ya leída, y sus palabras seguidas para buscar citas en ellas."""

    def __init__(self, texto: str) -> None:
        oferta, self.puesto = de_corrido(texto), puesto_de(texto)
        self.frases, self.palabras = frases_de(oferta), oferta.sueltas()
        self.hallazgos = hallar(self.frases, self.puesto)
        self.seguidas = f" {' '.join(oferta.palabras)} "
        self.inicios = [0, *accumulate(len(palabra) + 1 for palabra in oferta.palabras)]
        self.duenos = {palabra: h for h in self.hallazgos for palabra in h.trozo.sueltas()}

    def situar(self, cita: str) -> Trozo | None:
        """Dónde están sus palabras, enteras y en orden; si se repiten, donde las reglas vieron algo."""
        palabras = Trozo.de(cita).palabras
        veces = re.finditer(re.escape(f" {' '.join(palabras)} "), self.seguidas) if palabras else ()
        primeras = (bisect_left(self.inicios, vez.start()) for vez in islice(veces, 20))
        sitios = (cerrar(self.palabras[i].unir(self.palabras[i + len(palabras) - 1])) for i in primeras)
        return max(sitios, key=lambda sitio: bool(self.tocados(sitio)), default=None)

    def tocados(self, sitio: Trozo) -> list[Hallazgo]:
        return list({id(h): h for h in map(self.duenos.get, sitio.sueltas()) if h}.values())

    def leer(self, sitio: Trozo) -> list[Hallazgo]:
        """Lo que pide un sitio. Un idioma se lee con su frase entera, que es la que da el nivel."""
        idiomas = [h for h in self.tocados(sitio) if h.requisito.idiomas]
        leidos = hallar([Frase(frase, Zona.REQUISITOS) for frase in sitio.partir(FRASE)], self.puesto)
        conocidos = [h for h in leidos if h.requisito.clase not in ("otro", "idioma" if idiomas else "")]
        if idiomas or len(conocidos) > 1 or (not leidos and sitio.buscar("marcas.ruido", "actitud")):
            return sorted(idiomas + conocidos, key=lambda hallazgo: hallazgo.trozo.inicio)
        unico = conocidos[0].requisito if conocidos else Requisito(cita="", obligatorio=True)
        return [Hallazgo(sitio, unico.model_copy(update={"cita": sitio.cita}), Firmeza.EXPRESA)]

    def reparo(self, sitio: Trozo, obligatorio: bool) -> str:
        if sitio.largo > CITA_MAXIMA:
            return "es demasiado larga para ser un solo requisito"
        if tocados := [hallazgo.requisito for hallazgo in self.tocados(sitio)]:
            return AL_REVES[obligatorio] * any(r.seguro and r.obligatorio != obligatorio for r in tocados)
        i = bisect_left(self.frases, sitio.inicio + 1, key=lambda frase: frase.trozo.fin)
        if not any(frase.trozo.pisa(sitio) for frase in self.frases[i : i + 1]):
            return "es un encabezado, no un requisito"
        trozo, zona = self.frases[i]
        if trozo.buscar("marcas.marcas", "negado"):
            return "la oferta dice que no hace falta"
        if zona is Zona.LIBRE and not trozo.hay("marcas.marcas", "marcas.cabezas"):
            return "la oferta lo nombra, pero no lo pide"
        return FUERA.get(zona) or ("" if self.leer(sitio) else "es una actitud, y un CV no la demuestra")


_indice = lru_cache(maxsize=4)(_Indice)


def requisitos_de(cita: str, obligatorio: bool, oferta_texto: str) -> list[Requisito]:
    """La cita de un modelo con las palabras de la oferta; nada si no está en ella o es solo una actitud."""
    indice, cambios = _indice(oferta_texto), {"obligatorio": obligatorio, "origen": "modelo", "seguro": True}
    sitio = indice.situar(cita)
    return [h.requisito.model_copy(update=cambios, deep=True) for h in (indice.leer(sitio) if sitio else [])]


def contrastar(texto: str, propuestas: Sequence[tuple[str, bool]]) -> tuple[list[Requisito], list[Descarte]]:
    """Los requisitos de las reglas más los del modelo que resisten la comprobación, y los que no."""
    indice, descartes = _Indice(texto), []
    finales = {hallazgo.trozo: hallazgo.requisito for hallazgo in indice.hallazgos}
    for cita, obligatorio in propuestas:
        sitio = indice.situar(cita)
        if (motivo := indice.reparo(sitio, obligatorio) if sitio else "no está en la oferta") or not sitio:
            descartes.append(Descarte(propuesta=cita, motivo=motivo))
            continue
        for trozo, requisito, _ in indice.tocados(sitio) or indice.leer(sitio):
            requisito.obligatorio, requisito.origen = obligatorio, "modelo"
            if trozo not in finales:  # Lo que solo vio el modelo, sin un juez que lo confirme, no bloquea.
                requisito.seguro, finales[trozo] = False, requisito
    return [finales[trozo] for trozo in sorted(finales, key=lambda trozo: trozo.inicio)], descartes
