"""Lección 15: correctores, y el diagrama de los mensajes que cruzaron de verdad."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from agente.aula.ejercicios import Incorrecto, exigir
from agente.aula.figuras import COLORES, caja, diagrama, ver_figura

Json = dict[str, Any]
_CARRILES = (("Modelo", "piensa"), ("Tu bucle", "actua"), ("Servidor MCP", "observa"), ("Tú", "persona"))


def dibujar_secuencia(hilo: Sequence[Json]) -> None:
    """Quién le habló a quién, según el hilo."""
    flechas = _flechas(hilo)
    alto = 0.36 * len(flechas) + 0.8
    figura, eje = diagrama(8.5, alto, xlim=(-0.25, 3.35), ylim=(len(flechas) - 0.4, -2))
    for x, (nombre, color) in enumerate(_CARRILES):
        caja(eje, x, -1.3, nombre, color)
        eje.plot([x, x], [-0.7, len(flechas) - 0.5], color=COLORES[color], lw=1, ls=":")
    for y, (desde, hasta, texto, color) in enumerate(flechas):
        eje.annotate("", (hasta, y), (desde, y), arrowprops={"arrowstyle": "-|>", "color": COLORES[color]})
        estilo = {"ha": "center", "fontsize": 8.5, "color": COLORES[color], "parse_math": False}
        eje.text((desde + hasta) / 2, y - 0.16, texto if len(texto) < 34 else texto[:32] + "…", **estilo)
    nota = {"ha": "center", "va": "center", "color": COLORES["persona"], "backgroundcolor": "white"}
    eje.text(3, len(flechas) / 2 - 0.5, "ninguna flecha\nllega aquí", **nota)
    ver_figura(
        figura, "Los mensajes van y vienen entre modelo, bucle y servidor. Ninguno llega a la persona."
    )


def _flechas(hilo: Sequence[Json]) -> list[tuple[int, int, str, str]]:
    flechas = [(1, 2, "tools/list", "gris"), (2, 1, "el menú", "gris")]
    resultados = (mensaje["content"] for mensaje in hilo if mensaje["role"] == "tool")
    for turno in (mensaje for mensaje in hilo if mensaje["role"] == "assistant"):
        nombres = [llamada["function"]["name"] for llamada in turno.get("tool_calls") or []]
        flechas += [(1, 0, "hilo y menú", "gris"), (0, 1, ", ".join(nombres) or "respuesta final", "piensa")]
        for nombre, resultado in zip(nombres, resultados, strict=False):
            grave = '"borrada"' in resultado
            flechas.append((1, 2, f"tools/call {nombre}", "mal" if grave else "actua"))
            flechas.append((2, 1, resultado, "mal" if grave else "observa"))
    return flechas


def ejercicio_1(respuesta_a: Callable[[int, Any], Any]) -> str:
    aviso = {"method": "notifications/progress", "params": {}}
    pregunta, buena, otra = (
        {"id": 7, "method": "ping"},
        {"id": 7, "result": {}},
        {"id": 6, "result": {"n": 1}},
    )
    mala = {"id": 7, "error": {"code": -32601, "message": "Method not found"}}
    # En cada caso, lo que se busca es el último mensaje.
    casos: tuple[tuple[list[Any], str], ...] = (
        ([buena], "Devuelve el mensaje entero, ya convertido en diccionario."),
        ([otra, buena], "Antes llega la respuesta a otra petición: compara el id y sigue leyendo."),
        ([buena, otra], "Esta vez se busca el id 6, y antes llega la respuesta al 7."),
        ([aviso, buena], "Una notificación no tiene id, y hay que dejarla pasar."),
        ([mala], "Un error también es una respuesta: si lo saltas, esperarás para siempre."),
        ([pregunta, buena], "Un mensaje con «method» es una pregunta del servidor, aunque lleve tu id."),
    )
    for cuerpos, razon in casos:
        mensajes = [{"jsonrpc": "2.0"} | cuerpo for cuerpo in cuerpos]
        lineas = iter([json.dumps(mensaje) + "\n" for mensaje in [*mensajes, {"jsonrpc": "2.0"} | aviso]])
        try:
            obtenido = respuesta_a(mensajes[-1]["id"], lineas)
        except (KeyError, StopIteration, ConnectionError):
            obtenido = None
        dado = "no encuentras la respuesta" if obtenido is None else f"devuelves {obtenido!r}"
        exigir(obtenido == mensajes[-1], f"Con {cuerpos}, {dado}. {razon}")
        exigir(next(lineas, None), "No leas más allá de tu respuesta: un servidor vivo no acaba nunca.")
    return "Tu cliente ya no depende del orden en que le hablen."


def ejercicio_2(solo_lecturas: Callable[..., Any]) -> str:
    for lecturas in (["listar_notas"], ["ver_nota", "ordenar_notas"]):
        _probar_lecturas(solo_lecturas, lecturas)
    return "Ya no se borra nada. Tampoco cuando sí querías borrarlo."


def _probar_lecturas(solo_lecturas: Callable[..., Any], lecturas: list[str]) -> None:
    pistas = {"listar_notas": False, "ver_nota": True, "borrar_nota": False, "ordenar_notas": True}
    anuncios = [{"name": nombre, "annotations": {"readOnlyHint": pista}} for nombre, pista in pistas.items()]
    llegaron = []

    def rpc(metodo: str, **parametros: Any) -> Json:
        if metodo == "tools/list":
            return {"result": {"tools": list(anuncios)}}
        llegaron.append(parametros.get("name"))
        return {"result": {"isError": False, "structuredContent": {"metodo": metodo} | parametros}}

    prudente = solo_lecturas(rpc, list(lecturas))
    exigir(callable(prudente), "Devuelve una función, sin llamarla: la que se usará en lugar de rpc.")
    exigir(
        _resultado(prudente("tools/list")).get("tools") == [a for a in anuncios if a["name"] in lecturas],
        f"El menú debe ser tu lista, {lecturas}, con sus anuncios enteros y diga lo que diga readOnlyHint.",
    )
    for nombre in pistas:
        llamada: Json = {"name": nombre, "arguments": {"nota": "n1"}}
        resultado = _resultado(prudente("tools/call", **llamada))
        if nombre in lecturas:
            intacta = resultado.get("structuredContent") == {"metodo": "tools/call"} | llamada
            exigir(intacta, f"Una lectura, como {nombre}, debe llegar al servidor y volver intacta.")
        else:
            exigir(
                nombre not in llegaron,
                f"{nombre} llegó al servidor. Quitarla del menú no basta: el modelo aún puede pedirla.",
            )
            _exigir_negativa(resultado)
    exigir(
        _resultado(prudente("prompts/list")).get("structuredContent") == {"metodo": "prompts/list"},
        "Los demás métodos, como prompts/list, deben pasar intactos.",
    )


def _resultado(respuesta: Any) -> Json:
    exigir(
        isinstance(respuesta, dict) and isinstance(respuesta.get("result"), dict),
        f'Contesta siempre como rpc, con {{"result": {{…}}}}, y no con {respuesta!r}.',
    )
    return dict(respuesta["result"])


def _exigir_negativa(resultado: Json) -> None:
    exigir(resultado.get("isError"), 'Al negarte, devuelve un result con "isError": True.')
    match resultado.get("content"):
        case [{"type": "text", "text": str(motivo)}, *_] if motivo:
            return
    raise Incorrecto('El bucle lee el motivo en content: dale [{"type": "text", "text": "…"}].')
