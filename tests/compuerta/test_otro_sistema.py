"""Una tienda con los pedidos en SQLite y los reembolsos por HTTP: un sí, un pago, y nada que no conste."""

import json
import os
import signal
import sqlite3
import sys
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import replace
from http.client import HTTPConnection
from itertools import count

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from agente import EntradaInvalida
from agente.interfaces.aprobacion import texto_de_desenlace, texto_de_propuesta
from agente.interfaces.aprobacion_html import propuesta_html
from agente.modelo import guion, pide
from agente.motor import (
    Agente,
    Cambio,
    Compuerta,
    Contexto,
    ErrorDeHerramienta,
    Registro,
    SinEfecto,
    Vista,
    escritura,
    pausar,
)

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
con_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="Necesita fork.")
VEINTE = {"pedido": 7, "euros": 20}
AVERIAS = ["tarda_antes", "tarda_despues", "503", "503_despues", "202", "402"]


class Tienda:
    """Su registro comparte la conexión de los pedidos, como en la lección 18. No declara nada más."""

    def __init__(self, ruta, servicio):
        self.ruta, self.servicio, self.paso = ruta, servicio, lambda nombre: None
        self.conexion = sqlite3.connect(ruta)
        self.conexion.executescript("PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS apuntes (recibo)")
        self.registro = Registro(self.conexion)

    def pedir(self, metodo, ruta, cuerpo=None, cabeceras=None):
        tarda = metodo == "POST" and str(self.servicio.averia).startswith("tarda")
        self.servicio.atendido.clear()
        self.paso(f"antes del {metodo}")
        with closing(HTTPConnection("127.0.0.1", self.servicio.server_port)) as conexion:
            conexion.request(metodo, ruta, cuerpo and json.dumps(cuerpo), cabeceras or {})
            if tarda:  # no va a contestar: se espera a que la tenga, y después muy poco
                self.servicio.atendido.wait()
                conexion.sock.settimeout(0.001)
            respuesta = conexion.getresponse()
            codigo, datos = respuesta.status, json.load(respuesta)
        self.paso(f"tras el {metodo}")
        if codigo == 402:
            raise SinEfecto("sin_fondos", "La cuenta no tiene fondos.")
        if codigo == 503:
            raise ErrorDeHerramienta("servicio_caido", "El servicio de pagos no responde.")
        return datos

    def releer(self, pedido):
        return self.pedir("GET", f"/pedidos/{pedido}")["devuelto"]


@escritura
def reembolsar(
    ctx: Contexto[Tienda], pedido: int, euros: int, nota: str = "", simular: bool = False
) -> Vista:
    """Devuelve parte de un pedido."""
    antes = ctx.datos.releer(pedido)
    vista = Vista(cambios=[Cambio(objeto=pedido, antes=antes, despues=antes + euros)])
    if not simular:
        pago = {"pedido": pedido, "euros": euros}
        vista.recibo = ctx.datos.pedir("POST", "/reembolsos", pago, {"Idempotency-Key": ctx.clave})["id"]
        ctx.datos.conexion.execute("INSERT INTO apuntes VALUES (?)", [vista.recibo])
    return vista


def morir_en(tienda, cual, accion):
    """Hace `accion` en otro proceso, que muere en el paso de ese nombre o número. Dice si llegó a morir."""
    if pid := os.fork():
        codigo = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        assert codigo in (0, -signal.SIGKILL)
        return codigo != 0
    try:
        suya, numeros = Tienda(tienda.ruta, tienda.servicio), count()
        suya.paso = lambda nombre: cual in (nombre, next(numeros)) and os.kill(os.getpid(), signal.SIGKILL)
        suya.conexion.set_trace_callback(lambda sql: sql.startswith("SELECT") or suya.paso(sql))
        accion(suya)
        os._exit(0)
    finally:
        os._exit(1)


@pytest.fixture
def tienda(tmp_path, servicio):
    tienda = Tienda(tmp_path / "tienda.db", servicio)
    with closing(tienda.conexion):
        yield tienda


@pytest.fixture
def vistas():
    return []


@pytest.fixture
def compuerta(tienda, vistas):
    return Compuerta(lambda propuesta: vistas.append(propuesta) or "sí", tienda, quien="Ana")


def con_averia(compuerta, averia, llamada=VEINTE):
    compuerta.almacen.servicio.averia = averia
    return compuerta.cruzar(reembolsar, llamada)


def test_el_recibo_llega_al_registro_y_al_modelo(compuerta, servicio):
    for recibo in ("R-1", "R-2"):  # dos pagos iguales, cada uno con su sí, son dos pagos
        desenlace = compuerta.cruzar(reembolsar, VEINTE)
        assert desenlace.resumen() == {"hecho": True, "cambiados": 1, "recibo": recibo}
    assert [(p.situacion, p.recibo) for p in compuerta.registro] == [("verificada", f"R-{n}") for n in "12"]
    assert "Recibo: R-2" in texto_de_desenlace(desenlace.propuesta) and servicio.devuelto(7) == 40


@con_fork
def test_si_el_proceso_muere_tras_pagar_al_reanudar_no_se_paga_otra_vez(tienda, servicio):
    def agente(tienda, *turnos):
        return Agente(guion(*turnos), [reembolsar], tienda, compuerta=Compuerta(pausar, tienda))

    estado = agente(tienda, pide("reembolsar", **VEINTE)).correr("Devuelve 20.")
    Compuerta(None, tienda).decidir(estado.propuesta, "sí")
    assert morir_en(tienda, "tras el POST", lambda suya: agente(suya, "Ya.").correr(None, estado))
    assert "no consta cómo acabó" in texto_de_desenlace(tienda.registro[1])
    agente(tienda, "Ya.").correr(None, estado)
    assert "ya se gastó" in (leido := estado.mensajes[-2]["content"]) and "No se sabe" in leido
    assert (servicio.devuelto(7), tienda.registro[1].situacion) == (20, "incierta")
    assert Compuerta(None, tienda).zanjar(1).situacion == "verificada"


@pytest.mark.parametrize("averia", ["tarda_despues", "503_despues"])
def test_tras_un_error_lo_que_se_ve_hecho_lo_zanja_una_persona(compuerta, servicio, averia):
    assert con_averia(compuerta, averia).error == "incierta"
    with pytest.raises(ErrorDeHerramienta, match="--zanjar 1"):
        compuerta.cruzar(reembolsar, VEINTE)
    assert compuerta.zanjar(1).situacion == "verificada" and servicio.devuelto(7) == 20


@escritura
def saldar(ctx: Contexto[Tienda], pedidos: list[int], confirma: bool, simular: bool = False) -> Vista:
    """Apunta cada pedido y después lo paga. Con el 8 no hay fondos."""
    cambios = [Cambio(objeto=pedido, antes=ctx.datos.releer(pedido), despues=1) for pedido in pedidos]
    for pedido in [] if simular else pedidos:
        ctx.datos.conexion.execute("REPLACE INTO apuntes (rowid) VALUES (?)", [pedido])
        if confirma:
            ctx.datos.conexion.commit()
        ctx.datos.servicio.averia = "402" if pedido == 8 else None
        clave = {"Idempotency-Key": f"{ctx.clave}/{pedido}"}
        ctx.datos.pedir("POST", "/reembolsos", {"pedido": pedido, "euros": 20}, clave)
    return Vista(cambios=cambios)


@pytest.mark.parametrize(("pedidos", "confirma"), [([8], True), ([7, 8], False)], ids=["commit", "lote"])
def test_releer_solo_la_copia_local_no_prueba_lo_que_paso_fuera(compuerta, tienda, pedidos, confirma):
    tienda.releer = lambda pedido: len(tienda.registro.filas("SELECT * FROM apuntes WHERE rowid = ?", pedido))
    for _ in range(2):
        desenlace = compuerta.cruzar(saldar, {"pedidos": pedidos, "confirma": confirma})
        assert desenlace.propuesta.aviso or desenlace.error == "incierta"
    assert tienda.registro[1].situacion == "incierta" and tienda.servicio.devuelto(7) == 20 * (7 in pedidos)


def test_un_pago_fuera_del_if_se_para_al_pedir_la_clave(compuerta, servicio):
    descuidada = replace(reembolsar, funcion=lambda simular, **resto: reembolsar.funcion(**resto))
    with pytest.raises(ErrorDeHerramienta, match="if not simular"):
        compuerta.cruzar(descuidada, VEINTE)
    assert not servicio.recibidas


def test_un_reintento_sin_verificar_tambien_gasta_su_clave(compuerta, servicio):
    @escritura
    def pagar(ctx: Contexto[Tienda], pedido: int, euros: int) -> None:
        """Paga, sin vista previa."""
        pago = {"pedido": pedido, "euros": euros}
        ctx.datos.pedir("POST", "/reembolsos", pago, {"Idempotency-Key": ctx.clave})

    servicio.averia = "503"
    assert [compuerta.cruzar(pagar, VEINTE).hecho for _ in range(3)] == [False, True, True]
    assert servicio.devuelto(7) == 40 and not compuerta.registro.en("incierta")


def test_un_reintento_que_no_envia_la_clave_no_zanja_el_primer_intento(compuerta, tienda, servicio):
    def sin_clave(ctx, simular, **resto):
        return reembolsar.funcion(Contexto(ctx.datos), simular=simular, **resto)

    for servicio.averia in ("tarda_antes", None):
        compuerta.cruzar(replace(reembolsar, funcion=sin_clave), VEINTE)
    assert compuerta.zanjar(1).situacion == "incierta" and tienda.registro[2].situacion == "verificada"


@pytest.mark.parametrize(("otra_peticion", "preguntas"), [(False, 1), (True, 2)])
def test_un_si_devuelto_solo_vale_en_su_peticion(tienda, servicio, vistas, otra_peticion, preguntas):
    def aprobador(propuesta):
        servicio.caido = not vistas
        vistas.append(propuesta)
        return "sí"

    def ver(evento):
        servicio.caido = False

    pago = pide("reembolsar", **VEINTE)
    modelo = guion(pago, *["No responde."] * otra_peticion, pago, "Ya.")
    agente = Agente(modelo, [reembolsar], tienda, compuerta=Compuerta(aprobador))
    estado = agente.correr("Devuelve 20.", ver=ver)
    if otra_peticion:
        agente.correr("Déjalo.", estado)
    assert (len(vistas), servicio.devuelto(7)) == (preguntas, 20)


@pytest.mark.parametrize(("averia", "llego"), [("tarda_antes", True), ("503", False)])
def test_sobre_otros_datos_una_incierta_no_se_repite_sin_zanjarla(compuerta, servicio, averia, llego):
    assert "--zanjar 1" in texto_de_desenlace(con_averia(compuerta, averia).propuesta)
    servicio.liquidar()
    assert compuerta.cruzar(reembolsar, VEINTE | {"euros": 30}).hecho
    with pytest.raises(ErrorDeHerramienta, match="--zanjar 1"):
        compuerta.cruzar(reembolsar, VEINTE)
    compuerta.zanjar(1, llego)
    tercera = compuerta.cruzar(reembolsar, VEINTE).propuesta
    assert (tercera.situacion, servicio.devuelto(7)) == ("verificada", 50 + 20 * llego)


def test_si_llego_entre_tanto_ni_se_pregunta_ni_se_envia(compuerta, servicio, vistas):
    con_averia(compuerta, "tarda_antes")
    servicio.liquidar()
    assert "no se repite" in compuerta.cruzar(reembolsar, VEINTE).resumen()["aviso"]
    assert len(vistas) == len(servicio.recibidas) == 1


@pytest.mark.parametrize("averia", ["tarda_antes", "503", "202"])
def test_el_reintento_de_una_incierta_paga_una_sola_vez(compuerta, servicio, vistas, averia):
    primera = con_averia(compuerta, averia)
    assert not primera.hecho and primera.propuesta.situacion == "incierta"
    assert "cambiado nada" not in primera.detalle + texto_de_desenlace(primera.propuesta)
    segunda = compuerta.cruzar(reembolsar, VEINTE)
    servicio.liquidar()
    assert segunda.hecho and servicio.devuelto(7) == 20 and not compuerta.registro.en("incierta")
    assert texto_de_propuesta(vistas[1]).startswith("ATENCIÓN: No se sabe si llegó a hacerse la propuesta 1")
    assert propuesta_html(vistas[1]).index("reintento") < propuesta_html(vistas[1]).index("reembolsar")


def test_si_llega_tarde_tampoco_se_repite_aunque_el_servicio_no_mire_la_clave(compuerta, servicio):
    servicio.mira_la_clave = False
    con_averia(compuerta, "tarda_antes")
    reintento = compuerta.proponer(reembolsar, VEINTE)
    servicio.liquidar()
    assert (
        compuerta.aplicar(compuerta.decidir(reintento.id, "sí").id, reembolsar, VEINTE).error
        == "estado_movido"
    )
    assert compuerta.cruzar(reembolsar, VEINTE).hecho and servicio.devuelto(7) == 20


def test_se_avisa_en_los_mismos_objetos_y_un_no_no_dice_que_no_paso_nada(compuerta):
    con_averia(compuerta, "tarda_antes")
    assert not compuerta.proponer(reembolsar, VEINTE | {"pedido": 8}).aviso
    otra = compuerta.proponer(reembolsar, VEINTE | {"euros": 5})
    assert "puede sumarse" in otra.aviso and otra.clave != compuerta.registro[1].clave
    compuerta.decidir(otra.id, "no")
    assert "incierta la propuesta 1" in compuerta.aplicar(otra.id, reembolsar, otra.argumentos).detalle


def test_un_si_dado_sin_ver_el_aviso_no_vale(compuerta, servicio):
    gemela = VEINTE | {"nota": "otra"}
    id = compuerta.decidir(compuerta.proponer(reembolsar, gemela).id, "sí").id
    con_averia(compuerta, "tarda_antes")
    assert compuerta.aplicar(id, reembolsar, gemela).error == "estado_movido" and not servicio.efectos


def test_con_el_servicio_caido_sale_su_error_y_el_si_sigue_valiendo(compuerta, servicio, vistas):
    id = compuerta.decidir(compuerta.proponer(reembolsar, VEINTE).id, "sí").id
    servicio.caido = True
    desenlace = compuerta.aplicar(id, reembolsar, VEINTE)
    assert (desenlace.error, desenlace.propuesta.situacion) == ("servicio_caido", "aprobada")
    servicio.caido = False
    desenlace = compuerta.cruzar(reembolsar, VEINTE)
    assert (desenlace.propuesta.id, desenlace.propuesta.decision.quien, vistas) == (id, "Ana", [])
    assert desenlace.hecho and servicio.devuelto(7) == 20


def test_una_negativa_segura_es_un_fallo_y_no_deja_nada_que_zanjar(compuerta):
    desenlace = con_averia(compuerta, "402")
    assert desenlace.error == "fallida" and "fondos" in desenlace.detalle
    assert not compuerta.proponer(reembolsar, VEINTE).aviso


@pytest.mark.parametrize(("hecha", "situacion"), [(True, "sin_verificar"), (False, "fallida")])
def test_no_verla_no_prueba_nada_y_hace_falta_la_palabra_de_alguien(compuerta, hecha, situacion):
    for _ in range(2):
        con_averia(compuerta, "503")
    assert compuerta.zanjar(1).situacion == "incierta"
    with pytest.raises(EntradaInvalida, match="True"):
        compuerta.zanjar(1, "no")
    assert "Según Luis" in texto_de_desenlace(compuerta.zanjar(1, hecha, quien="Luis"))
    assert [(p.situacion, p.historia[-1].quien) for p in compuerta.registro] == [(situacion, "Luis")] * 2
    with pytest.raises(EntradaInvalida, match="no está incierta"):
        compuerta.zanjar(1, not hecha)


def test_la_relectura_puede_mas_que_la_palabra_salvo_que_pueda_ser_de_otra(compuerta):
    con_averia(compuerta, "tarda_antes")
    compuerta.almacen.servicio.liquidar()
    assert compuerta.zanjar(1, hecha=False).situacion == "verificada"
    perdida = con_averia(compuerta, "503").propuesta
    assert compuerta.cruzar(reembolsar, VEINTE | {"nota": "otra"}).hecho
    assert compuerta.zanjar(perdida.id).situacion == "incierta"


LLAMADAS = st.fixed_dictionaries(
    {"pedido": st.sampled_from([7, 7, 8]), "euros": st.just(20), "nota": st.sampled_from(["", "", "otra"])}
)


class Mundo(RuleBasedStateMachine):
    """Coteja todo lo que se cuenta con los efectos que ha contado el servicio."""

    def __init__(self, carpeta, servicio, cuenta):
        super().__init__()
        servicio.vaciar()
        cuenta["partidas"] += 1
        self.servicio, self.cuenta = servicio, cuenta
        self.tienda = Tienda(carpeta / f"{cuenta['partidas']}.db", servicio)
        self.compuerta, self.ids = Compuerta(None, self.tienda), []
        self.envios = Counter()  # los POST que ha causado cada propuesta

    def teardown(self):
        self.servicio.liquidar()
        self.lo_contado_es_lo_ocurrido()
        self.cuenta["efectos"] += len(self.servicio.efectos)
        self.tienda.conexion.close()

    def enviados(self, clave):
        return [pago for pago in self.servicio.efectos + self.servicio.cola if pago[0] == clave]

    @contextmanager
    def aplicando(self, id):
        antes, tenia_un_si = len(self.servicio.recibidas), self.tienda.registro[id].situacion == "aprobada"
        yield
        self.envios[id] += (nuevos := len(self.servicio.recibidas) - antes)
        assert tenia_un_si or not nuevos
        self.servicio.averia, self.servicio.caido = None, False

    @rule(llamada=LLAMADAS, respuesta=st.sampled_from(["sí", "sí", "sí", "no"]))
    def proponer(self, llamada, respuesta):
        try:
            propuesta = self.compuerta.proponer(reembolsar, llamada)
        except ErrorDeHerramienta as error:
            assert error.fallo.error == "sin_zanjar"
            return
        if propuesta.situacion == "pendiente":
            inciertas = [p for p in self.tienda.registro if p.situacion == "incierta"]
            suyas = [p for p in inciertas if p.argumentos["pedido"] == llamada["pedido"]]
            assert bool(propuesta.aviso) == bool(suyas)
            assert all((p.clave == propuesta.clave) == (p.argumentos == llamada) for p in suyas)
            self.cuenta["reintentos"] += bool(propuesta.reintenta)
        self.ids.append(self.compuerta.decidir(propuesta.id, respuesta).id)

    @precondition(lambda self: self.ids)
    @rule(atras=st.sampled_from([1, 1, 1, 2, 3]), averia=st.sampled_from([None, None, "caido", *AVERIAS]))
    def aplicar(self, atras, averia):
        id = self.ids[-atras:][0]
        self.servicio.caido, self.servicio.averia = averia == "caido", averia
        with self.aplicando(id):
            desenlace = self.compuerta.aplicar(id, reembolsar, self.tienda.registro[id].argumentos)
        self.cuenta[getattr(desenlace, "error", "hecho")] += 1
        assert desenlace.propuesta.historia == self.tienda.registro[id].historia
        if "cambiado nada" in getattr(desenlace, "detalle", ""):
            assert not self.enviados(desenlace.propuesta.clave)

    @rule(llamada=LLAMADAS, averia=st.sampled_from([*AVERIAS, "caido"]))
    def pagar_con_mala_suerte(self, llamada, averia):
        self.proponer(llamada, "sí")
        self.aplicar(1, averia)

    @rule(llamada=LLAMADAS)
    def llega_tarde_tras_el_si(self, llamada):
        self.proponer(llamada, "sí")
        self.liquidar()
        self.aplicar(1, None)

    @rule(llamada=LLAMADAS, paso=st.integers(0, 22))
    def morir(self, llamada, paso):
        self.proponer(llamada, "sí")
        with self.aplicando(id := self.ids[-1]):
            murio = morir_en(
                self.tienda, paso, lambda suya: Compuerta(None, suya).aplicar(id, reembolsar, llamada)
            )
        self.cuenta["muertes"] += murio
        self.aplicar(1, None)

    @rule()
    def liquidar(self):
        self.servicio.liquidar()

    @rule(pregunta=st.booleans())
    def zanjar(self, pregunta):
        """Quien da su palabra ha llamado antes al servicio de pagos, y dice la verdad."""
        for propuesta in self.tienda.registro.en("incierta")[:1]:
            if pregunta:
                self.servicio.liquidar()
            self.compuerta.zanjar(propuesta.id, bool(self.enviados(propuesta.clave)) if pregunta else None)

    @invariant()
    def lo_contado_es_lo_ocurrido(self):
        self.cuenta["pasos"] += 1
        assert max(self.envios.values(), default=0) <= 1
        propuestas = list(self.tienda.registro)
        abiertas = ("incierta", "sin_verificar", "verificada")
        constan = {p.clave for p in propuestas if p.situacion in abiertas}
        assert {clave for clave, *_ in self.servicio.efectos + self.servicio.cola} <= constan
        for propuesta in propuestas:
            if propuesta.situacion in abiertas[1:]:
                assert self.enviados(propuesta.clave)
                assert all(p.vista == propuesta.vista for p in propuestas if p.clave == propuesta.clave)
            if "cambiado nada" in texto_de_desenlace(propuesta):
                assert not self.enviados(propuesta.clave)


@con_fork
@pytest.mark.lenta
def test_ningun_si_causa_dos_efectos_ni_se_niega_ninguno(tmp_path, servicio):
    cuenta = Counter()
    ajustes = settings(
        max_examples=30,
        stateful_step_count=25,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(18)(lambda: Mundo(tmp_path, servicio, cuenta)), settings=ajustes)
    print(dict(cuenta), file=sys.stderr)
    assert cuenta["efectos"] and cuenta["incierta"] and cuenta["muertes"] and cuenta["reintentos"]


@con_fork
@pytest.mark.lenta
def test_morir_en_cada_paso_e_insistir_paga_una_vez(tmp_path, servicio):
    cuenta, vistos = Counter(), set()
    for paso in count():
        mundo = Mundo(tmp_path, servicio, cuenta)
        mundo.morir(VEINTE | {"nota": ""}, paso)
        vistos.add((mundo.tienda.registro[1].situacion, len(servicio.efectos)))
        if mundo.tienda.registro[1].situacion == "incierta":
            assert Compuerta(lambda _: "sí", mundo.tienda).cruzar(reembolsar, VEINTE).hecho
        mundo.teardown()
        assert servicio.devuelto(7) == 20
        if cuenta["muertes"] == paso:
            break
    assert vistos == {("incierta", 0), ("incierta", 1), ("sin_verificar", 1), ("verificada", 1)}
