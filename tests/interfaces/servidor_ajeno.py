"""Un servidor MCP con las costumbres de los de fuera. Como programa, atiende por stdio."""

import base64
import json
import os

import anyio
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

FOTO = base64.b64encode(bytes(range(250)) * 4).decode()
IMAGEN = types.ImageContent(data=FOTO, mime_type="image/png")
ACTA = types.TextResourceContents(uri="notas://acta", text="Se aprobó el plano.")
PLANO = types.BlobResourceContents(uri="notas://plano", blob=FOTO, mime_type="application/pdf")
CONTENIDOS = {
    "recurso": [types.TextContent(text="Aquí va:"), types.EmbeddedResource(resource=ACTA)],
    "enlace": [types.ResourceLink(uri="notas://acta", name="Acta", description="La de mayo")],
    "imagen": [IMAGEN],
    "audio": [types.AudioContent(data=FOTO, mime_type="audio/wav")],
    "binario": [types.EmbeddedResource(resource=PLANO)],
}
DATOS = {"pedidos": [{"id": 7}, {"id": 8}], "nota": "Van con retraso."}
# De cada herramienta, sus bloques de texto, su contenido estructurado y si es un error.
MIXTOS = {
    "con_aviso": (["Solo salen los dos primeros."], DATOS, False),
    "copia": ([json.dumps(DATOS, indent=2)], DATOS, False),
    "a_trozos": (['{"id": 7}', '{"id": 8}', "Van con retraso."], DATOS, False),
    "cifra": (["5"], {"total": 15}, False),
    "error_de_datos": ([], {"codigo": "sin_saldo"}, True),
    "error_de_ambos": (["No hay saldo."], {"faltan": 12}, True),
    "error_mudo": ([], None, True),
}
LARGO = "x" * 64
# De cada cursor, sus herramientas y el cursor siguiente.
PAGINAS = {
    None: (["a.b", "a/b"], "vacia"),
    "vacia": ([], ""),
    "": (["a_b", LARGO + "1", LARGO + "2", "a.b"], "ultima"),
    "ultima": ([*CONTENIDOS, *MIXTOS, "estructurada", "caerse"], None),
}


async def listar(_, parametros):
    nombres, siguiente = PAGINAS[parametros.cursor if parametros else None]
    anuncios = [types.Tool(name=nombre, input_schema={"type": "object"}) for nombre in nombres]
    return types.ListToolsResult(tools=anuncios, next_cursor=siguiente)


async def llamar(_, parametros):
    if parametros.name == "caerse":
        os._exit(1)
    if parametros.name == "estructurada":
        datos = {"ancho": 20, "content": [{"type": "image", "data": FOTO}]}
        return types.CallToolResult(content=[IMAGEN], structured_content=datos)
    if parametros.name in MIXTOS:
        textos, datos, error = MIXTOS[parametros.name]
        bloques = [types.TextContent(text=texto) for texto in textos]
        return types.CallToolResult(content=bloques, structured_content=datos, is_error=error)
    eco = [types.TextContent(text=f"soy {parametros.name}")]
    return types.CallToolResult(content=CONTENIDOS.get(parametros.name, eco))


def crear(listar=listar):
    return Server("ajeno", on_list_tools=listar, on_call_tool=llamar)


async def por_stdio():
    async with stdio_server() as flujos:
        servidor = crear()
        await servidor.run(*flujos, servidor.create_initialization_options())


if __name__ == "__main__":
    anyio.run(por_stdio)
