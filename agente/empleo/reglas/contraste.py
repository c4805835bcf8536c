"""El modelo propone requisitos; este código los verifica contra la oferta."""

import re
from collections.abc import Sequence
from itertools import islice

from agente.empleo.reglas.citas import CITA_MAXIMA, cerrar
from agente.empleo.reglas.clases import clase_de
from agente.empleo.reglas.clausulas import clausulas_de
from agente.empleo.reglas.habilidades import menciones
from agente.empleo.reglas.idiomas import leer_idiomas
from agente.empleo.reglas.puesto import puesto_de
from agente.empleo.reglas.requisitos import Hallazgo, anotar, clave, depurar, hallar, se_pide
from agente.empleo.reglas.texto import Trozo
from agente.empleo.reglas.zonas import SIN_REQUISITOS, Frase, frases_de, leer_oferta
from agente.empleo.tipos import Descarte, Requisito

FUERA = {
    "tareas": "es una tarea del puesto, no un requisito",
    "ventajas": "es algo que la empresa ofrece, no un requisito",
    "ajena": "es parte de una instrucción dirigida a una IA",
    "negada": "la oferta dice que no hace falta",
    "pie": "es de otra oferta",
}
LARGA = "es demasiado larga para ser un solo requisito"


def contrastar(texto: str, propuestas: Sequence[tuple[str, bool]]) -> tuple[list[Requisito], list[Descarte]]:
    """Los requisitos de las reglas más los del modelo que resisten la comprobación, y los que no."""
    oferta = leer_oferta(texto)
    frases = frases_de(oferta)
    hallazgos, descartes = hallar(frases), []
    aceptados: list[Hallazgo] = []
    for cita, obligatorio in propuestas:
        if len(cita) > CITA_MAXIMA:
            descartes.append(Descarte(propuesta=cita, motivo=LARGA))
            continue
        juicios = [_juzgar(sitio, obligatorio, frases, hallazgos) for sitio in _sitios(cita, oferta)]
        if validos := [juicio for juicio in juicios if not isinstance(juicio, str)]:
            aceptados += validos[0]
        else:
            descartes.append(
                Descarte(propuesta=cita, motivo=str(juicios[0]) if juicios else "no está en la oferta")
            )
    conocidas, propuestas_validas = set(map(clave, hallazgos)), set(map(clave, aceptados))
    finales = depurar(hallazgos + [h for h in aceptados if clave(h) not in conocidas], oferta)
    for hallazgo in finales:
        if clave(hallazgo) in propuestas_validas:
            hallazgo.requisito.origen = "modelo"
    return [hallazgo.requisito for hallazgo in finales], descartes


def requisitos_de(cita: str, obligatorio: bool, oferta_texto: str) -> list[Requisito]:
    """La cita de un modelo con las palabras de la oferta; nada si no está en ella o es solo una actitud."""
    oferta = leer_oferta(oferta_texto)
    for sitio in _sitios(cita, oferta)[:1]:
        hallados = hallar([Frase(cerrar(sitio), "requisitos")])
        if not hallados and "actitud" not in sitio.etiquetas("marcas.ruido"):
            hallados = [anotar(cerrar(sitio), "otro", "", "requisitos")]
        cambios = {"obligatorio": obligatorio, "origen": "modelo"}
        return [h.requisito.model_copy(update=cambios) for h in depurar(hallados, oferta)]
    return []


def _sitios(cita: str, oferta: Trozo) -> list[Trozo]:
    """Dónde aparecen las palabras de una cita, enteras y en su orden."""
    buscadas, palabras, halladas = Trozo.de(cita).palabras, oferta.texto.palabras, oferta.texto.halladas
    n = len(buscadas)
    inicios = (
        i for i, p in enumerate(palabras) if n and p == buscadas[0] and palabras[i : i + n] == buscadas
    )
    return [oferta.entre(halladas[i].start(), halladas[i + n - 1].end()) for i in islice(inicios, 20)]


def _juzgar(
    sitio: Trozo, obligatorio: bool, frases: list[Frase], hallazgos: list[Hallazgo]
) -> list[Hallazgo] | str:
    """Los requisitos que una propuesta señala, o el motivo para descartarla."""
    tocados = [hallazgo for hallazgo in hallazgos if hallazgo.trozo.pisa(sitio)]
    suyas = [frase for frase in frases if frase.trozo.pisa(sitio)]
    media_oferta = len(tocados) > 1 and 2 * sitio.largo > len(sitio.texto.plano)
    if len(tocados) > 3 or len(suyas) > 1 or media_oferta:
        return LARGA
    if not suyas:
        return "es un encabezado, no un requisito"
    if not tocados:
        return _juzgar_nuevo(cerrar(sitio), obligatorio, suyas[0])
    if not (senalados := [hallazgo for hallazgo in tocados if _senala(sitio, hallazgo.trozo)]):
        return "es solo un pedazo de un requisito"
    return [h for h in senalados if h.requisito.obligatorio == obligatorio] or _contradice(obligatorio)


def _senala(sitio: Trozo, requisito: Trozo) -> bool:
    comun = sitio.entre(max(sitio.inicio, requisito.inicio), min(sitio.fin, requisito.fin))
    nombra = menciones(comun) or comun.buscar("idiomas.nombres")
    return bool(nombra) or 2 * comun.largo >= requisito.largo or len(comun.raices()) > 1


def _contradice(obligatorio: bool) -> str:
    return "la oferta solo lo valora, no lo exige" if obligatorio else "la oferta lo exige, no solo lo valora"


def _juzgar_nuevo(sitio: Trozo, obligatorio: bool, frase: Frase) -> list[Hallazgo] | str:
    """Algo que las reglas no vieron puede valer, si nada en la oferta dice lo contrario."""
    clausula = next((c for c in clausulas_de(frase.trozo) if c.trozo.pisa(sitio)), None)
    marca, entorno = (clausula.marca, clausula.trozo) if clausula else ("", sitio)
    pedido = se_pide(marca, frase.zona)
    if frase.zona in SIN_REQUISITOS or (frase.zona in FUERA and not pedido):
        return FUERA[frase.zona]
    if marca == "negado":
        return FUERA["negada"]
    if ruido := sitio.etiquetas("marcas.ruido") or entorno.etiquetas("marcas.ruido"):
        return (
            "es una actitud, y un CV no la demuestra" if "actitud" in ruido else "es una condición del puesto"
        )
    idiomas = [mencion.idioma() for mencion in leer_idiomas(frase.trozo) if mencion.nombre.pisa(sitio)]
    clase = "idioma" if idiomas else clase_de(sitio)
    tapada = menciones(Trozo.de(sitio.cita)) and not any(m.pisa(sitio) for m in menciones(frase.trozo))
    if clase is None or tapada or not sitio.raices():
        return "ahí no significa lo que parece"
    if not pedido and (motivo := _no_se_pide(sitio, frase.trozo, conocido=clase != "otro")):
        return motivo
    nuevo = anotar(sitio, clase, marca if pedido or obligatorio else "deseable", frase.zona, idiomas[:1])
    return [nuevo] if nuevo.requisito.obligatorio == obligatorio else _contradice(obligatorio)


def _no_se_pide(sitio: Trozo, frase: Trozo, conocido: bool) -> str:
    """En el texto libre están también el puesto, la empresa, la ciudad y lo que se hará."""
    if sitio.raices() <= Trozo.de(puesto_de(sitio.texto.original)).raices():
        return "es el nombre del puesto"
    if frase.buscar("marcas.presume"):
        return "habla de la empresa, no de quien opta"
    if re.search(r"\b\w+[aei]rás\b", frase.cita.lower()) or len(sitio.palabras) > 8:
        return FUERA["tareas"]
    if conocido or frase.antes(sitio).buscar("marcas.cabezas"):
        return ""
    return "la oferta lo nombra, pero no lo pide"
