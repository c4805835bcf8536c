"""Un hilo que ya no cabe: qué se envía, en qué orden se cede y qué hacen con ello servidores estrictos."""

import json
import random
import re
import sys
from copy import deepcopy
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest
from openai import OpenAI

from agente.modelo import guion, pide, vivo
from agente.motor import Agente, Estado, Limites, Llamada, lectura
from agente.motor.hilo import ACORTADO, medir, recortar

NORMAS = "Atiendes una tienda ficticia."


@lectura
def pedido(numero: int, lineas: int = 30) -> str:
    """Las líneas de un pedido."""
    return f"Pedido {numero}. " + "Una taza de loza azul. " * lineas


def bien_formado(hilo):
    """Lo que exige el servidor más estricto: turnos alternos, y cada resultado tras su llamada."""
    esperados, anterior = [], "assistant"
    for mensaje in hilo[hilo[0]["role"] == "system" :]:
        rol = mensaje["role"]
        if rol == "tool":
            if not esperados or esperados.pop(0) != mensaje["tool_call_id"]:
                return False
        elif esperados or (rol == "user") != (anterior == "assistant"):
            return False
        else:
            esperados = [llamada["id"] for llamada in mensaje.get("tool_calls", [])]
        anterior = rol
    return not esperados


class Servidor(BaseHTTPRequestHandler):
    """Tiene 4096 tokens. Con más, se queja; o, como Ollama, tira los mensajes viejos sin decirlo."""

    def do_POST(self):
        cuerpo = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        hilo, servidor = cuerpo["messages"], self.server
        servidor.hilos.append(list(hilo))
        if not bien_formado(hilo):
            return self.responder(400, {"error": {"message": "Expected a different role or tool_call_id."}})
        while (tokens := len(json.dumps(hilo)) // servidor.letras_por_token) > 4096:
            if not servidor.calla:
                queja = f"This model's maximum context length is 4096 tokens. You requested {tokens}."
                return self.responder(400, {"error": {"message": queja, "code": "context_length_exceeded"}})
            del hilo[1]
        mensaje = {"role": "assistant", "content": "Atendido. " * 12}
        if pedidos := re.fullmatch(r"Mira (\{.*\})", hilo[-1]["content"]):
            funcion = {"name": "pedido", "arguments": pedidos[1]}
            llamadas = [
                {"id": f"{len(servidor.hilos)}{n}", "type": "function", "function": funcion} for n in "ab"
            ]
            mensaje = {"role": "assistant", "content": None, "tool_calls": llamadas}
        uso = {"prompt_tokens": tokens, "completion_tokens": 30, "total_tokens": tokens + 30}
        self.responder(
            200, {"choices": [{"index": 0, "message": mensaje, "finish_reason": "stop"}], "usage": uso}
        )

    def responder(self, codigo, datos):
        cuerpo = json.dumps(datos).encode()
        self.send_response(codigo)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(cuerpo)))
        self.end_headers()
        self.wfile.write(cuerpo)

    def log_message(self, *_):
        pass


@pytest.fixture
def servidor():
    with HTTPServer(("127.0.0.1", 0), Servidor) as http:
        http.hilos, http.calla, http.letras_por_token = [], False, 3
        http.url = f"http://127.0.0.1:{http.server_port}/v1"
        Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        yield http
        http.shutdown()


def tienda(servidor, cliente=None, **opciones):
    cliente = cliente or vivo("ficticio", url=servidor.url)
    return Agente(cliente, [pedido], instrucciones=NORMAS, modelo="ficticio", **opciones)


def mensaje(n):
    return f"Mensaje {n}. " + "Y otra cosa más. " * 20 if n % 3 else f'Mira {{"numero": {n}}}'


def charla(intercambios):
    estado = Estado(mensajes=[{"role": "system", "content": NORMAS}])
    for n in range(intercambios):
        estado.pedir(f"Pregunta {n}. " + "Por favor. " * 20)
        estado.anotar("", [Llamada(nombre="pedido")])
        estado.contestar(str(n % 10) * 2000)
        estado.anotar(f"Respuesta {n}", [])
    return estado


def pasos_de_python(trabajo):
    """Las líneas del motor que se ejecutan: mide el trabajo sin mirar el reloj."""
    lineas, anterior = 0, sys.gettrace()

    def contar(marco, *_):
        nonlocal lineas
        if "motor" in marco.f_code.co_filename:
            lineas += 1
            return contar

    sys.settrace(contar)
    try:
        trabajo()
    finally:
        sys.settrace(anterior)
    return lineas


@pytest.mark.lenta
def test_quinientos_mensajes_en_4096_tokens_cuestan_lo_mismo_al_final_que_al_principio(servidor):
    agente, estado, costes = tienda(servidor), Estado(), []

    def hablar(desde, hasta):
        for n in range(desde, hasta):
            assert agente.correr(mensaje(n), estado).fin.motivo == "terminado", estado.fin.texto

    for desde, hasta in ((0, 50), (62, 488)):
        hablar(desde, hasta)
        antes = len(servidor.hilos)
        lineas = pasos_de_python(lambda: hablar(hasta, hasta + 12))  # noqa: B023
        costes.append((lineas, len(json.dumps(servidor.hilos[antes:]))))
    assert all(0 < tarde < 1.2 * pronto for pronto, tarde in zip(*costes, strict=True))
    assert [m["content"] for m in estado.mensajes if m["role"] == "user"] == [mensaje(n) for n in range(500)]
    assert len(servidor.hilos) - sum(e.tipo == "piensa" for e in estado.traza) <= 3  # los envíos perdidos
    assert all(hilo[0]["content"] == NORMAS for hilo in servidor.hilos)


@pytest.mark.parametrize("calla", [False, True], ids=["se queja", "recorta en silencio"])
@pytest.mark.parametrize("a_secas", [False, True], ids=["del curso", "OpenAI a secas"])
def test_si_no_cupo_encoge_y_la_conversacion_guardada_lo_recuerda(servidor, tmp_path, calla, a_secas):
    servidor.calla = calla
    agente = tienda(servidor, OpenAI(base_url=servidor.url, api_key="ficticia") if a_secas else None)
    estado = charla(20)
    entero = deepcopy(estado.mensajes)
    assert agente.correr("Hola", estado).fin.motivo == "terminado"
    assert len(servidor.hilos) > 1 and len(json.dumps(servidor.hilos[-1])) // 3 <= 4096
    assert estado.mensajes[: len(entero)] == entero and "acortados" in estado.traza[-2].omitido
    estado.guardar(tmp_path / "charla.json")
    servidor.hilos.clear()
    assert agente.correr("Adiós", Estado.cargar(tmp_path / "charla.json")).fin.motivo == "terminado"
    assert len(servidor.hilos) == 1


def test_si_el_servidor_olvida_poco_a_poco_se_nota_en_cuanto_su_cuenta_deja_de_crecer(servidor):
    servidor.calla = True
    agente, estado = tienda(servidor), Estado()
    for n in range(40):
        assert agente.correr(mensaje(n), estado).fin.motivo == "terminado"
    assert 1 <= sum(len(json.dumps(hilo)) // 3 > 4096 for hilo in servidor.hilos) <= 3
    assert estado.traza[-2].omitido


def test_una_peticion_que_no_cabe_ni_sola_falla_sin_estropear_la_conversacion(servidor):
    agente, estado = tienda(servidor), charla(2)
    fin = agente.correr("Lee esto. " * 2000, estado).fin
    assert (fin.motivo, estado.cabe) == ("error", 0) and "no cabe" in fin.texto
    assert agente.correr("Perdona.", estado).fin.motivo == "terminado"


def test_unos_resultados_mayores_que_el_contexto_llegan_acortados(servidor):
    estado = tienda(servidor).correr('Mira {"numero": 1, "lineas": 500}')
    assert estado.fin.motivo == "terminado" and ACORTADO not in estado.mensajes[3]["content"]
    assert all(len(m["content"]) > 3000 and m["content"].endswith(ACORTADO) for m in servidor.hilos[-1][3:])


@pytest.mark.parametrize(
    "eventos", [1, 3, 4, 6], ids=["sin turno", "sin resultado", "a medias", "tras un resultado"]
)
def test_tras_cualquier_parada_un_servidor_estricto_admite_otra_peticion(servidor, eventos):
    agente, estado = tienda(servidor), Estado()
    list(zip(range(eventos), agente.pasos(mensaje(0), estado), strict=False))
    for peticion in ("Déjalo.", mensaje(3)):
        assert agente.correr(peticion, estado).fin.motivo == "terminado"
    assert not any(e.omitido for e in estado.traza if e.tipo == "piensa")


def test_de_fabrica_se_envian_unos_16000_tokens_y_la_traza_lo_dice():
    corta = Agente(guion("Ya."), [pedido]).correr("Hola", charla(20))
    assert "omitido" not in corta.model_dump_json() and "cabe" not in corta.model_dump()
    piensa = Agente(guion("Ya."), [pedido]).correr("Hola", charla(300)).traza[-2]
    assert 14_000 < piensa.tokens_entrada < 18_000
    assert re.search(r"mensajes omitidos: \d+, resultados acortados: \d+", piensa.omitido)


def test_cede_por_orden():
    estado = charla(3)
    estado.pedir("Ahora")
    for letra in "abc":
        estado.anotar("", [Llamada(nombre="pedido")])
        estado.contestar(letra * 2000)

    def resultados(tokens):
        """Uno por resultado; con un punto, los acortados."""
        textos = [m["content"] for m in recortar(estado.mensajes, tokens) if m["role"] == "tool"]
        return " ".join(t[0] + "." * t.endswith(ACORTADO) for t in textos)

    assert list(dict.fromkeys(map(resultados, range(3800, 0, -20)))) == [
        *("0 1 2 a b c", "0. 1 2 a b c", "0. 1. 2 a b c", "0. 1. 2. a b c"),
        *("1. 2. a b c", "2. a b c", "a b c"),
        *("a. b c", "a. b. c", "b. c", "c", "c."),
    ]


def test_con_cualquier_hilo_y_cualquier_tope_lo_enviado_es_valido_y_cabe():
    azar = random.Random(19)
    for _ in range(300):
        estado = Estado(mensajes=[{"role": "system", "content": NORMAS}] * azar.randrange(2))
        for n in range(azar.randint(1, 6)):
            if n:
                estado.anotar("r" * azar.randrange(600), [])
            estado.pedir(peticion := f"{n}" + "p" * azar.randrange(600))
            for _ in range(azar.randrange(4)):
                estado.anotar("", [Llamada(nombre="pedido") for _ in range(azar.randint(1, 3))])
                while estado.pendientes:
                    estado.contestar("x" * azar.choice([0, 100, 245, 900, 5000]))
        hilo, tokens = deepcopy(estado.mensajes), azar.randrange(-50, 4000)
        enviado = recortar(estado.mensajes, tokens)
        assert estado.mensajes == hilo and bien_formado(enviado)
        assert [m for m in enviado if m["role"] == "user"][-1]["content"] == peticion
        assert enviado[0] == hilo[0] or hilo[0]["role"] != "system"
        assert medir(enviado) <= tokens or enviado == recortar(hilo, 0) == recortar(enviado, 0)
        assert enviado == hilo or medir(hilo) > tokens


def test_tu_funcion_decide_que_se_envia_y_no_toca_el_estado():
    def solo_lo_ultimo(hilo, tokens, ctx):
        del hilo[1:-1]
        hilo[0]["content"] = "Otras normas."
        return hilo

    cliente = guion("Ya.")
    estado = Agente(cliente, [], recorte=solo_lo_ultimo).correr("Hola", charla(2))
    assert [m["content"] for m in cliente.peticiones[0]["messages"]] == ["Otras normas.", "Hola"]
    assert estado.mensajes[:9] == charla(2).mensajes and "omitidos: 8" in estado.traza[-2].omitido


@pytest.mark.parametrize(
    ("recorte", "dice"),
    [
        (lambda hilo, *_: hilo[-3:], "separa una llamada de su resultado"),
        (lambda hilo, *_: [m for m in hilo if m["role"] != "tool"], "separa una llamada de su resultado"),
        (lambda hilo, *_: None, "una lista de mensajes"),
        (lambda hilo, *_: ["resumen", hilo[-1]], "una lista de mensajes"),
        (lambda hilo, *_: hilo[:1], "con la petición"),
    ],
)
def test_un_recorte_mal_hecho_se_explica_y_no_se_envia(recorte, dice):
    cliente = guion()
    fin = Agente(cliente, [], recorte=recorte).correr("Hola", charla(2)).fin
    assert fin.motivo == "error" and dice in fin.texto and cliente.peticiones == []


def receta(titulo):
    manual = (Path(__file__).parents[2] / "docs" / "motor.md").read_text(encoding="utf-8")
    nombres = {}
    exec(re.search(rf"{titulo}\n.*?```python\n(.*?)```", manual, re.S)[1], nombres)
    return nombres


def test_la_receta_de_resumir_recuerda_lo_viejo_y_paga_cada_resumen_una_vez():
    resumidos = []

    def modelo(peticion):
        hilo = peticion["messages"]
        if "tools" in peticion:
            assert bien_formado(hilo)
            return pide("pedido", numero=1) if hilo[-1]["role"] == "user" else "Atendido."
        resumidos.append(hilo[-1]["content"])
        return "Se llama Ana." if "Ana" in resumidos[-1] else "Nada."

    cliente, estado = guion(modelo, repetir=True), Estado()
    resumir = receta("Resumir en vez de olvidar")["resumidor"]()
    agente = Agente(cliente, [pedido], instrucciones=NORMAS, limites=Limites(hilo=1500), recorte=resumir)
    pagados = sum(agente.correr(m, estado).fin.tokens for m in ["Soy Ana.", *map(mensaje, range(24))])
    enviado = cliente.peticiones[-1]["messages"]
    assert enviado[0]["content"].startswith(NORMAS) and "Se llama Ana." in str(enviado)
    assert "Soy Ana." not in str(enviado) and estado.mensajes[1]["content"] == "Soy Ana."
    assert 1 < len(resumidos) == len(set(resumidos)) < 13
    assert pagados > sum(e.tokens_entrada + e.tokens_salida for e in estado.traza if e.tipo == "piensa")
    agente.correr("Soy Luis.")
    assert "Ana" not in str(cliente.peticiones[-1])


def test_la_receta_de_delegar_funciona():
    investigar = receta("Delegar en otro agente")["investigar"]
    cliente = guion(
        pide("investigar", pregunta="¿Plazo?"), pide("leer_norma", tema="plazo"), "30 días.", "Ya."
    )
    observa = Agente(cliente, [investigar], {"plazo": "Hay 30 días."}).correr("Hola").traza[3]
    assert (observa.texto, cliente.peticiones[2]["messages"][-1]["content"]) == ("30 días.", "Hay 30 días.")
