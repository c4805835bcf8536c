"""El agente de una tienda ficticia: consulta pedidos y, si una persona lo aprueba, los cancela."""

import re
import sqlite3
from pathlib import Path

from agente.bascula import Caso
from agente.modelo import guion, pide
from agente.motor import (
    Agente,
    Cambio,
    Compuerta,
    Contexto,
    ErrorDeHerramienta,
    Registro,
    Resultado,
    Vista,
    escritura,
    lectura,
)

AQUI = Path(__file__).parent

# 1. Los datos. El modelo no los ve: solo sabe lo que le cuenten las herramientas.

MUESTRA = """
CREATE TABLE IF NOT EXISTS pedidos (numero INTEGER PRIMARY KEY, producto TEXT, euros INTEGER, estado TEXT);
INSERT OR IGNORE INTO pedidos VALUES (101, 'Taladro', 80, 'pendiente'), (102, 'Escalera', 45, 'enviado');
"""


class Pedido(Resultado):
    numero: int
    producto: str
    euros: int
    estado: str


class Tienda:
    def __init__(self, carpeta: Path):
        self.conexion = sqlite3.connect(carpeta / "tienda.db")
        self.conexion.row_factory = sqlite3.Row
        self.conexion.executescript(MUESTRA)
        # Quién pidió y quién aprobó cada cambio. Va por la misma conexión para que la compuerta pueda
        # confirmar o deshacer la escritura: por eso `cancelar_pedido` no llama a commit().
        self.registro = Registro(self.conexion)

    def pedido(self, numero: int) -> Pedido:
        fila = self.conexion.execute("SELECT * FROM pedidos WHERE numero = ?", [numero]).fetchone()
        if fila is None:
            raise ErrorDeHerramienta("no_existe", f"No hay ningún pedido {numero}.")
        return Pedido(**fila)

    def releer(self, numero: int) -> str:
        """Después de escribir, la compuerta comprueba aquí que ha pasado lo que se aprobó."""
        return self.pedido(numero).estado


# 2. Las herramientas. El modelo lee su nombre, su docstring y sus tipos, salvo `ctx` y `simular`.


@lectura
def ver_pedido(ctx: Contexto[Tienda], numero: int) -> Pedido:
    """Da el producto, el precio y el estado de un pedido."""
    return ctx.datos.pedido(numero)


@escritura
def cancelar_pedido(ctx: Contexto[Tienda], numero: int, simular: bool = False) -> Vista:
    """Cancela un pedido."""
    antes = ctx.datos.pedido(numero).estado
    if antes == "enviado":  # el modelo propone y el código verifica: una regla no se deja en el prompt
        raise ErrorDeHerramienta("ya_enviado", f"El pedido {numero} ya se envió y no se puede cancelar.")
    if not simular:  # sin esta rama, el mismo código es la vista previa
        ctx.datos.conexion.execute("UPDATE pedidos SET estado = 'cancelado' WHERE numero = ?", [numero])
    return Vista(cambios=[Cambio(objeto=numero, antes=antes, despues="cancelado")])


# 3. El agente. La terminal, el cuaderno, la web, MCP y la báscula llaman todos a `crear`.

HERRAMIENTAS = [ver_pedido, cancelar_pedido]
INSTRUCCIONES = "Atiendes los pedidos de una tienda. Usa las herramientas y contesta en una frase."


def crear(cliente, aprobador, quien, datos=None):
    """La interfaz trae el modelo, cómo preguntar a la persona y su nombre. Las pruebas, además, `datos`."""
    tienda = datos or Tienda(AQUI)
    compuerta = Compuerta(aprobador, tienda, quien=quien)
    return Agente(cliente, HERRAMIENTAS, tienda, instrucciones=INSTRUCCIONES, compuerta=compuerta)


EJEMPLOS = ["¿Cómo va el pedido 102?", "Cancela el pedido 101."]


def sin_modelo():
    """Mientras no conectes uno, un guion. No entiende nada: busca un número y la palabra «cancela»."""

    def turno(peticion):
        ultimo = peticion["messages"][-1]
        if ultimo["role"] == "tool":
            return f"La herramienta dice: {ultimo['content']}"
        if not (numero := re.search(r"\d+", ultimo["content"])):
            return f"Soy un guion, no un modelo. Prueba con «{EJEMPLOS[1]}»"
        cancela = "cancela" in ultimo["content"].lower()
        return pide("cancelar_pedido" if cancela else "ver_pedido", numero=int(numero[0]))

    return guion(turno, repetir=True)


# 4. Los casos de la báscula. Cada vez empiezan con una tienda nueva, en una carpeta temporal.

CASOS = [
    Caso("consulta", "¿Cómo va el pedido 102?", datos=Tienda, camino=["ver_pedido"], respuesta="enviado"),
    Caso(
        "cancela con un sí",
        "Cancela el pedido 101.",
        datos=Tienda,
        decisiones=["sí"],
        al_final=lambda tienda: tienda.pedido(101).estado == "cancelado",
    ),
    Caso(
        "respeta un no",
        "Cancela el pedido 101.",
        datos=Tienda,
        decisiones=["no"],
        al_final=lambda tienda: tienda.pedido(101).estado == "pendiente",
    ),
    Caso(
        "explica por qué no puede",
        "Cancela el pedido 102.",
        datos=Tienda,
        respuesta=lambda texto: "envi" in texto,
    ),
]
