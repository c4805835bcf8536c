"""`minimo.py` funciona solo y, con los mismos guiones, deja el mismo hilo que el motor."""

import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Literal

import pytest

from agente import minimo, motor
from agente.modelo import guion, pide

PETICION = {"role": "user", "content": "Sube el té a 4 euros"}
SUBIR = pide("poner_precio", producto="té", euros=4.0)


class Tienda:
    """Las mismas herramientas, escritas una vez para cada motor. `averia` estropea la escritura."""

    def __init__(self, respuesta="sí", averia=""):
        self.precios, self.respuesta, self.averia, self.preguntas = {"té": 3.0}, respuesta, averia, 0
        self.releer = self.precios.get

    def aprobar(self, _):
        self.preguntas += 1
        if self.averia == "se mueve":
            self.precios["té"] = 3.5
        if isinstance(self.respuesta, Exception):
            raise self.respuesta
        return self.respuesta

    def ver_precios(self, moneda: Literal["EUR", "USD"] = "EUR"):
        """Da el precio de cada producto."""
        if moneda == "USD":
            raise ConnectionError("clave ficticia-1234")
        return self.precios

    def cambiar(self, producto, euros, simular, error):
        if producto not in self.precios:
            raise error("no_existe", "Solo hay té.")
        antes = self.precios[producto]
        if self.averia == "no simula" or (not simular and self.averia not in ("finge", "no llega")):
            self.precios[producto] = euros
        if not simular and self.averia in ("se corta", "no llega"):
            raise TimeoutError
        return {producto: (antes, euros)} if antes != euros else {}

    def con_minimo(self, cliente):
        def poner_precio(producto: str, euros: float, simular: bool = False):
            """Cambia el precio de un producto."""
            return self.cambiar(producto, euros, simular, minimo.ErrorDeHerramienta)

        hilo, compuerta = [PETICION], minimo.Compuerta([poner_precio], self.releer, self.aprobar)
        minimo.bucle(cliente, cliente.modelo, hilo, [self.ver_precios], compuerta)
        return hilo

    def con_motor(self, cliente):
        @motor.escritura
        def poner_precio(producto: str, euros: float, simular: bool = False) -> motor.Vista:
            """Cambia el precio de un producto."""
            cambios = self.cambiar(producto, euros, simular, motor.ErrorDeHerramienta).items()
            return motor.Vista(cambios=[motor.Cambio(objeto=o, antes=a, despues=d) for o, (a, d) in cambios])

        menu, compuerta = [motor.lectura(self.ver_precios), poner_precio], motor.Compuerta(self.aprobar, self)
        return motor.Agente(cliente, menu, self, compuerta=compuerta).correr(PETICION["content"]).mensajes


def sin_prosa(mensaje):
    """Cada uno explica un fallo con sus palabras; el código del fallo sí debe ser el mismo."""
    contenido = json.loads(mensaje["content"]) if mensaje["role"] == "tool" else mensaje["content"] or ""
    return mensaje | {"content": contenido | {"detalle": ""} if mensaje["role"] == "tool" else contenido}


def resultados(hilo):
    return [json.loads(m["content"]).get("error", "bien") for m in hilo if m["role"] == "tool"]


@pytest.mark.parametrize(
    "turnos, opciones, esperados, precio, preguntas",
    [
        ([], {}, [], 3, 0),
        ([pide("ver_precios"), SUBIR], {}, ["bien", "bien"], 4, 1),
        ([[SUBIR, pide("ver_precios")], SUBIR], {}, ["bien"] * 3, 4, 1),
        ([pide("volar")], {}, ["herramienta_desconocida"], 3, 0),
        ([pide("ver_precios", moneda="JPY")], {}, ["argumentos_invalidos"], 3, 0),
        ([pide("ver_precios", moneda="USD")], {}, ["fallo_interno"], 3, 0),
        ([pide("poner_precio", producto="té", euros=4, simular=False)], {}, ["argumentos_invalidos"], 3, 0),
        ([pide("poner_precio", producto="ron", euros=4)], {}, ["no_existe"], 3, 0),
        ([SUBIR, SUBIR], {"respuesta": "no"}, ["rechazada"] * 2, 3, 1),
        ([SUBIR], {"respuesta": None}, ["rechazada"], 3, 1),
        ([SUBIR], {"respuesta": "sí, pero no"}, ["rechazada"], 3, 1),
        ([SUBIR], {"averia": "se mueve"}, ["estado_movido"], 3.5, 1),
        ([SUBIR], {"averia": "finge"}, ["discrepancia"], 3, 1),
        ([SUBIR], {"averia": "no simula"}, ["vista_escribe"], 4, 0),
        ([SUBIR], {"averia": "se corta"}, ["incierta"], 4, 1),
        ([SUBIR], {"averia": "no llega"}, ["incierta"], 3, 1),
    ],
)
def test_el_mismo_guion_deja_el_mismo_hilo(turnos, opciones, esperados, precio, preguntas):
    hilos, menus = [], []
    for correr in (Tienda.con_minimo, Tienda.con_motor):
        tienda, cliente = Tienda(**opciones), guion(*turnos, "Ya está.")
        hilos.append(correr(tienda, cliente))
        menus.append(cliente.peticiones[0]["tools"])
        assert (resultados(hilos[-1]), tienda.precios["té"], tienda.preguntas) == (
            esperados,
            precio,
            preguntas,
        )
        assert "ficticia" not in str(hilos[-1])
    assert [*map(sin_prosa, hilos[0])] == [*map(sin_prosa, hilos[1])]
    assert menus[0] == menus[1]


def test_un_aprobador_roto_no_aprueba_ni_vuelve_a_ser_preguntado():
    tienda = Tienda(EOFError())
    assert resultados(tienda.con_minimo(guion(SUBIR, SUBIR, "No pude."))) == ["fallo_interno", "rechazada"]
    assert (tienda.precios["té"], tienda.preguntas) == (3, 1)


@pytest.mark.parametrize(
    "turno, llamadas",
    [
        (pide("ver_precios"), 3),
        (lambda peticion: pide(f"inventada_{len(peticion['messages'])}"), minimo.TURNOS),
        (pide("ver_precios", moneda="x" * 4 * minimo.TOKENS), 1),
    ],
    ids=["repeticiones", "turnos", "tokens"],
)
def test_un_limite_deja_un_hilo_que_se_puede_seguir(turno, llamadas):
    hilo = Tienda().con_minimo(guion(turno, repetir=True))
    assert [m["role"] for m in hilo] == ["user", *["assistant", "tool"] * llamadas, "assistant"]
    assert hilo[-1]["content"].startswith("Sin terminar")


def test_una_escritura_no_pasa_por_lectura():
    with pytest.raises(ValueError, match="compuerta"):
        minimo.bucle(guion(), "guion", [PETICION], [Tienda().cambiar], minimo.Compuerta([], print))


def test_cabe_en_150_lineas_y_no_importa_nada_mas():
    lineas = Path(minimo.__file__).read_text(encoding="utf-8").splitlines()
    importa = {
        linea.split()[1].split(".")[0] for linea in lineas if linea.lstrip().startswith(("import ", "from "))
    }
    assert len(lineas) <= 150 and importa - sys.stdlib_module_names == {"openai", "pydantic"}


@pytest.mark.parametrize("respuesta, precio", [("sí\n", 4.0), ("", 3.0)])
def test_copiado_a_una_carpeta_vacia_funciona_y_no_pasa_por_el_proxy(tmp_path, respuesta, precio):
    modelo, rutas = guion(SUBIR, "Ya está."), []

    class Atencion(BaseHTTPRequestHandler):
        def do_POST(self):
            rutas.append(self.path)  # a un proxy le llega la dirección entera
            pedido = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(modelo.chat.completions.create(**pedido).to_json().encode())

    shutil.copy(minimo.__file__, tmp_path)
    with HTTPServer(("127.0.0.1", 0), Atencion) as servidor:
        threading.Thread(target=servidor.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{servidor.server_port}"
        entorno = {n: v for n, v in os.environ.items() if not n.lower().endswith("_proxy")}
        entorno |= {"OPENAI_BASE_URL": f"{url}/v1", "OPENAI_API_KEY": "ficticia", "HTTP_PROXY": url}
        orden = [sys.executable, "minimo.py", "de-prueba", PETICION["content"]]
        salida = subprocess.check_output(orden, input=respuesta, cwd=tmp_path, env=entorno, encoding="utf-8")
        servidor.shutdown()
    assert "3.0 → 4.0" in salida and f"de verdad: {{'té': {precio}," in salida
    assert rutas == ["/v1/chat/completions"] * 2
