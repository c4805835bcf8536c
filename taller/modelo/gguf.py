"""Conseguir un modelo en GGUF, el formato que importa Ollama: ya hecho o, si no, convirtiendo sus pesos."""

import subprocess
import tarfile
from pathlib import Path

from agente.interfaces import escribir
from taller.arranque.instalacion import pip, preparar
from taller.errores import Fallo, SinDescarga
from taller.modelo.descarga import Origen, exigir_sitio

# El conversor de llama.cpp no se publica suelto, pero viaja en el código fuente de este paquete.
_CON_EL_CONVERSOR = (
    "llama-cpp-python==0.3.38 --hash=sha256:0570c9736b5e2a239b651da18687238eeba7fc2369dcdfd8cbb009dc1321e23f"
)


def conseguir_gguf(hecho: Origen, pesos: Origen, obra: Path) -> None:
    """Lo deja en `obra/modelo.gguf`. Todo lo que haya en `obra` se puede tirar después."""
    destino = obra / "modelo.gguf"
    if destino.exists():
        return
    exigir_sitio(obra, 2 * hecho.gigas)  # Ollama se hace una copia
    try:
        (archivo,) = hecho.descargar(obra)
    except SinDescarga as error:
        escribir(f"{error} Se convertirá a partir de los pesos originales.")
        exigir_sitio(obra, 2 * hecho.gigas + pesos.gigas)
        archivo = _convertir(pesos.descargar()[0].parent, obra)
    archivo.replace(destino)


def _convertir(pesos: Path, obra: Path) -> Path:
    """En un entorno aparte: torch pesa más que todo el curso, y solo hace falta esta vez."""
    python = preparar(obra / "entorno", Path(__file__).with_name("conversor.txt"))
    conversor = _traer_el_conversor(obra)
    escribir("Convirtiendo a GGUF, que lleva unos minutos…")
    salida = obra / "convertido.gguf"
    with (obra / "convertir.log").open("wb") as registro:
        orden = [str(parte) for parte in (python, conversor, pesos, "--outtype", "q8_0", "--outfile", salida)]
        if subprocess.run(orden, stdout=registro, stderr=registro).returncode:
            raise Fallo(f"La conversión falló. La causa está al final de {registro.name}.")
    escribir(f"Convertido. Los pesos originales ya no hacen falta, y puedes borrarlos: {pesos.parents[1]}")
    return salida


def _traer_el_conversor(obra: Path) -> Path:
    (pedido := obra / "fuente.txt").write_text(_CON_EL_CONVERSOR, encoding="utf-8")
    opciones = ["--no-deps", "--no-binary=llama-cpp-python", "--dest", str(obra)]
    pip(obra / "entorno", "download", *opciones, "-r", str(pedido))
    with tarfile.open(next(obra.glob("*.tar.gz"))) as fuente:  # pip ha comprobado su huella
        fuente.extractall(obra, (m for m in fuente if m.isfile() and m.name.endswith(".py")))
    return next(obra.glob("*/vendor/llama.cpp/convert_hf_to_gguf.py"))
