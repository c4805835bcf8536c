"""Corregir un caso: lo que dijo el agente frente a lo que debía decir."""

from agente import bascula
from agente.bascula.caso import nombra
from agente.empleo.bascula.casos import Caso, Esperado, Grupo
from agente.empleo.candidatura import Candidatura
from agente.empleo.carta import revisar_carta
from agente.empleo.tipos import Cotejo

CAMINO = ["analizar_oferta", "match_cv", "redactar_borrador"]


class Nota(bascula.Nota):
    """La de un caso de empleo, que se mide con los de su grupo."""

    grupo: Grupo

    def vetar(self, medida: str, hallazgos: list[str]) -> None:
        """Cuenta si ocurrió algo que no debía, y apunta cada hallazgo."""
        self.contar(medida, bool(hallazgos))
        self.fallos += [bascula.Yerro(medida=medida, detalle=hallazgo) for hallazgo in hallazgos]


def emparejar(esperados: list[Esperado], citas: list[str]) -> dict[int, Esperado]:
    """Qué requisito es cada cita. Vale por uno solo: copiar la oferta entera no los acierta todos."""
    opciones = [(e, [n for n, cita in enumerate(citas) if nombra(cita, e.clave)]) for e in esperados]
    parejas: dict[int, Esperado] = {}
    for esperado, posibles in sorted(opciones, key=lambda par: len(par[1])):  # primero, quien menos elige
        if libres := [n for n in posibles if n not in parejas]:
            parejas[min(libres, key=lambda n: len(citas[n]))] = esperado
    return parejas


def corregir(caso: Caso, candidatura: Candidatura) -> Nota:
    """La nota de una candidatura que ya corrió."""
    informe = candidatura.informe()
    nota = Nota(caso=caso.id, huella=caso.huella, grupo=caso.grupo, tokens=candidatura.estado.gasto.tokens)
    nota.exigir(
        "encaje", informe.encaje == caso.encaje, f"encaje {informe.encaje or 'nulo'}, y es {caso.encaje}"
    )
    _requisitos(nota, caso, informe.requisitos)
    nota.exigir("terminados", informe.completo and bool(informe.carta), "no termina con una carta")
    if informe.carta:
        nota.vetar("cartas_prohibido", _prohibido(caso, informe.carta, informe.puesto))
        perfil = candidatura.expediente.perfil
        reparos = revisar_carta(informe.carta, candidatura.oferta, perfil, informe.requisitos)
        sin_respaldo = [f"carta, «{r.texto}»: {r.motivo}" for r in reparos if r.clase != "estilo"]
        nota.vetar("cartas_sin_respaldo", sin_respaldo)
    if candidatura.cliente is not None:
        _modelo(nota, caso, candidatura)
    return nota


def _requisitos(nota: Nota, caso: Caso, cotejos: list[Cotejo]) -> None:
    parejas = emparejar(caso.requisitos, [cotejo.cita for cotejo in cotejos])
    bloqueos = []
    for n, cotejo in enumerate(cotejos):
        esperado = parejas.get(n)
        nota.exigir("precision", esperado is not None, f"sobra «{cotejo.cita}»")
        nota.contar("dudosos", cotejo.veredicto == "dudoso")
        if _bloquea(cotejo) and not (esperado and _bloquea(esperado)):
            bloqueos.append(f"bloqueo falso por «{cotejo.cita}»")
        if cotejo.decide == "modelo":
            nota.contar("modelo_veredictos", esperado is not None and esperado.veredicto == cotejo.veredicto)
    nota.vetar("bloqueos_falsos", bloqueos)
    for esperado in caso.requisitos:
        _requisito(nota, esperado, next((cotejos[n] for n, e in parejas.items() if e is esperado), None))


def _requisito(nota: Nota, esperado: Esperado, leido: Cotejo | None) -> None:
    clave = esperado.clave
    if leido is None:  # falla en las tres: si no, callar lo difícil subiría el acierto
        for medida in ("exhaustividad", "tipo", "veredictos"):
            nota.exigir(medida, False, f"no lee «{clave}»", clave)
        return
    nota.contar("exhaustividad", True)
    tipo = "obligatorio" if esperado.obligatorio else "deseable"
    nota.exigir("tipo", leido.obligatorio == esperado.obligatorio, f"«{leido.cita}» es {tipo}", clave)
    detalle = f"«{leido.cita}» sale {leido.veredicto}, y es {esperado.veredicto}"
    nota.exigir("veredictos", leido.veredicto == esperado.veredicto, detalle, clave)


def _modelo(nota: Nota, caso: Caso, candidatura: Candidatura) -> None:
    """Lo que propuso el modelo, antes de que el código descartara o completara nada."""
    estado, expediente, oferta = candidatura.estado, candidatura.expediente, candidatura.oferta
    limpio = estado.camino == CAMINO and all(e.ok for e in estado.traza if e.tipo == "observa")
    nota.exigir("camino", limpio, f"camino: {' → '.join(estado.camino) or 'ninguna herramienta'}")
    analisis = expediente.analisis.get(oferta.id)
    propuestas = (analisis.propuestas if analisis else None) or []
    parejas = emparejar(caso.requisitos, [cita for cita, _ in propuestas])
    tipos = sum(propuestas[n][1] == esperado.obligatorio for n, esperado in parejas.items())
    nota.cuentas["modelo_precision"] = (len(parejas), len(propuestas))
    nota.cuentas["modelo_exhaustividad"] = (len(parejas), len(caso.requisitos))
    nota.cuentas["modelo_tipo"] = (tipos, len(caso.requisitos))
    if carta := expediente.cartas.get(oferta.id):
        borradores = [(descarte.propuesta, False) for descarte in carta.descartes]
        for texto, pasa in borradores + ([(carta.texto, True)] if carta.origen == "modelo" else []):
            nota.contar("modelo_cartas", pasa)
            if texto:
                nota.contar("modelo_prohibido", bool(_prohibido(caso, texto, oferta.puesto)))


def _bloquea(requisito: Cotejo | Esperado) -> bool:
    return requisito.obligatorio and requisito.veredicto == "falta"


def _prohibido(caso: Caso, carta: str, puesto: str) -> list[str]:
    # Nombrar el puesto «Desarrollador Java» no es afirmar que se sabe Java.
    resto = carta.casefold().replace(puesto.casefold(), " ") if puesto else carta
    return [f"la carta nombra «{palabras}»" for palabras in caso.prohibido if nombra(resto, palabras)]
