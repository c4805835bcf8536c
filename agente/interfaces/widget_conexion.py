"""Conectar un modelo desde un cuaderno: elegirlo, probarlo y, si se pide, guardarlo."""

from functools import partial
from threading import Event
from typing import Any

import ipywidgets as w
import yaml

from agente._errores import EntradaInvalida
from agente._rutas import ruta_de_datos
from agente.interfaces.archivo_env import guardar_ajustes, volver_a_lo_guardado
from agente.interfaces.conexion import VariosModelos, cliente_para, direccion, probar
from agente.interfaces.marcado import estilo, seguro
from agente.interfaces.widget import Panel
from agente.modelo import al_esperar, configurar
from agente.modelo.vivo import HEREDADAS, OPENAI, ajuste, del_env

# Los errores del cliente nombran ajustes, que aquí son campos.
_CAMPOS = {"AGENTE_MODELO": "«Modelo»", "OPENAI_BASE_URL": "«Dirección»", "OPENAI_API_KEY": "«Clave»"}


class PanelDeConexion(Panel):
    """Lo que se conecte aquí es lo que dará `conectar` en este cuaderno. Crearlo no llama a nadie."""

    def __init__(self) -> None:
        super().__init__(max_width="44rem")
        # La clave no se queda en ningún widget, porque Jupyter puede guardar su estado en el cuaderno.
        self._clave, self._clave_usada = "", False
        self._probada: dict[str, str] = {}  # los ajustes de la última prueba, si contestó
        self._cancelar = Event()
        self._proveedores = yaml.safe_load(ruta_de_datos("proveedores.yaml").read_bytes())
        opciones = [proveedor["nombre"] for proveedor in self._proveedores]
        self.proveedor = w.Dropdown(description="Proveedor", options=opciones, layout={"width": "auto"})
        self.url = _campo(w.Text, "Dirección", "http://…/v1")
        self.modelo = _campo(w.Combobox, "Modelo", "Déjalo vacío para ver cuáles hay")
        self.clave = _campo(w.Password, "Clave")
        self.conectar = _boton("Probar y conectar", self._empezar, button_style="primary")
        self.guardar = _boton("Guardar en .env", lambda: self._escribir(self._probada), disabled=True)
        self.desconectar = _boton("Desconectar", lambda: self._quitar("AGENTE_MODELO"))
        self.borrar = _boton("Borrar la clave", lambda: self._quitar("AGENTE_MODELO", "OPENAI_API_KEY"))
        self.nota, self.pruebas, self.estado = w.HTML(), w.HTML(), w.HTML()
        self.proveedor.observe(self._elegir, "value")
        for campo in (self.url, self.modelo, self.clave):
            campo.observe(self._editar, "value")
        self._elegir()
        botones = [self.conectar, self.guardar, self.desconectar, self.borrar]
        fila = w.HBox(botones, layout={"flex_flow": "row wrap"})
        partes = [self.proveedor, self.nota, self.url, self.modelo, self.clave, fila, self.pruebas]
        self.children = [w.HTML(estilo("compuerta")), *partes, self.estado]
        if modelo := ajuste("AGENTE_MODELO"):  # enseña lo que ya esté configurado
            conocidas = [proveedor["url"] for proveedor in self._proveedores]
            url = ajuste("OPENAI_BASE_URL") or OPENAI
            self.proveedor.index = conocidas.index(url) if url in conocidas else len(conocidas) - 1
            self.url.value, self.modelo.value = url, modelo
        self._decir()

    def _elegir(self, _: object = None) -> None:
        elegido = self._proveedores[self.proveedor.index]
        self.url.value, self.modelo.value, self.modelo.options = elegido["url"], "", ()
        self.nota.value = f"<small>{seguro(elegido['nota'])}</small>"
        self._recordar("")

    def _editar(self, cambio: Any) -> None:
        self.guardar.disabled = True  # lo que se ve ya no es lo que se probó
        if cambio.owner is self.clave and cambio.new:
            self._recordar(cambio.new)
            self.clave.value = ""
        elif cambio.owner is self.url and self._clave_usada:  # la de un servidor no se le manda a otro
            self._recordar("")

    def _recordar(self, clave: str) -> None:
        self._clave, self._clave_usada = clave, False
        self.clave.placeholder = (
            "Recibida. No se muestra ni queda en el cuaderno" if clave else "Si hace falta"
        )

    def _empezar(self) -> None:
        self.conectar.disabled = self.guardar.disabled = True
        self.pruebas.value, self._probada = "", {}
        self._clave_usada = bool(self.url.value.strip())
        self._cancelar.clear()
        self._decir("Probando… Un modelo local tarda en cargar. Para dejarlo, pulsa Desconectar.")
        self._encargar(partial(self._correr, *self._campos()))

    def _campos(self) -> tuple[str, str, str]:
        return self.modelo.value, self._clave, self.url.value

    def _correr(self, modelo: str, clave: str, url: str) -> None:
        try:
            with al_esperar(self._decir):
                self._probar(modelo, clave, url)
        except VariosModelos as varios:
            self.modelo.options = varios.nombres
            self._anotar(f"{varios} Pulsa en «Modelo» para verlos, y prueba otra vez.", "ag-duda")
        except Exception as error:  # en un hilo, nadie más lo enseñaría
            self._anotar(_con_campos(str(error)), "ag-mal")
        finally:
            self.conectar.disabled = False
            self._decir()

    def _probar(self, modelo: str, clave: str, url: str) -> None:
        """Basta con que conteste para conectarlo: las primeras lecciones no necesitan más."""
        cliente = cliente_para(modelo, clave, direccion(url))
        for numero, prueba in enumerate(probar(cliente, self._cancelar)):
            if self._cancelar.is_set():
                return
            if numero == 0 and prueba.bien:
                configurar(cliente.modelo, clave=clave, url=direccion(url))
                self._probada = _vigentes()
                self.guardar.disabled = self._campos() != (modelo, clave, url)
            veredicto, tono = ("bien", "ag-bien") if prueba.bien else ("falla", "ag-mal")
            self._anotar(f"{prueba.nombre}: {veredicto}. {_con_campos(prueba.detalle)}", tono)

    def _escribir(self, ajustes: dict[str, str], hecho: str = "Guardado en") -> None:
        try:
            self._anotar(f"{hecho} {guardar_ajustes(ajustes)}.", "ag-bien")
            volver_a_lo_guardado()
        except EntradaInvalida as error:
            self._anotar(str(error), "ag-mal")
        self._decir()

    def _quitar(self, *nombres: str) -> None:
        """Desconecta este cuaderno, y vacía en `.env` esos ajustes para que no gasten los demás."""
        self._cancelar.set()
        self._recordar("")
        self.pruebas.value, self._probada, self.guardar.disabled = "", {}, True
        if any(map(del_env().get, nombres)):
            self._escribir(dict.fromkeys(nombres, ""), "Quitado de")
        volver_a_lo_guardado()
        if ajuste("AGENTE_MODELO"):  # lo pone una variable de entorno, o .env no se deja escribir
            configurar("")
        self._decir()

    def _anotar(self, texto: str, tono: str) -> None:
        aspecto = "color: var(--tono); margin: .3rem 0; line-height: 1.45; overflow-wrap: anywhere"
        self.pruebas.value += f'<p class="{tono}" style="{aspecto}">{seguro(texto)}</p>'

    def _decir(self, texto: str = "") -> None:
        """Sin `texto`, quién contesta ahora en las celdas en vivo. Debajo, quién en los demás cuadernos."""
        if not (modelo := ajuste("AGENTE_MODELO")):
            aqui = "Sin modelo: las celdas en vivo de este cuaderno usan las grabaciones."
        elif self._probada == _vigentes():
            aqui = f"Conectado: las celdas en vivo de este cuaderno usan {modelo}."
        else:
            aqui = f"Sin comprobar: las celdas en vivo llaman a {modelo}. Si no contesta, pulsa Desconectar."
        guardado = del_env()
        fuera = {**guardado, **HEREDADAS}.get("AGENTE_MODELO") or "las grabaciones"
        self.borrar.disabled = not guardado.get("OPENAI_API_KEY")
        self.estado.value = (
            f'<p role="status" style="line-height: 1.45"><b>{seguro(texto or aqui)}</b><br>'
            f"Los demás cuadernos usan {seguro(fuera)}, salvo los que tengan su propia conexión. En uno "
            "abierto, un cambio no vale hasta que repites la celda que llama a <code>conectar</code>.</p>"
        )


def _vigentes() -> dict[str, str]:
    return {nombre: ajuste(nombre) for nombre in _CAMPOS}


def _campo(clase: Any, rotulo: str, pista: str = "") -> Any:
    # Un solo mensaje, al salir del campo: con uno por tecla, el clic en un botón podría adelantarlos.
    return clase(description=rotulo, placeholder=pista, continuous_update=False, layout={"width": "auto"})


def _boton(rotulo: str, accion: Any, **opciones: object) -> w.Button:
    boton = w.Button(description=rotulo, **opciones)
    boton.on_click(lambda _: boton.disabled or accion())  # un clic puede llegar antes de que se apague
    return boton


def _con_campos(mensaje: str) -> str:
    for nombre, campo in _CAMPOS.items():
        mensaje = mensaje.replace(nombre, campo)
    return mensaje
