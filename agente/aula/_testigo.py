"""Mira correr el código del cuaderno mientras se corrige, para cortar un bucle sin fin y contar qué pasó."""

import reprlib
import sys
from linecache import getline
from traceback import walk_tb
from types import FrameType
from typing import Any, Self

_MAX_PASOS = 1_000_000  # instrucciones y no segundos: así un equipo lento corrige igual
_LITERALES = (str, int, float, list, tuple, dict, set, type(None))
_BREVE = reprlib.Repr()
_BREVE.maxstring, _BREVE.maxlevel = 50, 3


class SinFin(BaseException):
    """No hereda de `Exception`, para que no la atrape el propio bucle."""


class Testigo:
    """Dentro de un `with`, guarda la última `llamada` del corrector al cuaderno y el `valor` que dio."""

    llamada = valor = ""
    _pasos = _hondura = 0

    def __enter__(self) -> Self:
        self._anterior = sys.gettrace()
        sys.settrace(self._al_entrar)
        return self

    def __exit__(self, *_: object) -> None:
        sys.settrace(self._anterior)

    def _al_entrar(self, marco: FrameType, suceso: str, dato: Any) -> Any:
        if not _del_cuaderno(marco):
            return None
        if not self._hondura:
            self.llamada = _escribir_llamada(marco)
        self._hondura += 1
        marco.f_trace_opcodes = True  # un «while True: pass» no cambia nunca de línea
        return self._al_avanzar

    def _al_avanzar(self, marco: FrameType, suceso: str, dato: Any) -> Any:
        self._pasos += 1
        if self._pasos > _MAX_PASOS:
            raise SinFin
        if suceso == "return":
            self._hondura -= 1
            if not self._hondura:
                self.valor = _mostrar(dato, f"un objeto {type(dato).__name__}")
        return self._al_avanzar


def ultima_linea(error: BaseException) -> str:
    """Para añadir a una pista: la última línea del cuaderno por la que pasó el error, si pasó por alguna."""
    propias = [(m.f_code.co_filename, n) for m, n in walk_tb(error.__traceback__) if _del_cuaderno(m)]
    return f"\nEn la línea: {getline(*propias[-1]).strip() or propias[-1][1]}" if propias else ""


def _del_cuaderno(marco: FrameType) -> bool:
    return marco.f_globals.get("__name__") == "__main__"


def _escribir_llamada(marco: FrameType) -> str:
    codigo = marco.f_code
    nombres = [nombre for nombre in codigo.co_varnames[: codigo.co_argcount] if nombre != "self"]
    return f"{codigo.co_name}({', '.join(_mostrar(marco.f_locals.get(n, ...), n) for n in nombres)})"


def _mostrar(valor: object, si_no_es_literal: str) -> str:
    partes = valor if isinstance(valor, list | tuple | set) else [valor]
    return _BREVE.repr(valor) if all(isinstance(p, _LITERALES) for p in partes) else si_no_es_literal
