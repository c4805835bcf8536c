"""Con mala suerte o con una herramienta descuidada, la compuerta cuenta lo que hay o dice que no lo sabe."""

import asyncio
import gc
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import pytest
from pydantic import BaseModel, Field, SecretStr

from agente.boveda import Boveda, cambiar_estado
from agente.interfaces.aprobacion import mostrar_desenlace, texto_de_desenlace, texto_de_propuesta
from agente.interfaces.aprobacion_html import desenlace_html
from agente.modelo import guion, pide
from agente.motor import (
    Agente,
    Cambio,
    Compuerta,
    Contexto,
    ErrorDeBase,
    Estado,
    NadieDecide,
    Registro,
    Vista,
    escritura,
    pausar,
)
from agente.motor.compuerta.registro import ahora

UNO = {"archivos": ["SOP-100.ipt"], "estado": "Liberado"}
REBAJA = {"producto": "taladro", "euros": 75}


class Precios(dict):
    releer = dict.get


class ConDeshacer(Precios):
    deshace_todo = True

    @contextmanager
    def transaccion(self):
        copia = dict(self)
        try:
            yield
        except BaseException:
            self.update(copia)
            raise


class Tabla:
    """Con una conexión tal como la abre `sqlite3`, que empieza transacciones por su cuenta."""

    deshace_todo = True

    def __init__(self, ruta):
        self.ruta, self.conexion = ruta, sqlite3.connect(ruta)
        self.conexion.executescript("CREATE TABLE p (k PRIMARY KEY, v); INSERT INTO p VALUES ('taladro', 80)")
        self.registro = Registro(self.conexion)

    def get(self, clave):
        return dict(self.conexion.execute("SELECT * FROM p")).get(clave)

    releer = get

    def __setitem__(self, clave, valor):
        self.conexion.execute("REPLACE INTO p VALUES (?, ?)", (clave, valor))

    def en_disco(self):
        with closing(sqlite3.connect(self.ruta)) as otra:
            return dict(otra.execute("SELECT * FROM p"))


@escritura
def fijar(ctx: Contexto, producto: str, euros: int, simular: bool = False) -> Vista:
    """Fija un precio."""
    vista = Vista(cambios=[Cambio(objeto=producto, antes=ctx.datos.get(producto), despues=euros)])
    if not simular:
        ctx.datos[producto] = euros
    return vista


def olvidadiza(herramienta):
    return replace(herramienta, funcion=lambda simular, **resto: herramienta.funcion(**resto))


def y_luego(accion):
    def funcion(ctx, simular, **resto):
        vista = fijar.funcion(ctx, simular=simular, **resto)
        if not simular:
            accion(ctx)
        return vista

    return replace(fijar, funcion=funcion)


def si(_):
    return "sí"


def aprobada(compuerta, herramienta=fijar, argumentos=REBAJA):
    return compuerta.decidir(compuerta.proponer(herramienta, argumentos).id, "sí").id


@pytest.fixture
def tabla(tmp_path):
    tabla = Tabla(tmp_path / "t.db")
    yield tabla
    tabla.conexion.close()


@pytest.mark.skipif(os.name != "posix", reason="Necesita enviarse una señal.")
def test_un_ctrl_c_de_verdad_mientras_espera_el_turno_no_deja_la_transaccion_abierta():
    with Boveda.de_muestra() as boveda, Boveda(boveda.ruta) as colega:
        compuerta, esperando = Compuerta(si, boveda), threading.Event()

        def interrumpir_y_soltar():
            esperando.wait()
            esperando.clear()
            esperando.wait(0.2)
            os.kill(os.getpid(), signal.SIGINT)
            colega.conexion.rollback()

        colega.conexion.execute("BEGIN IMMEDIATE")
        boveda.conexion.set_trace_callback(lambda sql: sql == "BEGIN IMMEDIATE" and esperando.set())
        anterior = signal.signal(signal.SIGINT, signal.default_int_handler)
        (hilo := threading.Thread(target=interrumpir_y_soltar)).start()
        with pytest.raises(KeyboardInterrupt):
            compuerta.cruzar(cambiar_estado, UNO)
        hilo.join()
        signal.signal(signal.SIGINT, anterior)
        assert compuerta.cruzar(cambiar_estado, UNO).hecho
        assert colega["SOP-100.ipt"].estado == "Liberado" and colega.registro[1].situacion == "verificada"


def test_un_ctrl_c_a_media_consulta_no_deja_la_base_bloqueada(tmp_path):
    class Cortado(sqlite3.Cursor):
        def fetchall(self):
            raise KeyboardInterrupt

    class Conexion(sqlite3.Connection):
        def cursor(self):
            return super().cursor(Cortado)

    registro = Registro(sqlite3.connect(tmp_path / "r.db", factory=Conexion))
    with pytest.raises(KeyboardInterrupt) as corte:  # Jupyter guarda la última excepción, y sus variables
        registro.filas("SELECT * FROM sqlite_schema, (VALUES (1), (2))")
    with closing(sqlite3.connect(tmp_path / "r.db", timeout=0)) as otra:
        assert corte.traceback and otra.execute("CREATE TABLE t (x)")


def test_una_transaccion_tuya_sin_confirmar_ni_se_usa_ni_se_toca(tabla):
    compuerta = Compuerta(si, tabla)
    id = aprobada(compuerta)
    tabla["sierra"] = 40
    for paso in (lambda: compuerta.cruzar(fijar, REBAJA), lambda: compuerta.aplicar(id, fijar, REBAJA)):
        with pytest.raises(ErrorDeBase, match="commit"):
            paso()
    assert tabla.en_disco() == {"taladro": 80} and tabla.get("sierra") == 40
    tabla.conexion.commit()
    assert compuerta.aplicar(id, fijar, REBAJA).hecho and tabla.en_disco() == {"taladro": 75, "sierra": 40}


def test_lo_que_solo_ve_su_conexion_no_se_da_por_verificado(tabla):
    propuesta = Compuerta(si, tabla, registro=Registro()).cruzar(fijar, REBAJA).propuesta
    assert propuesta.situacion == "sin_verificar" and "commit" in texto_de_desenlace(propuesta)


def test_una_escritura_sin_vista_tambien_queda_en_el_disco(tabla):
    @escritura
    def a_pelo(ctx: Contexto) -> list:
        """Escribe, y contesta algo que no se puede contar."""
        ctx.datos["taladro"], ciclo = 75, []
        ciclo.append(ciclo)
        return ciclo

    assert Compuerta(si, tabla).cruzar(a_pelo, {}).hecho and tabla.en_disco() == {"taladro": 75}


def test_una_escritura_que_confirma_por_su_cuenta_se_cuenta_bien(tabla):
    compuerta = Compuerta(si, tabla)
    assert compuerta.cruzar(y_luego(lambda ctx: tabla.conexion.commit()), REBAJA).hecho
    rota = compuerta.cruzar(y_luego(lambda ctx: tabla.conexion.commit() or 1 / 0), REBAJA | {"euros": 70})
    assert rota.hecho and "ZeroDivisionError" in texto_de_desenlace(rota.propuesta)
    assert tabla.en_disco() == {"taladro": 70}


def test_deshacerlo_todo_sin_releer_no_prueba_que_no_cambio_nada(tabla, monkeypatch):
    monkeypatch.delattr(Tabla, "releer")
    rota = y_luego(lambda ctx: tabla.conexion.commit() or 1 / 0)
    assert Compuerta(si, tabla).cruzar(rota, REBAJA).error == "incierta"


def test_los_decimales_de_una_suma_no_son_una_discrepancia():
    precios = Precios(taladro=80)
    desenlace = Compuerta(si, precios).cruzar(
        y_luego(lambda _: precios.update(taladro=(0.1 + 0.2) * 10)), REBAJA | {"euros": 3}
    )
    assert precios["taladro"] != 3 and desenlace.propuesta.situacion == "verificada"


def test_una_relectura_async_se_espera_y_una_rota_dice_por_que():
    async def releer(producto):
        return precios[producto]

    precios = Precios(taladro=80)
    precios.releer = releer
    assert Compuerta(si, precios).cruzar(fijar, REBAJA).propuesta.situacion == "verificada"
    precios.releer = lambda _: 1 / 0
    ultimo = Compuerta(si, precios).cruzar(fijar, REBAJA | {"euros": 70}).propuesta.historia[-1]
    assert ultimo.situacion == "sin_verificar" and "ZeroDivisionError" in ultimo.causa


def test_un_disco_lleno_de_verdad_no_deja_nada_a_medias(tabla):
    def llenar(ctx):
        ctx.datos["lastre"] = "x" * 1_000_000

    tabla.conexion.execute("PRAGMA max_page_count = 20")
    desenlace = Compuerta(si, tabla).cruzar(y_luego(llenar), REBAJA)
    assert "no ha cambiado nada" in desenlace.detalle and tabla.en_disco() == {"taladro": 80}
    assert Registro(tabla.ruta)[1].situacion == "fallida"


@pytest.mark.parametrize(
    ("clase", "dice"),
    [(ConDeshacer, "no ha cambiado nada"), (dict, "No se sabe")],
)
def test_tras_un_fallo_se_dice_lo_que_quedo(clase, dice):
    desenlace = Compuerta(si, clase(taladro=80)).cruzar(y_luego(lambda _: 1 / 0), REBAJA)
    assert dice in desenlace.detalle and dice in texto_de_desenlace(desenlace.propuesta)


def test_reanudar_tras_un_ctrl_c_no_pregunta_ni_escribe_otra_vez():
    def cortar(_):
        raise KeyboardInterrupt

    precios, estado = Precios(taladro=80), Estado()
    modelo = guion(pide("fijar", **REBAJA), "Ya.")
    agente = Agente(modelo, [y_luego(cortar)], precios, compuerta=Compuerta(si, precios))
    with pytest.raises(KeyboardInterrupt):
        agente.correr("Rebaja.", estado)
    agente.correr(None, estado)
    (propuesta,) = agente.compuerta.registro
    assert "ya se gastó" in estado.mensajes[-2]["content"]
    assert agente.compuerta.zanjar(propuesta.id).situacion == "verificada"


def test_una_vista_previa_que_escribe_se_deshace_donde_se_puede(tabla):
    for almacen in (tabla, ConDeshacer(taladro=80)):
        desenlace = Compuerta(pytest.fail, almacen).cruzar(olvidadiza(fijar), REBAJA)
        assert desenlace.error == "vista_escribe" and "se ha deshecho" in desenlace.detalle
        assert almacen.get("taladro") == 80
    with Boveda.de_muestra() as boveda:  # relee por otra conexión, que no llega a ver el ensayo
        for respuesta, estado in (("no", "En revisión"), ("sí", "Liberado")):
            desenlace = Compuerta(lambda _, r=respuesta: r, boveda).cruzar(olvidadiza(cambiar_estado), UNO)
            assert desenlace.hecho == (respuesta == "sí") and boveda.releer("SOP-100.ipt").startswith(estado)


@pytest.mark.parametrize(("clase", "dice"), [(Precios, "ya está hecho"), (dict, "no permite comprobarlo")])
def test_y_donde_no_se_puede_no_se_niega(clase, dice):
    desenlace = Compuerta(lambda _: "no", clase(taladro=80)).cruzar(olvidadiza(fijar), REBAJA)
    texto = texto_de_desenlace(desenlace.propuesta)
    assert not desenlace.hecho and dice in texto and "No se ha cambiado nada." not in texto


@pytest.mark.parametrize(("clase", "dice"), [(Precios, "ya está hecho"), (dict, "no permite comprobarlo")])
def test_sin_almacen_se_mira_en_los_datos_y_tampoco_se_le_niega_al_modelo(clase, dice):
    modelo, compuerta = guion(pide("fijar", **REBAJA), "Ya."), Compuerta(lambda _: "no")
    estado = Agente(modelo, [olvidadiza(fijar)], clase(taladro=80), compuerta=compuerta).correr("Rebaja.")
    assert dice in (leido := estado.mensajes[-2]["content"]) and "cambiado nada" not in leido


def test_sin_almacen_usa_el_registro_del_agente_y_relee_los_datos_de_cada_uno(tabla):
    compuerta, precios = Compuerta(si), Precios(taladro=90)
    for datos in (tabla, precios):
        Agente(guion(pide("fijar", **REBAJA), "Ya."), [fijar], datos, compuerta=compuerta).correr("Rebaja.")
    assert [p.situacion for p in Registro(tabla.ruta)] == ["verificada", "verificada"]


def test_tener_transaccion_no_es_deshacerlo_todo():
    precios = ConDeshacer(taladro=80)
    precios.deshace_todo = False
    assert Compuerta(si, precios).cruzar(y_luego(lambda _: 1 / 0), REBAJA).error == "incierta"


@pytest.mark.parametrize("aprobada_antes", [False, True])
def test_otro_mensaje_retira_la_propuesta_y_lo_dice(aprobada_antes):
    precios = Precios(taladro=80)
    modelo = guion(pide("fijar", **REBAJA), "Vale.")
    agente = Agente(modelo, [fijar], precios, compuerta=Compuerta(pausar))
    estado = agente.correr("Rebaja.")
    if aprobada_antes:
        agente.compuerta.decidir(1, "sí")
    agente.correr("Otra cosa.", estado)
    assert "Se retiró" in texto_de_desenlace(agente.compuerta.decidir(1, "sí"))
    assert "retirada" in str(agente.correr(None, estado).mensajes) and precios == {"taladro": 80}
    assert not agente.compuerta.aplicar(1, fijar, REBAJA).hecho


@pytest.mark.parametrize(
    ("respuesta", "motivo"),
    [("no, rebaja solo 2\n", "no, rebaja solo 2"), ("sí, pero 78", "sí, pero 78"), ("No.", ""), (False, "")],
)
def test_el_motivo_de_un_no_llega_al_registro_y_al_modelo(respuesta, motivo):
    compuerta = Compuerta(lambda _: respuesta, Precios(taladro=80), quien="Irene", pide="Luis")
    desenlace = compuerta.cruzar(fijar, REBAJA)
    (propuesta,) = compuerta.registro
    assert (propuesta.pedida_por, propuesta.decision.quien, propuesta.decision.motivo) == (
        "Luis",
        "Irene",
        motivo,
    )
    assert (f"«{motivo}»" in desenlace.resumen()["detalle"]) == bool(motivo)
    assert (f"«{motivo}»" in texto_de_desenlace(propuesta)) == bool(motivo)


@pytest.mark.parametrize("respuesta", ["sí", "no", NadieDecide("Cerró la ventana.")])
def test_un_aprobador_async_se_espera_y_su_silencio_no_es_de_nadie(respuesta):
    async def aprobador(_):
        await asyncio.sleep(0)
        if isinstance(respuesta, NadieDecide):
            raise respuesta
        return respuesta

    desenlace = Compuerta(aprobador, Precios(taladro=80), quien="Ana").cruzar(fijar, REBAJA)
    assert desenlace.hecho == (respuesta == "sí")
    assert desenlace.propuesta.decision.quien == ("Ana" if isinstance(respuesta, str) else "nadie")


def test_una_escritura_async_usa_la_boveda_con_otro_bucle_en_marcha():
    async def despacio(simular, **resto):
        return cambiar_estado.funcion(simular=simular, **resto)

    async def como_en_jupyter():
        return Compuerta(si, boveda).cruzar(replace(cambiar_estado, funcion=despacio), UNO)

    with Boveda.de_muestra() as boveda:
        assert asyncio.run(como_en_jupyter()).propuesta.situacion == "verificada"


def test_una_escritura_async_se_ejecuta(tabla):
    async def despacio(simular, **resto):
        await asyncio.sleep(0)
        return fijar.funcion(simular=simular, **resto)

    assert Compuerta(si, tabla).cruzar(replace(fijar, funcion=despacio), REBAJA).hecho
    assert tabla.en_disco() == {"taladro": 75}


def test_un_si_para_un_almacen_no_escribe_en_otro_igual(tmp_path):
    def tienda(identidad):
        precios = Precios(taladro=80)
        precios.identidad = identidad
        return precios

    ruta, comun = tmp_path / "registro.db", Registro()
    with Boveda.de_muestra() as a, Boveda.de_muestra() as b:
        for (uno, suyo), (otro, ajeno), *llamada in [
            ((tienda("Norte"), Registro(ruta)), (tienda("Sur"), Registro(ruta)), fijar, REBAJA),
            ((tienda("Norte"), comun), (Precios(taladro=80), comun), fijar, REBAJA),
            ((Precios(taladro=80), comun), (Precios(taladro=80), comun), fijar, REBAJA),
            ((Tabla(tmp_path / "1"), comun), (Tabla(tmp_path / "2"), comun), fijar, REBAJA),
            ((a, Registro(ruta)), (b, Registro(ruta)), cambiar_estado, UNO),
            ((b, b.registro), (a, b.registro), cambiar_estado, UNO | {"archivos": ["BRA-230.ipt"]}),
        ]:
            propia, otra = Compuerta(None, uno, registro=suyo), Compuerta(None, otro, registro=ajeno)
            assert propia.proponer(*llamada).id != otra.proponer(*llamada).id
            id = aprobada(propia, *llamada)
            assert otra.aplicar(id, *llamada).error == "otro_almacen"
            assert propia.aplicar(id, *llamada).hecho


def test_una_boveda_que_se_muda_con_su_registro_es_la_misma(tmp_path):
    with Boveda.de_muestra(tmp_path / "a.db") as boveda:
        id = aprobada(Compuerta(None, boveda), cambiar_estado, UNO)
    with Boveda(shutil.move(tmp_path / "a.db", tmp_path / "b.db")) as boveda:
        assert Compuerta(None, boveda).aplicar(id, cambiar_estado, UNO).hecho


class Cuenta(BaseModel):
    nombre: str
    admin: bool = Field(False, exclude=True)
    clave: SecretStr = SecretStr("una")


@escritura
def crear(cuenta: Cuenta) -> Cuenta:
    """Crea una cuenta."""
    return cuenta


@pytest.mark.parametrize("truco", [{"admin": True}, {"clave": "otra"}])
def test_un_campo_oculto_se_ensena_y_cuenta(truco):
    compuerta, normal = Compuerta(si), {"cuenta": {"nombre": "ana"}}
    trucada = {"cuenta": normal["cuenta"] | truco}
    texto = texto_de_propuesta(compuerta.proponer(crear, normal))
    assert '"admin": false' in texto and '"una"' not in texto
    assert compuerta.aplicar(aprobada(compuerta, crear, normal), crear, trucada).error == "otra_llamada"
    assert "admin" not in compuerta.cruzar(crear, trucada).respuesta


PROGRAMA = '''
import sys
from agente.motor import Cambio, Compuerta, Registro, Vista, escritura

@escritura
def marcar(nombres: set[str], simular: bool = False) -> Vista:
    """Marca."""
    return Vista(cambios=[Cambio(objeto=n, antes=None, despues=nombres) for n in nombres])

compuerta, llamada = Compuerta(None, {}, registro=Registro(sys.argv[1])), {"nombres": list("abcdefgh")}
if list(compuerta.registro):
    sys.exit(not compuerta.aplicar(1, marcar, llamada).hecho)
compuerta.decidir(compuerta.proponer(marcar, llamada).id, "si")
'''


def test_un_si_sobre_un_conjunto_vale_en_otro_proceso(tmp_path):
    for semilla in "12":
        entorno = os.environ | {"PYTHONHASHSEED": semilla}
        subprocess.run([sys.executable, "-c", PROGRAMA, tmp_path / "r.db"], env=entorno, check=True)
    assert Registro(tmp_path / "r.db")[1].situacion == "sin_verificar"


@pytest.mark.parametrize(("pasan", "atraso"), [(0, 3600), (400, 300)])
def test_atrasar_el_reloj_no_alarga_un_si(monkeypatch, pasan, atraso):
    compuerta = Compuerta(None, Precios(taladro=80))
    monkeypatch.setattr("agente.motor.compuerta.registro.monotonic", lambda: 0)
    id = aprobada(compuerta)
    monkeypatch.setattr("agente.motor.compuerta.registro.monotonic", lambda: pasan)
    monkeypatch.setattr(
        "agente.motor.compuerta.registro.ahora", lambda: ahora() + timedelta(seconds=pasan - atraso)
    )
    assert compuerta.aplicar(id, fijar, REBAJA).error == "caducada"


@pytest.mark.parametrize("antes", [75, 75.0])
def test_un_cambio_que_no_cambia_nada_no_se_pregunta(antes):
    desenlace = Compuerta(pytest.fail, Precios(taladro=antes)).cruzar(y_luego(pytest.fail), REBAJA)
    assert desenlace.resumen() == {"hecho": True, "cambiados": 0}


def test_un_aprobador_roto_no_pasa_por_una_persona():
    precios = Precios(taladro=80)
    modelo = guion(pide("fijar", **REBAJA), pide("fijar", **REBAJA), "Ya.")
    agente = Agente(modelo, [fijar], precios, compuerta=Compuerta(lambda _: {}["secreto"], precios))
    textos = [e.texto for e in agente.correr("Rebaja.").traza if e.tipo == "observa"]
    for texto in (*textos, texto_de_desenlace(agente.compuerta.registro[1])):
        assert "El aprobador falló (KeyError)" in texto and "persona" not in texto and "secreto" not in texto
    assert len(textos) == 2 and "secreto" in agente.compuerta.registro[1].decision.causa


def test_el_texto_de_una_excepcion_se_guarda_y_lo_ve_su_dueno_pero_no_viaja(tabla, capsys):
    desenlace = Compuerta(si, tabla).cruzar(y_luego(lambda _: {}["secreto"]), REBAJA)
    (guardada,) = Registro(tabla.ruta)
    for texto in (desenlace.detalle, guardada.model_dump_json(), desenlace_html(guardada)):
        assert "KeyError" in texto and "secreto" not in texto
    mostrar_desenlace(guardada)
    assert "secreto" in capsys.readouterr().out and "secreto" in desenlace_html(guardada, abierto=True)


def test_el_registro_sobrevive_a_su_boveda_hasta_que_se_cierra():
    with Boveda.de_muestra() as boveda:
        Compuerta(si, boveda).cruzar(cambiar_estado, UNO)
        registro = Boveda(boveda.ruta).registro
        gc.collect()
        assert [p.situacion for p in registro] == ["verificada"]
    with pytest.raises(ErrorDeBase, match="cerrada"):
        list(boveda.registro)


def test_una_conexion_de_otro_hilo_se_explica(tabla):
    visto = SimpleNamespace()

    def probar():
        with pytest.raises(ErrorDeBase) as visto.error:
            Compuerta(si, tabla).cruzar(fijar, REBAJA)

    (hilo := threading.Thread(target=probar)).start()
    hilo.join()
    assert "check_same_thread" in str(visto.error.value)


def test_un_disco_lleno_no_destruye_el_estado_guardado(tmp_path, monkeypatch):
    def lleno(_):
        raise OSError(28, "No space left on device")

    bueno = Estado(mensajes=[{"role": "user", "content": "Hola."}])
    bueno.guardar(tmp_path / "estado.json")
    monkeypatch.setattr("os.fsync", lleno)
    with pytest.raises(OSError):
        Estado().guardar(tmp_path / "estado.json")
    assert Estado.cargar(tmp_path / "estado.json") == bueno and len(list(tmp_path.iterdir())) == 1
