"""La conversación sin pantalla: sus turnos, su única decisión y su archivo."""

import gc
import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from agente._errores import EntradaInvalida
from agente._espera import avisar
from agente.interfaces.conversacion import Conversacion, FueraDeTurno
from agente.interfaces.marcado_chat import suceso_html
from agente.interfaces.turno import Nota, Turno
from agente.modelo import guion, pide
from agente.motor import Agente, Compuerta, Piensa, Registro
from tests.chat.tienda_de_prueba import crear


def tipos(sucesos):
    return [suceso.tipo for suceso in sucesos]


def en_pausa(**opciones):
    conversacion = Conversacion(crear, **opciones)
    list(conversacion.enviar("sube 2"))
    assert conversacion.propuesta
    return conversacion


def test_una_conexion_sqlite_sin_mas_sirve_desde_cualquier_hilo():
    conversacion = Conversacion(crear)
    for _ in range(2):
        with ThreadPoolExecutor() as otro:
            assert list(otro.submit(conversacion.enviar, "precio").result())[-1].texto == 'Leí {"precio": 3}'


def test_ocho_clics_a_la_vez_escriben_una_vez(disco):
    conversacion = en_pausa(quien="Begoña")
    with ThreadPoolExecutor(8) as hilos:
        clics = [hilos.submit(conversacion.decidir, 1, True) for _ in range(8)]
    assert sum(isinstance(clic.exception(), FueraDeTurno) for clic in clics) == 7
    assert tipos(conversacion.turno) == ["observa", "desenlace", "trozo", "piensa", "fin"]
    assert (disco.precio, disco.propuestas[0].decision.quien) == (5, "Begoña")


def test_un_clic_atrasado_no_aprueba_la_propuesta_siguiente(disco):
    conversacion = en_pausa()
    assert tipos(conversacion.enviar("sube 7")).count("desenlace") == 1
    with pytest.raises(FueraDeTurno):
        conversacion.decidir(1, True)
    assert (disco.precio, disco.situaciones) == (3, ["anulada", "pendiente"])


def test_cancelar_acaba_el_turno_y_no_la_conversacion():
    conversacion = Conversacion(crear)
    turno = conversacion.enviar("espera suelta")
    next(suceso for suceso in turno if suceso.tipo == "actua")
    with pytest.raises(FueraDeTurno):
        conversacion.enviar("otra cosa")
    conversacion.cancelar()
    Path("suelta").touch()
    assert list(turno)[-1].motivo == "cancelado"
    assert list(conversacion.enviar("hola"))[-1].texto == "Has dicho: espera suelta | hola"


def test_cancelar_retira_la_propuesta_que_espera(disco):
    conversacion = en_pausa()
    *_, desenlace, fin = conversacion.cancelar()
    assert (desenlace.tipo, fin.motivo, conversacion.propuesta) == ("desenlace", "cancelado", None)
    assert (disco.precio, disco.situaciones) == (3, ["anulada"])


def test_un_turno_se_ve_entero_cada_vez_con_sus_esperas_y_su_fallo():
    def trabajo(_):
        yield Nota("aviso", "Empiezo.")
        avisar("Un momento.")
        raise KeyError("x")

    turno = Turno(trabajo)
    for _ in range(2):
        assert [suceso.texto for suceso in turno] == ["Empiezo.", "Un momento.", "KeyError: 'x'"]


def test_un_si_que_se_cancela_antes_de_escribir_no_queda_vivo(disco, monkeypatch):
    conversacion, decidir = en_pausa(), Compuerta.decidir
    monkeypatch.setattr(Compuerta, "decidir", lambda *args: (decidir(*args), conversacion.cancelar()))
    *_, desenlace, fin = conversacion.decidir(1, True)
    assert fin.motivo == "cancelado" and "desenlace" not in tipos(conversacion.enviar("hola"))
    assert (desenlace.propuesta.situacion, disco.situaciones, disco.precio) == ("anulada", ["anulada"], 3)


def test_un_fallo_imprevisto_acaba_el_turno_y_deja_la_propuesta_en_pie(disco, monkeypatch):
    conversacion = en_pausa()
    with monkeypatch.context() as parche:
        parche.setattr(Compuerta, "decidir", lambda *_: 1 / 0)
        assert list(conversacion.decidir(1, True))[-1].texto.startswith("ZeroDivisionError")
    list(conversacion.decidir(1, True))
    assert disco.precio == 5


def test_una_lectura_no_habla_por_la_compuerta():
    *sucesos, fin = Conversacion(crear).enviar("espera .")
    assert fin.motivo == "terminado" and "desenlace" not in tipos(sucesos)


def test_cerrar_retira_lo_que_espera_y_ningun_hilo_queda_vivo(disco):
    antes = set(threading.enumerate())
    cerrada, olvidada = en_pausa(), Conversacion(crear)
    list(olvidada.enviar("hola"))
    hilos = set(threading.enumerate()) - antes
    cerrada.cerrar()
    del olvidada
    gc.collect()
    for hilo in hilos:
        hilo.join(60)
    assert len(hilos) >= 2 and not any(hilo.is_alive() for hilo in hilos)
    assert disco.situaciones == ["anulada"]
    with pytest.raises(FueraDeTurno, match="cerrada"):
        cerrada.enviar("hola")


def test_se_retoma_en_la_compuerta_y_dos_copias_no_escriben_dos_veces(disco):
    en_pausa(archivo="a.json").cerrar()
    Path("b.json").write_bytes(Path("a.json").read_bytes())
    seguida = Conversacion(crear, guion("Hecho."), archivo="a.json")
    assert tipos(seguida.historia()) == ["inicio", "piensa", "actua", "fin", "fin"]  # en pausa, otra vez
    assert list(seguida.decidir(seguida.propuesta.id, "sí"))[-1].texto == "Hecho."
    copia = Conversacion(crear, archivo="b.json")
    assert "desenlace" in tipos(copia.turno) and copia.propuesta is None
    assert (disco.precio, len(disco.propuestas)) == (5, 1)


def test_al_retomar_con_otro_registro_no_se_decide_una_propuesta_ajena(disco, monkeypatch):
    en_pausa(archivo="a.json")
    monkeypatch.setenv("REGISTRO", "otro.db")
    list(Conversacion(crear).enviar("sube 90"))  # allí, la propuesta 1 es esta
    seguida = Conversacion(crear, archivo="a.json")
    assert "no consta" in list(seguida.turno)[0].texto
    list(seguida.decidir(seguida.propuesta.id, True))
    assert (disco.precio, Registro("otro.db")[1].situacion) == (5, "pendiente")


def test_una_escritura_se_guarda_sin_esperar_al_final_del_turno():
    guardado = []
    modelo = guion(pide("subir", euros=2), lambda _: guardado.append(Path("a.json").read_bytes()) or "Ya.")
    list(en_pausa(cliente=modelo, archivo="a.json").decidir(1, True))
    Path("cortada.json").write_bytes(guardado[0])
    seguida = Conversacion(crear, archivo="cortada.json")
    assert tipos(seguida.historia())[-1] == "desenlace" and seguida.propuesta is None
    assert list(seguida.enviar("hola"))[-1].motivo == "terminado"


def test_no_se_pisa_un_archivo_que_es_otra_cosa():
    def otro(cliente, aprobador, quien):
        return Agente(cliente, [])

    list(Conversacion(otro, guion("Hola."), archivo="ajena.json").enviar("hola"))
    conversacion = en_pausa(archivo="mia.json")
    conversacion.estado.guardar("traza.json")
    futura = json.loads(Path("mia.json").read_bytes()) | {"formato": "conversacion-2"}
    Path("futura.json").write_text(json.dumps(futura))
    Path("notas.txt").write_text("mis notas")
    antes = {ruta: ruta.read_bytes() for ruta in Path().glob("*.*")}
    for nombre in ("ajena.json", "traza.json", "futura.json", "notas.txt", ".", "no/existe.json", os.devnull):
        with pytest.raises(EntradaInvalida):
            Conversacion(crear, archivo=nombre)
        with pytest.raises(EntradaInvalida):
            conversacion.guardar(nombre)
    with pytest.raises(EntradaInvalida, match="ya guarda"):
        conversacion.guardar("mia.json")
    assert antes == {ruta: ruta.read_bytes() for ruta in Path().glob("*.*")}
    assert os.name == "nt" or Path("mia.json").stat().st_mode & 0o077 == 0


def test_dos_programas_con_el_mismo_archivo_no_pierden_nada():
    una, otra = Conversacion(crear, archivo="a.json"), Conversacion(crear, archivo="a.json")
    list(una.enviar("uno"))
    assert "Otro programa" in list(otra.enviar("dos"))[-1].texto
    hilos = [Conversacion(crear, archivo=ruta).estado.mensajes for ruta in Path().glob("a*.json")]
    assert sorted(hilo[0]["content"] for hilo in hilos) == ["dos", "uno"]


def test_si_no_puede_guardar_lo_dice_y_deja_guardarla_en_otro_sitio():
    Path("usb").mkdir()
    conversacion = Conversacion(crear, archivo="usb/a.json")
    Path("usb").rmdir()
    assert "no se ha podido guardar" in list(conversacion.enviar("hola"))[-1].texto
    assert Conversacion(crear, archivo=conversacion.guardar("b.json")).estado == conversacion.estado


def test_en_html_el_texto_sigue_siendo_texto_y_se_dice_lo_omitido():
    conversacion = Conversacion(crear, guion(pide("subir", euros=2), "<img src=x>"))
    list(conversacion.enviar("<img src=x>"))
    list(conversacion.decidir(1, "no, <img src=x>"))
    html = "".join(map(suceso_html, conversacion.historia()))
    assert "<img" not in html and html.count("&lt;img") >= 2
    cuentas = {"turno": 1, "tokens_entrada": 1, "tokens_salida": 1, "temperatura": 0}
    assert "Faltan dos" in suceso_html(Piensa(texto="", pide=[], omitido="Faltan dos", **cuentas))
