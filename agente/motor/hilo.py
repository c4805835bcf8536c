"""El hilo que ya no cabe: el estado lo guarda entero, y al modelo se le envía lo que quepa."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

Mensaje = dict[str, Any]

PRINCIPIO = 200  # caracteres que conserva un resultado acortado
ACORTADO = "… [resultado acortado para que quepa el hilo]"
SIN_RESPUESTA = {"role": "assistant", "content": "(Me detuve aquí, sin llegar a responder.)"}


def medir(hilo: Sequence[Mensaje]) -> int:
    """Sus tokens, a ojo: uno por cada cuatro caracteres, y diez más por cada mensaje o llamada."""
    llamadas = [str(llamada["function"]) for m in hilo for llamada in m.get("tool_calls") or []]
    textos = [str(m.get("content") or "") for m in hilo]
    return sum(len(texto) // 4 + 10 for texto in textos + llamadas)


def recortar(hilo: list[Mensaje], tokens: int) -> list[Mensaje]:
    """Lo que cabe en `tokens`. Cede primero lo más viejo; las instrucciones y la petición, nunca."""
    if 10 * len(hilo) <= tokens and medir(hilo) <= tokens:  # uno larguísimo no hace falta ni medirlo
        return list(hilo)
    instrucciones = list(takewhile(lambda m: m["role"] in ("system", "developer"), hilo))
    pasado, en_curso = _partir(hilo[len(instrucciones) :], "user")
    peticion, (turnos, ultimo) = en_curso[:1], _partir(en_curso[1:], "assistant")

    sitio = tokens - medir(instrucciones + peticion)
    pasado = _lo_reciente(pasado, "user", sitio - medir(turnos + ultimo))
    ultimo = _apretado(ultimo, sitio)
    turnos = _lo_reciente(turnos, "assistant", sitio - medir(ultimo))
    return instrucciones + pasado + peticion + turnos + ultimo


def _partir(tramo: list[Mensaje], rol: str) -> tuple[list[Mensaje], list[Mensaje]]:
    """En dos, justo antes del último mensaje con ese rol."""
    corte = next((n for n in reversed(range(len(tramo))) if tramo[n]["role"] == rol), 0)
    return tramo[:corte], tramo[corte:]


def _lo_reciente(tramo: list[Mensaje], rol: str, sitio: int) -> list[Mensaje]:
    """Acorta resultados, del más viejo en adelante. Si no basta, quita el principio del tramo."""
    corte, ocupado = len(tramo), 0
    for n in reversed(range(len(tramo))):  # hacia atrás: lo que ya no cabe ni se mira
        ocupado += medir([_acortado(tramo[n])])
        if ocupado > sitio:
            return [_acortado(mensaje) for mensaje in tramo[corte:]]
        if tramo[n]["role"] == rol:  # cortar aquí no separa una llamada de su resultado
            corte = n
    sobra, cabe = medir(tramo) - sitio, []
    for mensaje in tramo:
        cabe.append(_acortado(mensaje) if sobra > 0 else mensaje)
        sobra -= medir([mensaje]) - medir(cabe[-1:])
    return cabe


def _apretado(turno: list[Mensaje], sitio: int) -> list[Mensaje]:
    """El modelo aún no ha leído estos resultados: se acortan solo lo justo."""
    caracteres = 4 * sitio
    while medir(corto := [_acortado(m, caracteres) for m in turno]) > sitio and caracteres > PRINCIPIO:
        caracteres = caracteres * 9 // 10
    return corto


def _acortado(mensaje: Mensaje, caracteres: int = PRINCIPIO) -> Mensaje:
    caracteres = max(caracteres, PRINCIPIO)
    if mensaje["role"] != "tool" or len(str(mensaje["content"])) <= caracteres + len(ACORTADO):
        return mensaje
    return mensaje | {"content": str(mensaje["content"])[:caracteres] + ACORTADO}


def alternar(hilo: Sequence[Mensaje]) -> list[Mensaje]:
    """Tras una parada falta el turno del modelo, y hay servidores que sin él no admiten otra petición."""
    completo: list[Mensaje] = []
    for mensaje in hilo:
        if mensaje["role"] == "user" and completo and completo[-1]["role"] in ("tool", "user"):
            completo.append(SIN_RESPUESTA)
        completo.append(mensaje)
    return completo


def lo_omitido(entero: list[Mensaje], enviado: list[Mensaje]) -> str:
    """El aviso para la traza, si no se envió todo."""
    if enviado == entero:
        return ""
    acortados = sum(m["role"] == "tool" and str(m["content"]).endswith(ACORTADO) for m in enviado)
    cuentas = {"mensajes omitidos": len(entero) - len(enviado), "resultados acortados": acortados}
    detalle = ", ".join(f"{que}: {cuantos}" for que, cuantos in cuentas.items() if cuantos > 0)
    return f"El modelo no leyó el hilo entero ({detalle or 'lo cambió la función de recorte'})."
