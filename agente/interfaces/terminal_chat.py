"""Una conversación en la terminal. Las palabras del modelo van a stdout; todo lo demás, a stderr."""

import os
import signal
import sys
from contextlib import redirect_stdout, suppress
from importlib import import_module

from agente._errores import EntradaInvalida
from agente.interfaces.aprobacion import leer_linea, mostrar_desenlace, preguntar_en_terminal
from agente.interfaces.conversacion import Conversacion
from agente.interfaces.terminal import Dictado, escribir, mostrar
from agente.interfaces.texto import imprevisto, tropieza
from agente.interfaces.turno import Suceso, Turno
from agente.motor import NadieDecide

_AYUDA = "Ctrl+C detiene un turno, «/guardar ARCHIVO» guarda la conversación y «/salir» termina."
_PARANDO = b"\nParando. Pulsa Ctrl+C otra vez para salir sin esperar.\n"


class Charla:
    """Con una persona delante, un tropiezo solo acaba el turno. Por una tubería acaba la charla:
    las líneas que quedan contestaban a otra cosa, y alguna puede ser un «sí».
    """

    def __init__(self, conversacion: Conversacion) -> None:
        self.conversacion, self.en_persona = conversacion, sys.stdin.isatty()
        self._dictado, self._sigue = Dictado("AGENTE   "), True

    def correr(self) -> bool:
        """Hasta que se acabe la entrada. Dice si fue bien el último turno o, por una tubería, todos."""
        conversacion = self.conversacion
        _decir("FUENTE", conversacion.fuente)
        if self.en_persona:
            with suppress(ImportError):  # da a `input` las flechas y las líneas largas; Windows ya las trae
                import_module("readline")
            _decir("AYUDA", _AYUDA)
            for ejemplo in conversacion.receta.junto("EJEMPLOS", ()):
                _decir("EJEMPLO", ejemplo)
            for suceso in conversacion.pasado:
                self._pintar(suceso, eco=True)
        bien = self._llevar(conversacion.turno)  # pudo guardarse ante una propuesta
        while self._sigue and (linea := self._leer().strip()) != "/salir":
            try:
                match linea.split(maxsplit=1):
                    case ["/guardar"]:
                        raise EntradaInvalida("Di dónde: /guardar charla.json")
                    case ["/guardar", ruta]:
                        _decir(
                            "ARCHIVO", f"Se guarda en {conversacion.guardar(ruta)}. Síguela con --archivo."
                        )
                    case [_, *_]:
                        bien = self._llevar(conversacion.enviar(linea)) and (bien or self.en_persona)
            except EntradaInvalida as error:
                if not self.en_persona:
                    raise
                _decir("AVISO", str(error))
        if (archivo := conversacion.archivo) and conversacion.estado.traza:
            _decir("ARCHIVO", f"{archivo.ruta}: {'guardada' if archivo.al_dia else 'SIN el último turno'}.")
        return bien and (archivo is None or archivo.al_dia)

    def _leer(self) -> str:
        if not self.en_persona:
            return "/salir" if (linea := leer_linea()) is None else linea
        print(file=sys.stderr)
        try:
            with redirect_stdout(sys.stdout if sys.stdout.isatty() else sys.stderr):
                return input("TÚ       ")
        except EOFError:
            print(file=sys.stderr)
            return "/salir"
        except KeyboardInterrupt:
            print(file=sys.stderr)
            _decir("AYUDA", _AYUDA)
            return ""

    def _llevar(self, turno: Turno) -> bool:
        """Enseña el turno y pregunta por cada propuesta que salga de él. Dice si todo fue bien."""
        conversacion, bien = self.conversacion, self._ver(turno)
        while propuesta := conversacion.propuesta:
            respuesta = None
            try:
                respuesta = preguntar_en_terminal(propuesta) if self._sigue else None
            except KeyboardInterrupt:
                print(file=sys.stderr)
            except NadieDecide:
                if conversacion.archivo:
                    _decir("PAUSA", "La propuesta sigue esperando: la verás al seguir la conversación.")
                    self._sigue = False
                    return False
            if respuesta is None:
                bien &= self._ver(conversacion.cancelar())
            else:
                bien &= self._ver(conversacion.decidir(propuesta.id, respuesta))
        return bien

    def _ver(self, turno: Turno) -> bool:
        """El primer Ctrl+C pide parar y deja ver cómo acaba. El segundo no espera: sale del programa."""

        def detener(*_: object) -> None:
            signal.signal(signal.SIGINT, anterior)
            turno.cancelar.set()
            os.write(2, _PARANDO)  # print no es reentrante

        anterior = signal.getsignal(signal.SIGINT)
        signal.signal(signal.SIGINT, detener)
        try:
            for suceso in turno:
                self._pintar(suceso, eco=not self.en_persona)
        finally:
            signal.signal(signal.SIGINT, anterior)
        tropiezo = turno.cancelar.is_set() or any(map(tropieza, turno.sucesos))
        self._sigue = self.en_persona or not tropiezo
        # Un turno que empieza por observar viene de una decisión: es la respuesta de la compuerta.
        return not tropiezo and all(suceso.ok for suceso in turno.sucesos[:1] if suceso.tipo == "observa")

    def _pintar(self, suceso: Suceso, eco: bool) -> None:
        if suceso.tipo == "trozo":
            return self._dictado.escribir(suceso.texto)
        dictado, self._dictado = self._dictado, Dictado("AGENTE   ")
        dictado.acabar()
        match suceso.tipo:
            case "inicio" if eco:
                print(file=sys.stderr)
                _decir("TÚ", suceso.peticion)
            case "piensa":
                if dictado.texto.split() != suceso.texto.split():  # no llegó a trozos, o hubo un reintento
                    Dictado("AGENTE   ").acabar(suceso.texto)
                mostrar(suceso.model_copy(update={"texto": ""}), sys.stderr)
            case "actua" | "observa" | "espera" | "aviso":
                mostrar(suceso, sys.stderr)
            case "fin" if tropieza(suceso):
                mostrar(suceso, sys.stderr)
            case "desenlace":
                mostrar_desenlace(suceso.propuesta, sys.stderr)
        if causa := imprevisto(suceso):
            _decir("AVISO", causa)


def _decir(rotulo: str, texto: str) -> None:
    escribir(texto, sys.stderr, rotulo=rotulo.ljust(9))
