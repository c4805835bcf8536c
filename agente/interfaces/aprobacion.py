"""La compuerta en texto: lo que lee la persona antes de decidir, y el informe de después."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

from agente.interfaces._cambios import a_la_vista, celda, diferencias, fila, literal
from agente.interfaces.terminal import escribir, tabla

if TYPE_CHECKING:
    from agente.motor import Cambio, Propuesta

__all__ = ["mostrar_desenlace", "mostrar_propuesta", "mostrar_registro", "preguntar_en_terminal"]

SIN_VISTA = "Esta herramienta no tiene vista previa: se desconoce su efecto."
_A_CIEGAS = ", si la herramienta respeta «simular»: este almacén no permite comprobarlo."
_FINALES = {
    "sin_cambios": "Ya estaba todo así: no hay nada que cambiar.",
    "pendiente": "Espera una decisión.",
    "aprobada": "Aprobada, pero aún sin aplicar.",
    "rechazada": "Rechazada.",
    "anulada": "Anulada.",
    "iniciada": "La escritura empezó y no consta cómo acabó: comprueba los datos.",
    "fallida": "La escritura falló.",
    "sin_verificar": "Escritura hecha, sin verificar.",
    "verificada": "Verificada: lo releído coincide con lo aprobado.",
    "discrepancia": "FALLO.",
}


def llamada(propuesta: "Propuesta") -> str:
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


def filas(propuesta: "Propuesta") -> list[tuple[str, str, str]]:
    """Objeto, antes y después de cada cambio."""
    return [fila(cambio) for cambio in _cambios(propuesta)]


def diffs(propuesta: "Propuesta") -> list[tuple[str, list[str]]]:
    """El título y las líneas del diff de cada cambio que no cabe en su fila."""
    return [(f"Cambios en {fila(c)[0]}:", lineas) for c in _cambios(propuesta) if (lineas := diferencias(c))]


def cotejo(propuesta: "Propuesta") -> list[tuple[str, str, str, str]]:
    """Objeto, antes, aprobado y releído, si hubo relectura."""
    cambios = propuesta.vista.cambios if propuesta.vista and propuesta.releido else []
    leidos = [(c, propuesta.releido[str(c.objeto)]) for c in cambios]
    return [(*fila(c), celda(ahora)) for c, ahora in leidos if not c.antes == c.despues == ahora]


def _cambios(propuesta: "Propuesta") -> "list[Cambio]":
    return propuesta.vista.efectivos if propuesta.vista else []


def recuento(propuesta: "Propuesta") -> str:
    if propuesta.vista is None:
        return SIN_VISTA
    cuantos = len(propuesta.vista.efectivos)
    return f"{cuantos} cambio{'' if cuantos == 1 else 's'} en total."


def texto_de_propuesta(propuesta: "Propuesta") -> str:
    """Todo lo que se aprueba, para donde no cabe una tabla."""
    cambios = [f"- {objeto}: {antes} → {despues}" for objeto, antes, despues in filas(propuesta)]
    largos = ["\n    ".join([titulo, *lineas]) for titulo, lineas in diffs(propuesta)]
    return "\n".join([llamada(propuesta), *cambios, *largos, recuento(propuesta)])


def texto_de_desenlace(propuesta: "Propuesta") -> str:
    """Cómo acabó según el registro, no según el modelo."""
    situacion, motivo = propuesta.situacion, a_la_vista(propuesta.historia[-1].motivo)
    if situacion == "sin_verificar" and not motivo:
        motivo = "No consta una relectura."
    texto = f"{_FINALES[situacion]} {motivo}".strip()
    if situacion in ("pendiente", "rechazada"):
        texto += " No se ha cambiado nada."
    return texto.replace("nada.", f"nada{_A_CIEGAS}") if propuesta.a_ciegas else texto


def mostrar_propuesta(propuesta: "Propuesta", salida: TextIO | None = None) -> None:
    """La llamada exacta, su tabla de antes y después y el diff de los textos largos."""
    escribir(llamada(propuesta), salida)
    if cambios := filas(propuesta):
        tabla(("Qué", "Antes", "Después"), cambios, salida)
    for titulo, lineas in diffs(propuesta):
        escribir(titulo, salida)
        for linea in lineas:
            escribir(linea[2:], salida, rotulo=f"  {linea[:2]}")
    escribir(recuento(propuesta), salida)


def mostrar_desenlace(propuesta: "Propuesta", salida: TextIO | None = None) -> None:
    """El informe final, sacado de la relectura."""
    escribir(f"Propuesta {propuesta.id}. {texto_de_desenlace(propuesta)}", salida)
    if releido := cotejo(propuesta):
        tabla(("Qué", "Antes", "Aprobado" if propuesta.decision else "Propuesto", "Releído"), releido, salida)


def mostrar_registro(
    propuestas: "Iterable[Propuesta]", salida: TextIO | None = None, *, horas: bool = False
) -> None:
    """Una fila por propuesta: qué, quién lo decidió y cómo acabó."""
    lineas = []
    for p in propuestas:
        que = [f"{objeto}: {antes} → {despues}" for objeto, antes, despues in filas(p)] or [
            literal(p.argumentos)
        ]
        decision = [
            f"{'sí' if d.situacion == 'aprobada' else 'no'}, {a_la_vista(d.quien)}" for d in [p.decision] if d
        ]
        if horas:
            decision.append(f"{(p.decision or p.historia[0]).momento:%Y-%m-%d %H:%M} UTC")
        final = f"{p.situacion.replace('_', ' ')}\n{a_la_vista(p.historia[-1].motivo)}".strip()
        lineas.append((p.id, "\n".join([literal(p.herramienta), *que]), "\n".join(decision), final))
    tabla(("N.º", "Escritura", "Decisión", "Desenlace"), lineas, salida)


def preguntar_en_terminal(propuesta: "Propuesta") -> str:
    """Un aprobador: enseña la propuesta por stderr y devuelve la línea que se escriba."""
    escribir("", sys.stderr)
    mostrar_propuesta(propuesta, sys.stderr)
    print("¿Lo apruebas? Escribe «sí»; cualquier otra cosa lo rechaza: ", end="", file=sys.stderr, flush=True)
    if sys.stdin.isatty() or not hasattr(sys.stdin, "buffer"):
        return sys.stdin.readline()
    print(file=sys.stderr)
    # Por una tubería, Windows leería «sí» con otra codificación, y PowerShell le antepone un BOM.
    linea = sys.stdin.buffer.readline()
    try:
        return linea.decode("utf-8-sig")
    except UnicodeDecodeError:
        return linea.decode("cp1252", "replace")
