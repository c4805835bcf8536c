"""Quien trastea repite celdas, teclea mal un parámetro y conecta un modelo exigente. Nunca ve una pila."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from taller.lecciones import cuaderno
from taller.lecciones.ejecucion import correr
from taller.lecciones.ruta import elegir

# De cada lección: lo que dice su celda en vivo con el modelo de abajo, y lo que alguien podría teclear.
LECCIONES = {
    "01": ("Pensado.", ['CIUDAD = "Quito"', 'CIUDAD = ""', "CIUDAD = 3"]),
    "02": ("aceptada", ['MI_OFERTA = ""', "MI_OFERTA = None", 'MI_OFERTA = "Hola."']),
    "03": ("Según o10", ['CONSULTA = "plomero"', 'CONSULTA = "¿?"', 'CONSULTA = "Python", "Bilbao"']),
    "04": ("Pide: analizar_oferta", ['PETICION = "Hola"', "PETICION = 3"]),
    "05": ("GCP", ['ARGUMENTOS = {"consulta": "sql"}', 'ARGUMENTOS = "[1, 2]"', 'NOMBRE = ["exit"]']),
    "06": ("Dice: Pensado.", ["RAMA = 4", "RAMA = -1", 'RAMA = "2"', 'RAMA = "objeto"']),
    "07": ("FIN Pensado.", ['PETICION = "Hola"', "PETICION = None"]),
    "08": ("terminado: Pensado.", ['PETICION = "Hola"', 'CON_MODELO = "no"', 'CON_MODELO = "a veces"']),
    "09": ("terminado: Pensado.", ['REPETICIONES = "4"', "REPETICIONES = 0", "REPETICIONES = 9"]),
    "11": ("Acierta 0 de 5", ["TEMPERATURA = 0,7", 'TEMPERATURA = "alta"', "TEMPERATURA = -1"]),
    "10": ("Con la regla: 'Pensado.'", ['TIENE = "b2"', 'TIENE = "nativo"', "PIDE = 2"]),
    "12": ("modelo en vivo", ["ACIERTO_REAL = 0,8", "ACIERTO_REAL = 80", 'CASOS_POR_EXAMEN = "50"']),
    "13": ("terminado: Pensado.", ['CERRAR_TRAS = "2"', "CERRAR_TRAS = 0", "CERRAR_TRAS = 2,5"]),
    "14": ("Tokens según", ['CUOTA = "3"', "A_LA_VEZ = 11", "A_LA_VEZ = 0", "A_LA_VEZ = 201"]),
    "15": ("FIN Pensado.", ['NOTA = "n2"', "NOTA = 2"]),
    "16": ("Los mismos archivos", ['PROYECTO = "p2"', 'PROYECTO = "P3"', "PROYECTO = 2"]),
    "17": ("El servidor dice", ['RESPUESTA = "Sí"', "RESPUESTA = None"]),
    "18": ("terminado: Pensado.", ['PETICION = "Libera el soporte."', "PETICION = None"]),
}
FIRMA = {"google": {"thought_signature": "ficticia"}}
RAZONA = 1200  # tokens que gasta antes de escribir nada


class Exigente(BaseHTTPRequestHandler):
    """Un guion que razona a cuenta del tope y rechaza un turno suyo que no vuelva entero."""

    def do_POST(self):
        peticion = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        ajeno = any(
            llamada.get("extra_content") != FIRMA or "reasoning_content" not in mensaje
            for mensaje in peticion["messages"]
            for llamada in mensaje.get("tool_calls") or []
        )
        cabe = (peticion.get("max_tokens") or RAZONA + 1) > RAZONA
        mensaje = {"role": "assistant", "content": "", "reasoning_content": "Veamos."}
        opcion = {"index": 0, "message": mensaje | (self.turno(peticion) if cabe else {})}
        uso = {"prompt_tokens": 10, "completion_tokens": RAZONA if cabe else peticion["max_tokens"]}
        cuerpo = {"choices": [opcion | {"finish_reason": "stop" if cabe else "length"}], "usage": uso}
        self.send_response(400 if ajeno else 200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"error": {"message": "Falta la firma."}} if ajeno else cuerpo).encode())

    @staticmethod
    def turno(peticion):
        if formato := peticion.get("response_format"):
            campos = formato["json_schema"]["schema"]["properties"]
            sabe = {"obligatorios": ["Excel"], "cita": "Inglés B1", "oferta": "o10", "respuesta": "Dos."}
            return {"content": json.dumps({campo: sabe.get(campo, []) for campo in campos})}
        if not peticion.get("tools") or peticion["messages"][-1]["role"] == "tool":
            return {"content": "Pensado."}
        primera = peticion["tools"][0]["function"]
        argumentos = dict.fromkeys(primera["parameters"]["properties"], "o1")
        funcion = {"name": primera["name"], "arguments": json.dumps(argumentos)}
        return {"tool_calls": [{"id": "c1", "type": "function", "function": funcion, "extra_content": FIRMA}]}

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def url():
    with HTTPServer(("127.0.0.1", 0), Exigente) as servidor:
        threading.Thread(target=servidor.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{servidor.server_port}/v1"
        servidor.shutdown()


def celda(fuente, *etiquetas):
    return new_code_cell(fuente, metadata={"tags": list(etiquetas)})


@pytest.mark.lenta
@pytest.mark.parametrize("numero", LECCIONES, ids=lambda numero: elegir([numero])[0].nombre)
def test_trastear_da_un_resultado_o_una_frase(numero, url):
    (leccion,), (en_vivo, descuidos) = elegir([numero]), LECCIONES[numero]
    original = cuaderno.leer(leccion.cuaderno)
    codigo = [c for c in cuaderno.de_codigo(original) if "ejercicio" not in cuaderno.etiquetas(c)]
    (parametros,) = cuaderno.con_etiqueta(original, "parameters")
    viva, *_ = cuaderno.con_etiqueta(original, "en-vivo") or codigo[-1:]  # sin modelo, la última
    celdas = [celda(c.source, "limpia") for c in codigo for _ in range(2)]
    for modelo, afectadas in (("", codigo), ("exigente", [viva])):
        celdas.append(celda(f"import agente.modelo as m; m.configurar({modelo!r}, url={url!r})", "limpia"))
        for descuido in descuidos:
            usan = [c for c in afectadas if c is not parametros and descuido.split()[0] in c.source]
            celdas += [celda(f"{parametros.source}\n{descuido}", "limpia"), *(celda(c.source) for c in usan)]
    celdas += [celda(parametros.source), celda(viva.source, "limpia")]

    trasteado = new_notebook(cells=celdas, metadata=original.metadata)
    ejecucion = correr(leccion, trasteado, plazo=600, seguir=True)

    assert not ejecucion.error
    for hecha in ejecucion.cuaderno.cells:
        for error in (salida for salida in hecha.outputs if salida.output_type == "error"):
            assert len(error.traceback) == 1 and "limpia" not in cuaderno.etiquetas(hecha), error.evalue
    assert en_vivo in cuaderno.impreso(ejecucion.cuaderno.cells[-1])
