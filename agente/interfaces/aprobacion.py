"""La compuerta en texto: lo que lee la persona antes de decidir, y el informe de después."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from io import TextIOWrapper, UnsupportedOperation
from typing import TextIO

from agente._texto import decodificar
from agente.interfaces._cambios import a_la_vista, celda, diferencias, fila, literal
from agente.interfaces.terminal import escribir, tabla
from agente.motor import Cambio, NadieDecide, Propuesta
from agente.motor.compuerta.aprobador import es_un_si

_FINALES = {
    "sin_cambios": "Ya estaba todo así: no hay nada que cambiar.",
    "pendiente": "Espera una decisión.",
    "aprobada": "Aprobada, pero aún sin aplicar.",
    "rechazada": "Rechazada.",
    "anulada": "Anulada.",
    "incierta": "Incierta.",
    "fallida": "La escritura falló.",
    "sin_verificar": "Escritura hecha, sin verificar.",
    "verificada": "Verificada: lo releído coincide con lo aprobado.",
}
_ZANJAR = "Quien lleva el agente la zanja con «agente registro MÓDULO:crear --zanjar {id}»."
_SIN_MOTIVO = {
    "incierta": "La escritura empezó y no consta cómo acabó: comprueba los datos.",
    "sin_verificar": "No consta una relectura.",
}


def llamada(propuesta: Propuesta) -> str:
    """La herramienta y sus argumentos exactos. Solo se abrevia el texto largo que sale en un diff."""
    nuevos = [cambio.despues for cambio in _cambios(propuesta) if diferencias(cambio)]

    def breve(valor: object) -> object:
        if valor in nuevos and celda(valor) != literal(valor):
            return celda(valor)
        if isinstance(valor, dict):
            return {clave: breve(dato) for clave, dato in valor.items()}
        return list(map(breve, valor)) if isinstance(valor, list) else valor

    argumentos = {nombre: breve(valor) for nombre, valor in propuesta.argumentos.items()}
    return f"Propuesta {propuesta.id}: {literal(propuesta.herramienta)} {literal(argumentos)}"


def filas(propuesta: Propuesta) -> list[tuple[str, str, str]]:
    """Objeto, antes y después de cada cambio."""
    return [fila(cambio) for cambio in _cambios(propuesta)]


def diffs(propuesta: Propuesta) -> list[tuple[str, list[str]]]:
    """El título y las líneas del diff de cada cambio que no cabe en su fila."""
    return [(f"Cambios en {fila(c)[0]}:", lineas) for c in _cambios(propuesta) if (lineas := diferencias(c))]


def cotejo(propuesta: Propuesta) -> list[tuple[str, str, str, str]]:
    """Objeto, antes, aprobado y releído, si hubo relectura."""
    cambios = propuesta.vista.cambios if propuesta.vista and propuesta.releido else []
    leidos = [(c, propuesta.releido[str(c.objeto)]) for c in cambios]
    return [(*fila(c), celda(ahora)) for c, ahora in leidos if not c.antes == c.despues == ahora]


def _cambios(propuesta: Propuesta) -> list[Cambio]:
    return propuesta.vista.efectivos if propuesta.vista else []


def recuento(propuesta: Propuesta) -> str:
    if propuesta.vista is None:
        return "Esta herramienta no tiene vista previa: se desconoce su efecto."
    cuantos = len(propuesta.vista.efectivos)
    return f"{cuantos} cambio{'' if cuantos == 1 else 's'} en total."


def texto_de_propuesta(propuesta: Propuesta) -> str:
    """Todo lo que se aprueba, para donde no cabe una tabla."""
    cambios = [f"- {objeto}: {antes} → {despues}" for objeto, antes, despues in filas(propuesta)]
    largos = ["\n    ".join([titulo, *lineas]) for titulo, lineas in diffs(propuesta)]
    aviso = [f"ATENCIÓN: {a_la_vista(propuesta.aviso)}"] if propuesta.aviso else []
    return "\n".join([*aviso, llamada(propuesta), *cambios, *largos, recuento(propuesta)])


def texto_de_desenlace(propuesta: Propuesta) -> str:
    """Cómo acabó según el registro, no según el modelo. Sin su `causa`, que puede llevar secretos."""
    situacion, ultimo = propuesta.situacion, propuesta.historia[-1]
    motivo = ultimo.motivo or _SIN_MOTIVO.get(situacion, "")
    if situacion == "rechazada" and motivo and not ultimo.de_nadie:
        motivo = f"Motivo: «{motivo}»."
    # El formato 1 guardaba esa frase con el motivo.
    sin_escribir = situacion in ("pendiente", "rechazada", "anulada") and "cambiado nada" not in motivo
    recibo = "" if propuesta.recibo is None else f"Recibo: {literal(propuesta.recibo)}."
    zanjar = _ZANJAR.format(id=propuesta.id) * (situacion == "incierta")
    frases = [_FINALES[situacion], a_la_vista(motivo), propuesta.sin_escribir * sin_escribir, recibo, zanjar]
    return " ".join([f"Propuesta {propuesta.id}.", *filter(None, frases)])


def negativa(motivo: str) -> str:
    """Un no con ese motivo, tal como se escribió. Solo se retoca el que pasaría por un sí."""
    return f"no, {motivo}" if es_un_si(motivo) else motivo


def mostrar_propuesta(propuesta: Propuesta, salida: TextIO | None = None) -> None:
    """La llamada exacta, su tabla de antes y después y el diff de los textos largos."""
    if propuesta.aviso:
        escribir(a_la_vista(propuesta.aviso), salida, rotulo="ATENCIÓN: ")
    escribir(llamada(propuesta), salida)
    if cambios := filas(propuesta):
        tabla(("Qué", "Antes", "Después"), cambios, salida)
    for titulo, lineas in diffs(propuesta):
        escribir(titulo, salida)
        for linea in lineas:
            escribir(linea[2:], salida, rotulo=f"  {linea[:2]}")
    escribir(recuento(propuesta), salida)


def mostrar_desenlace(propuesta: Propuesta, salida: TextIO | None = None) -> None:
    """El informe final, sacado de la relectura."""
    escribir(texto_de_desenlace(propuesta), salida)
    if causa := propuesta.historia[-1].causa:
        escribir(a_la_vista(causa), salida, rotulo="Causa: ")
    if releido := cotejo(propuesta):
        tabla(("Qué", "Antes", "Aprobado" if propuesta.decision else "Propuesto", "Releído"), releido, salida)


def mostrar_registro(
    propuestas: Iterable[Propuesta], salida: TextIO | None = None, *, horas: bool = False
) -> None:
    """Una fila por propuesta: qué, quién lo pidió, quién lo decidió y cómo acabó."""
    lineas = []
    for p in propuestas:
        que = [f"{objeto}: {antes} → {despues}" for objeto, antes, despues in filas(p)]
        decision = [f"pide {a_la_vista(p.pedida_por)}"] if p.pedida_por else []
        if d := p.decision:
            decision.append(f"{'sí' if d.situacion == 'aprobada' else 'no'}, {a_la_vista(d.quien)}")
        if horas:
            decision.append(f"{(p.decision or p.historia[0]).momento:%Y-%m-%d %H:%M} UTC")
        porque = a_la_vista(f"{p.historia[-1].motivo} {p.historia[-1].causa}")
        final = f"{p.situacion.replace('_', ' ')}\n{porque}".strip()
        escritura = "\n".join([literal(p.herramienta), *(que or [literal(p.argumentos)])])
        lineas.append((p.id, escritura, "\n".join(decision), final))
    tabla(("N.º", "Escritura", "Quién", "Desenlace"), lineas, salida)


def preguntar_en_terminal(propuesta: Propuesta) -> str:
    """Un aprobador: enseña la propuesta por stderr y devuelve la línea que se escriba después."""
    escribir("", sys.stderr)
    mostrar_propuesta(propuesta, sys.stderr)
    if sys.stdin.isatty():
        _olvidar_lo_tecleado()
    print("¿Lo apruebas? Escribe «sí», o «no» y por qué: ", end="", file=sys.stderr, flush=True)
    linea = leer_linea()
    if linea is None or not sys.stdin.isatty():
        print(file=sys.stderr)
    if linea is None:
        raise NadieDecide("Se acabó la entrada sin que nadie contestara.")
    return linea


def leer_linea() -> str | None:
    """Como `input()`, con el que se puede alternar. `None` si se acabó la entrada."""
    if isinstance(sys.stdin, TextIOWrapper) and not sys.stdin.isatty():
        # Por una tubería llegan los bytes de cualquier consola: se recuperan tal cual para decodificarlos.
        with suppress(UnsupportedOperation):  # ya se ha leído de ella
            sys.stdin.reconfigure(errors="surrogateescape")
        linea = sys.stdin.readline().encode(sys.stdin.encoding, "surrogateescape")
        return decodificar(linea).rstrip("\r\n") if linea else None
    try:
        return input()
    except EOFError:
        return None


def _olvidar_lo_tecleado() -> None:
    """Un «sí» escrito mientras el modelo pensaba no puede aprobar lo que aún no se había visto."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)
