"""Un agente entero en un archivo. Cópialo donde quieras: solo necesita `openai` y `pydantic`.

Pruébalo con `python minimo.py MODELO "Sube el té a 4 euros"`; el SDK lee OPENAI_API_KEY y OPENAI_BASE_URL.
Deja fuera lo que añade el paquete `agente`: traza, pausas, registro en disco, transacciones, síes que
caducan o se teclean antes de tiempo, claves de idempotencia, recorte del hilo y manías de cada proveedor.
"""

import inspect
import json
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from openai import DefaultHttpxClient, OpenAI
from pydantic import BaseModel, ValidationError, create_model

TURNOS, TOKENS = 20, 100_000  # por petición
Funcion = Callable[..., Any]
Cambios = dict[str, tuple[Any, Any]]  # lo que devuelve una escritura: {objeto: (antes, después)}


class ErrorDeHerramienta(Exception):
    """Un fallo previsto, con su código y su explicación. El modelo lee los dos."""


def fallo(error: str, detalle: str = "") -> dict[str, Any]:
    return {"hecho": False, "error": error, "detalle": detalle}


def clase_de(funcion: Funcion) -> type[BaseModel]:
    """Los argumentos que el modelo puede mandar. `simular` no es uno de ellos."""
    campos: dict[str, Any] = {}
    for nombre, p in inspect.signature(funcion, eval_str=True).parameters.items():
        if nombre != "simular":
            campos[nombre] = (p.annotation, ... if p.default is p.empty else p.default)
    return create_model(funcion.__name__, __config__={"extra": "forbid"}, **campos)


def anunciar(funcion: Funcion) -> dict[str, Any]:
    parametros = clase_de(funcion).model_json_schema()
    for esquema in [parametros, *parametros["properties"].values()]:
        esquema.pop("title", None)  # gasta tokens y no dice nada
    anuncio = {"name": funcion.__name__, "description": inspect.getdoc(funcion), "parameters": parametros}
    return {"type": "function", "function": anuncio}


def preguntar(cambios: Cambios) -> str:
    for objeto, (antes, despues) in cambios.items():
        print(f"{objeto!r}: {antes!r} → {despues!r}")
    return input("¿Lo apruebas? Escribe «sí»: ")


@dataclass
class Compuerta:
    """Cada escritura admite `simular` y devuelve sus `Cambios`. `releer(objeto)` da lo que hay guardado."""

    escrituras: list[Funcion]
    releer: Callable[[str], Any]
    aprobador: Callable[[Cambios], object] = preguntar
    cerrada: bool = False

    def cruzar(self, escritura: Funcion, argumentos: dict[str, Any]) -> dict[str, Any]:
        if self.cerrada:
            return fallo("rechazada", "En esta petición ya no se escribe más. No insistas.")
        if not (vista := escritura(**argumentos, simular=True)):
            return {"hecho": True, "cambiados": 0}
        self.cerrada = True  # solo vuelve a abrirse si todo acaba bien
        if any(self.releer(objeto) != antes for objeto, (antes, _) in vista.items()):
            return fallo("vista_escribe", "Tras simular, los datos no están como antes.")
        if str(self.aprobador(vista)).strip().lower() not in ("sí", "si"):
            return fallo("rechazada", "La persona no lo aprobó. No se ha cambiado nada.")
        if escritura(**argumentos, simular=True) != vista:
            return fallo("estado_movido", "Los datos cambiaron después de la vista previa.")
        try:
            escritura(**argumentos, simular=False)
            coincide = all(self.releer(objeto) == despues for objeto, (_, despues) in vista.items())
        except Exception:
            return fallo("incierta", "No se sabe si llegó a escribirse: hay que comprobarlo.")
        if not coincide:
            return fallo("discrepancia", "Lo releído no coincide con lo aprobado.")
        self.cerrada = False
        return {"hecho": True, "cambiados": len(vista)}


def despachar(nombre: str, argumentos: str, lecturas: list[Funcion], compuerta: Compuerta) -> Any:
    menu = {funcion.__name__: funcion for funcion in [*lecturas, *compuerta.escrituras]}
    if (funcion := menu.get(nombre)) is None:
        return fallo("herramienta_desconocida", f"Usa una de estas: {', '.join(menu)}.")
    try:
        validos = dict(clase_de(funcion).model_validate_json(argumentos or "{}"))
    except ValidationError:
        return fallo("argumentos_invalidos", "Manda un objeto JSON que cumpla el esquema.")
    try:
        return compuerta.cruzar(funcion, validos) if funcion in compuerta.escrituras else funcion(**validos)
    except ErrorDeHerramienta as previsto:
        return fallo(*previsto.args)
    except Exception as error:
        return fallo("fallo_interno", type(error).__name__)  # su texto podría llevar un secreto


def bucle(
    cliente: OpenAI, modelo: str, hilo: list[Any], lecturas: list[Funcion], compuerta: Compuerta
) -> str:
    """Alarga `hilo` hasta que el modelo no pide nada o salta un límite, y devuelve la última frase."""
    if any("simular" in inspect.signature(funcion).parameters for funcion in lecturas):
        raise ValueError("Lo que admite «simular» es una escritura: va en la compuerta.")
    compuerta = replace(compuerta, cerrada=False)  # un no vale para esta petición, no para la siguiente
    pasos, gastados = [], 0
    menu: list[Any] = [anunciar(funcion) for funcion in [*lecturas, *compuerta.escrituras]]
    for _ in range(TURNOS):
        respuesta = cliente.chat.completions.create(  # PIENSA
            model=modelo, messages=hilo, tools=menu, temperature=0, max_completion_tokens=1000, timeout=300
        )
        hilo.append(mensaje := respuesta.choices[0].message.to_dict())
        if not mensaje.get("tool_calls"):
            return str(mensaje.get("content") or "")
        for llamada in hilo[-1]["tool_calls"]:
            nombre, argumentos = llamada["function"]["name"], llamada["function"]["arguments"]
            resultado = despachar(nombre, argumentos, lecturas, compuerta)  # ACTÚA
            texto = json.dumps(resultado, ensure_ascii=False, default=str)
            hilo.append({"role": "tool", "tool_call_id": llamada["id"], "content": texto})  # OBSERVA
            pasos.append((nombre, argumentos, texto))
        gastados += respuesta.usage.total_tokens if respuesta.usage else len(str(hilo)) // 4
        if gastados >= TOKENS or pasos.count(pasos[-1]) > 2:
            break
    hilo.append({"role": "assistant", "content": "Sin terminar: demasiados turnos, tokens o repeticiones."})
    return str(hilo[-1]["content"])


if __name__ == "__main__":
    precios = {"té": 3.0, "café": 2.5}

    def ver_precios() -> dict[str, float]:
        """Da el precio de cada producto."""
        return precios

    def poner_precio(producto: str, euros: float, simular: bool = False) -> Cambios:
        """Cambia el precio de un producto."""
        if producto not in precios:
            raise ErrorDeHerramienta("no_existe", f"Los productos son: {', '.join(precios)}.")
        cambios = {producto: (precios[producto], euros)} if precios[producto] != euros else {}
        if not simular:
            precios[producto] = euros
        return cambios

    sin_proxy = DefaultHttpxClient(mounts={"all://localhost": None, "all://127.0.0.1": None})
    compuerta, hilo = Compuerta([poner_precio], precios.get), [{"role": "user", "content": sys.argv[2]}]
    print(repr(bucle(OpenAI(http_client=sin_proxy), sys.argv[1], hilo, [ver_precios], compuerta)))
    print("Los precios, de verdad:", precios)
