"""Descargar de Hugging Face con su cliente, que reanuda, muestra el avance y respeta `HF_HOME`."""

import shutil
from pathlib import Path

import httpx2
from huggingface_hub import hf_hub_download
from pydantic import BaseModel

from agente.interfaces import escribir
from taller.errores import Fallo, SinDescarga


class Origen(BaseModel):
    """Unos archivos de un repositorio, en una revisión fija."""

    repositorio: str
    revision: str
    archivos: list[str]
    gigas: float

    def descargar(self, carpeta: Path | None = None) -> list[Path]:
        """A `carpeta` o, sin ella, a la caché de Hugging Face. Lo que ya esté no se pide de nuevo."""
        escribir(f"Descargando {self.repositorio} ({gigas(self.gigas)})…")
        try:
            return [
                Path(hf_hub_download(self.repositorio, nombre, revision=self.revision, local_dir=carpeta))
                for nombre in self.archivos
            ]
        except (OSError, httpx2.HTTPError) as error:
            raise SinDescarga(f"No se pudo descargar {self.repositorio}: {_causa(error)}.") from error
        except (RuntimeError, ValueError) as error:  # Xet no tiene errores propios
            raise SinDescarga(
                f"No se pudo descargar {self.repositorio} por Xet, el protocolo de Hugging Face: "
                f"{_causa(error)}. Repite la orden o, si tu red lo bloquea, pon HF_HUB_DISABLE_XET=1."
            ) from error


def exigir_sitio(carpeta: Path, necesarios: float) -> None:
    if shutil.disk_usage(carpeta).free < necesarios * 1e9:
        raise Fallo(
            f"Hacen falta {gigas(necesarios)} libres en {carpeta}. "
            "Haz sitio, o elige otro disco con la variable de entorno AGENTE_CARPETA."
        )


def gigas(cuantos: float) -> str:
    return f"{cuantos:.1f} GB".replace(".", ",")


def _causa(error: BaseException) -> str:
    """El cliente envuelve unos errores en otros, y lo que pasó lo dice el de dentro."""
    if (respuesta := getattr(error, "response", None)) is not None:
        return f"el servidor responde {respuesta.status_code}"
    if isinstance(error, httpx2.TransportError):
        return "falla la conexión"
    return _causa(error.__cause__) if error.__cause__ else str(error).partition("\n")[0]
