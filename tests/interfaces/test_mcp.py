"""MCP en los dos sentidos, con el cliente del SDK y el servidor en otro proceso."""

import json
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from itertools import count

import anyio
import pytest
import uvicorn
from anyio.from_thread import start_blocking_portal
from mcp import Client, MCPError, RequestTimeoutError, StdioServerParameters, types
from mcp.client.stdio import stdio_client

from agente import ruta_de_datos
from agente.boveda import HERRAMIENTAS as DE_BOVEDA
from agente.boveda import Boveda, cambiar_estado
from agente.empleo import HERRAMIENTAS, Candidatura, leer_archivo
from agente.interfaces.aprobacion import texto_de_propuesta
from agente.interfaces.cli import main
from agente.interfaces.mcp_cliente import herramientas_mcp
from agente.interfaces.mcp_extension import RELEER, Objeto
from agente.interfaces.mcp_servidor import ServidorMCP, _devolver
from agente.modelo import guion, pide
from agente.motor import Agente, Cambio, Compuerta, Contexto, Registro, SinEfecto, Vista, escritura

LIBERAR = {"archivos": ["SOP-100.ipt"], "estado": "Liberado"}
SI = types.ElicitResult(action="accept", content={"aprobar": True})


@contextmanager
def sesion(servidor, **opciones):
    """Con una lista, `agente mcp` y esos argumentos en otro proceso. Da el cliente y cómo esperarlo."""
    if isinstance(servidor, list):
        args = ["-m", "agente", "mcp", *map(str, servidor)]
        programa = StdioServerParameters(command=sys.executable, args=args, env={"AGENTE_MODELO": ""})
        servidor = stdio_client(programa, errlog=subprocess.DEVNULL)
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(servidor, **opciones)) as c,
    ):
        yield c, portal.call


@contextmanager
def en_loopback(herramientas, datos):
    """La URL de nuestro servidor, que anota en el registro de esos datos."""
    fin = threading.Event()

    async def escuchar(sdk):
        web = uvicorn.Server(uvicorn.Config(sdk.streamable_http_app(), log_config=None, log_level="critical"))
        async with anyio.create_task_group() as tareas:
            tareas.start_soon(web.serve, [enchufe])
            await anyio.to_thread.run_sync(fin.wait)
            web.should_exit = True

    servidor = ServidorMCP(herramientas, datos, compuerta=Compuerta(None, datos))
    with socket.create_server(("127.0.0.1", 0)) as enchufe:
        hilo = threading.Thread(target=servidor.atender, args=(escuchar,))
        hilo.start()
        try:
            yield f"http://127.0.0.1:{enchufe.getsockname()[1]}/mcp"
        finally:
            fin.set()
            hilo.join()


def decisiones(registro):
    return [(p.situacion, p.decision and p.decision.quien.partition(":")[0]) for p in registro]


def error_de(respuesta):
    assert respuesta.is_error
    return json.loads(respuesta.content[0].text)["error"]


def test_un_cliente_de_fuera_trae_su_oferta_y_su_cv():
    oferta = "Analista\nRequisitos:\n- Python\n- Inglés B2\n- Kubernetes"
    cvs = [leer_archivo(ruta_de_datos("cv", nombre)) for nombre in ("andres.txt", "lucia.txt")]
    with sesion([]) as (cliente, esperar):
        llamar = partial(esperar, cliente.call_tool)
        anuncios = {anuncio.name: anuncio for anuncio in esperar(cliente.list_tools).tools}
        for h in HERRAMIENTAS:
            assert (anuncios[h.nombre].description, anuncios[h.nombre].input_schema) == (
                h.descripcion,
                h.parametros,
            )
        assert all(anuncio.output_schema["properties"] for anuncio in anuncios.values())
        assert llamar("buscar_ofertas", {"consulta": "Data Scientist"}).structured_content["ofertas"]
        assert error_de(llamar("match_cv", {"oferta": "o1"})) == "falta_un_paso"
        assert error_de(llamar("match_cv", {"oferta": "o1", "de_mas": 1})) == "argumentos_invalidos"
        assert error_de(llamar("volar", {})) == "herramienta_desconocida"
        assert error_de(llamar("cargar_oferta", {"oferta": oferta})) == "falta_cv"
        assert error_de(llamar("cargar_oferta", {"oferta": " ", "cv": cvs[0]})) == "entrada_invalida"
        for cv in cvs:
            id = {"oferta": llamar("cargar_oferta", {"oferta": oferta, "cv": cv}).structured_content["id"]}
            _, valoracion, carta = (llamar(h.nombre, id).structured_content for h in HERRAMIENTAS[:3])
            esperado = Candidatura(oferta, cv).correr().model_dump(mode="json")
            assert (valoracion["requisitos"], carta["texto"]) == (esperado["requisitos"], esperado["carta"])
        assert error_de(llamar("redactar_borrador", {"oferta": "o1"})) == "falta_un_paso"  # era del otro CV
        assert error_de(llamar("analizar_oferta", {"oferta": "o9"})) == "oferta_desconocida"


@pytest.mark.parametrize("protocolo", ["auto", "legacy"])
def test_la_boveda_solo_cambia_con_un_si_a_lo_que_se_enseno(tmp_path, protocolo):
    boveda, preguntas = Boveda.de_muestra(tmp_path / "b.db"), []

    def colega_y_si():
        boveda.reservar("SOP-100.ipt", "Eva")
        boveda.guardar("SOP-100.ipt", "Eva", material="Latón")
        return SI

    noes = [
        types.ElicitResult(action="decline"),
        types.ElicitResult(action="cancel", content={"aprobar": True}),
        types.ElicitResult(action="accept"),
        types.ElicitResult(action="accept", content={"aprobar": "true"}),
        types.ElicitResult(action="accept", content={"aprobar": False, "motivo": "falta el plano"}),
    ]
    respuestas = iter([*noes, colega_y_si, SI])

    async def persona(_, pregunta):
        preguntas.append(pregunta.message)
        return respuesta() if callable(respuesta := next(respuestas)) else respuesta

    # Un protocolo por la orden y otro en este proceso, que arranca antes.
    servidor = nullcontext(["--db", boveda.ruta]) if protocolo == "auto" else en_loopback(DE_BOVEDA, boveda)
    with (
        boveda,
        servidor as donde,
        sesion(donde, mode=protocolo, elicitation_callback=persona) as (c, esperar),
    ):
        llamar = partial(esperar, c.call_tool, "cambiar_estado")
        assert [a.input_schema for a in esperar(c.list_tools).tools] == [h.parametros for h in DE_BOVEDA]
        assert error_de(llamar(LIBERAR | {"simular": False})) == "argumentos_invalidos"
        assert [error_de(llamar(LIBERAR)) for _ in range(6)] == ["rechazada"] * 5 + ["estado_movido"]
        assert boveda["SOP-100.ipt"].estado == "En revisión"
        assert llamar(LIBERAR).structured_content["hecho"]
        assert boveda["SOP-100.ipt"].estado == "Liberado"
        assert llamar(LIBERAR).structured_content["propuesta"]["vista"]["cambios"] == []
        assert [p.situacion for p in boveda.registro][-3:] == ["anulada", "verificada", "sin_cambios"]
        quienes = [quien for _, quien in decisiones(boveda.registro)][:5]
        assert quienes == ["la persona, por MCP", "nadie", "nadie", "nadie", "la persona, por MCP"]
        assert "falta el plano" in boveda.registro[5].decision.motivo
    assert len(preguntas) == 7
    assert all(parte in preguntas[-1] for parte in ("SOP-100.ipt", "En revisión", "Liberado"))


@pytest.mark.parametrize("protocolo", ["auto", "legacy"])
@pytest.mark.parametrize("cliente_que", ["no_sabe_preguntar", "falla", "se_va"])
def test_si_el_cliente_no_contesta_no_ha_decidido_nadie(protocolo, cliente_que):
    async def preguntar(*_):
        if cliente_que == "se_va":
            paciencia.cancel()
            await anyio.sleep_forever()
        return types.ErrorData(code=types.INTERNAL_ERROR, message="Se cerró la ventana.")

    async def liberar(cliente):
        nonlocal paciencia
        with anyio.CancelScope() as paciencia, suppress(MCPError):
            assert error_de(await cliente.call_tool("cambiar_estado", LIBERAR)) == "rechazada"

    paciencia, persona = None, None if cliente_que == "no_sabe_preguntar" else preguntar
    with Boveda.de_muestra() as boveda:
        with (
            en_loopback(DE_BOVEDA, boveda) as url,
            sesion(url, mode=protocolo, elicitation_callback=persona) as (cliente, esperar),
        ):
            esperar(liberar, cliente)
        assert decisiones(boveda.registro) == [("rechazada", "nadie")]
        assert boveda["SOP-100.ipt"].estado == "En revisión"


def test_una_boveda_ocupada_se_explica():
    with Boveda.de_muestra() as boveda, Boveda(boveda.ruta) as colega:
        boveda.conexion.execute("PRAGMA busy_timeout = 0")
        with en_loopback(DE_BOVEDA, boveda) as url, sesion(url) as (cliente, esperar):
            colega.conexion.execute("BEGIN EXCLUSIVE")
            for llamada in (("cambiar_estado", LIBERAR), ("ver_archivo", {"archivo": "SOP-100.ipt"})):
                respuesta = esperar(cliente.call_tool, *llamada)
                assert error_de(respuesta) == "base_inaccesible" and "ocupada" in respuesta.content[0].text


def test_un_si_no_vale_sin_pregunta_ni_dos_veces():
    with Boveda.de_muestra() as boveda:
        with pytest.raises(ValueError, match="sin una compuerta"):
            ServidorMCP(DE_BOVEDA, boveda)
        de_otro = Compuerta(None, boveda, quien="Eva").proponer(cambiar_estado, LIBERAR).id
        with (
            en_loopback(DE_BOVEDA, boveda) as url,
            sesion(url, elicitation_callback=lambda *_: None) as (cliente, esperar),
        ):
            vuelta = partial(cliente.session.call_tool, "cambiar_estado", LIBERAR, allow_input_required=True)
            ajena = partial(vuelta, input_responses={"aprobacion": SI}, request_state=str(de_otro))
            assert error_de(esperar(ajena)) == "sin_propuesta"
            assert error_de(esperar(cliente.request, RELEER, Objeto(objeto="SOP-100.ipt"))) == "sin_relectura"
            pregunta = esperar(partial(vuelta, input_responses={"aprobacion": SI}))
            assert boveda["SOP-100.ipt"].estado == "En revisión"
            contestar = partial(
                vuelta, input_responses={"aprobacion": SI}, request_state=pregunta.request_state
            )
            assert not esperar(contestar).is_error
            assert error_de(esperar(contestar)) == "ya_usada"


RUIDOSO = """
import os, sqlite3
from agente.motor import *
print("al importar")

@lectura
def contar(ctx: Contexto) -> int:
    "Cuenta."
    print("en una herramienta", end="")
    return ctx.datos.execute("SELECT 7").fetchone()[0]

@lectura
def resumir(ctx: Contexto) -> str:
    "Resume."
    return ctx.preguntar([{"role": "user", "content": "Resume."}]).texto

def crear(cliente, aprobador, quien):
    os.write(1, b"en crear")
    return Agente(cliente, [contar, resumir], sqlite3.connect(":memory:"), instrucciones="Cuenta bien.")
"""


def test_un_agente_propio_se_sirve_sin_modelo_aunque_imprima_y_su_base_sea_de_un_solo_hilo(tmp_path):
    (tmp_path / "mio.py").write_text(RUIDOSO, encoding="utf-8")
    saludo = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "x", "version": ""}}
    tuberias = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    orden = [sys.executable, "-m", "agente", "mcp", "mio:crear"]
    with subprocess.Popen(orden, cwd=tmp_path, encoding="utf-8", **tuberias) as servidor:

        def rpc(metodo, **parametros):
            pregunta = {"jsonrpc": "2.0", "id": 1, "method": metodo, "params": parametros}
            print(json.dumps(pregunta), file=servidor.stdin, flush=True)
            return json.loads(servidor.stdout.readline())["result"]

        assert rpc("initialize", **saludo)["instructions"] == "Cuenta bien."
        assert rpc("tools/call", name="contar")["content"][0]["text"] == "7"
        assert "necesita un modelo" in rpc("tools/call", name="resumir")["content"][0]["text"]
        resto, errores = servidor.communicate()
    assert (resto, servidor.returncode) == ("", 0)
    assert all(ruido in errores for ruido in ("al importar", "en crear", "en una herramienta"))


def test_un_modulo_que_no_existe_se_explica(capfd):
    assert main(["mcp", "no_existe:crear"]) == 2
    salida, errores = capfd.readouterr()
    assert not salida and "No encuentro el módulo" in errores


def pedir(herramientas, compuerta, llamada, datos=None):
    """Lo que lee el modelo tras esa llamada."""
    estado = Agente(guion(llamada, "Listo."), herramientas, datos, compuerta=compuerta).correr("Hazlo.")
    return json.loads(estado.mensajes[2]["content"])


def test_nuestro_cliente_ensena_la_vista_previa_de_nuestro_servidor_y_escribe_con_un_solo_si():
    def colega_y_si():
        boveda.reservar("SOP-100.ipt", "Eva")
        boveda.guardar("SOP-100.ipt", "Eva", material="Latón")
        return "sí"

    vistas, respuestas = [], iter([lambda: "no", colega_y_si, lambda: "sí"])
    compuerta = Compuerta(lambda propuesta: vistas.append(propuesta.vista) or next(respuestas)())
    with Boveda.de_muestra() as boveda:
        with en_loopback(DE_BOVEDA, boveda) as url, herramientas_mcp(url) as remotas:

            def liberar(**cambios):
                return pedir(remotas, compuerta, pide("cambiar_estado", **LIBERAR | cambios))

            assert liberar(simular=False)["hecho"] is False and not vistas
            assert "NADA.ipt" in liberar(archivos=["NADA.ipt"])["detalle"]
            assert liberar()["detalle"] == "La persona no lo aprobó. No se ha cambiado nada."
            assert liberar()["error"] == "estado_movido"
            assert boveda["SOP-100.ipt"].estado == "En revisión"
            assert liberar() == {"hecho": True, "cambiados": 1}
            assert liberar() == {"hecho": True, "cambiados": 0}
        assert boveda["SOP-100.ipt"].estado == "Liberado"
        assert [p.situacion for p in boveda.registro] == ["rechazada", "verificada", "sin_cambios"]
        assert len(vistas) == 3 and vistas[-1] == boveda.registro[2].vista
    assert [p.situacion for p in compuerta.registro] == ["rechazada", "anulada", "verificada", "sin_cambios"]


class Caja:
    """Cuenta sus pagos. `al_pagar` corre justo después de cada uno."""

    def __init__(self, al_pagar=lambda: None):
        self.pagado, self.al_pagar, self.registro = 0, al_pagar, Registro()


class CajaConRelectura(Caja):
    def releer(self, _):
        return self.pagado


@escritura
def pagar(ctx: Contexto[Caja], euros: int, simular: bool = False) -> Vista:
    """Paga."""
    vista = Vista(cambios=[Cambio(objeto="pagado", antes=ctx.datos.pagado, despues=ctx.datos.pagado + euros)])
    if not simular:
        if euros > 100:
            raise SinEfecto("sin_saldo", "No hay saldo.")
        ctx.datos.pagado += euros
        ctx.datos.al_pagar()
        vista.recibo = "R-1"
    return vista


@escritura
def avisar(texto: str) -> str:
    """Avisa, sin vista previa."""
    return f"enviado: {texto}"


def test_del_servidor_llegan_el_recibo_la_negativa_y_las_escrituras_sin_vista():
    compuerta = Compuerta(lambda _: "sí")
    with en_loopback([pagar, avisar], CajaConRelectura()) as url, herramientas_mcp(url) as remotas:
        assert pedir(remotas, compuerta, pide("pagar", euros=5))["recibo"] == "R-1"
        assert "No hay saldo" in pedir(remotas, compuerta, pide("pagar", euros=500))["detalle"]
        assert pedir(remotas, compuerta, pide("avisar", texto="hola"))["respuesta"] == "enviado: hola"
        assert "Falta «texto»" in pedir(remotas, compuerta, pide("avisar"))["detalle"]
    assert [p.situacion for p in compuerta.registro] == ["verificada", "fallida", "sin_verificar", "fallida"]


def test_si_el_servicio_del_servidor_estaba_caido_el_reintento_escribe():
    ensayos = count(1)

    @escritura
    def pagar_fuera(ctx: Contexto[Caja], simular: bool = False) -> Vista:
        """Su servicio no contesta al tercer ensayo: el del servidor, ya con el sí."""
        if simular and next(ensayos) == 3:
            raise ConnectionRefusedError
        return pagar.funcion(ctx, 5, simular)

    caja, compuerta = CajaConRelectura(), Compuerta(lambda _: "sí")
    with en_loopback([pagar_fuera], caja) as url, herramientas_mcp(url) as remotas:
        assert not pedir(remotas, compuerta, pide("pagar_fuera"))["hecho"]
        assert [p.situacion for p in caja.registro] == ["aprobada"]
        assert pedir(remotas, compuerta, pide("pagar_fuera"))["cambiados"] == 1
    assert caja.pagado == 5


def test_una_escritura_sin_vista_cuya_respuesta_se_perdio_no_se_repite(monkeypatch):
    avisos, llamar, compuerta = [], Client.call_tool, Compuerta(lambda _: "sí")

    @escritura
    def apuntar(texto: str) -> None:
        """Apunta."""
        avisos.append(texto)

    async def perderla(*argumentos, **opciones):
        monkeypatch.setattr(Client, "call_tool", llamar)
        await llamar(*argumentos, **opciones)
        raise RequestTimeoutError(types.REQUEST_TIMEOUT, "Se agotó la espera.")

    monkeypatch.setattr(Client, "call_tool", perderla)
    with en_loopback([apuntar], Caja()) as url, herramientas_mcp(url) as remotas:
        intentos = [pedir(remotas, compuerta, pide("apuntar", texto="hola")) for _ in range(2)]
    assert (intentos[0]["error"], intentos[1]["hecho"], avisos) == ("incierta", True, ["hola"])


def test_lo_que_queda_incierto_en_el_servidor_lo_queda_aqui_y_se_le_avisa_a_otro_cliente():
    caja, avisos = Caja(al_pagar=lambda: 1 / 0), []
    with en_loopback([pagar], caja) as url, herramientas_mcp(url) as remotas, Boveda.de_muestra() as local:
        # La bóveda deshace todo lo suyo, pero no responde de una escritura remota.
        leido = pedir(remotas, Compuerta(lambda _: "sí"), pide("pagar", euros=5), local)
        assert (leido["error"], [p.situacion for p in local.registro]) == ("incierta", ["incierta"])
        assert "cambiado nada" not in leido["detalle"]
        pedir(remotas, Compuerta(lambda p: avisos.append(texto_de_propuesta(p))), pide("pagar", euros=6))
    assert "No se sabe" in avisos[0] and caja.pagado == 5


@pytest.mark.parametrize("clase", [Caja, CajaConRelectura])
def test_reintentar_una_escritura_cuya_respuesta_se_perdio_no_la_repite(clase, monkeypatch):
    llamar = Client.call_tool

    async def perderla(*argumentos, **opciones):
        await llamar(*argumentos, **opciones)
        raise RequestTimeoutError(types.REQUEST_TIMEOUT, "Se agotó la espera.")

    caja, compuerta = clase(), Compuerta(lambda _: "sí")
    with en_loopback([pagar], caja) as url, herramientas_mcp(url) as remotas:
        with monkeypatch.context() as red:
            red.setattr(Client, "call_tool", perderla)
            pedir(remotas, compuerta, pide("pagar", euros=5))
        assert compuerta.registro[1].situacion == "incierta"
        # Ahora enseñaría 5 → 10, y eso no es lo que quedó en duda.
        assert pedir(remotas, compuerta, pide("pagar", euros=5))["error"] == "sin_zanjar"
    assert caja.pagado == 5


def test_si_los_datos_se_mueven_entre_las_dos_comparaciones_se_anula(monkeypatch):
    llamar, caja, compuerta = Client.call_tool, CajaConRelectura(), Compuerta(lambda _: "sí")

    async def colarse(*argumentos, **opciones):
        caja.pagado += 1
        return await llamar(*argumentos, **opciones)

    monkeypatch.setattr(Client, "call_tool", colarse)
    with en_loopback([pagar], caja) as url, herramientas_mcp(url) as remotas:
        assert pedir(remotas, compuerta, pide("pagar", euros=5))["error"] == "estado_movido"
    assert (compuerta.registro[1].situacion, caja.pagado) == ("anulada", 1)


def test_el_error_de_una_escritura_no_sale_del_servidor():
    caja = CajaConRelectura(al_pagar=lambda: {}["secreto"])
    hecho = Compuerta(lambda _: "sí", caja).cruzar(pagar, {"euros": 5})
    assert "secreto" in hecho.causa and "secreto" not in _devolver(hecho).model_dump_json()
