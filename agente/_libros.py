"""Un programa aparte: lee un libro (XLSX, XLS, XLSB u ODS) por la entrada y escribe sus hojas en JSON.

calamine reserva cada hoja entera de una vez, y una celda lejana o repetida ocupa unos pocos bytes en el
archivo y gigas en memoria. En su propio proceso se le puede cortar, sea cual sea el formato.
"""

import io
import json
import os
import sys
import threading
import time

MAX_CELDAS = 500_000
DEMASIADO = 75  # el código de salida al pasar de un límite
_MAX_MEMORIA, _MAX_SEGUNDOS = 200 * 2**20, 6  # la CPU, con margen para un portátil lento


def _vigilar() -> None:
    """No vale `resource`, que no existe en Windows ni limita la memoria en macOS."""
    import psutil

    while psutil.Process().memory_info().rss < _MAX_MEMORIA and time.process_time() < _MAX_SEGUNDOS:
        time.sleep(0.005)
    os._exit(DEMASIADO)


def _volcar() -> None:
    from python_calamine import SheetVisibleEnum, load_workbook

    libro = load_workbook(io.BytesIO(sys.stdin.buffer.read()))
    celdas = 0
    for ficha in libro.sheets_metadata:
        hoja = libro.get_sheet_by_name(ficha.name)
        if (celdas := celdas + (hoja.total_height + 1) * (hoja.total_width + 1)) > MAX_CELDAS:
            sys.exit(DEMASIADO)
        filas = hoja.to_python(skip_empty_area=False)
        textos = [[f"{c:.15g}" if isinstance(c, float) else str(c) for c in fila] for fila in filas]
        json.dump([ficha.name, ficha.visible != SheetVisibleEnum.Visible, textos], sys.stdout)  # sin copiarlo
        print()


if __name__ == "__main__":
    threading.Thread(target=_vigilar, daemon=True).start()
    _volcar()
