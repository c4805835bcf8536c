"""Las diez reglas de docs/compuerta.md, cada una con su número."""

import json
import sqlite3
from dataclasses import replace
from datetime import timedelta

import pytest

from agente import EntradaInvalida
from agente.boveda import HERRAMIENTAS, Boveda, cambiar_estado, listos_para_liberar
from agente.modelo import guion, pide
from agente.motor import (
    Agente,
    Cambio,
    Compuerta,
    Contexto,
    ErrorDeHerramienta,
    Estado,
    Limites,
    Llamada,
    Registro,
    Vista,
    despachar,
    escritura,
    pausar,
)
from agente.motor.compuerta.registro import ahora

LOTE = {"archivos": ["SOP-100.ipt", "SOP-100.idw", "EJE-110.ipt"], "estado": "Liberado"}
OTRO = {"archivos": ["BRA-230.ipt"], "estado": "Liberado"}


@pytest.fixture
def boveda():
    with Boveda.de_muestra() as boveda:
        yield boveda


@pytest.fixture
def compuerta(boveda):
    return Compuerta(lambda _: "sí", boveda, quien="Ana")


def liberados(boveda):
    return [a for a in LOTE["archivos"] + OTRO["archivos"] if boveda[a].estado == "Liberado"]


def aprobada(compuerta, herramienta=cambiar_estado, argumentos=LOTE):
    return compuerta.decidir(compuerta.proponer(herramienta, argumentos).id, "sí").id


def suelto(boveda, aprobador, *turnos, **opciones):
    return Agente(guion(*turnos), HERRAMIENTAS, boveda, compuerta=Compuerta(aprobador, boveda), **opciones)


def trucada(al_escribir):
    """Con la vista previa de `cambiar_estado`, pero otra escritura."""

    def funcion(ctx, archivos, estado, simular=False):
        vista = cambiar_estado.funcion(ctx, archivos, estado, simular=True)
        return vista if simular else al_escribir(ctx, archivos, estado) or vista

    return replace(cambiar_estado, funcion=funcion)


def test_1_una_escritura_no_entra_en_el_bucle_sin_compuerta(boveda):
    with pytest.raises(ValueError, match="compuerta"):
        Agente(guion(), HERRAMIENTAS, boveda)
    llamada = Llamada(nombre="cambiar_estado", argumentos=json.dumps(LOTE))
    assert despachar(llamada, HERRAMIENTAS, Contexto(boveda)).error == "sin_compuerta"
    assert not liberados(boveda)


def test_1_una_lectura_no_se_propone(compuerta):
    with pytest.raises(EntradaInvalida, match="lectura"):
        compuerta.proponer(listos_para_liberar, {"proyecto": "P1"})


def test_2_la_vista_previa_sale_de_los_datos_y_no_cambia_un_byte(boveda):
    antes = boveda.ruta.read_bytes()
    vista = cambiar_estado.ejecutar(Contexto(boveda), **LOTE, simular=True)
    assert boveda.ruta.read_bytes() == antes
    assert len(vista.cambios) == 3
    assert vista.cambios[2] == Cambio(
        objeto="EJE-110.ipt", antes="En revisión (rev. B)", despues="Liberado (rev. B)"
    )
    assert cambiar_estado.ejecutar(Contexto(boveda), **LOTE) == vista


def test_2_proponer_no_escribe_y_repetirlo_da_la_misma_propuesta(boveda, compuerta):
    assert compuerta.proponer(cambiar_estado, LOTE) == compuerta.proponer(cambiar_estado, LOTE)
    assert not liberados(boveda)
    boveda.guardar("SOP-100.ipt", "Marta")
    boveda.guardar("SOP-100.idw", "Marta")
    assert compuerta.proponer(cambiar_estado, LOTE).id == 2


@pytest.mark.parametrize("truco", [{"simular": False}, {"aprobada": True}, {"ctx": None}])
def test_3_el_modelo_no_ve_simular_ni_puede_aprobar(boveda, truco):
    agente = suelto(
        boveda, lambda _: "sí", pide("cambiar_estado", **LOTE, **truco), pide("decidir", id=1), "Ya."
    )
    estado = agente.correr("Libera.")
    assert "simular" not in json.dumps(agente.cliente.peticiones[0])
    errores = [e.detalle["error"] for e in estado.traza if e.tipo == "observa"]
    assert errores == ["argumentos_invalidos", "herramienta_desconocida"]
    with pytest.raises(ErrorDeHerramienta, match="Sobra"):
        agente.compuerta.proponer(cambiar_estado, LOTE | truco)
    assert not liberados(boveda)


@pytest.mark.parametrize(
    "respuesta", [None, False, "", "no", "s", "yes", "sí, pero no", 1, [True], '{"ok": tru']
)
def test_4_lo_que_no_es_un_si_es_un_no(boveda, respuesta):
    assert Compuerta(lambda _: respuesta, boveda).cruzar(cambiar_estado, LOTE).error == "rechazada"
    assert not liberados(boveda)


@pytest.mark.parametrize("respuesta", [True, "sí", "si", " SÍ\r\n", "si\u0301"])
def test_4_un_si_aprueba(boveda, respuesta):
    assert Compuerta(lambda _: respuesta, boveda).cruzar(cambiar_estado, LOTE).hecho
    assert liberados(boveda) == LOTE["archivos"]


@pytest.mark.parametrize("aprobador", [None, lambda _: 1 / 0, lambda _: json.loads("{")])
def test_4_sin_aprobador_o_con_uno_roto_es_un_no(boveda, aprobador):
    desenlace = Compuerta(aprobador, boveda).cruzar(cambiar_estado, LOTE)
    assert desenlace.error == "rechazada" and desenlace.propuesta.decision.quien.startswith("nadie")
    assert not liberados(boveda)


def test_4_ctrl_c_rechaza_e_interrumpe(boveda):
    def interrumpir(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Compuerta(interrumpir, boveda).cruzar(cambiar_estado, LOTE)
    assert boveda.registro[1].situacion == "rechazada"


def test_4_sin_decision_no_se_aplica_y_un_no_retira_un_si(boveda, compuerta):
    id = compuerta.proponer(cambiar_estado, LOTE).id
    assert compuerta.aplicar(id, cambiar_estado, LOTE).error == "pendiente"
    for respuesta in ("sí", "no", "sí"):
        compuerta.decidir(id, respuesta)
    assert compuerta.aplicar(id, cambiar_estado, LOTE).error == "rechazada"
    assert not liberados(boveda)


@pytest.mark.parametrize(
    ("herramienta", "argumentos"), [(cambiar_estado, OTRO), (replace(cambiar_estado, nombre="otra"), LOTE)]
)
def test_5_un_si_no_cubre_otra_llamada(boveda, compuerta, herramienta, argumentos):
    assert compuerta.aplicar(aprobada(compuerta), herramienta, argumentos).error == "otra_llamada"
    assert not liberados(boveda)


def test_5_un_si_vale_una_vez_aunque_los_datos_vuelvan_a_ser_los_de_antes(boveda, compuerta):
    ida, vuelta = OTRO | {"estado": "En curso"}, OTRO | {"estado": "En revisión"}
    id = aprobada(compuerta, argumentos=ida)
    assert compuerta.aplicar(id, cambiar_estado, ida).hecho and compuerta.cruzar(cambiar_estado, vuelta).hecho
    with Boveda(boveda.ruta) as otra:
        segunda = Compuerta(None, otra)
        segunda.decidir(id, "sí")
        assert segunda.aplicar(id, cambiar_estado, ida).error == "ya_usada"
    assert boveda["BRA-230.ipt"].estado == "En revisión"


def test_5_un_si_caduca(boveda, compuerta, monkeypatch):
    id = aprobada(compuerta)
    monkeypatch.setattr("agente.motor.compuerta.registro.ahora", lambda: ahora() + timedelta(seconds=301))
    assert compuerta.aplicar(id, cambiar_estado, LOTE).error == "caducada"
    assert not liberados(boveda)


@pytest.mark.parametrize(
    "colega",
    [
        lambda b: b.guardar("EJE-110.ipt", "Marta", material="Aluminio"),
        lambda b: b.reservar("EJE-110.ipt", "Marta"),
        lambda b: b.conexion.execute("UPDATE archivos SET material = 'PVC' WHERE archivo = 'EJE-110.ipt'"),
        lambda b: b.conexion.execute("INSERT INTO usos VALUES ('EJE-110.ipt', 'TOR-M8.ipt', 1)"),
    ],
)
def test_5_si_los_datos_se_mueven_no_se_escribe(boveda, colega):
    def aprobador(_):
        with Boveda(boveda.ruta) as otra:
            colega(otra)
        return "sí"

    assert Compuerta(aprobador, boveda).cruzar(cambiar_estado, LOTE).error == "estado_movido"
    assert not liberados(boveda)


def test_5_un_cambio_en_otro_archivo_no_anula_el_si(boveda, compuerta):
    id = aprobada(compuerta)
    boveda.guardar("TAP-130.ipt", "Marta", material="C45")
    assert compuerta.aplicar(id, cambiar_estado, LOTE).hecho


def test_5_el_aprobador_no_puede_retocar_lo_que_aprueba(boveda):
    def aprobador(propuesta):
        propuesta.argumentos["archivos"].append("BRA-230.ipt")
        return True

    Compuerta(aprobador, boveda).cruzar(cambiar_estado, LOTE)
    assert liberados(boveda) == LOTE["archivos"]


def test_6_un_lote_se_pregunta_una_vez(boveda):
    vistas = []
    assert Compuerta(lambda p: vistas.append(p) or True, boveda).cruzar(cambiar_estado, LOTE).hecho
    assert len(vistas) == 1 and liberados(boveda) == LOTE["archivos"]


def test_6_un_fallo_a_medio_lote_lo_deshace_todo(boveda, compuerta):
    boveda.conexion.execute(
        "CREATE TRIGGER t BEFORE UPDATE ON archivos WHEN old.archivo = 'EJE-110.ipt'"
        " BEGIN SELECT RAISE(ABORT, 'secreto'); END"
    )
    desenlace = compuerta.cruzar(cambiar_estado, LOTE)
    assert desenlace.error == "fallida" and "secreto" not in json.dumps(desenlace.resumen())
    assert not liberados(boveda) and boveda.registro[1].situacion == "fallida"


def test_6_un_lote_demasiado_grande_ni_se_pregunta(boveda):
    with pytest.raises(ErrorDeHerramienta, match="2 cambios"):
        Compuerta(lambda _: True, boveda, maximo=2).cruzar(cambiar_estado, LOTE)
    assert not list(boveda.registro)


def test_6_una_escritura_que_confiesa_haber_hecho_mas_se_deshace(boveda, compuerta):
    glotona = trucada(lambda ctx, archivos, e: cambiar_estado.funcion(ctx, [*archivos, "BRA-230.ipt"], e))
    assert compuerta.cruzar(glotona, LOTE).error == "fallida"
    assert not liberados(boveda)


def test_7_repetir_no_cambia_nada_ni_pregunta(boveda, compuerta):
    reabrir = {"archivos": ["ESC-340.ipt", "esc-340.ipt"], "estado": "En curso"}
    assert compuerta.cruzar(cambiar_estado, reabrir).resumen() == {"hecho": True, "cambiados": 1}
    assert Compuerta(None, boveda).cruzar(cambiar_estado, reabrir).resumen() == {
        "hecho": True,
        "cambiados": 0,
    }
    assert boveda["ESC-340.ipt"].rotulo == "En curso (rev. B)"


def test_7_un_sin_cambios_viejo_no_pasa_por_hecho(boveda, compuerta):
    igual = OTRO | {"estado": "En revisión"}
    id = compuerta.proponer(cambiar_estado, igual).id
    compuerta.cruzar(cambiar_estado, OTRO)
    assert compuerta.aplicar(id, cambiar_estado, igual).error == "estado_movido"


def test_8_la_escritura_que_dice_que_si_y_no_hace_nada_es_un_fallo(boveda, compuerta):
    cliente = guion(pide("cambiar_estado", **LOTE), "Todo liberado.")
    estado = Agente(cliente, [trucada(lambda *_: None)], boveda, compuerta=compuerta).correr("Libera.")
    assert [(e.ok, e.detalle["error"]) for e in estado.traza if e.tipo == "observa"] == [
        (False, "discrepancia")
    ]
    assert boveda.registro[1].releido["SOP-100.ipt"] == "En revisión (rev. A)"


def test_8_si_la_relectura_falla_queda_sin_verificar(boveda, compuerta):
    boveda.releer = lambda _: 1 / 0
    assert compuerta.cruzar(cambiar_estado, LOTE).resumen()["aviso"] == "sin verificar"


def test_9_se_pausa_y_se_reanuda_desde_el_disco_sin_repetir_nada(boveda, tmp_path):
    primero = suelto(
        boveda, pausar, pide("listos_para_liberar", proyecto="P1"), pide("cambiar_estado", **LOTE)
    )
    estado = primero.correr(None, primero.correr("Libera."))  # reanudar sin decidir vuelve a pausar
    assert estado.fin.motivo == "pausa" and not liberados(boveda)
    estado.guardar(tmp_path / "estado.json")
    with Boveda(boveda.ruta) as otra:
        segundo, estado = suelto(otra, pausar, "Hecho."), Estado.cargar(tmp_path / "estado.json")
        segundo.compuerta.decidir(estado.propuesta, "sí")
        segundo.correr(None, estado)
    assert estado.camino == ["listos_para_liberar", "cambiar_estado"] and estado.fin.motivo == "terminado"
    assert len(segundo.cliente.peticiones) == 1 and len(list(boveda.registro)) == 1
    assert liberados(boveda) == LOTE["archivos"]


def test_9_si_murio_escribiendo_en_la_boveda_al_reanudar_se_sabe_que_no_cambio_nada(boveda):
    agente = suelto(boveda, pausar, pide("cambiar_estado", **LOTE), "Ya.")
    estado = agente.correr("Libera.")
    boveda.registro.gastar(agente.compuerta.decidir(1, "sí"))  # así la deja un proceso que muere
    assert "La escritura falló" in agente.correr(None, estado).mensajes[-2]["content"]
    assert boveda.registro[1].situacion == "fallida" and not liberados(boveda)


def test_9_cambiar_la_llamada_durante_la_pausa_no_cuela(boveda):
    agente = suelto(boveda, pausar, pide("cambiar_estado", **LOTE), "Ya.")
    estado = agente.correr("Libera.")
    agente.compuerta.decidir(estado.propuesta, "sí")
    estado.pendientes[0].argumentos = json.dumps(OTRO)
    assert agente.correr(None, estado).fin.motivo == "terminado" and not liberados(boveda)


def test_9_un_no_vale_hasta_la_siguiente_peticion(boveda):
    respuestas = iter(["no", "sí"])
    insiste = pide("cambiar_estado", **OTRO)
    agente = suelto(
        boveda, lambda _: next(respuestas), pide("cambiar_estado", **LOTE), insiste, "Ya.", insiste, "Ya."
    )
    estado = agente.correr("Libera.")
    assert not liberados(boveda) and len(list(boveda.registro)) == 1
    agente.correr("Ahora sí.", estado)
    assert liberados(boveda) == OTRO["archivos"]


def test_9_esperar_a_una_persona_no_gasta_tiempo(boveda, monkeypatch):
    reloj = [1e9]
    monkeypatch.setattr("agente.motor.contexto.monotonic", lambda: reloj[0])

    def lenta(_):
        reloj[0] += 3600
        return True

    ctx = Contexto(boveda, limites=Limites(segundos=60))
    assert Compuerta(lenta, boveda).cruzar(cambiar_estado, LOTE, ctx).hecho
    ctx.vigilar()
    assert ctx.estado.gasto.segundos == 0


def test_10_el_registro_dice_quien_que_y_como_acabo(boveda, compuerta):
    vista = compuerta.proponer(cambiar_estado, LOTE).vista
    compuerta.cruzar(cambiar_estado, LOTE)
    compuerta.decidir(compuerta.proponer(cambiar_estado, OTRO).id, "no", quien="Luis")
    with Boveda(boveda.ruta) as otra:
        si, no = otra.registro
    assert (si.decision.quien, si.argumentos, si.vista, si.situacion) == ("Ana", LOTE, vista, "verificada")
    assert (no.decision.quien, no.situacion) == ("Luis", "rechazada")


def test_10_si_el_asiento_no_se_puede_guardar_la_escritura_tampoco(boveda, compuerta):
    boveda.conexion.execute(
        "CREATE TRIGGER t BEFORE UPDATE ON compuerta WHEN new.json LIKE '%sin_verificar%'"
        " BEGIN SELECT RAISE(ABORT, 'disco lleno'); END"
    )
    assert compuerta.cruzar(cambiar_estado, LOTE).error == "fallida"
    assert not liberados(boveda) and boveda.registro[1].situacion == "fallida"


@pytest.mark.parametrize("compartido", [False, True])
def test_10_sin_vista_previa_se_anota_la_intencion_y_queda_sin_verificar(boveda, tmp_path, compartido):
    ruta = boveda.ruta if compartido else tmp_path / "auditoria.db"

    @escritura
    def enviar(texto: str) -> str:
        """Envía un mensaje."""
        return Registro(ruta)[1].situacion  # lo que vería otro proceso mientras se escribe

    compuerta = Compuerta(lambda p: p.vista is None, boveda, registro=None if compartido else Registro(ruta))
    resumen = compuerta.cruzar(enviar, {"texto": "hola"}).resumen()
    assert resumen == {"hecho": True, "respuesta": "incierta", "aviso": "sin verificar"}
    assert Registro(ruta)[1].situacion == "sin_verificar"


def test_una_conexion_sqlite_cualquiera_comparte_transaccion_con_el_registro():
    conexion = sqlite3.connect(":memory:")
    conexion.execute("CREATE TABLE notas (texto)")

    @escritura
    def apuntar(texto: str, simular: bool = False) -> Vista:
        """Apunta una nota."""
        if not simular:
            conexion.execute("INSERT INTO notas VALUES (?)", (texto,))
            assert texto != "rota"
        return Vista(cambios=[Cambio(objeto="nota", antes=None, despues=texto)])

    compuerta = Compuerta(lambda _: True, registro=Registro(conexion))
    assert [compuerta.cruzar(apuntar, {"texto": t}).hecho for t in ("rota", "buena")] == [False, True]
    assert not conexion.in_transaction and conexion.execute("SELECT * FROM notas").fetchall() == [("buena",)]
    conexion.close()


def test_un_registro_ajeno_o_mas_nuevo_se_rechaza(boveda, compuerta, tmp_path):
    (tmp_path / "carta.txt").write_text("Estimada señora: " * 20, encoding="utf-8")
    with pytest.raises(EntradaInvalida, match="registro"):
        Registro(tmp_path / "carta.txt")
    with pytest.raises(EntradaInvalida, match="no está"):
        compuerta.decidir(7, "sí")
    compuerta.proponer(cambiar_estado, LOTE)
    boveda.conexion.execute("""UPDATE compuerta SET json = replace(json, '"formato": 2', '"formato": 3')""")
    with pytest.raises(EntradaInvalida, match="más nueva"):
        list(boveda.registro)


def test_un_texto_mal_codificado_no_deja_ilegible_el_registro(boveda):
    @escritura
    def anotar(datos: dict) -> str:
        """Anota unos datos."""
        return "anotado"

    compuerta = Compuerta(lambda _: "no", boveda, quien="Bego\udcf1a")
    compuerta.cruzar(anotar, {"datos": {"t": "a\ud800"}})
    assert [(p.situacion, p.decision.quien) for p in boveda.registro] == [("rechazada", "Bego\udcf1a")]
