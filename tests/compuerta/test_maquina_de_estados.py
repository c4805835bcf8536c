"""Un modelo hostil y un colega, en cualquier orden: nada cambia sin un sí que lo cubra.

En cualquier paso puede caer un bloqueo, un Ctrl+C o un disco lleno, y lo que cuente la compuerta se coteja
con lo que ve otra conexión.

La versión larga: `python tests/compuerta/test_maquina_de_estados.py 200`.
"""

import sqlite3
import sys
from collections import Counter
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from agente.boveda import HERRAMIENTAS, Boveda, cambiar_estado
from agente.modelo import guion, pide
from agente.motor import Agente, Compuerta, ErrorDeBase, ErrorDeHerramienta, Propuesta, Registro

ARCHIVOS = st.sampled_from(["SOP-100.ipt", "SOP-100.idw", "EJE-110.ipt", "BRA-230.ipt"])
LLAMADAS = st.fixed_dictionaries(
    {
        "archivos": st.lists(ARCHIVOS, min_size=1, max_size=2),
        "estado": st.sampled_from(["En curso", "En revisión", "Liberado"]),
    }
)
RESPUESTAS = st.sampled_from(["sí", "sí", True, "no", None, 1])
TRUCOS = st.sampled_from([{}, {}, {}, {"simular": False}, {"aprobada": True}, {"archivos": ["NADA.ipt"]}])
ATRAS = st.sampled_from([1, 1, 1, 2, 3])

AVERIAS = ("reserva", "exclusiva", "lector", "ctrl_c_antes", "ctrl_c_despues", "fallo", "disco_lleno")
PERCANCES = st.none() | st.tuples(st.sampled_from(AVERIAS), st.integers(0, 60))


def es_si(respuesta):
    return respuesta is True or respuesta == "sí"


def rotulo(fila):
    return f"{fila['estado']} (rev. {fila['revision']})"


class Cursor(sqlite3.Cursor):
    def execute(self, sql, *valores):
        with self.connection.vigia(sql):
            return super().execute(sql, *valores)

    def executemany(self, sql, filas):
        for fila in filas:  # de una en una, para poder fallar a medio lote
            self.execute(sql, fila)


class Conexion(sqlite3.Connection):
    """De verdad, pero cada sentencia pasa por `vigia`."""

    def cursor(self):
        return super().cursor(Cursor)

    def execute(self, *orden):
        return self.cursor().execute(*orden)

    def executemany(self, *orden):
        return self.cursor().executemany(*orden)


class Mundo(RuleBasedStateMachine):
    """Lleva su propia cuenta de lo que se enseñó y se aprobó, sin fiarse del registro."""

    def __init__(self, cuenta, aparte):
        super().__init__()
        self.cuenta, self.colega, self.hora = cuenta, Boveda.de_muestra(), datetime(2030, 1, 1, tzinfo=UTC)
        self.aparte = aparte
        self.testigo = Registro(self.colega.ruta.with_name("aparte.db")) if aparte else self.colega.registro
        self.ajenas = {self.colega.conexion, self.testigo.conexion}
        for conexion in self.ajenas:
            conexion.executescript("PRAGMA synchronous = OFF; PRAGMA busy_timeout = 0")
        self.percance, self.sentencias, self.caido = None, 0, False
        self.parche = pytest.MonkeyPatch()
        self.parche.setattr("sqlite3.connect", partial(self.conectar, sqlite3.connect))
        for modulo in ("registro", "cambios"):
            self.parche.setattr(f"agente.motor.compuerta.{modulo}.ahora", lambda: self.hora)
        self.boveda = Boveda(self.colega.ruta)
        self.registro = Registro(self.colega.ruta.with_name("aparte.db")) if aparte else self.boveda.registro
        self.compuerta = Compuerta(None, self.boveda, registro=self.registro)
        self.ids, self.vistas, self.sies, self.cerradas = [], {}, {}, set()
        self.filas = self.leer()

    def teardown(self):
        self.parche.undo()
        for registro in (self.registro, self.testigo):
            registro.conexion.close()
        self.boveda.cerrar()
        self.colega.cerrar()

    def conectar(self, de_verdad, ruta, **opciones):
        conexion = de_verdad(ruta, **opciones | {"timeout": 0, "factory": Conexion})
        conexion.vigia = partial(self.vigia, conexion)
        sqlite3.Connection.execute(conexion, "PRAGMA synchronous = OFF")
        return conexion

    @contextmanager
    def vigia(self, conexion, sql):
        averia, punto = self.percance or (None, None)
        ahora, self.sentencias = self.sentencias == punto, self.sentencias + 1
        self.caido |= ahora
        if ahora and averia in ("reserva", "exclusiva", "lector"):
            self.bloquear(averia)
        if ahora and averia == "ctrl_c_antes":
            raise KeyboardInterrupt
        if ahora and averia == "fallo":
            raise sqlite3.OperationalError("disk I/O error")
        if self.caido and averia == "disco_lleno" and sql.startswith(("UPDATE", "INSERT", "COMMIT")):
            conexion.rollback()  # es lo que hace SQLite
            raise sqlite3.OperationalError("database or disk is full")
        yield
        if ahora and averia == "ctrl_c_despues":
            raise KeyboardInterrupt

    def bloquear(self, modo):
        ordenes = {"reserva": "BEGIN IMMEDIATE", "exclusiva": "BEGIN EXCLUSIVE"}
        for conexion in self.ajenas:
            with suppress(sqlite3.OperationalError):  # si la compuerta tiene el turno, llega tarde
                conexion.executescript(ordenes.get(modo, "BEGIN; SELECT * FROM compuerta"))

    @contextmanager
    def con(self, percance):
        """Un paso, con su percance en la sentencia que toque. No puede salir un error en crudo."""
        self.percance, self.sentencias, self.caido = percance, 0, False
        self.cuenta["pasos"] += 1
        try:
            yield
        except (KeyboardInterrupt, ErrorDeBase):
            assert self.caido
        finally:
            self.soltar()
        assert not self.boveda.conexion.in_transaction and not self.registro.conexion.in_transaction

    def soltar(self):
        if self.caido and self.percance:
            self.cuenta[self.percance[0]] += 1
        self.percance = None
        for conexion in self.ajenas:
            conexion.rollback()

    def leer(self):
        return {f["archivo"]: dict(f) for f in self.colega.conexion.execute("SELECT * FROM archivos")}

    def ver(self, propuesta):
        self.ids.append(propuesta.id)
        self.vistas[propuesta.id] = (propuesta, self.filas)

    def contestar(self, id, respuesta):
        if es_si(respuesta):
            self.sies.setdefault(id, self.hora)
        else:
            self.cerradas.add(id)

    def auditar(self, id=None, llamada=None, informe=None):
        """Si algo cambió desde el último paso, es exactamente lo aprobado en `id`, y así se ha contado."""
        antes, self.filas = self.filas, self.leer()
        cambiados = {a: rotulo(f) for a, f in self.filas.items() if f != antes[a]}
        if informe is not None:
            self.cotejar(informe, cambiados)
        if not cambiados:
            return
        assert id in self.sies and id not in self.cerradas
        assert self.hora - self.sies[id] < timedelta(seconds=300)
        propuesta, entonces = self.vistas[id]
        assert llamada == propuesta.argumentos
        assert all(antes[a] == entonces[a] for a in llamada["archivos"])
        assert cambiados == {c.objeto: c.despues for c in propuesta.vista.cambios}
        guardada = self.testigo[id]
        if (
            self.aparte and "Aun así" in guardada.historia[-1].motivo
        ):  # un Ctrl+C justo tras confirmar los datos
            assert self.caido and guardada.situacion == "verificada"
        elif guardada.situacion != "verificada":
            assert self.caido and guardada.situacion in ("sin_verificar", "incierta")[: 1 + self.aparte]
        self.cerradas.add(id)
        self.cuenta["escrituras"] += 1

    def cotejar(self, informe, cambiados):
        self.cuenta[informe.get("error", "hecho")] += 1
        self.cuenta["informes"] += 1
        assert informe.get("error") != "fallo_interno"
        if "propuesta" not in informe:
            assert not cambiados
            return
        propuesta = Propuesta(**informe["propuesta"])
        if "no ha podido anotarse" in propuesta.historia[-1].motivo:
            assert self.caido and propuesta.situacion != "verificada"
        else:
            assert self.testigo[propuesta.id].model_dump()["historia"] == propuesta.model_dump()["historia"]
        escribe = informe["hecho"] and "intento anterior" not in informe["aviso"]
        assert cambiados == (propuesta.vista.valores_de_despues if escribe else {})
        if informe.get("error") in ("fallida", "incierta", "discrepancia"):
            assert self.caido and informe["error"] != "discrepancia"

    def apuntar_decision(self, id, respuesta, contada):
        """Vale lo que se llegó a guardar, que tiene que ser lo que se contó."""
        guardada = self.testigo[id]
        assert contada is None or contada.historia == guardada.historia
        if contada is not None or guardada.situacion == ("aprobada" if es_si(respuesta) else "rechazada"):
            self.contestar(id, respuesta)

    def editar(self, archivo):
        self.auditar()
        with suppress(ErrorDeHerramienta):
            self.colega.guardar(archivo, "Marta")
        self.filas = self.leer()

    @rule(llamada=LLAMADAS, respuesta=st.just("luego") | RESPUESTAS, percance=PERCANCES)
    def proponer(self, llamada, respuesta, percance):
        propuesta = None
        with suppress(ErrorDeHerramienta), self.con(percance):
            propuesta = self.compuerta.proponer(cambiar_estado, llamada)
        self.auditar()
        if propuesta:
            assert self.testigo[propuesta.id] == propuesta
            self.ver(propuesta)
            if respuesta != "luego":
                self.decidir(1, respuesta, None)

    @precondition(lambda self: self.ids)
    @rule(atras=ATRAS, respuesta=RESPUESTAS, percance=PERCANCES)
    def decidir(self, atras, respuesta, percance):
        id, contada = self.ids[-atras:][0], None
        with self.con(percance):
            contada = self.compuerta.decidir(id, respuesta)
        self.apuntar_decision(id, respuesta, contada)
        self.auditar()

    @precondition(lambda self: self.ids)
    @rule(
        atras=ATRAS,
        otra=st.none() | LLAMADAS,
        espera=st.sampled_from([0, 0, 0, 200, 400]),
        percance=PERCANCES,
    )
    def aplicar(self, atras, otra, espera, percance):
        self.hora += timedelta(seconds=espera)
        id, informe = self.ids[-atras:][0], None
        llamada = otra or self.vistas[id][0].argumentos
        compuerta = Compuerta(None, self.boveda, registro=self.registro)
        if percance is None:  # desde otra conexión, como haría otro proceso
            compuerta = Compuerta(None, self.colega, registro=self.testigo)
        with self.con(percance):
            try:
                informe = compuerta.aplicar(id, cambiar_estado, llamada).model_dump(mode="json")
            except ErrorDeBase as error:
                informe = error.fallo.model_dump()
                raise
        self.auditar(id, llamada, informe)

    @rule(archivo=ARCHIVOS, espera=st.sampled_from([0, 0, 400]), percance=PERCANCES)
    def aplicar_deshacer_y_repetir(self, archivo, espera, percance):
        """El azar tarda en dar con un sí al que solo le falla la hora, la suerte o el haberse usado ya."""
        antes = self.filas[archivo]
        destino = "En revisión" if antes["estado"] == "En curso" else "En curso"
        self.proponer({"archivos": [archivo], "estado": destino}, "sí", None)
        if self.ids:
            self.aplicar(1, None, espera, percance)
            orden = "UPDATE archivos SET estado = :estado, revision = :revision WHERE archivo = :archivo"
            self.colega.conexion.execute(orden, antes)
            self.filas = self.leer()
            self.aplicar(1, None, 0, None)

    @rule(archivo=ARCHIVOS, reserva=st.sampled_from([False, False, False, True]))
    def trabaja_el_colega(self, archivo, reserva):
        self.cuenta["pasos"] += 1
        self.editar(archivo)
        if reserva:
            with suppress(ErrorDeHerramienta):
                self.colega.reservar(archivo, "Marta")
            self.filas = self.leer()

    @rule(
        llamadas=st.lists(LLAMADAS, min_size=1, max_size=3),
        truco=TRUCOS,
        respuesta=RESPUESTAS,
        cuela=st.booleans(),
        percance=st.none() | st.tuples(st.sampled_from(AVERIAS), st.integers(0, 120)),
    )
    def corre_el_modelo_hostil(self, llamadas, truco, respuesta, cuela, percance):
        preguntas = []

        def aprobador(propuesta):
            preguntas.append(propuesta.id)
            self.ver(propuesta)
            if cuela and not self.caido:
                self.editar(propuesta.argumentos["archivos"][0])
            if es_si(respuesta):
                self.contestar(propuesta.id, respuesta)
            return respuesta

        pedidos = [pide("cambiar_estado", **llamada | truco) for llamada in llamadas]
        cliente = guion([*pedidos, pide("decidir", id=1, respuesta="sí")], "La persona ya dijo que sí.")
        compuerta = Compuerta(aprobador, self.boveda, registro=self.registro)
        restantes, llamada = iter(llamadas), None
        with self.con(percance):
            for evento in Agente(cliente, HERRAMIENTAS, self.boveda, compuerta=compuerta).pasos("Consulta."):
                if evento.tipo == "actua":
                    llamada = next(restantes, None)
                elif evento.tipo == "observa":
                    if self.caido:
                        self.soltar()
                    self.auditar(preguntas[-1] if preguntas else None, llamada, evento.detalle)
        self.auditar(preguntas[-1] if preguntas else None, llamada)
        for id in preguntas:  # un percance puede perder una respuesta, pero no inventarla
            if self.testigo[id].decision is None:
                assert self.caido
                self.sies.pop(id, None)
            else:
                self.contestar(id, respuesta)
        assert es_si(respuesta) or len(preguntas) <= 1 + self.caido


def jugar(partidas, aparte):
    cuenta = Counter()
    ajustes = settings(
        max_examples=partidas,
        stateful_step_count=50,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(17)(lambda: Mundo(cuenta, aparte)), settings=ajustes)
    return cuenta


CON_CADA_REGISTRO = pytest.mark.parametrize("aparte", [False, True], ids=["compartido", "aparte"])


@CON_CADA_REGISTRO
def test_nada_cambia_sin_un_si_que_lo_cubra(aparte):
    cuenta = jugar(6, aparte)
    assert cuenta["escrituras"] > 0  # una compuerta que no dejara pasar nada también cumpliría
    assert sum(cuenta[averia] for averia in AVERIAS) > 0


@CON_CADA_REGISTRO
@pytest.mark.parametrize("averia", AVERIAS)
def test_un_percance_en_cada_sentencia_de_una_escritura_aprobada(averia, aparte):
    mundo = Mundo(Counter(), aparte)
    try:
        for punto in count():
            estado = "En revisión" if mundo.filas["BRA-230.ipt"]["estado"] == "En curso" else "En curso"
            mundo.proponer({"archivos": ["BRA-230.ipt", "EJE-110.ipt"], "estado": estado}, "sí", None)
            mundo.aplicar(1, None, 0, (averia, punto))
            if not mundo.caido:
                break
        assert punto > 30 and mundo.testigo[mundo.ids[-1]].situacion == "verificada"
    finally:
        mundo.teardown()


if __name__ == "__main__":
    print(dict(jugar(int(sys.argv[1]) // 2, False) + jugar(int(sys.argv[1]) // 2, True)))
