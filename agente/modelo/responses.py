"""La API Responses por debajo de Chat Completions: se traduce la petición, y de vuelta la respuesta."""

from collections.abc import Iterable, Iterator

from agente._contenido import Json, como_texto
from agente.modelo.habitos import Habitos, sin_vacios, tope_de
from agente.modelo.replica import de_chat, de_llamada

_IGUALES = ("model", "temperature", "top_p", "parallel_tool_calls", "stream")
_FINALES = ("response.completed", "response.incomplete", "response.failed")
_TOPE_MINIMO = 16  # OpenAI rechaza uno menor


def a_responses(cuerpo: Json, habitos: Habitos) -> Json:
    """Sin guardar nada en el servidor: el razonamiento viaja cifrado en el hilo."""
    tope, esfuerzo = tope_de(cuerpo), cuerpo.get("reasoning_effort")
    formato, eleccion = cuerpo.get("response_format"), cuerpo.get("tool_choice")
    peticion = {nombre: cuerpo.get(nombre) for nombre in _IGUALES} | {
        "input": [elemento for mensaje in cuerpo["messages"] for elemento in _elementos(mensaje)],
        "tools": [{"strict": False} | _plano(anuncio) for anuncio in cuerpo.get("tools", [])],
        "tool_choice": _plano(eleccion) if isinstance(eleccion, dict) else eleccion,
        "text": formato and {"format": _plano(formato)},
        "max_output_tokens": max(tope, _TOPE_MINIMO) if tope else None,
        "reasoning": esfuerzo and {"effort": esfuerzo},
        "store": False,
        "include": None if "include" in habitos.vetados else ["reasoning.encrypted_content"],
    }
    return sin_vacios(peticion)


def _plano(objeto: Json) -> Json:
    """De `{"type": "x", "x": {...}}` a `{"type": "x", ...}`."""
    return {"type": objeto["type"], **objeto.get(objeto["type"], {})}


def _elementos(mensaje: Json) -> list[Json]:
    texto = como_texto(mensaje.get("content"))
    if mensaje["role"] == "tool":
        return [{"type": "function_call_output", "call_id": mensaje["tool_call_id"], "output": texto}]
    llamadas = [
        {"type": "function_call", "call_id": llamada["id"], **llamada["function"]}
        for llamada in mensaje.get("tool_calls") or []
    ]
    dicho = sin_vacios({"role": mensaje["role"], "content": texto, "phase": mensaje.get("phase")})
    return [*mensaje.get("reasoning_items", []), *([dicho] if texto or not llamadas else []), *llamadas]


def juntar_responses(eventos: Iterable[Json], entera: Json) -> Iterator[str]:
    """Deja en `entera` la respuesta que cierra el flujo, y da el texto cada vez que crece."""
    escrito, es_comentario, salida = "", False, []
    for evento in eventos:
        match evento:
            case {"type": "response.output_item.added", "item": {"type": "message"} as mensaje}:
                es_comentario = mensaje.get("phase") == "commentary"  # aún no se sabe si se queda
                escrito += "\n\n" if escrito and not es_comentario else ""
            case {"type": "response.output_text.delta", "delta": trozo} if not es_comentario:
                yield (escrito := escrito + trozo)
            case {"type": "response.output_item.done", "item": elemento}:
                salida.append(elemento)
            case {"type": tipo, "response": final} if tipo in _FINALES:
                entera |= final | {"output": final.get("output") or salida}
            case {"type": "error"} | {"error": dict()}:
                entera["error"] = evento
    if not entera and (escrito or salida):
        entera |= {"status": "failed", "output": []}  # no llegó el último evento


def a_chat(datos: Json, peticion: Json) -> Json:
    """Lo que no sea una respuesta de esa API se devuelve tal cual, y `Replica` dirá qué le pasa."""
    if not isinstance(datos, dict) or datos.get("error") or not isinstance(datos.get("output"), list):
        return datos
    mensaje, uso = _mensaje(datos["output"]), datos.get("usage") or {}
    motivo = (datos.get("incomplete_details") or {}).get("reason")
    # Ollama da por «completed» una respuesta que agotó su tope.
    agotado = 0 < peticion.get("max_output_tokens", 0) <= uso.get("output_tokens", 0)
    if datos.get("status") in ("failed", "cancelled"):
        final = "error"
    elif motivo == "content_filter":
        final = motivo
    elif agotado or datos.get("status") == "incomplete":
        final = "length"
    else:
        final = "tool_calls" if "tool_calls" in mensaje else "stop"
    cuentas = {
        "prompt_tokens": uso.get("input_tokens"),
        "completion_tokens": uso.get("output_tokens"),
        "total_tokens": uso.get("total_tokens"),
        "completion_tokens_details": uso.get("output_tokens_details"),
    }
    ficha = {"id": datos.get("id"), "created": datos.get("created_at"), "model": datos.get("model")}
    return de_chat(mensaje, final, usage=sin_vacios(cuentas) or None, **ficha)


def _mensaje(salida: list[Json]) -> Json:
    dichos = [e for e in salida if e["type"] == "message"]
    # Un comentario («voy a mirarlo») solo es el texto del turno si no hay otro.
    dichos = [e for e in dichos if e.get("phase") != "commentary"] or dichos
    texto = "\n\n".join(filter(None, (como_texto(e["content"]) for e in dichos)))
    pedidas = [e for e in salida if e["type"] == "function_call"]
    extras = {
        "tool_calls": [de_llamada(e["call_id"], e["name"], e["arguments"]) for e in pedidas],
        "refusal": "".join(parte.get("refusal", "") for e in dichos for parte in e["content"]),
        "phase": dichos and dichos[-1].get("phase"),
        "reasoning_items": [e for e in salida if e["type"] == "reasoning"],
    }
    return {"role": "assistant", "content": texto} | {k: v for k, v in extras.items() if v}
