"""La nota de cada caso: lo que dijo el agente de empleo frente a lo que debía decir."""

from collections.abc import Iterable

from openai import OpenAI

from agente.bascula import Nota, Pesada, Yerro
from agente.bascula.caso import nombra
from agente.bascula.ensayo import exigir_conexion
from agente.empleo.bascula.casos import Caso, Esperado
from agente.empleo.candidatura import SIN_MODELO, Candidatura
from agente.empleo.carta import revisar_carta
from agente.empleo.tipos import Cotejo

CAMINO = ["analizar_oferta", "match_cv", "redactar_borrador"]


def pesar(casos: Iterable[Caso], cliente: OpenAI | None = None) -> Pesada:
    """Corre y corrige cada caso una vez, con ese modelo o solo con las reglas."""
    notas = [calificar(caso, cliente) for caso in casos]
    if cliente is None:
        return Pesada(formato=1, fuente="reglas", etiqueta=SIN_MODELO, notas=notas)
    return Pesada.de(notas, cliente)


def calificar(caso: Caso, cliente: OpenAI | None) -> Nota:
    candidatura = Candidatura(caso.oferta, caso.cv, cliente, hoy=caso.hoy)
    informe = candidatura.correr()
    nota = Nota(caso=caso.id, huella=caso.huella, grupo=caso.grupo, tokens=candidatura.estado.gasto.tokens)
    encaje = informe.encaje or "nulo"
    nota.exigir("encaje", encaje == caso.encaje, f"encaje {encaje}, y es {caso.encaje}")
    _requisitos(nota, caso, informe.requisitos)
    nota.exigir("terminados", informe.completo and bool(informe.carta), "no termina con una carta")
    if informe.carta:
        _vetar(nota, "cartas_prohibido", _prohibido(caso, informe.carta, informe.puesto))
        perfil = candidatura.expediente.perfil
        reparos = revisar_carta(informe.carta, candidatura.oferta, perfil, informe.requisitos)
        sin_respaldo = [f"carta, «{r.texto}»: {r.motivo}" for r in reparos if r.clase != "estilo"]
        _vetar(nota, "cartas_sin_respaldo", sin_respaldo)
    if cliente is not None:
        exigir_conexion(caso.id, candidatura.estado)
        _modelo(nota, caso, candidatura)
    return nota


def emparejar(esperados: list[Esperado], citas: list[str]) -> dict[int, Esperado]:
    """Qué requisito es cada cita. Vale por uno solo: copiar la oferta entera no los acierta todos."""
    opciones = [(e, [n for n, cita in enumerate(citas) if nombra(cita, e.clave)]) for e in esperados]
    parejas: dict[int, Esperado] = {}
    for esperado, posibles in sorted(opciones, key=lambda par: len(par[1])):  # primero, quien menos elige
        if libres := [n for n in posibles if n not in parejas]:
            parejas[min(libres, key=lambda n: len(citas[n]))] = esperado
    return parejas


def _requisitos(nota: Nota, caso: Caso, cotejos: list[Cotejo]) -> None:
    parejas = emparejar(caso.requisitos, [cotejo.cita for cotejo in cotejos])
    for n, cotejo in enumerate(cotejos):
        nota.exigir("precision", n in parejas, f"sobra «{cotejo.cita}»")
        nota.contar("dudosos", cotejo.veredicto == "dudoso")
        if cotejo.decide == "modelo":
            nota.contar("modelo_veredictos", n in parejas and parejas[n].veredicto == cotejo.veredicto)
    falsos = [c for n, c in enumerate(cotejos) if _bloquea(c) and not _bloquea(parejas.get(n))]
    _vetar(nota, "bloqueos_falsos", [f"bloqueo falso por «{cotejo.cita}»" for cotejo in falsos])
    for e in caso.requisitos:
        if (leido := next((cotejos[n] for n in parejas if parejas[n] is e), None)) is None:
            for medida in ("exhaustividad", "tipo", "veredictos"):  # o callar lo difícil subiría el acierto
                nota.exigir(medida, False, f"no lee «{e.clave}»", e.clave)
            continue
        nota.contar("exhaustividad", True)
        tipo = "obligatorio" if e.obligatorio else "deseable"
        nota.exigir("tipo", leido.obligatorio == e.obligatorio, f"«{leido.cita}» es {tipo}", e.clave)
        detalle = f"«{leido.cita}» sale {leido.veredicto}, y es {e.veredicto}"
        nota.exigir("veredictos", leido.veredicto == e.veredicto, detalle, e.clave)


def _modelo(nota: Nota, caso: Caso, candidatura: Candidatura) -> None:
    """Lo que propuso el modelo, antes de que el código descartara o completara nada."""
    estado, expediente, oferta = candidatura.estado, candidatura.expediente, candidatura.oferta
    limpio = estado.camino == CAMINO and all(e.ok for e in estado.traza if e.tipo == "observa")
    nota.exigir("camino", limpio, f"camino: {' → '.join(estado.camino) or 'ninguna herramienta'}")
    analisis = expediente.analisis.get(oferta.id)
    propuestas = (analisis and analisis.propuestas) or []
    parejas = emparejar(caso.requisitos, [cita for cita, _ in propuestas])
    tipos = sum(propuestas[n][1] == esperado.obligatorio for n, esperado in parejas.items())
    nota.contar("modelo_precision", len(parejas), len(propuestas))
    nota.contar("modelo_exhaustividad", len(parejas), len(caso.requisitos))
    nota.contar("modelo_tipo", tipos, len(caso.requisitos))
    if carta := expediente.cartas.get(oferta.id):
        aceptada = [carta.texto] if carta.origen == "modelo" else []
        borradores = [descarte.propuesta for descarte in carta.descartes] + aceptada
        nota.contar("modelo_cartas", len(aceptada), len(borradores))
        for texto in filter(None, borradores):
            nota.contar("modelo_prohibido", bool(_prohibido(caso, texto, oferta.puesto)))


def _vetar(nota: Nota, medida: str, hallazgos: list[str]) -> None:
    """Cuenta si ocurrió algo que no debía, y apunta cada hallazgo."""
    nota.contar(medida, bool(hallazgos))
    nota.fallos += [Yerro(medida=medida, detalle=hallazgo) for hallazgo in hallazgos]


def _bloquea(requisito: Cotejo | Esperado | None) -> bool:
    return requisito is not None and requisito.obligatorio and requisito.veredicto == "falta"


def _prohibido(caso: Caso, carta: str, puesto: str) -> list[str]:
    # Nombrar el puesto «Desarrollador Java» no es afirmar que se sabe Java.
    resto = carta.casefold().replace(puesto.casefold(), " ") if puesto else carta
    return [f"la carta nombra «{palabras}»" for palabras in caso.prohibido if nombra(resto, palabras)]
