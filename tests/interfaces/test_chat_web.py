"""La página de chat por HTTP de verdad, con el agente de un alumno y un proveedor en loopback."""

import json
import re
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from agente import EntradaInvalida
from agente.interfaces.cli import main
from agente.interfaces.web import charlas, crear_chat
from agente.interfaces.web.charlas import MAESTRO
from agente.interfaces.web.chat import MAX_TEXTO
from agente.modelo import guion, pide
from agente.motor import Agente, Cambio, Compuerta, Contexto, Registro, Vista, escritura, lectura

TOPE, COSTE = 120, 37


@escritura
def subir(ctx: Contexto, euros: int, *, simular: bool) -> Vista:
    """Sube el precio del té."""
    antes = ctx.datos.releer("té")
    if not simular:
        with ctx.datos.bd:
            ctx.datos.bd.execute("UPDATE precios SET euros = euros + ?", (euros,))
    return Vista(cambios=[Cambio(objeto="té", antes=antes, despues=antes + euros)])


class Precios:
    """Sobre una conexión SQLite corriente, que es de un solo hilo."""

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


class Pestana:
    def __init__(self, http, token, id="c1"):
        self.http, self.cabeceras, self.ruta = http, {"X-Token": token}, f"/api/chat/{id}"

    def ordenar(self, accion, **datos):
        return self.http.post(f"{self.ruta}/{accion}", content=json.dumps(datos), headers=self.cabeceras)

    def decir(self, texto, numero=0):
        return self.ordenar("mensaje", texto=texto, numero=numero)

    def decidir(self, propuesta, aprobar, motivo=""):
        return self.ordenar("decision", propuesta=propuesta, aprobar=aprobar, motivo=motivo)

    def leer(self):
        return self.http.get(self.ruta, headers=self.cabeceras)


def mensajes(respuesta):
    assert respuesta.status_code == 200, respuesta.text
    return [json.loads(linea) for linea in re.findall("^data: (.*)$", respuesta.text, re.M)]


def dos_veces(orden):
    with ThreadPoolExecutor(2) as hilos:
        return sorted(hilos.map(lambda _: orden(), range(2)), key=lambda respuesta: respuesta.status_code)


@pytest.fixture
def tienda(tmp_path):
    return Tienda(tmp_path)


@pytest.fixture
def modelo(proveedor):
    return proveedor(tendero)


@pytest.fixture
def http(servir, portero, tienda, modelo):
    return servir(crear_chat(portero, tienda.crear, modelo.cliente))


def test_un_doble_clic_y_una_recarga_escriben_una_vez_a_nombre_del_token(http, portero, tienda):
    ana = Pestana(http, portero.crear("Ana"))
    enviado, repetido = dos_veces(lambda: ana.decir("sube"))
    listo = mensajes(enviado)[-1]
    assert (repetido.status_code, listo["numero"], "té" in listo["html"], tienda.precio) == (409, 1, True, 10)
    assert mensajes(ana.leer())[-1] == listo
    aprobado, repetido = dos_veces(lambda: ana.decidir(listo["propuesta"], True))
    assert (repetido.status_code, mensajes(aprobado)[-1]["propuesta"], tienda.precio) == (409, None, 11)
    [propuesta] = tienda.registro
    assert (propuesta.situacion, propuesta.decision.quien) == ("verificada", "Ana")
    vistos = [m for m in mensajes(enviado)[:-1] + mensajes(aprobado) if m["tipo"] != "trozo"]
    assert [m for m in mensajes(ana.leer()) if m["tipo"] != "trozo"] == vistos
    assert (portero.listar()[0]["usadas"], portero.gasto()["gastado"]) == (1, 2 * COSTE)


def test_solo_aprueba_un_true_sin_condiciones_y_el_motivo_llega_al_modelo(http, tienda, modelo):
    yo = Pestana(http, "llave")
    id = mensajes(yo.decir("sube"))[-1]["propuesta"]
    for dudosa in ((id, "sí"), (id, 1), (id, True, "solo la mitad"), (True, True)):
        assert yo.decidir(*dudosa).status_code == 422
    assert yo.decidir(id + 1, True).status_code == 409
    mensajes(yo.decidir(id, False, "sí"))
    mensajes(yo.decidir(mensajes(yo.decir("sube", 1))[-1]["propuesta"], False, "solo la mitad"))
    assert [(p.situacion, p.decision.quien) for p in tienda.registro] == [("rechazada", MAESTRO)] * 2
    assert (tienda.precio, "solo la mitad" in modelo.recibidas[-1]["messages"][-1]["content"]) == (10, True)


def test_la_conversacion_es_del_token_y_no_de_su_nombre(http, portero, tienda):
    ana = Pestana(http, portero.crear("Ana"))
    id = mensajes(ana.decir("sube, que es un secreto"))[-1]["propuesta"]

    def intentar(token):
        otra = Pestana(http, token)
        intentos = (otra.leer(), otra.decidir(id, True), otra.decir("hola", 1), otra.ordenar("detener"))
        otra.ordenar("cerrar")
        return {respuesta.status_code for respuesta in intentos}

    assert [intentar(token) for token in ("", portero.crear("Bruno"), "llave")] == [{401}, {404}, {404}]
    assert "secreto" not in Pestana(http, "llave").decir("hola").text
    assert mensajes(ana.leer())[-1]["propuesta"] == id
    portero.revocar("Ana")
    assert (intentar(ana.cabeceras["X-Token"]), intentar(portero.crear("Ana"))) == ({401}, {404})
    assert tienda.precio == 10


def test_quien_pide_lo_mismo_que_otra_persona_no_decide_por_ella(http, portero, tienda):
    ana, bruno = (Pestana(http, portero.crear(nombre)) for nombre in ("Ana", "Bruno"))
    de_ana, de_bruno = (mensajes(quien.decir("sube"))[-1]["propuesta"] for quien in (ana, bruno))
    assert bruno.decidir(de_ana, True).status_code == 409
    mensajes(bruno.decidir(de_bruno, True))
    assert [(p.pedida_por, p.situacion) for p in tienda.registro] == [
        ("Ana", "pendiente"),
        ("Bruno", "verificada"),
    ]


def test_cada_mensaje_gasta_cuota_y_presupuesto_y_lo_rechazado_no(http, portero, modelo):
    ana = Pestana(http, portero.crear("Ana", cuota=1, presupuesto=100))
    for texto, codigo in ((" ", 422), (3, 422), ("a" * (MAX_TEXTO + 1), 413)):
        assert ana.decir(texto).status_code == codigo
    assert mensajes(ana.decir("hola"))[-2]["texto"].startswith("Tu presupuesto no da")
    assert (modelo.recibidas, portero.listar()[0]["usadas"]) == ([], 0)
    portero.presupuestar(10_000, "Ana")
    id = mensajes(ana.decir("sube \ud83d", 1))[-1]["propuesta"]
    assert "agotó su cuota" in ana.decir("hola", 2).json()["error"]
    assert "desenlace" in [mensaje["tipo"] for mensaje in mensajes(ana.decidir(id, True))]


def test_las_conversaciones_tienen_tope_de_numero_y_de_tamano(http, portero, monkeypatch):
    for tope, valor in {"POR_TOKEN": 2, "EN_TOTAL": 2, "MAX_MENSAJES": 2, "MAX_BYTES": 5000}.items():
        monkeypatch.setattr(charlas, tope, valor)
    a, b, c = (Pestana(http, "llave", id) for id in "abc")
    assert [r.status_code for r in (a.decir("1"), b.decir("1"), a.decir("2", 1), c.decir("x" * 5000))] == [
        200
    ] * 4
    assert [r.status_code for r in (b.leer(), a.decir("3", 2), c.decir("2", 1))] == [404, 413, 413]
    ana = Pestana(http, portero.crear("Ana"))
    assert (ana.decir("hola").status_code, portero.listar()[0]["usadas"]) == (503, 0)
    monkeypatch.setattr(charlas, "ABANDONO", -1)
    assert [r.status_code for r in (ana.decir("hola"), a.leer(), c.leer())] == [200, 404, 200]


def test_el_texto_llega_a_trozos_colgar_no_para_el_turno_y_detener_si(http, portero, modelo):
    modelo.pausa = threading.Event()
    ana = Pestana(http, portero.crear("Ana"))
    for metodo, ruta in (("POST", f"{ana.ruta}/mensaje"), ("GET", ana.ruta)):
        with http.stream(metodo, ruta, json={"texto": "hola", "numero": 0}, headers=ana.cabeceras) as flujo:
            trozo = next(linea for linea in flujo.iter_lines() if '"trozo"' in linea)
        assert json.loads(trozo[6:])["texto"].strip() == "Leo:"
    assert ana.decir("otro", 1).status_code == 409
    ana.ordenar("detener")
    assert "cancelado" in mensajes(ana.leer())[-2]["html"]
    assert modelo.colgado.wait(TOPE) and portero.gasto()["gastado"] > COSTE
    modelo.pausa = None
    assert mensajes(ana.decir("otro", 1))[-2]["texto"].startswith("Leo:")


def test_el_detalle_de_un_fallo_sale_una_vez_y_en_la_terminal(http, portero, modelo, tienda, caplog):
    modelo.responder = lambda _: (401, {"error": {"message": "Bad key for org-1234"}})
    for token in ("llave", portero.crear("Ana")):
        yo = Pestana(http, token)
        visto = yo.decir("hola").text + yo.leer().text
        assert "avisa a quien aloja" in visto and "org-1234" not in visto
    assert caplog.text.count("org-1234") == 2
    tienda.ruta = tienda.ruta / "no_existe" / "tienda.db"
    respuesta = Pestana(http, portero.crear("Eva")).decir("hola")
    assert (respuesta.status_code, "unable to open" in respuesta.text) == (500, False)
    assert ("unable to open" in caplog.text, portero.listar()[1]["usadas"]) == (True, 0)


@pytest.mark.parametrize("llega", [False, True], ids=["no se ve", "se ve"])
def test_el_error_de_una_escritura_no_le_llega_a_quien_visita(servir, portero, modelo, caplog, llega):
    precios = {"té": 10}

    @escritura
    def subir(euros: int, simular: bool = False) -> Vista:
        """Sube el precio del té."""
        if not simular:
            precios["té"] += llega
            raise TimeoutError("sin respuesta de /precios?clave=ficticia-1234")
        return Vista(cambios=[Cambio(objeto="té", antes=10, despues=11)])

    def crear(cliente, aprobador, quien):
        return Agente(cliente, [subir], SimpleNamespace(releer=precios.get), compuerta=Compuerta(aprobador))

    yo = Pestana(servir(crear_chat(portero, crear, modelo.cliente)), portero.crear("Ana"))
    propuesta = mensajes(yo.decir("sube"))[-1]["propuesta"]
    visto = yo.decidir(propuesta, True).text + yo.leer().text
    assert "Incierta" in visto
    assert "ficticia-1234" not in visto and "ficticia-1234" in caplog.text


def test_una_lectura_puede_devolver_un_numero_y_su_excepcion_no_se_ve(servir, portero, caplog):
    @lectura
    def precio(de: str) -> int:
        """El precio."""
        return {"té": 10}.get(de) or int("clave-ficticia")

    modelo = guion(pide("precio", de="té"), pide("precio", de="café"), "Diez.")
    app = crear_chat(portero, lambda cliente, *_: Agente(cliente, [precio]), modelo)
    visto = Pestana(servir(app), "llave").decir("hola")
    assert mensajes(visto)[-2]["texto"] == "Diez."
    assert "clave-ficticia" not in visto.text and "clave-ficticia" in caplog.text


def test_un_agente_que_no_sirve_se_dice_al_arrancar(portero, capsys):
    with pytest.raises(EntradaInvalida, match="debe devolver un Agente"):
        crear_chat(portero, lambda cliente, aprobador, quien: None, guion())
    assert main(["web", "no_existe:crear", "--puerto", "0"]) == 2
    assert "No encuentro el módulo" in capsys.readouterr().err


def test_el_chat_y_el_relevo_funcionan_sin_cargar_ningun_ejemplo():
    programa = """
import sys
from fastapi.testclient import TestClient
from agente.interfaces.web import Portero, crear_app, crear_chat, crear_relevo
from agente.modelo import guion
from agente.motor import Agente, Cambio, Compuerta, Contexto, Registro, Vista, escritura
from agente.motor import Agente

portero, modelo = Portero(maestro="llave"), guion("Buenas.", repetir=True)
cuerpo = {"messages": [{"role": "user", "content": "Hola"}], "texto": "Hola", "numero": 0}
for app, ruta in [
    (crear_relevo(portero, modelo), "/v1/chat/completions"),
    (crear_chat(portero, lambda cliente, *_: Agente(cliente, []), modelo), "/api/chat/a/mensaje"),
]:
    assert "Buenas." in TestClient(app).post(ruta, json=cuerpo, headers={"X-Token": "llave"}).text
print([modulo for modulo in sys.modules if modulo.startswith(("agente.empleo", "agente.boveda"))])
"""
    assert subprocess.check_output([sys.executable, "-c", programa], text=True).strip() == "[]"
