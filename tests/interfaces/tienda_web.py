"""El agente de quien acaba el curso: una tienda sobre una conexión SQLite corriente, que es de un solo hilo."""

import json
import sqlite3

from agente.motor import Agente, Cambio, Compuerta, Contexto, Registro, Vista, escritura


@escritura
def subir(ctx: Contexto, euros: int, *, simular: bool) -> Vista:
    """Sube el precio del té."""
    antes = ctx.datos.releer("té")
    if not simular:
        with ctx.datos.bd:
            ctx.datos.bd.execute("UPDATE precios SET euros = euros + ?", (euros,))
    return Vista(cambios=[Cambio(objeto="té", antes=antes, despues=antes + euros)])


class Precios:
    def __init__(self, ruta):
        self.bd = sqlite3.connect(ruta)

    def releer(self, _):
        return self.bd.execute("SELECT euros FROM precios").fetchone()[0]


class Tienda:
    def __init__(self, carpeta):
        self.ruta, self.ruta_del_registro = carpeta / "tienda.db", carpeta / "registro.db"
        Precios(self.ruta).bd.executescript("CREATE TABLE precios (euros); INSERT INTO precios VALUES (10)")

    def crear(self, cliente, aprobador, quien):
        precios = Precios(self.ruta)
        compuerta = Compuerta(aprobador, precios, registro=Registro(self.ruta_del_registro), quien=quien)
        return Agente(cliente, [subir], precios, compuerta=compuerta)

    @property
    def precio(self):
        return Precios(self.ruta).releer("té")

    @property
    def registro(self):
        return list(Registro(self.ruta_del_registro))


def tendero(cuerpo):
    """Hace de modelo: a «sube» pide la escritura, y lo demás lo repite."""
    if (ultimo := cuerpo["messages"][-1]["content"]).startswith("sube"):
        funcion = {"name": "subir", "arguments": json.dumps({"euros": 1})}
        return {
            "tool_calls": [{"id": f"a{len(cuerpo['messages'])}", "type": "function", "function": funcion}]
        }
    return {"content": f"Leo: {ultimo}"}
