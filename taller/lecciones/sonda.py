"""Apunta cada llamada al modelo desde dentro del proceso que la hace.

El bucle convierte un error del modelo en un evento y sigue adelante, así que desde fuera no se vería.
"""

import builtins
import json
import sys
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Apunte:
    fuente: str
    tokens: int = 0
    error: str = ""
    falta_modelo: bool = False  # no está grabada, pero con un modelo conectado se habría hecho en vivo
    celda: str = ""  # el id de la que se estaba ejecutando


def instalar(destino: str) -> None:
    """Desde ahora, cada petición de chat de este proceso deja una línea en `destino`."""
    from agente.modelo import SinGrabacion
    from agente.modelo.transporte import OBSERVADORES

    def apuntar(fuente: str, desenlace: Any) -> None:
        if isinstance(desenlace, Exception):
            en_vivo = isinstance(desenlace, SinGrabacion) and not desenlace.fija
            apunte = Apunte(fuente, error=str(desenlace), falta_modelo=en_vivo)
        else:
            apunte = Apunte(fuente, (desenlace.get("usage") or {}).get("total_tokens") or 0)
        with open(destino, "a", encoding="utf-8") as archivo:
            print(json.dumps(asdict(apunte)), file=archivo)

    OBSERVADORES.append(apuntar)
    if terminal := getattr(builtins, "get_ipython", lambda: None)():
        terminal.events.register("post_run_cell", lambda _: _esperar_a_los_paneles(terminal.user_ns))


def _esperar_a_los_paneles(nombres: dict[str, Any]) -> None:
    """Llaman al modelo desde otro hilo: sin esto, el cuaderno podría acabar antes que ellos."""
    if widget := sys.modules.get("agente.interfaces.widget"):
        for panel in [valor for valor in nombres.values() if isinstance(valor, widget.Panel)]:
            panel.esperar()


def leer(ruta: Path) -> list[Apunte]:
    lineas = ruta.read_text(encoding="utf-8").split("\n") if ruta.exists() else []
    return [Apunte(**json.loads(linea)) for linea in lineas[:-1]]  # la última puede estar a medias


if __name__ == "__main__":  # sonda.py DESTINO ORDEN…: la orden `agente`, con la sonda puesta
    from agente.interfaces.cli import main

    instalar(sys.argv[1])
    raise SystemExit(main(sys.argv[2:]))
