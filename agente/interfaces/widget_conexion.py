"""Conectar un modelo desde un cuaderno: elegirlo, probarlo y, si se pide, guardarlo."""

from threading import Event, Thread
from typing import Any

import ipywidgets as w
import yaml

from agente._errores import EntradaInvalida
from agente._rutas import ruta_de_datos
from agente.interfaces.archivo_env import guardar_ajustes
from agente.interfaces.conexion import Prueba, VariosModelos, cliente_para, direccion, probar
from agente.interfaces.marcado import estilo, seguro
from agente.modelo import al_esperar, configurar
from agente.modelo.vivo import OPENAI, ajuste

__all__ = ["PanelDeConexion"]

# Los errores del cliente nombran ajustes, que aquí son campos.
_CAMPOS = {"AGENTE_MODELO": "«Modelo»", "OPENAI_BASE_URL": "«Dirección»", "OPENAI_API_KEY": "«Clave»"}
_SIN_MODELO = "Sin modelo: las celdas en vivo usan las grabaciones."


class PanelDeConexion(w.VBox):  # type: ignore[misc]
    """Lo que se conecte aquí es lo que dará `conectar` en este cuaderno. Crearlo no llama a nadie."""

    def __init__(self) -> None:
        # La clave no se queda en ningún widget, porque Jupyter puede guardar su estado en el cuaderno.
        self._clave, self._clave_usada = "", False
        self._cancelar = Event()
        self._hilo: Thread | None = None
        self._proveedores = yaml.safe_load(ruta_de_datos("proveedores.yaml").read_bytes())
        opciones = [proveedor["nombre"] for proveedor in self._proveedores]
        self.proveedor = w.Dropdown(description="Proveedor", options=opciones, layout={"width": "auto"})
        self.url = _campo(w.Text, "Dirección", "http://…/v1")
        self.modelo = _campo(w.Combobox, "Modelo", "Déjalo vacío para ver cuáles hay")
        self.clave = _campo(w.Password, "Clave")
        self.conectar = _boton("Probar y conectar", self._empezar, button_style="primary")
        self.guardar = _boton("Guardar en .env", self._guardar, disabled=True)
        self.desconectar = _boton("Desconectar", self._desconectar)
        self.nota, self.pruebas, self.estado = w.HTML(), w.HTML(), w.HTML()
        self.proveedor.observe(self._elegir, "value")
        self.url.observe(self._cambiar_de_servidor, "value")
        self.clave.observe(self._recoger_clave, "value")
        self._elegir()
        self._mostrar_lo_configurado()
        botones = w.HBox([self.conectar, self.guardar, self.desconectar], layout={"flex_flow": "row wrap"})
        partes = [self.proveedor, self.nota, self.url, self.modelo, self.clave, botones, self.pruebas]
        super().__init__([w.HTML(estilo()), *partes, self.estado], layout={"max_width": "44rem"})
        self.add_class("ag")

    def __repr__(self) -> str:
        return "PanelDeConexion (se ve al ejecutar el cuaderno)"

    def esperar(self) -> None:
        """Hasta que acabe la prueba en curso."""
        if self._hilo:
            self._hilo.join()

    def _mostrar_lo_configurado(self) -> None:
        if modelo := ajuste("AGENTE_MODELO"):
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

    def _cambiar_de_servidor(self, _: object) -> None:
        """Una clave que ya se usó con una dirección no se le manda a otra."""
        if self._clave_usada:
            self._recordar("")

    def _recoger_clave(self, cambio: Any) -> None:
        if cambio.new:
            self._recordar(cambio.new)
            self.clave.value = ""

    def _recordar(self, clave: str) -> None:
        self._clave, self._clave_usada = clave, False
        self.clave.placeholder = (
            "Recibida. No se muestra ni queda en el cuaderno" if clave else "Si hace falta"
        )

    def _empezar(self, _: object) -> None:
        if self.conectar.disabled:  # un doble clic llega antes de que el botón se apague
            return
        self.conectar.disabled, self.pruebas.value = True, ""
        self._clave_usada = bool(self.url.value.strip())
        self._cancelar.clear()
        self._decir("Probando… Un modelo local tarda en cargar. Para dejarlo, pulsa Desconectar.")
        # En otro hilo: mientras el kernel está ocupado no atiende clics, tampoco el de Desconectar.
        campos = (self.modelo.value, self._clave, self.url.value)
        self._hilo = Thread(target=self._correr, args=campos, daemon=True)
        self._hilo.start()

    def _correr(self, modelo: str, clave: str, url: str) -> None:
        try:
            with al_esperar(self._decir):
                self._probar(modelo, clave, direccion(url))
        except VariosModelos as varios:
            self.modelo.options = varios.nombres
            self._anotar(f"{varios} Pulsa en «Modelo» para verlos, y prueba otra vez.", "ag-dudoso")
        except Exception as error:  # en un hilo, nadie más lo enseñaría
            self._anotar(_con_campos(str(error)), "ag-mal")
        finally:
            self.conectar.disabled = False
            self._decir()

    def _probar(self, modelo: str, clave: str, url: str) -> None:
        """Basta con que conteste para conectarlo: las primeras lecciones no necesitan más."""
        cliente = cliente_para(modelo, clave, url)
        for numero, prueba in enumerate(probar(cliente, self._cancelar)):
            if self._cancelar.is_set():
                return
            if numero == 0 and prueba.bien:
                configurar(cliente.modelo, clave=clave, url=url)
                self.guardar.disabled = False
            self._anotar_prueba(prueba)

    def _guardar(self, _: object) -> None:
        try:
            ruta = guardar_ajustes({nombre: ajuste(nombre) for nombre in _CAMPOS})
        except EntradaInvalida as error:
            return self._anotar(str(error), "ag-mal")
        if ajuste("AGENTE_MODELO"):
            self._decir(f"Guardado en {ruta}. Lo usarán todos los cuadernos y la orden agente.")
        else:
            self._decir(f"Guardado en {ruta}, ya sin clave. Todos los cuadernos vuelven a las grabaciones.")

    def _desconectar(self, _: object) -> None:
        self._cancelar.set()
        configurar("")
        self._recordar("")
        self.pruebas.value, self.guardar.disabled = "", False  # también se puede guardar que no hay modelo
        self._decir()

    def _anotar_prueba(self, prueba: Prueba) -> None:
        veredicto, tono = ("bien", "ag-cumplido") if prueba.bien else ("falla", "ag-mal")
        self._anotar(f"{prueba.nombre}: {veredicto}. {_con_campos(prueba.detalle)}", tono)

    def _anotar(self, texto: str, tono: str) -> None:
        aspecto = "color: var(--tono); margin: .3rem 0; line-height: 1.45; overflow-wrap: anywhere"
        self.pruebas.value += f'<p class="{tono}" style="{aspecto}">{seguro(texto)}</p>'

    def _decir(self, texto: str = "") -> None:
        """Sin `texto`, quién contesta ahora en las celdas en vivo."""
        modelo = ajuste("AGENTE_MODELO")
        ahora = f"Conectado: las celdas en vivo de este cuaderno usan {modelo}." if modelo else _SIN_MODELO
        self.estado.value = f'<p role="status" style="line-height: 1.45"><b>{seguro(texto or ahora)}</b></p>'


def _campo(clase: Any, rotulo: str, pista: str = "") -> Any:
    # Un solo mensaje, al salir del campo: con uno por tecla, el clic en un botón podría adelantarlos.
    return clase(description=rotulo, placeholder=pista, continuous_update=False, layout={"width": "auto"})


def _boton(rotulo: str, accion: Any, **opciones: object) -> w.Button:
    boton = w.Button(description=rotulo, **opciones)
    boton.on_click(accion)
    return boton


def _con_campos(mensaje: str) -> str:
    for nombre, campo in _CAMPOS.items():
        mensaje = mensaje.replace(nombre, campo)
    return mensaje
