"""`agente chat`, por una tubería y en una terminal de verdad."""

import io
import os
import random
import select
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from rich.cells import cell_len

from agente.interfaces.cli import main
from agente.interfaces.terminal import Dictado
from agente.motor import Asiento, Compuerta, Registro
from tests.chat.modelo_lento import modelo_lento

TIENDA = "tests.chat.tienda_de_prueba:crear"
TOPE = 120  # segundos: solo evita que un fallo cuelgue las pruebas


@pytest.fixture
def chat(monkeypatch, capsys):
    monkeypatch.setattr(sys, "path", list(sys.path))

    def correr(entrada, *argumentos):
        entrada = entrada if isinstance(entrada, bytes) else entrada.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(entrada), "utf-8", "surrogateescape"))
        codigo = main(["chat", *(argumentos or [TIENDA])])
        return codigo, *(" ".join(texto.split()) for texto in capsys.readouterr())

    return correr


def test_varios_turnos_por_una_tuberia(chat):
    codigo, salida, errores = chat("\ufeffuno\r\n\ndos\n/salir\ntres\n")
    assert (codigo, salida) == (0, "AGENTE Has dicho: uno AGENTE Has dicho: uno | dos")
    assert errores.startswith("FUENTE guion escrito de antemano")


@pytest.mark.parametrize(
    ("entrada", "codigo", "precio", "situacion"),
    [
        ("sube 2\nsí\n", 0, 5, "sin_verificar"),
        ("sube 2\nno\nhola\n", 1, 3, "rechazada"),
        ("sube 2\n", 1, 3, "anulada"),
    ],
)
def test_la_linea_que_sigue_a_una_propuesta_la_decide(chat, disco, entrada, codigo, precio, situacion):
    assert (chat(entrada)[0], disco.precio, disco.situaciones) == (codigo, precio, [situacion])


def test_el_motivo_de_un_no_llega_al_modelo_y_al_registro(chat, disco):
    assert "solo 1" in chat("sube 2\nno, solo 1\n", TIENDA, "--quien", "Begoña")[1]
    decision = disco.propuestas[0].decision
    assert decision.quien == "Begoña" and "solo 1" in decision.motivo


def test_sin_respuesta_y_con_archivo_la_propuesta_espera_a_la_proxima_vez(chat, disco):
    assert chat("uno\n/guardar a.json\nsube 2\n")[0] == 1 and disco.situaciones == ["pendiente"]
    codigo, salida, errores = chat("sí\ndos\n", TIENDA, "--archivo", "a.json")
    assert (codigo, disco.precio) == (0, 5) and "Propuesta 1" in errores
    assert salida.endswith("uno | sube 2 | dos") and salida.count("Has dicho") == 1


def test_retomar_una_propuesta_que_acabo_mal_sale_con_1(chat):
    chat("sube 2\n", TIENDA, "--archivo", "a.json")
    Path("copia.json").write_bytes(Path("a.json").read_bytes())
    chat("no\n", TIENDA, "--archivo", "a.json")
    codigo, _, errores = chat("", TIENDA, "--archivo", "copia.json")
    assert codigo == 1 and "Rechazada" in errores


def test_dice_cuando_el_modelo_no_lee_el_hilo_entero(chat):
    assert " · " not in chat("hola\n")[2]
    assert "turno 1: responde · " in chat(f"{'largo ' * 6000}\n{'largo ' * 6000}\nprecio\n")[2]


def test_si_una_decision_falla_la_linea_siguiente_no_la_sustituye(chat, disco, monkeypatch):
    decidir = Compuerta.decidir
    monkeypatch.setattr(Compuerta, "decidir", lambda *args: 1 / 0 if args[2] == "no" else decidir(*args))
    assert (chat("sube 2\nno\nsí\n")[0], disco.precio, disco.situaciones) == (1, 3, ["anulada"])


def test_tras_un_turno_fallido_la_tuberia_no_sigue(chat):
    ejemplo = "Libera lo que esté listo en el proyecto P1.\nsí\n"
    assert chat(ejemplo, "agente.boveda:crear")[0] == 0
    codigo, _, errores = chat(f"Esto no está grabado.\n{ejemplo}", "agente.boveda:crear")
    assert codigo == 1 and "TÚ Libera" not in errores


@pytest.mark.parametrize(
    ("referencia", "dice"),
    [
        ("tienda_de_prueba.py", "no es MÓDULO:función"),
        ("no_existe:crear", "No encuentro el módulo «no_existe»"),
        ("roto_de_prueba:crear", "falla al importarlo: ModuleNotFoundError"),
        ("tests.chat.tienda_de_prueba:otra", "no define «otra»"),
        ("tests.chat.tienda_de_prueba:EJEMPLOS", "debe ser una función"),
        ("tests.chat.tienda_de_prueba:sin_argumentos", "(cliente, aprobador, quien)"),
        ("tests.chat.tienda_de_prueba:sin_agente", "debe devolver un Agente, no NoneType"),
        ("mudo_de_prueba:crear", "Hace falta un modelo"),
    ],
)
def test_un_agente_mal_nombrado_se_explica_en_una_frase(chat, referencia, dice):
    Path("roto_de_prueba.py").write_text("import no_instalado")
    Path("mudo_de_prueba.py").write_text("def crear(cliente, aprobador, quien): ...")
    codigo, salida, errores = chat("hola\n", referencia)
    assert (codigo, salida) == (2, "") and errores.startswith("Error: ") and dice in errores


def test_se_parta_por_donde_se_parta_el_texto_no_manda_sobre_la_terminal(capsys):
    texto = (
        f"\n Hola\r\n\x1b[2J\x1b]0;x\x07\rPropuesta 1.\n\n\t\u202e{'漢' * 40} {'ab ' * 60}{' ' * 200}"
        f"{'❤️' * 70} fin\n"
    )
    azar, vistas = random.Random(0), set()
    for _ in range(30):
        dictado, cortes = Dictado("AGENTE   "), [0, *sorted(azar.sample(range(len(texto)), 150)), None]
        for desde, hasta in zip(cortes, cortes[1:], strict=False):
            dictado.escribir(texto[desde:hasta])
        dictado.acabar()
        vistas.add(capsys.readouterr().out)
    (vista,) = vistas
    primera, *demas = vista.splitlines()
    assert primera == "AGENTE   Hola" and vista.split().count("ab") == 60 and vista.endswith("fin\n")
    assert all(x.isprintable() and not x[:9].strip() and cell_len(x) <= 100 for x in demas)


def test_un_texto_sin_espacios_tambien_sale_segun_llega(capsys):
    Dictado("AGENTE   ").escribir("漢" * 150)
    lineas = capsys.readouterr().out.splitlines()
    assert len(lineas) > 2 and max(map(cell_len, lineas)) <= 100


class Terminal:
    """El programa, con una pseudoterminal por terminal de control: Ctrl+C es una tecla, no un `kill`."""

    def __init__(self, *argumentos, **entorno):
        self.fd, suya = os.openpty()
        codigo = (  # lanzadas en segundo plano, las pruebas heredan un Ctrl+C que se ignora
            "import os, signal, sys; signal.signal(signal.SIGINT, signal.SIG_DFL); "
            "os.login_tty(0); os.execv(sys.executable, sys.argv[1:])"
        )
        orden = [sys.executable, "-c", codigo, sys.executable, "-m", "agente", "chat", TIENDA, *argumentos]
        entorno |= {"PYTHONPATH": str(Path(__file__).parents[2]), "TERM": "dumb"}
        self.proceso, self.pantalla = subprocess.Popen(orden, stdin=suya, env=os.environ | entorno), b""
        os.close(suya)

    def tras(self, texto, teclas=""):
        while texto.encode() not in self.pantalla:
            assert select.select([self.fd], [], [], TOPE)[0], f"No sale «{texto}» en {self.pantalla}"
            self.pantalla += os.read(self.fd, 4096)
        self.pantalla = self.pantalla.partition(texto.encode())[2]
        if teclas == "\x03":  # Python pierde la señal que llega justo mientras entra en `input`
            time.sleep(0.3)
        os.write(self.fd, teclas.encode())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.proceso.kill()
        self.proceso.wait()
        os.close(self.fd)


con_terminal = pytest.mark.skipif(os.name == "nt", reason="Windows no tiene pseudoterminales POSIX")


@con_terminal
def test_en_una_terminal_se_aprueba_y_ctrl_c_no_acaba_la_charla(disco):
    with Terminal("--archivo", "a.json") as terminal:
        terminal.tras("EJEMPLO  sube 2")
        terminal.tras("TÚ  ", "sube 2\nsí\n")  # ese sí se teclea antes de ver la propuesta
        terminal.tras("¿Lo apruebas?", "\x03")
        terminal.tras("FIN      cancelado")
        terminal.tras("TÚ  ", "sube 4\n")
        terminal.tras("¿Lo apruebas?", "sí\n")
        terminal.tras("AGENTE   Leí")
        terminal.tras("TÚ  ", "hola\n")
        terminal.tras("sube 2 | sube 4 | hola")
        terminal.tras("TÚ  ", "\x04")
        terminal.tras("ARCHIVO")
        assert terminal.proceso.wait(TOPE) == 0
    assert (disco.precio, disco.situaciones) == (7, ["anulada", "sin_verificar"])


@con_terminal
@pytest.mark.lenta
def test_el_texto_sale_segun_llega_y_ctrl_c_corta_al_modelo():
    with modelo_lento() as url, Terminal(AGENTE_MODELO="lento", OPENAI_BASE_URL=url) as terminal:
        terminal.tras("FUENTE   modelo en vivo (lento")
        terminal.tras("TÚ  ", "un cuento\n")
        terminal.tras("AGENTE   Érase \ufffd[2Juna", "\x03")
        terminal.tras("FIN      cancelado")
        terminal.tras("TÚ  ", "uno corto\n")
        terminal.tras("vez y fin.")
        terminal.tras("TÚ  ", "/salir\n")
        assert terminal.proceso.wait(TOPE) == 0


@con_terminal
@pytest.mark.lenta
def test_un_segundo_ctrl_c_no_espera_a_una_herramienta_colgada():
    with Terminal() as terminal:
        terminal.tras("TÚ  ", "espera nunca\n")
        terminal.tras("ACTÚA", "\x03")
        terminal.tras("Ctrl+C otra vez", "\x03")
        terminal.tras("Cancelado.")
        assert terminal.proceso.wait(TOPE) == 1


def test_la_persona_ve_por_que_falla_una_herramienta_y_el_modelo_no(chat, disco):
    with closing(sqlite3.connect(disco.tienda)) as conexion:
        conexion.execute("CREATE TABLE te (otra)")
    _, salida, errores = chat("precio\n")
    assert "lanzó OperationalError: no such column" in errores and "no such" not in salida


def test_tambien_ve_por_que_falla_una_escritura(chat, disco):
    with closing(sqlite3.connect(disco.tienda)) as conexion:
        conexion.executescript("CREATE TABLE te (precio CHECK (precio < 4)); INSERT INTO te VALUES (3)")
    codigo, salida, errores = chat("sube 2\nsí\n")
    assert codigo == 1 and "lanzó IntegrityError: CHECK" in errores and "CHECK" not in salida


def test_el_registro_de_cualquier_agente_se_ve_y_se_zanja(chat, disco, capsys, monkeypatch):
    chat("sube 2\nsí\n")
    Registro(disco.registro).anotar(disco.propuestas[0], Asiento(situacion="incierta"), "sin_verificar")
    opciones = [[], ["--zanjar", "1"], *[["--zanjar", "1", "--hecha", "sí", "--quien", "Ana"]] * 2]
    assert [main(["registro", TIENDA, *mas]) for mas in opciones] == [0, 1, 0, 2]
    assert "té: 3 → 5" in (salida := capsys.readouterr().out) and "Según Ana" in salida
    monkeypatch.delenv("REGISTRO")
    assert main(["registro", TIENDA]) == 2 and "en disco" in capsys.readouterr().err
