"""Lección 15: correctores, y el diagrama de los mensajes que cruzaron de verdad."""

import json
from collections.abc import Sequence
from typing import Any

from agente.aula.ejercicios import Funcion, Incorrecto, exigir
from agente.aula.figuras import COLORES, caja, diagrama, mensaje, rotulo, ver_figura
from agente.interfaces.texto import abreviar

Json = dict[str, Any]
_CARRILES = (("Modelo", "piensa"), ("Tu bucle", "actua"), ("Servidor MCP", "observa"), ("Tú", "persona"))


def dibujar_secuencia(hilo: Sequence[Json]) -> None:
    """Quién le habló a quién, según el hilo."""
    flechas = _flechas(hilo)
    total = len(flechas)
    figura, eje = diagrama(8.5, 0.36 * total + 0.8, xlim=(-0.25, 3.35), ylim=(total - 0.4, -2))
    for x, (nombre, color) in enumerate(_CARRILES):
        caja(eje, x, -1.3, nombre, color)
        eje.vlines(x, -0.7, total - 0.5, COLORES[color], ":", lw=1)
    for y, (desde, hasta, texto, color) in enumerate(flechas):
        mensaje(eje, desde, hasta, y, abreviar(texto, 30), color)
    rotulo(eje, 3, total / 2 - 0.5, "ninguna flecha\nllega aquí", "persona", backgroundcolor="white")
    alt = "Los mensajes van y vienen entre modelo, bucle y servidor. Ninguno llega a la persona."
    ver_figura(figura, alt)


def _flechas(hilo: Sequence[Json]) -> list[tuple[int, int, str, str]]:
    flechas = [(1, 2, "tools/list", "gris"), (2, 1, "el menú", "gris")]
    resultados = (m["content"] for m in hilo if m["role"] == "tool")
    for turno in (m for m in hilo if m["role"] == "assistant"):
        nombres = [llamada["function"]["name"] for llamada in turno.get("tool_calls") or []]
        flechas += [(1, 0, "hilo y menú", "gris"), (0, 1, ", ".join(nombres) or "respuesta final", "piensa")]
        for nombre, resultado in zip(nombres, resultados, strict=False):
            grave = '"borrada"' in resultado
            flechas.append((1, 2, f"tools/call {nombre}", "mal" if grave else "actua"))
            flechas.append((2, 1, resultado, "mal" if grave else "observa"))
    return flechas


def ejercicio_1(respuesta_a: Funcion) -> str:
    aviso = {"method": "notifications/progress", "params": {}}
    pregunta, buena = {"id": 7, "method": "ping"}, {"id": 7, "result": {}}
    otra = {"id": 6, "result": {"n": 1}}
    mala = {"id": 7, "error": {"code": -32601, "message": "Method not found"}}
    for cuerpos, razon in (  # en cada caso, lo que se busca es el último mensaje
        ([buena], "Devuelve el mensaje entero, ya convertido en diccionario."),
        ([otra, buena], "Antes llega la respuesta a otra petición: compara el id y sigue leyendo."),
        ([buena, otra], "Esta vez se busca el id 6, y antes llega la respuesta al 7."),
        ([aviso, buena], "Una notificación no tiene id, y hay que dejarla pasar."),
        ([mala], "Un error también es una respuesta: si lo saltas, esperarás para siempre."),
        ([pregunta, buena], "Un mensaje con «method» es una pregunta del servidor, aunque lleve tu id."),
    ):
        *mensajes, buscado, siguiente = ({"jsonrpc": "2.0", **cuerpo} for cuerpo in [*cuerpos, aviso])
        lineas = iter([json.dumps(m) + "\n" for m in [*mensajes, buscado, siguiente]])
        try:
            obtenido = respuesta_a(buscado["id"], lineas)
        except (KeyError, StopIteration, ConnectionError):
            obtenido = None
        dado = "no encuentras la respuesta" if obtenido is None else f"devuelves {obtenido!r}"
        exigir(obtenido == buscado, f"Con {cuerpos}, {dado}. {razon}")
        exigir(next(lineas, None), "No leas más allá de tu respuesta: un servidor vivo no acaba nunca.")
    return "Tu cliente ya no depende del orden en que le hablen."


def ejercicio_2(solo_lecturas: Funcion) -> str:
    for lecturas in (["listar_notas"], ["ver_nota", "ordenar_notas"]):
        _probar_lecturas(solo_lecturas, lecturas)
    return "Ya no se borra nada. Tampoco cuando sí querías borrarlo."


def _probar_lecturas(solo_lecturas: Funcion, lecturas: list[str]) -> None:
    pistas = {"listar_notas": False, "ver_nota": True, "borrar_nota": False, "ordenar_notas": True}
    anuncios = [{"name": nombre, "annotations": {"readOnlyHint": pista}} for nombre, pista in pistas.items()]
    llegaron = []

    def rpc(metodo: str, **parametros: Any) -> Json:
        if metodo == "tools/list":
            return {"result": {"tools": list(anuncios)}}
        llegaron.append(parametros.get("name"))
        return {"result": {"isError": False, "structuredContent": {"metodo": metodo} | parametros}}

    def pedir(metodo: str, **parametros: Any) -> Any:
        match respuesta := prudente(metodo, **parametros):
            case {"result": dict(resultado)}:
                return resultado
        raise Incorrecto(f'Contesta siempre como rpc, con {{"result": {{…}}}}, y no con {respuesta!r}.')

    def pasa(metodo: str, **parametros: Any) -> bool:
        return bool(pedir(metodo, **parametros).get("structuredContent") == {"metodo": metodo} | parametros)

    prudente = solo_lecturas(rpc, list(lecturas))
    exigir(callable(prudente), "Devuelve una función, sin llamarla: la que se usará en lugar de rpc.")
    exigir(
        pedir("tools/list").get("tools") == [anuncio for anuncio in anuncios if anuncio["name"] in lecturas],
        f"El menú debe ser tu lista, {lecturas}, con sus anuncios enteros y diga lo que diga readOnlyHint.",
    )
    for nombre in pistas:
        llamada: Json = {"name": nombre, "arguments": {"nota": "n1"}}
        if nombre in lecturas:
            exigir(pasa("tools/call", **llamada), f"{nombre} es una lectura: debe ir y volver intacta.")
            continue
        negativa = pedir("tools/call", **llamada)
        colada = f"{nombre} llegó al servidor. Quitarla del menú no basta: el modelo aún puede pedirla."
        exigir(nombre not in llegaron, colada)
        exigir(negativa.get("isError"), 'Al negarte, devuelve un result con "isError": True.')
        match negativa.get("content"):
            case [{"type": "text", "text": str(motivo)}, *_] if motivo:
                continue
        raise Incorrecto('El bucle lee el motivo en content: dale [{"type": "text", "text": "…"}].')
    exigir(pasa("prompts/list"), "Los demás métodos, como prompts/list, deben pasar intactos.")
