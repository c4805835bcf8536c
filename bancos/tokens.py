"""Los tokens que ahorra pasar el id de la oferta en lugar de su texto.

Uso: python bancos/tokens.py RUTA/tokenizer.json, con el tokenizador del modelo grabado.

«Con id» son los turnos del bucle en la grabación de la lección 13. «Con texto» son esos mismos turnos,
reescritos: la oferta va pegada en la petición y el modelo la copia, sin errores, en cada llamada.
No cuenta lo que las herramientas preguntan al modelo por dentro, que es igual en ambos casos.
"""

import argparse
import json
import re
import sys
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from agente import ruta_de_datos
from agente.empleo import Candidatura, Expediente
from agente.modelo import grabacion

Json = dict[str, Any]


def contenido(mensaje: Json) -> str:
    """Un mensaje tal como lo escribe la plantilla de datos/Modelfile."""
    if mensaje["role"] == "tool":
        return f"Result: {mensaje['content']}"
    funciones = [llamada["function"] for llamada in mensaje.get("tool_calls", [])]
    llamadas = ", ".join(f'{{"name": "{f["name"]}", "arguments": {f["arguments"]}}}' for f in funciones)
    return f"<tool_call>[{llamadas}]</tool_call>" if llamadas else str(mensaje["content"])


def plantilla(hilo: list[Json], menu: list[Json]) -> str:
    """Todo lo que lee el modelo en un turno, con los ejemplos que le antepone datos/Modelfile."""
    modelfile = ruta_de_datos("Modelfile").read_text(encoding="utf-8")
    ejemplos = re.findall(r"\{\{- if \.Tools \}\}(.*?)\n\{\{- end \}\}", modelfile, re.DOTALL)[0]
    funciones = [herramienta["function"] for herramienta in menu]
    lineas = [
        f"- {f['name']}({', '.join(f['parameters']['required'])}): {f['description']}" for f in funciones
    ]
    sistema, *hilo = hilo
    textos = [contenido(mensaje) for mensaje in hilo]
    textos[0] = "\n".join(["Functions:", *lineas, "", textos[0]])
    papeles = ["assistant" if mensaje["role"] == "assistant" else "user" for mensaje in hilo]
    turnos = [("system", sistema["content"] + ejemplos), *zip(papeles, textos, strict=True)]
    return "".join(f"<|im_start|>{p}\n{texto}<|im_end|>\n" for p, texto in turnos) + "<|im_start|>assistant\n"


def con_texto(hilo: list[Json], oferta: str) -> list[Json]:
    """El mismo hilo, si las herramientas recibieran la oferta entera."""
    hilo = deepcopy(hilo)
    hilo[1]["content"] = f"{hilo[1]['content'].replace(' o1', '')}\n\n{oferta}"
    argumentos = json.dumps({"oferta": oferta}, ensure_ascii=False, separators=(",", ":"))
    for mensaje in hilo:
        for llamada in mensaje.get("tool_calls", []):
            llamada["function"]["arguments"] = argumentos
    return hilo


def gasto(hilo: list[Json], menu: list[Json], contar: Callable[[str], int]) -> tuple[list[int], list[int]]:
    """Los tokens leídos y los escritos en cada turno del modelo."""
    turnos = [n for n, mensaje in enumerate(hilo) if mensaje["role"] == "assistant"]
    leidos = [contar(plantilla(hilo[:n], menu)) for n in turnos]
    return leidos, [contar(contenido(hilo[n]) + "<|im_end|>") for n in turnos]


def main() -> int:
    lector = argparse.ArgumentParser(description=__doc__)
    lector.add_argument("tokenizador", type=Path, help="el tokenizer.json del modelo grabado")
    ruta = lector.parse_args().tokenizador
    try:
        tokenizador = Tokenizer.from_file(str(ruta)).compile()
    except Exception as error:  # la biblioteca no lanza nada más concreto
        lector.error(f"no se puede leer {ruta} como tokenizer.json: {error}")

    def contar(texto: str) -> int:
        return len(tokenizador.encode(texto, add_special_tokens=False).ids)

    cliente = grabacion("13_interfaces")
    muestra = Candidatura.de_muestra(cliente)
    informe = muestra.correr()
    if not informe.completo:
        print(f"La grabación no llega al final: {informe.fin and informe.fin.texto}", file=sys.stderr)
        return 1
    hilo, menu = muestra.estado.mensajes, cliente.peticiones[0]["tools"]
    leidos, escritos = gasto(hilo, menu, contar)
    grabados = [evento.tokens_entrada for evento in informe.traza if evento.tipo == "piensa"]
    print(f"{cliente.etiqueta}: {len(grabados)} turnos y {len(muestra.estado.camino)} llamadas")
    print(f"Leídos por turno: {leidos}; según Ollama, {grabados}")
    internos = sum(evento.tokens for evento in informe.traza if evento.tipo == "observa")
    print(f"Dentro de las herramientas, según Ollama y fuera de la tabla: {internos}\n")
    if grabados != leidos:
        print("El recuento no es el grabado: ¿es otro tokenizador, u otra plantilla?", file=sys.stderr)
        return 1

    total = sum(leidos) + sum(escritos)
    print("| Argumento | Leídos | Escritos | Total | Ahorro del id |\n|---|--:|--:|--:|--:|")
    print(f"| El id | {sum(leidos)} | {sum(escritos)} | {total} | |")
    ofertas = sorted(Expediente.de_muestra().ofertas.values(), key=lambda oferta: contar(oferta.texto))
    casos = {
        "la de muestra": muestra.oferta,
        "la mediana": ofertas[len(ofertas) // 2],
        "la mayor": ofertas[-1],
    }
    for caso, oferta in casos.items():
        entrada, salida = map(sum, gasto(con_texto(hilo, oferta.texto), menu, contar))
        ahorro = entrada + salida - total
        print(
            f"| El texto de {oferta.id}, {caso} ({contar(oferta.texto)} tokens) | {entrada} | {salida} "
            f"| {entrada + salida} | {ahorro} ({100 * ahorro / (entrada + salida):.0f} %) |"
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
