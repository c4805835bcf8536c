"""La dirección pública del curso, si tiene una, y su enlace de Binder."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from agente import EntradaInvalida

_DIRECCION = re.compile(
    r"(?:(?:https?|ssh|git)://)?(?:[^@/]+@)?(?:www\.)?(github\.com|gitlab\.com)[:/]"
    r"(\w[\w.-]*(?:/[\w.-]+?)+?)(?:\.git)?/?",
    re.ASCII,
)


@dataclass(frozen=True)
class Repositorio:
    servidor: str
    nombre: str

    @property
    def url(self) -> str:
        return f"https://{self.servidor}/{self.nombre}"

    def binder(self, archivo: str) -> str:
        """Abre `archivo` en JupyterLab, con la última versión de la rama principal."""
        origen = f"gh/{self.nombre}" if self.servidor == "github.com" else f"gl/{quote(self.nombre, safe='')}"
        return f"https://mybinder.org/v2/{origen}/HEAD?urlpath={quote(f'lab/tree/{archivo}', safe='')}"


def repositorio(direccion: str, raiz: Path) -> Repositorio | None:
    """El de `direccion` o, si está vacía, el del remoto de git. Un remoto local o de otro sitio no vale."""
    partes = _DIRECCION.fullmatch(direccion.strip() or _remoto(raiz))
    if partes and "/-/" not in partes[2] and (partes[1] != "github.com" or partes[2].count("/") == 1):
        return Repositorio(partes[1], partes[2])
    if direccion:
        raise EntradaInvalida(
            "La dirección debe ser la de un repositorio de github.com o gitlab.com, "
            "como https://github.com/USUARIO/REPOSITORIO."
        )
    return None


def _remoto(raiz: Path) -> str:
    orden = ["git", "config", "--get", "remote.origin.url"]
    try:
        return subprocess.run(orden, cwd=raiz, capture_output=True, encoding="utf-8").stdout.strip()
    except OSError:  # sin git no hay remoto
        return ""
