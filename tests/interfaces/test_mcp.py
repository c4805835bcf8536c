"""MCP en los dos sentidos, con el cliente del SDK y el servidor en otro proceso."""

import json
import subprocess
import sys
from contextlib import contextmanager
from functools import partial

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters, types
from mcp.client.stdio import stdio_client

from agente import EntradaInvalida, ruta_de_datos
from agente.aula.servidor_juguete import ORDEN
from agente.boveda import HERRAMIENTAS as DE_BOVEDA
from agente.boveda import Boveda
from agente.empleo import HERRAMIENTAS, Candidatura, leer_archivo
from agente.interfaces.mcp_cliente import herramientas_mcp
from agente.interfaces.mcp_servidor import ServidorMCP
from agente.modelo import guion, pide
from agente.motor import Agente
from agente.motor.compuerta.compuerta import Compuerta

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
        types.ElicitResult(action="accept", content={"aprobar": False}),
    ]
    respuestas = iter([*noes, colega_y_si, SI])

    async def persona(_, pregunta):
        preguntas.append(pregunta.message)
        return respuesta() if callable(respuesta := next(respuestas)) else respuesta

    with boveda, sesion(["--db", boveda.ruta], mode=protocolo, elicitation_callback=persona) as (c, esperar):
        llamar = partial(esperar, c.call_tool, "cambiar_estado")
        assert [a.input_schema for a in esperar(c.list_tools).tools] == [h.parametros for h in DE_BOVEDA]
        assert error_de(llamar(LIBERAR | {"simular": False})) == "argumentos_invalidos"
        assert [error_de(llamar(LIBERAR)) for _ in range(6)] == ["rechazada"] * 5 + ["estado_movido"]
        assert boveda["SOP-100.ipt"].estado == "En revisión"
        assert llamar(LIBERAR).structured_content["hecho"]
        assert boveda["SOP-100.ipt"].estado == "Liberado"
        assert llamar(LIBERAR).structured_content["propuesta"]["vista"]["cambios"] == []
        assert [p.situacion for p in boveda.registro][-3:] == ["anulada", "verificada", "sin_cambios"]
    assert len(preguntas) == 7
    assert all(parte in preguntas[-1] for parte in ("SOP-100.ipt", "En revisión", "Liberado"))


def test_un_cliente_que_no_sabe_preguntar_recibe_un_no(tmp_path):
    with sesion(["--db", tmp_path / "b.db"]) as (cliente, esperar):
        assert error_de(esperar(cliente.call_tool, "cambiar_estado", LIBERAR)) == "rechazada"
        ficha = esperar(cliente.call_tool, "ver_archivo", {"archivo": "SOP-100.ipt"})
        assert ficha.structured_content["estado"] == "En revisión"


def test_una_boveda_ocupada_se_explica():
    with Boveda.de_muestra() as boveda, Boveda(boveda.ruta) as colega:
        boveda.conexion.execute("PRAGMA busy_timeout = 0")
        colega.conexion.execute("BEGIN EXCLUSIVE")
        with sesion(ServidorMCP(DE_BOVEDA, boveda, compuerta=Compuerta(None, boveda))) as (cliente, esperar):
            for llamada in (("cambiar_estado", LIBERAR), ("ver_archivo", {"archivo": "SOP-100.ipt"})):
                respuesta = esperar(cliente.call_tool, *llamada)
                assert error_de(respuesta) == "base_inaccesible" and "ocupada" in respuesta.content[0].text


def test_un_si_no_vale_sin_pregunta_ni_dos_veces():
    with Boveda.de_muestra() as boveda:
        with pytest.raises(ValueError, match="sin una compuerta"):
            ServidorMCP(DE_BOVEDA, boveda)
        servidor = ServidorMCP(DE_BOVEDA, boveda, compuerta=Compuerta(None, boveda))
        with sesion(servidor, elicitation_callback=lambda *_: None) as (cliente, esperar):
            vuelta = partial(cliente.session.call_tool, "cambiar_estado", LIBERAR, allow_input_required=True)
            pregunta = esperar(partial(vuelta, input_responses={"aprobacion": SI}))
            assert boveda["SOP-100.ipt"].estado == "En revisión"
            contestar = partial(
                vuelta, input_responses={"aprobacion": SI}, request_state=pregunta.request_state
            )
            assert not esperar(contestar).is_error
            assert error_de(esperar(contestar)) == "ya_usada"


def test_una_escritura_ajena_pasa_por_la_compuerta():
    def borrar(nota, aprobador):
        modelo = guion(pide("borrar_nota", nota=nota), pide("listar_notas"), "Listo.")
        estado = Agente(modelo, herramientas, compuerta=Compuerta(aprobador)).correr("Borra una nota.")
        borrado, lista = (json.loads(e.texto) for e in estado.traza if e.tipo == "observa")
        return borrado, list(lista)

    with herramientas_mcp(ORDEN, lecturas=["listar_notas"]) as herramientas:
        with pytest.raises(ValueError, match="borrar_nota escribe"):
            Agente(guion(), herramientas)
        vistas = []
        borrado, quedan = borrar("n1", vistas.append)
        assert (borrado["error"], quedan) == ("rechazada", ["n1", "n2", "n3"])
        assert (vistas[0].argumentos, vistas[0].vista) == ({"nota": "n1"}, None)
        borrado, quedan = borrar("n1", lambda _: True)
        assert (borrado["aviso"], quedan) == ("sin verificar", ["n2", "n3"])
        assert "No existe esa nota" in borrar("n9", lambda _: True)[0]["detalle"]


def test_lo_que_el_servidor_diga_de_si_mismo_no_cuenta_y_tus_errores_salen_tal_cual():
    with pytest.raises(KeyError), herramientas_mcp(ORDEN) as herramientas:
        assert [h.escribe for h in herramientas] == [True, True]  # listar_notas se anuncia de solo lectura
        raise KeyError


@pytest.mark.parametrize(
    ("orden", "lecturas", "causa"),
    [
        (["no-existe-este-programa"], [], "no arranca"),
        ([sys.executable, "-c", "print('hola')"], [], "no arranca"),
        ("python servidor.py", [], "son listas"),
        (ORDEN, ["listar"], "Tiene: listar_notas"),
    ],
)
def test_un_servidor_mal_indicado_se_explica(orden, lecturas, causa):
    with pytest.raises(EntradaInvalida, match=causa), herramientas_mcp(orden, lecturas=lecturas):
        pass
