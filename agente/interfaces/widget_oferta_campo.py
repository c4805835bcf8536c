"""El cuadro de la oferta o del CV, que también se rellena subiendo un archivo."""

from collections.abc import Callable
from typing import Any

import anywidget
import ipywidgets as w
from traitlets import Int, Unicode

from agente._errores import EntradaInvalida
from agente.empleo.archivos import EXTENSIONES, MAX_BYTES, leer_bytes
from agente.interfaces.marcado import ESTATICO, aviso_html, seguro

_QUEJAS = {
    "grande": f"es demasiado grande: el límite son {MAX_BYTES // 2**20} MB.",
    "ilegible": "no se deja abrir: revisa sus permisos.",
}


class _Boton(anywidget.AnyWidget):
    """El `FileUpload` de ipywidgets se queda mudo con un archivo grande, y con el mismo dos veces."""

    _esm = (ESTATICO / "subida.js").read_text(encoding="utf-8")
    rotulo = Unicode().tag(sync=True)
    acepta = Unicode().tag(sync=True)
    tope = Int().tag(sync=True)


class CampoConSubida(w.VBox):  # type: ignore[misc]
    """`al_acabar` recibe si se pudo leer un archivo. Escribir descarta el que aún no ha llegado."""

    def __init__(self, nombre: str, texto: str, pista: str, al_acabar: Callable[[bool], None]) -> None:
        self.texto = w.Textarea(texto, placeholder=pista, rows=10, layout={"width": "auto"})
        self.boton = _Boton(rotulo=f"Subir {nombre}", acepta=",".join(EXTENSIONES), tope=MAX_BYTES)
        self.nota, self._al_acabar = w.HTML(), al_acabar
        self.subiendo: float | None = None  # el id del archivo que está de camino
        self._nombre, self._contenido = "", bytearray()
        self.boton.on_msg(self._recibir)
        self.texto.observe(lambda _: self._acabar("", True), "value")
        titulo_y_boton = [w.HTML(f"<b>{nombre[0].upper()}{nombre[1:]}</b>"), self.boton]
        cabecera = w.HBox(titulo_y_boton, layout={"justify_content": "space-between"})
        super().__init__([cabecera, self.texto, self.nota], layout={"flex": "1 1 18rem"})

    def _recibir(self, _: object, mensaje: dict[str, Any], trozos: list[memoryview]) -> None:
        if mensaje["paso"] == "empieza":
            self.subiendo, self._nombre, self._contenido = mensaje["id"], mensaje["nombre"], bytearray()
            self.nota.value = f'<small role="status">Leyendo «{seguro(self._nombre)}»…</small>'
        elif mensaje["id"] != self.subiendo:
            return
        elif mensaje["paso"] == "trozo":
            self._contenido += trozos[0]
        else:
            self._leer(_QUEJAS.get(mensaje["paso"]))

    def _leer(self, queja: str | None) -> None:
        frases = [f"Leído de «{self._nombre}». Revísalo."]
        try:
            if queja:
                raise EntradaInvalida(f"«{self._nombre}» {queja}")
            self.texto.value = leer_bytes(bytes(self._contenido), self._nombre, avisar=frases.append)
        except EntradaInvalida as error:
            sigue = " Arriba sigue el texto anterior." if self.texto.value else ""
            self._acabar(aviso_html(f"{error}{sigue}"), False)
        else:
            self._acabar(f'<small role="status">{seguro(" ".join(frases))}</small>', True)

    def _acabar(self, nota: str, leido: bool) -> None:
        self.subiendo, self._contenido, self.nota.value = None, bytearray(), nota
        self._al_acabar(leido)
