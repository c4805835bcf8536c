"""Las bóvedas, los registros y las ejecuciones en pausa de cada versión publicada se abren y siguen."""

import json
import sqlite3
from contextlib import closing

import pytest

from agente.boveda import Boveda, cambiar_estado
from agente.modelo import guion
from agente.motor import Agente, Cambio, Compuerta, Contexto, Estado, Registro, Vista, escritura

# En qué situación dejó cada versión sus propuestas, por orden.
EN_LA_BOVEDA = {
    "743cb5f": "verificada pendiente",
    "f2525f8": "verificada sin_cambios rechazada rechazada anulada fallida discrepancia sin_verificar "
    "iniciada aprobada pendiente",
}
APARTE = {
    "743cb5f": "rechazada",
    "f2525f8": "verificada sin_cambios rechazada anulada fallida discrepancia discrepancia sin_verificar "
    "iniciada aprobada pendiente",
}


class Precios(dict):
    identidad = "precios"

    def releer(self, producto):
        return self.get(producto)


@escritura
def fijar_precio(ctx: Contexto[Precios], producto: str, euros: int, simular: bool = False) -> Vista:
    """Fija el precio de un producto."""
    antes = ctx.datos.get(producto)
    if not simular:
        ctx.datos[producto] = euros
    return Vista(cambios=[Cambio(objeto=producto, antes=antes, despues=euros)])


def al_dia(texto):
    """El formato 2 tiene una situación menos, y otra cambia de nombre. La historia queda tal cual."""
    return texto.replace("iniciada", "incierta").replace("discrepancia", "fallida")


def asientos(ruta):
    with closing(sqlite3.connect(ruta)) as bd:
        return [json.loads(texto) for (texto,) in bd.execute("SELECT json FROM compuerta ORDER BY id")]


def test_la_boveda_conserva_sus_archivos_y_su_registro(guardado, conserva):
    antes = asientos(guardado / "boveda.sqlite")
    with Boveda(guardado / "boveda.sqlite") as boveda:
        assert boveda["SOP-100.ipt"].estado == "Liberado"
        assert [p.situacion for p in boveda.registro] == al_dia(EN_LA_BOVEDA[guardado.name]).split()
        assert conserva([p.model_dump(mode="json") for p in boveda.registro], antes)


def test_un_registro_aparte_conserva_sus_decisiones(guardado, conserva):
    antes = asientos(guardado / "registro.sqlite")
    propuestas = list(Registro(guardado / "registro.sqlite"))
    assert [p.situacion for p in propuestas] == al_dia(APARTE[guardado.name]).split()
    assert conserva([p.model_dump(mode="json") for p in propuestas], antes)


def test_una_ejecucion_en_pausa_se_reanuda(guardado):
    estado = Estado.cargar(guardado / "traza_en_pausa.json")
    with Boveda(guardado / "boveda.sqlite") as boveda:
        id, compuerta = estado.propuesta, Compuerta(lambda _: "sí", boveda)
        agente = Agente(guion("Hecho."), [cambiar_estado], boveda, compuerta=compuerta)
        assert agente.correr(estado=estado).fin.motivo == "terminado"
        assert (boveda["SOP-100.ipt"].estado, boveda.registro[id].situacion) == ("En curso", "verificada")
        assert len(list(boveda.registro)) == len(EN_LA_BOVEDA[guardado.name].split())


@pytest.mark.parametrize("guardado", ["f2525f8"], indirect=True)
def test_con_un_registro_aparte_se_reanuda_y_un_si_gastado_no_vuelve_a_valer(guardado):
    precios = Precios(taladro=80, gato=80)
    compuerta = Compuerta(lambda _: "sí", precios, registro=Registro(guardado / "registro.sqlite"))
    agente = Agente(guion("Hecho."), [fijar_precio], precios, compuerta=compuerta)
    assert agente.correr(estado=Estado.cargar(guardado / "precios_en_pausa.json")).fin.motivo == "terminado"
    assert compuerta.registro[11].situacion == "verificada"
    # El proceso que aplicaba la 9 murió a mitad de la escritura.
    assert not compuerta.aplicar(9, fijar_precio, {"producto": "gato", "euros": 75}).hecho
    assert precios == {"taladro": 75, "gato": 80}
    assert [p.id for p in compuerta.registro.en("incierta")] == [9]
    assert compuerta.proponer(fijar_precio, {"producto": "gato", "euros": 75}).reintenta == 9
    assert compuerta.zanjar(9, hecha=False).situacion == "fallida" and compuerta.registro[9].formato == 2
