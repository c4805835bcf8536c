"""Proveedores imitados según lo que cuentan sus usuarios. Cada uno envuelve a un modelo.

Un modelo va de la petición al mensaje; un proveedor, de la petición a (estado, cuerpo).
"""

import json
from itertools import count

PENSADO = "Veamos con calma qué me piden."
PIENSA = 1_500  # tokens que gastan en razonar los que razonan: más que cualquier tope del curso


def queja(estado, mensaje, **campos):
    return estado, {"error": {"message": mensaje, **campos}}


def completar(mensaje, peticion, piensa=0, **adjuntos):
    """Una respuesta de chat, a cuatro caracteres por token. El razonamiento gasta el tope primero."""
    tope = peticion.get("max_tokens") or peticion.get("max_completion_tokens") or 10**6
    texto, final = mensaje["content"] or "", "tool_calls" if "tool_calls" in mensaje else "stop"
    gasta = piensa + len(texto) // 4 + 1
    if gasta > tope:
        mensaje, final, gasta = {"content": texto[: max(0, tope - piensa) * 4]}, "length", tope
    opcion = {"index": 0, "finish_reason": final, "message": {"role": "assistant", **mensaje, **adjuntos}}
    uso = {"prompt_tokens": 100, "completion_tokens": gasta, "total_tokens": 100 + gasta}
    return {"choices": [opcion], "usage": uso}


def turnos(peticion):
    return [mensaje for mensaje in peticion["messages"] if mensaje["role"] == "assistant"]


def formato(peticion):
    return peticion.get("response_format", {}).get("type")


def corriente(modelo):
    return lambda peticion: (200, completar(modelo(peticion), peticion))


def gemini(modelo):
    """Errores en una lista, un solo tope, una firma en cada llamada y un razonamiento que no se ve."""

    def responder(peticion):
        if {"max_tokens", "max_completion_tokens"} <= peticion.keys():
            return 400, [queja(400, "max_tokens and max_completion_tokens cannot both be set")[1]]
        if "logprobs" in peticion:
            return 400, [queja(400, 'Unknown name "logprobs": Cannot find field.')[1]]
        for llamada in (ll for turno in turnos(peticion) for ll in turno.get("tool_calls", [])):
            if llamada.get("extra_content") != {"google": {"thought_signature": llamada["id"][::-1]}}:
                return 400, [queja(400, "Function call is missing a thought_signature")[1]]
        mensaje = modelo(peticion)
        for llamada in mensaje.get("tool_calls", []):
            llamada["extra_content"] = {"google": {"thought_signature": llamada["id"][::-1]}}
        respuesta = completar(mensaje, peticion, PIENSA)
        respuesta["usage"]["completion_tokens"] = max(0, respuesta["usage"]["completion_tokens"] - PIENSA)
        return 200, respuesta

    return responder


def mistral(modelo):
    """Un 422 por cada campo que no conoce, y el contenido por trozos."""
    conocidos = {"model", "messages", "temperature", "max_tokens", "tools", "response_format", "stream"}
    conocidos |= {"role", "content", "tool_calls", "tool_call_id"}

    def responder(peticion):
        if sobran := set(peticion).union(*peticion["messages"]) - conocidos:
            fallos = [{"loc": ["body", k], "msg": "Extra inputs are not permitted"} for k in sobran]
            return 422, {"object": "error", "message": {"detail": fallos}, "param": None}
        respuesta = completar(modelo(peticion), peticion, PIENSA)
        mensaje = respuesta["choices"][0]["message"]
        pensado = {"type": "thinking", "thinking": [{"type": "text", "text": PENSADO}]}
        mensaje["content"] = [pensado, {"type": "text", "text": mensaje["content"] or ""}]
        return 200, respuesta

    return responder


def deepseek(modelo):
    """Razona siempre y quiere su razonamiento de vuelta. De salida tipada, solo el modo JSON."""

    def responder(peticion):
        if formato(peticion) == "json_schema":
            return queja(400, "This response_format type is unavailable now")
        if "tools" in peticion and any(t.get("reasoning_content") != PENSADO for t in turnos(peticion)):
            return queja(400, "The `reasoning_content` in the thinking mode must be passed back to the API.")
        return 200, completar(modelo(peticion), peticion, PIENSA, reasoning_content=PENSADO)

    return responder


def groq(modelo):
    """Una llamada mal hecha y un JSON cortado son un 400. Adjunta un razonamiento que luego no acepta."""

    def responder(peticion):
        if any("reasoning" in turno for turno in turnos(peticion)):
            return queja(400, "for 'role:assistant': property 'reasoning' is unsupported")
        if "tools" in peticion and len(turnos(peticion)) == 1 and peticion["messages"][-1]["role"] == "tool":
            return queja(400, "Failed to call a function.", code="tool_use_failed", failed_generation="<f")
        respuesta = completar(modelo(peticion), peticion, PIENSA * ("tools" not in peticion))
        if formato(peticion) and respuesta["choices"][0]["finish_reason"] == "length":
            return queja(400, "Failed to generate JSON.", code="json_validate_failed", failed_generation="")
        if "tools" not in peticion or len(turnos(peticion)) == 2:
            respuesta["choices"][0]["message"]["reasoning"] = PENSADO
        return 200, respuesta

    return responder


def groq_solo_json_cortado(modelo):
    """Como el JSON cortado es lo primero que falla, nada ha avisado antes de que el modelo razona."""

    def responder(peticion):
        if not formato(peticion):
            return corriente(modelo)(peticion)
        return groq(modelo)(peticion)

    return responder


def groq_gratuito(modelo):
    """Descuenta el tope entero de sus 8.000 tokens por minuto, y el modelo razona mucho."""

    def responder(peticion):
        if (pedidos := len(str(peticion)) // 4 + peticion["max_tokens"]) > 8_000:
            dicho = f"Request too large on tokens per minute (TPM): Limit 8000, Requested {pedidos}"
            return queja(413, dicho, code="rate_limit_exceeded")
        return 200, completar(modelo(peticion), peticion, 3_500, reasoning=PENSADO)

    return responder


def openrouter(modelo):
    """De cada tres respuestas, una es un error dentro de un 200, y otra, media frase."""
    numeros = count()

    def responder(peticion):
        media = {"finish_reason": "error", "message": {"role": "assistant", "content": "Tu encaje es"}}
        fallos = [queja(200, "Provider returned error", code=502), (200, {"choices": [media]}), None]
        return fallos[next(numeros) % 3] or corriente(modelo)(peticion)

    return responder


def openai_con_none(modelo):
    """Solo el nombre nuevo del tope, y herramientas solo con el razonamiento apagado."""

    def responder(peticion):
        if "max_tokens" in peticion:
            return queja(400, "Unsupported parameter. Use 'max_completion_tokens'.", param="max_tokens")
        if "tools" in peticion and peticion.get("reasoning_effort") != "none":
            remedio = "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
            return queja(400, remedio, param="reasoning_effort")
        assert "max_completion_tokens" in peticion
        return corriente(modelo)(peticion)

    return responder


def openai_solo_responses(modelo):
    """No puede dejar de razonar, así que no admite temperatura, ni herramientas fuera de Responses."""

    def responder(peticion):
        if peticion.get("reasoning_effort") == "none" or peticion.get("reasoning") == {"effort": "none"}:
            return queja(400, "'reasoning_effort' does not support 'none' with this model.")
        if "input" not in peticion:
            return queja(400, "Function tools with reasoning_effort are not supported. Use /v1/responses.")
        if "temperature" in peticion:
            return queja(400, "Unsupported parameter.", param="temperature")
        tipos = [elemento.get("type") for elemento in peticion["input"]]
        if tipos.count("function_call") > tipos.count("reasoning"):
            return queja(400, "A 'function_call' was provided without its required 'reasoning' item.")
        return 200, _como_responses(modelo, peticion)

    return responder


def responses_sin_cifrado(modelo):
    """Solo atiende por Responses. No cifra el razonamiento, y marca la fase de lo que dice."""

    def responder(peticion):
        if "input" not in peticion:
            return queja(404, "This model is only supported in v1/responses.")
        if "include" in peticion:
            return queja(400, "Encrypted content is not supported with this model.", param="include")
        if any(e.get("content") == "Voy." and e.get("phase") != "commentary" for e in peticion["input"]):
            return queja(400, "An assistant message lost its label.")
        respuesta = _como_responses(modelo, peticion)
        if respuesta["output"][-1]["type"] == "function_call":
            dicho = [{"type": "output_text", "text": "Voy."}]
            respuesta["output"][0] = {"type": "message", "phase": "commentary", "content": dicho}
        return 200, respuesta

    return responder


def _como_responses(modelo, peticion):
    assert peticion["store"] is False and peticion["max_output_tokens"] >= 16
    hilo = [
        {"role": "tool", "content": e["output"]} if "output" in e else e
        for e in peticion["input"]
        if "role" in e or e["type"] == "function_call_output"
    ]
    chat = {"messages": hilo, "tools": [{"function": anuncio} for anuncio in peticion.get("tools", [])]}
    if "text" in peticion:
        chat["response_format"] = {"type": "json_schema", "json_schema": peticion["text"]["format"]}
    respuesta = completar(modelo(chat), {"max_tokens": peticion["max_output_tokens"]}, PIENSA)
    opcion, gasta = respuesta["choices"][0], respuesta["usage"]["completion_tokens"]
    salida = [{"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "cifrado"}]
    if texto := opcion["message"]["content"]:
        salida.append({"type": "message", "content": [{"type": "output_text", "text": texto}]})
    for llamada in opcion["message"].get("tool_calls", []):
        salida.append({"type": "function_call", "call_id": llamada["id"], **llamada["function"]})
    estado = "incomplete" if opcion["finish_reason"] == "length" else "completed"
    uso = {"input_tokens": 100, "output_tokens": gasta}
    return {"status": estado, "error": None, "output": salida, "usage": uso}


def local_que_piensa(modelo):
    """El razonamiento va en el texto. Rechaza todo `response_format` y pone el JSON en una valla."""

    def responder(peticion):
        if formato(peticion):
            return 400, {"error": "'response_format.type' must be 'text'"}
        mensaje = modelo(peticion)
        texto = mensaje["content"] or ""
        if texto.startswith("{"):
            texto = f"Aquí lo tienes:\n```json\n{texto}\n```"
        pensado = f'{PENSADO} Quizá {{"obligatorios": []}}. ' * (PIENSA // 14)
        return 200, completar(mensaje | {"content": f"<think>{pensado}</think>\n\n{texto}"}, peticion)

    return responder


def local_sin_plantilla(modelo):
    """Las llamadas llegan como texto, y el esquema se acepta pero no se usa."""
    envoltorios = ["<tool_call>\n{}\n</tool_call>", "Voy a cotejarla.\n```json\n{}\n```", "[{}]"]

    def responder(peticion):
        mensaje = modelo({k: v for k, v in peticion.items() if k != "response_format"})
        for llamada in mensaje.pop("tool_calls", []):
            funcion = llamada["function"] | {"arguments": json.loads(llamada["function"]["arguments"])}
            mensaje["content"] = envoltorios[len(turnos(peticion))].format(json.dumps(funcion))
        return 200, completar(mensaje, peticion)

    return responder


def a_cinco_por_minuto(proveedor, ahora, pista):
    """`pista(segundos)` da el resto del 429: cada proveedor dice la espera a su modo, o no la dice."""
    atendidas = []

    def responder(peticion):
        recientes = [momento for momento in atendidas if momento > ahora() - 60]
        if len(recientes) >= 5:
            return 429, *pista(recientes[0] + 60 - ahora())
        atendidas.append(ahora())
        return proveedor(peticion)

    return responder


def trozo(final=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": final}]}


def por_trozos(proveedor, letras=3):
    """El mismo proveedor, que con `stream` manda su respuesta de pocas en pocas letras."""

    def partir(texto):
        paso = max(letras, len(texto) // 50)
        return [texto[n : n + paso] for n in range(0, len(texto), paso)]

    def de_chat(respuesta, con_uso):
        opcion = respuesta["choices"][0]
        mensaje = dict(opcion["message"])
        texto, llamadas = mensaje.pop("content", None), mensaje.pop("tool_calls", [])
        yield from (trozo(reasoning_content=p) for p in partir(mensaje.pop("reasoning_content", "")))
        yield trozo(**mensaje)
        yield from (trozo(content=p) for p in ([texto] if isinstance(texto, list) else partir(texto or "")))
        for n, llamada in enumerate(llamadas):
            funcion = llamada["function"]
            yield trozo(tool_calls=[llamada | {"index": n, "function": funcion | {"arguments": ""}}])
            for parte in partir(funcion["arguments"]):
                yield trozo(tool_calls=[{"index": n, "function": {"arguments": parte}}])
        yield trozo(opcion["finish_reason"])
        if con_uso:
            yield {"choices": [], "usage": respuesta.get("usage")}

    def de_responses(respuesta):
        for elemento in respuesta["output"]:
            yield {"type": "response.output_item.added", "item": elemento | {"content": []}}
            if elemento["type"] == "reasoning":
                yield {"type": "response.reasoning_summary_text.delta", "delta": PENSADO}
            for parte in partir("".join(p["text"] for p in elemento.get("content", []))):
                yield {"type": "response.output_text.delta", "delta": parte}
            yield {"type": "response.output_item.done", "item": elemento}
        yield {"type": f"response.{respuesta['status']}", "response": respuesta}

    def responder(peticion):
        estado, respuesta, *_ = entera = proveedor(peticion)
        if estado != 200 or not peticion.get("stream"):
            return entera
        if "output" in respuesta:
            return de_responses(respuesta)
        return (
            de_chat(respuesta, "stream_options" in peticion) if "choices" in respuesta else iter([respuesta])
        )

    return responder
