"""Lo que mandan los servidores de fuera, por stdio y por Streamable HTTP en loopback."""

import json
import runpy
import socket
import sys
import threading
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest
import uvicorn
from mcp import types
from starlette.responses import PlainTextResponse

from agente import EntradaInvalida
from agente.aula.servidor_juguete import crear_servidor
from agente.interfaces.mcp_cliente import herramientas_mcp
from agente.modelo import guion, pide
from agente.motor import Agente, Compuerta, ErrorDeHerramienta

PROGRAMA = Path(__file__).with_name("servidor_ajeno.py")
AJENO = runpy.run_path(str(PROGRAMA))


@contextmanager
def en_loopback(aplicacion, **opciones):
    servidor = uvicorn.Server(uvicorn.Config(aplicacion, log_config=None, log_level="critical", **opciones))
    with socket.create_server(("127.0.0.1", 0)) as enchufe:
        hilo = threading.Thread(target=servidor.run, args=([enchufe],))
        hilo.start()
        try:
            yield f"http://127.0.0.1:{enchufe.getsockname()[1]}/mcp"
        finally:
            servidor.should_exit = True
            hilo.join()


@pytest.fixture(scope="module", params=["stdio", "http"])
def ajenas(request):
    with en_loopback(AJENO["crear"]().streamable_http_app()) as url:
        destino = url if request.param == "http" else [sys.executable, PROGRAMA]
        with herramientas_mcp(destino, lecturas=["a.b"]) as herramientas:
            yield {h.nombre: h for h in herramientas}


@pytest.mark.parametrize(
    ("herramienta", "leido"),
    [
        ("recurso", "Aquí va:\n[recurso: notas://acta]\nSe aprobó el plano."),
        ("enlace", "[enlace: notas://acta, Acta, La de mayo]"),
        ("imagen", "[imagen omitida: image/png, 1000 bytes]"),
        ("audio", "[audio omitido: audio/wav, 1000 bytes]"),
        ("binario", "[recurso binario omitido: notas://plano, application/pdf, 1000 bytes]"),
        (
            "estructurada",
            {
                "adjuntos": ["[imagen omitida: image/png, 1000 bytes]"],
                "datos": {"ancho": 20, "content": [{"type": "image", "data": "[datos binarios, omitidos]"}]},
            },
        ),
        ("con_aviso", {"texto": "Solo salen los dos primeros.", "datos": AJENO["DATOS"]}),
        ("cifra", {"texto": "5", "datos": {"total": 15}}),
        ("copia", AJENO["DATOS"]),
        ("a_trozos", AJENO["DATOS"]),
    ],
)
def test_cada_clase_de_contenido_se_puede_leer(ajenas, herramienta, leido):
    assert ajenas[herramienta].funcion() == leido


@pytest.mark.parametrize(
    ("herramienta", "motivo"),
    [
        ("error_de_datos", '{"codigo": "sin_saldo"}'),
        ("error_de_ambos", '{"texto": "No hay saldo.", "datos": {"faltan": 12}}'),
        ("error_mudo", "El servidor dio un error y no dijo cuál."),
    ],
)
def test_un_error_siempre_trae_su_motivo(ajenas, herramienta, motivo):
    with pytest.raises(ErrorDeHerramienta) as error:
        ajenas[herramienta].funcion()
    assert error.value.fallo.detalle == motivo


def objeto(**campos):
    return {"type": "object", "properties": campos}


def ref(nombre):
    return {"$ref": f"#/$defs/{nombre}"}


TEXTO = {"type": "string"}
LIBRE = objeto() | {"additionalProperties": True}
REPITE = LIBRE | {"description": "Se repite la forma del nivel que lo contiene."}
# De cada herramienta, el esquema que anuncia y el que debe recibir el modelo.
ESQUEMAS = {
    "vacio": ({"type": "object"}, objeto()),
    "libre": (objeto(a={"type": "object"}), objeto(a=LIBRE)),
    "definido": (
        objeto(a=ref("T") | {"description": "La mía"}, b={"anyOf": [ref("T"), {"type": "null"}]})
        | {"$defs": {"T": TEXTO | {"description": "La suya"}}},
        objeto(
            a=TEXTO | {"description": "La mía"},
            b={"anyOf": [TEXTO | {"description": "La suya"}, {"type": "null"}]},
        ),
    ),
    "punteros": (
        objeto(a=TEXTO, b={"$ref": "#/properties/a"}, c={"$ref": "#/definitions/x~1y%20z/anyOf/0"})
        | {"definitions": {"x/y z": {"anyOf": [TEXTO]}}},
        objeto(a=TEXTO, b=TEXTO, c=TEXTO),
    ),
    "ampliado": (
        objeto(b=TEXTO)
        | ref("Base")
        | {"required": ["b"], "$defs": {"Base": objeto(a=TEXTO) | {"required": ["a"]}}},
        objeto(a=TEXTO, b=TEXTO) | {"required": ["a", "b"]},
    ),
    "arbol": (
        objeto(raiz=ref("Nodo")) | {"$defs": {"Nodo": objeto(hijos={"type": "array", "items": ref("Nodo")})}},
        objeto(raiz=objeto(hijos={"type": "array", "items": REPITE})),
    ),
    "mutuo": (
        objeto(a=ref("A"), todo={"$ref": "#"})
        | {"$defs": {"A": objeto(b=ref("B")), "B": objeto(a=ref("A"))}},
        objeto(a=objeto(b=objeto(a=REPITE)), todo=REPITE),
    ),
    "perdido": (objeto(a=ref("NoEsta"), b={"$ref": "otro.json#/a"}), objeto(a={}, b={})),
    "no_son_referencias": 2 * (objeto(**{"$ref": TEXTO, "definitions": LIBRE | {"default": ref("X")}}),),
}


def test_el_modelo_recibe_esquemas_con_properties_y_sin_referencias():
    cruzados = {f"T{n}": objeto(**{f"c{m}": ref(f"T{m}") for m in range(12)}) for n in range(12)}
    anunciados = {nombre: par[0] for nombre, par in ESQUEMAS.items()}
    anunciados["enorme"] = objeto(a=ref("T0")) | {"$defs": cruzados}  # entero serían 11! copias

    async def listar(*_):
        return types.ListToolsResult(
            tools=[types.Tool(name=n, input_schema=e) for n, e in anunciados.items()]
        )

    modelo = guion("Hola.")
    with (
        en_loopback(AJENO["crear"](listar).streamable_http_app()) as url,
        herramientas_mcp(url, lecturas=anunciados) as herramientas,
    ):
        Agente(modelo, herramientas).correr("Hola.")
    menu = {h["function"]["name"]: h["function"]["parameters"] for h in modelo.peticiones[0]["tools"]}
    enorme = json.dumps(menu.pop("enorme"))
    assert menu == {nombre: par[1] for nombre, par in ESQUEMAS.items()}
    assert "c11" in enorme and "$ref" not in enorme and len(enorme) <= 20_000


def test_a_un_servidor_de_este_equipo_no_se_va_por_el_proxy(monkeypatch):
    with (
        socket.create_server(("127.0.0.1", 0)) as proxy,
        en_loopback(AJENO["crear"]().streamable_http_app()) as url,
    ):
        for nombre in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(nombre, f"http://127.0.0.1:{proxy.getsockname()[1]}")
        for nombre in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(nombre, raising=False)
        with herramientas_mcp(url, espera=5) as herramientas:
            assert herramientas
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()


def test_llegan_todas_las_paginas_y_cada_nombre_lleva_a_su_herramienta(ajenas):
    largo = AJENO["LARGO"]
    destinos = {
        "a_b": "a_b",
        "a_b_2": "a.b",
        "a_b_3": "a/b",
        largo: largo + "1",
        largo[:59] + "_2": largo + "2",
    }
    assert len(ajenas) == 19
    assert {nombre: ajenas[nombre].funcion().removeprefix("soy ") for nombre in destinos} == destinos
    assert [nombre for nombre, h in ajenas.items() if not h.escribe] == ["a_b_2"]


def test_una_lista_sin_fin_se_corta(monkeypatch):
    monkeypatch.setattr("agente.interfaces.mcp_cliente._TOPE", 5)
    cursores = count()

    async def sin_fin(*_):
        return types.ListToolsResult(tools=[], next_cursor=str(next(cursores)))

    with en_loopback(AJENO["crear"](sin_fin).streamable_http_app()) as url:
        with pytest.raises(EntradaInvalida, match="pasa de 5"), herramientas_mcp(url):
            pass
        assert next(cursores) == 6


def test_si_el_servidor_muere_a_mitad_de_una_escritura_no_se_da_por_no_hecha():
    with herramientas_mcp([sys.executable, PROGRAMA]) as herramientas:
        modelo, compuerta = guion(pide("caerse"), "Vaya."), Compuerta(lambda _: True)
        estado = Agente(modelo, herramientas, compuerta=compuerta).correr("Escribe.")
    assert estado.mensajes[2]["content"].count("No se sabe") == 1
    assert compuerta.registro[1].situacion == "incierta"


def test_por_url_hace_falta_la_clave_y_la_compuerta_sigue_mandando():
    notas = crear_servidor().streamable_http_app()

    async def con_clave(peticion, recibir, enviar):
        admitida = peticion["type"] != "http" or (b"authorization", b"Bearer ficticia") in peticion["headers"]
        await (notas if admitida else PlainTextResponse("No.", 401))(peticion, recibir, enviar)

    clave = {"Authorization": "Bearer ficticia"}
    with en_loopback(con_clave) as url:
        for direccion, cabeceras, queja in ((url, {}, "no da permiso"), (url + "x?k=secreta", clave, "/mcp")):
            with (
                pytest.raises(EntradaInvalida, match=queja) as error,
                herramientas_mcp(direccion, cabeceras=cabeceras),
            ):
                pass
            assert "secreta" not in str(error.value)
        with herramientas_mcp(url, lecturas=["listar_notas"], cabeceras=clave) as herramientas:
            for respuesta, quedan in ((False, ["n1", "n2", "n3"]), (True, ["n2", "n3"])):
                modelo = guion(pide("borrar_nota", nota="n1"), pide("listar_notas"), "Listo.")
                compuerta = Compuerta(lambda _, respuesta=respuesta: respuesta)
                estado = Agente(modelo, herramientas, compuerta=compuerta).correr("Borra n1.")
                assert list(json.loads(estado.mensajes[-2]["content"])) == quedan


def test_un_servidor_que_se_apaga_da_un_fallo_y_despues_una_queja():
    servidor = en_loopback(crear_servidor().streamable_http_app())
    url = servidor.__enter__()
    with herramientas_mcp(url, lecturas=["listar_notas"]) as (listar, borrar):
        servidor.__exit__(None, None, None)
        with pytest.raises(ErrorDeHerramienta, match="no dio un resultado"):
            listar.funcion()
        sin_enviar = Compuerta(lambda _: True).cruzar(borrar, {"nota": "n1"})
        assert sin_enviar.propuesta.situacion == "fallida"
    with pytest.raises(EntradaInvalida, match="está en marcha"), herramientas_mcp(url):
        pass


@pytest.mark.parametrize(
    ("url", "cabeceras", "queja"),
    [
        ("127.0.0.1:8000/mcp", {}, "una URL como"),
        ("http://", {}, "una URL como"),
        ("http://127.0.0.1:puerto/mcp", {}, "una URL como"),
        ("http://127.0.0.1/mcp", {"Authorization": "Bearer x\n"}, "vuelve a copiarla"),
    ],
)
def test_una_direccion_mal_escrita_se_explica_sin_conectar(url, cabeceras, queja):
    with pytest.raises(EntradaInvalida, match=queja), herramientas_mcp(url, cabeceras=cabeceras):
        pass


@pytest.fixture
def notas():
    with en_loopback(crear_servidor().streamable_http_app()) as url:
        yield url


def test_una_escritura_ajena_pasa_por_la_compuerta(notas):
    def borrar(nota, aprobador):
        modelo = guion(pide("borrar_nota", nota=nota), pide("listar_notas"), "Listo.")
        estado = Agente(modelo, herramientas, compuerta=Compuerta(aprobador)).correr("Borra una nota.")
        borrado, lista = (json.loads(e.texto) for e in estado.traza if e.tipo == "observa")
        return borrado, list(lista)

    with herramientas_mcp(notas, lecturas=["listar_notas"]) as herramientas:
        with pytest.raises(ValueError, match="borrar_nota escribe"):
            Agente(guion(), herramientas)
        vistas = []
        borrado, quedan = borrar("n1", vistas.append)
        assert (borrado["error"], quedan) == ("rechazada", ["n1", "n2", "n3"])
        assert (vistas[0].argumentos, vistas[0].vista) == ({"nota": "n1"}, None)
        borrado, quedan = borrar("n1", lambda _: True)
        assert (borrado["aviso"], quedan) == ("sin verificar", ["n2", "n3"])
        assert "No existe esa nota" in borrar("n9", lambda _: True)[0]["detalle"]


def test_lo_que_el_servidor_diga_de_si_mismo_no_cuenta_y_tus_errores_salen_tal_cual(notas):
    with pytest.raises(KeyError), herramientas_mcp(notas) as herramientas:
        assert [h.escribe for h in herramientas] == [True, True]  # listar_notas se anuncia de solo lectura
        raise KeyError
    with (
        pytest.raises(EntradaInvalida, match="Tiene: listar_notas"),
        herramientas_mcp(notas, lecturas=["listar"]),
    ):
        pass


@pytest.mark.parametrize(
    ("orden", "causa"),
    [
        (["no-existe-este-programa"], "no arranca"),
        ([sys.executable, "-c", "print('hola')"], "no arranca"),
        ("python servidor.py", "son listas"),
    ],
)
def test_un_servidor_mal_indicado_se_explica(orden, causa):
    with pytest.raises(EntradaInvalida, match=causa), herramientas_mcp(orden):
        pass


def test_una_escritura_sin_un_argumento_obligatorio_no_llega_a_la_persona():
    with en_loopback(crear_servidor().streamable_http_app()) as url, herramientas_mcp(url) as herramientas:
        modelo, compuerta = guion(pide("borrar_nota", id="n2"), "Vaya."), Compuerta(lambda _: "sí")
        estado = Agente(modelo, herramientas, compuerta=compuerta).correr("Borra n2.")
    assert "Falta «nota»" in str(estado.mensajes) and list(compuerta.registro) == []
