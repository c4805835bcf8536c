"""Lección 05: el dibujo de los controles del despachador y los correctores."""

import json
import re
from typing import Any

from agente.aula.ejercicios import Funcion, cotejar, exigir, si_lanza
from agente.aula.figuras import ver_figura
from agente.aula.graficos import carrera
from agente.modelo import guion, pide

_CONTROLES = ("¿Está en\nel menú?", "¿Es un\nobjeto JSON?", "¿Cumple\nlos tipos?", "¿Acaba bien\nla función?")
_DESCONOCIDA = "herramienta_desconocida"
_DONDE = {_DESCONOCIDA: 0, "json_roto": 1, "argumentos_invalidos": 2, "resultado": 4}


def dibujar_controles(resultados: dict[str, dict[str, Any]]) -> None:
    """Hasta dónde llegó cada llamada, según el error que devolvió."""
    finales = {caso: resultado.get("error") or "resultado" for caso, resultado in resultados.items()}
    filas = [(caso, _DONDE.get(final, 3), final) for caso, final in finales.items()]
    figura = carrera(_CONTROLES, (2.5, "solo aquí corre la herramienta"), filas)
    relato = "; ".join(f"{caso}, {r.get('error', 'llega al resultado')}" for caso, r in resultados.items())
    ver_figura(figura, f"Cada llamada ante los controles de menú, JSON, tipos y función: {relato}.")


def ejercicio_1(contestar: Funcion) -> str:
    turno = [pide("analizar_oferta", oferta=id) for id in ("o1", "o99")]
    preguntar = guion([*turno, pide("buscar_ofertas", consulta="camarero")], "Hola.").chat.completions.create
    con_llamadas, sin_llamadas = (preguntar(model="guion", messages=[]).choices[0].message for _ in range(2))
    with si_lanza(KeyError, "Una llamada pide o99 y su excepción tumba las demás: usa despachar.", con="o99"):
        mensajes = contestar(con_llamadas)
    exigir(isinstance(mensajes, list), "Devuelve una lista de mensajes.")
    exigir(len(mensajes) == 3, "Había tres llamadas y cada una necesita su respuesta, también si falla.")
    senas = ("GCP", "fallo_interno", "o10")  # de cada llamada, algo que solo puede estar en su resultado
    for mensaje, llamada, sena in zip(mensajes, con_llamadas.tool_calls or [], senas, strict=True):
        de_tool = isinstance(mensaje, dict) and mensaje.get("role") == "tool"
        exigir(de_tool, "Cada resultado va en un mensaje con el rol tool, como los de mensaje_tool.")
        cotejar(mensaje.get("tool_call_id"), llamada.id, "En tool_call_id va el id de su llamada, por orden.")
        with si_lanza(Exception, "content tiene que ser un texto JSON: usa json.dumps."):
            resultado = json.loads(mensaje["content"])
        suyo = isinstance(resultado, dict) and sena in str(resultado)
        exigir(suyo, "Cada mensaje lleva lo que da despachar con el nombre y los argumentos de su llamada.")
    sin_nada = "Cuando el modelo no pide nada, tool_calls es None: devuelve una lista vacía."
    with si_lanza(TypeError, sin_nada):
        exigir(contestar(sin_llamadas) == [], sin_nada)
    return "La segunda llamada falló y la tercera recibió su respuesta de todos modos."


def ejercicio_2(desconocida: Funcion) -> str:
    menu = ["ver_nota", "borrar_nota", "contar_palabras", "contar_parrafos"]
    for nombre, debidas, razon in (
        ("contar_palabra", ["contar_palabras"], "nombra solo la más parecida"),
        ("borar_nota", ["borrar_nota"], "nombra solo la más parecida"),
        ("enviar_email", menu, "ofrece el menú entero. Si ninguna se parece, no sugieras una"),
    ):
        dado = desconocida(nombre, list(menu))
        forma = isinstance(dado, dict) and (dado.get("hecho"), dado.get("error")) == (False, _DESCONOCIDA)
        exigir(forma, f'Devuelve siempre fallo("{_DESCONOCIDA}", …). Con {nombre} das {dado!r}.')
        detalle = str(dado.get("detalle"))
        citadas = [otro for otro in menu if otro in re.findall(r"\w+", detalle)]
        exigir(citadas == debidas, f"Ante {nombre}, el detalle {razon}. El tuyo dice «{detalle}».")
    return "La decisión sigue siendo del modelo, y pasará otra vez por todos los controles."
