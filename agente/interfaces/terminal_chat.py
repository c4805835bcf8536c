"""Una conversación en la terminal. Las palabras del modelo van a stdout; todo lo demás, a stderr."""

import os
import signal
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module

from agente._errores import EntradaInvalida
from agente.interfaces.aprobacion import leer_linea, mostrar_desenlace, preguntar_en_terminal
from agente.interfaces.conversacion import Conversacion
from agente.interfaces.terminal import Dictado, escribir, mostrar
from agente.interfaces.texto import imprevisto
from agente.interfaces.turno import Suceso
from agente.motor import NadieDecide

_AYUDA = "Ctrl+C detiene un turno, «/guardar ARCHIVO» guarda la conversación y «/salir» termina."


class Charla:
    """Con una persona delante, un tropiezo solo acaba el turno. Por una tubería acaba la charla:
    las líneas que quedan contestaban a otra cosa, y alguna puede ser un «sí».
    """

    def __init__(self, conversacion: Conversacion) -> None:
        self.conversacion, self.en_persona = conversacion, sys.stdin.isatty()
        self._dictado = Dictado("AGENTE   ")
        self._bien, self._detenida = True, False

    def correr(self) -> bool:
        """Hasta que se acabe la entrada. Dice si fue bien el último turno o, por una tubería, todos."""
        conversacion = self.conversacion
        _decir("FUENTE", conversacion.fuente)
        if self.en_persona:
            self._recibir()
        self._ver(conversacion.turno, decidida=True)  # se guardó ante una propuesta que ya no espera
        self._preguntar()
        while self._sigue and (linea := self._leer()) != "/salir":
            try:
                self._atender(linea)
            except EntradaInvalida as error:
                if not self.en_persona:
                    raise
                _decir("AVISO", str(error))
        if (archivo := conversacion.archivo) and conversacion.estado.traza:
            _decir("ARCHIVO", f"{archivo.ruta}: {'guardada' if archivo.al_dia else 'SIN el último turno'}.")
        return self._bien and (archivo is None or archivo.al_dia)

    @property
    def _sigue(self) -> bool:
        return not self.conversacion.propuesta and (self.en_persona or not self._detenida)

    def _recibir(self) -> None:
        with suppress(ImportError):  # da a `input` las flechas y las líneas largas; Windows ya las trae
            import_module("readline")
        _decir("AYUDA", _AYUDA)
        for ejemplo in self.conversacion.receta.junto("EJEMPLOS", ()):
            _decir("EJEMPLO", ejemplo)
        for suceso in self.conversacion.pasado:
            self._pintar(suceso, eco=True)

    def _leer(self) -> str:
        try:
            if not self.en_persona:
                return "/salir" if (linea := leer_linea()) is None else linea.strip()
            print(file=sys.stderr)
            if sys.stdout.isatty():
                return input("TÚ       ").strip()
            print("TÚ       ", end="", file=sys.stderr, flush=True)
            return input().strip()
        except EOFError:
            print(file=sys.stderr)
            return "/salir"
        except KeyboardInterrupt:
            if not self.en_persona:
                raise
            print(file=sys.stderr)
            _decir("AYUDA", _AYUDA)
            return ""

    def _atender(self, linea: str) -> None:
        orden, _, ruta = linea.partition(" ")
        if orden == "/guardar":
            if not ruta:
                raise EntradaInvalida("Di dónde: /guardar charla.json")
            archivo = self.conversacion.guardar(ruta.strip())
            _decir("ARCHIVO", f"Se guarda en {archivo} tras cada turno. Para seguirla, usa --archivo.")
        elif linea:
            self._bien, self._detenida = self._bien or self.en_persona, False
            self._ver(self.conversacion.enviar(linea))
            self._preguntar()

    def _preguntar(self) -> None:
        while propuesta := self.conversacion.propuesta:
            if self._detenida:
                return self._ver(self.conversacion.cancelar())
            try:
                respuesta = preguntar_en_terminal(propuesta)
            except KeyboardInterrupt:
                print(file=sys.stderr)
                self._detenida = True
            except NadieDecide:
                self._bien = False
                if self.conversacion.archivo:
                    return _decir(
                        "PAUSA", "La propuesta sigue esperando: la verás al seguir la conversación."
                    )
                return self._ver(self.conversacion.cancelar())
            else:
                self._ver(self.conversacion.decidir(propuesta.id, respuesta), decidida=True)

    def _ver(self, sucesos: Iterable[Suceso], decidida: bool = False) -> None:
        """El primer Ctrl+C pide parar y deja ver cómo acaba. El segundo no espera: sale del programa."""

        def detener(*_: object) -> None:
            signal.signal(signal.SIGINT, anterior)
            self._detenida = True
            self.conversacion.cancelar()
            os.write(
                2, b"\nParando. Pulsa Ctrl+C otra vez para salir sin esperar.\n"
            )  # print no es reentrante

        anterior = signal.getsignal(signal.SIGINT)
        signal.signal(signal.SIGINT, detener)
        try:
            for suceso in sucesos:
                self._pintar(suceso, eco=not self.en_persona)
                if suceso.tipo == "fin" and suceso.motivo not in ("terminado", "pausa"):
                    self._bien, self._detenida = False, self._detenida or not self.en_persona
                elif suceso.tipo == "observa" and decidida:  # es la respuesta de la compuerta
                    self._bien, decidida = self._bien and suceso.ok, False
        finally:
            signal.signal(signal.SIGINT, anterior)

    def _pintar(self, suceso: Suceso, eco: bool) -> None:
        if suceso.tipo == "trozo":
            return self._dictado.escribir(suceso.texto)
        if suceso.tipo == "piensa" and self._dictado.texto.split() != suceso.texto.split():
            self._dictado.acabar()  # no llegó a trozos, o tras un reintento el modelo dijo otra cosa
            self._dictado.escribir(suceso.texto)
        self._dictado.acabar()
        match suceso.tipo:
            case "inicio" if eco:
                print(file=sys.stderr)
                _decir("TÚ", suceso.peticion)
            case "piensa":
                mostrar(suceso.model_copy(update={"texto": ""}), sys.stderr)
            case "actua" | "observa":
                mostrar(suceso, sys.stderr)
                if causa := imprevisto(suceso):
                    _decir("AVISO", causa)
            case "fin" if suceso.motivo not in ("terminado", "pausa"):
                mostrar(suceso, sys.stderr)
            case "espera" | "aviso":
                _decir(suceso.tipo.upper(), suceso.texto)
            case "desenlace":
                mostrar_desenlace(suceso.propuesta, sys.stderr)


def _decir(rotulo: str, texto: str) -> None:
    escribir(texto, sys.stderr, rotulo=rotulo.ljust(9))
