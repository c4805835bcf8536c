"""Las lecciones, según `_toc.yml`, y dónde está lo de cada una."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from agente import EntradaInvalida
from taller import RAIZ


@dataclass(frozen=True)
class Leccion:
    """`nombre` es el de su cuaderno y el de su grabación, como `04_esquemas`."""

    nombre: str
    parte: str = ""
    raiz: Path = RAIZ

    @property
    def numero(self) -> str:
        return self.nombre[:2]

    @property
    def cuaderno(self) -> Path:
        return self.raiz / "cuadernos" / f"{self.nombre}.ipynb"

    @property
    def grabacion(self) -> Path:
        return self.raiz / "datos" / "grabaciones" / f"{self.nombre}.json"

    def grabaciones(self) -> list[Path]:
        """La suya y, si usa un segundo modelo, la de este: `NN_nombre_3b.json`."""
        return sorted(self.grabacion.parent.glob(f"{self.nombre}*.json"))

    def erroneas(self) -> dict[str, list[dict[str, Any]]]:
        """Por ejercicio: respuestas equivocadas, otras correctas y los mutantes que no son un error."""
        return dict(self._de_las_pruebas("erroneas") or {})

    def variantes(self) -> list[dict[str, Any]]:
        """Otros valores de la celda `parameters` que el texto ofrece: también se graban y se prueban."""
        return list(self._de_las_pruebas("variantes") or [])

    def _de_las_pruebas(self, carpeta: str) -> Any:
        ruta = self.raiz / "tests" / carpeta / f"{self.numero}.yaml"
        return yaml.safe_load(ruta.read_text(encoding="utf-8")) if ruta.exists() else None


def indice(raiz: Path = RAIZ) -> dict[str, Any]:
    return dict(yaml.safe_load((raiz / "_toc.yml").read_text(encoding="utf-8")))


def lecciones(raiz: Path = RAIZ) -> list[Leccion]:
    """Todas las del índice, en su orden."""
    return [
        Leccion(Path(capitulo["file"]).name, parte["caption"], raiz)
        for parte in indice(raiz)["parts"]
        for capitulo in parte["chapters"]
    ]


def elegir(pedidas: Sequence[str], raiz: Path = RAIZ) -> list[Leccion]:
    """Las que se nombran, como `4`, `04` o `cuadernos/04_esquemas.ipynb`. Sin ninguna, todas las escritas."""
    todas = lecciones(raiz)
    if not pedidas:
        return [leccion for leccion in todas if leccion.cuaderno.exists()]
    por_nombre = {clave: leccion for leccion in todas for clave in (leccion.numero, leccion.nombre)}
    elegidas = []
    for pedida in pedidas:
        leccion = por_nombre.get(Path(pedida).stem.zfill(2))
        if leccion is None:
            raise EntradaInvalida(f"No hay lección «{pedida}»: van de la 01 a la {todas[-1].numero}.")
        if not leccion.cuaderno.exists():
            raise EntradaInvalida(f"Falta cuadernos/{leccion.cuaderno.name}, que está en _toc.yml.")
        elegidas.append(leccion)
    return list(dict.fromkeys(elegidas))
