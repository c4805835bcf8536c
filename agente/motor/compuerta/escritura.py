"""Una escritura con sus argumentos y su destino: ensayarla, compararla y hacerla. No sabe de permisos."""

import inspect
import json
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from copy import deepcopy
from typing import Any, NoReturn
from uuid import uuid4

from pydantic import ValidationError

from agente._errores import EntradaInvalida
from agente.motor.compuerta.almacen import Destino
from agente.motor.compuerta.base import ErrorDeBase
from agente.motor.compuerta.cambios import Asiento, Propuesta, Vista
from agente.motor.compuerta.sellos import sello
from agente.motor.contexto import Contexto
from agente.motor.despachador import validar
from agente.motor.herramienta import Herramienta
from agente.motor.resultados import ErrorDeHerramienta, Fallo, Resultado, como_json

MOVIDO = "Los datos cambiaron después de la vista previa."
_SIN_ZANJAR = (
    "No se sabe si llegó a hacerse la propuesta {id}, que era esta misma llamada, y los datos han cambiado. "
    "Antes de repetirla, una persona debe zanjarla: agente registro MÓDULO:crear --zanjar {id}."
)


class NoCubre(ErrorDeHerramienta):
    """El sí no vale para lo que se iba a escribir, y no se ha escrito."""


class _FinDelEnsayo(Exception):
    """Atraviesa una transacción para que se deshaga."""


class Escritura:
    def __init__(
        self, herramienta: Herramienta, argumentos: Mapping[str, Any], ctx: Contexto[Any], destino: Destino
    ) -> None:
        if not herramienta.escribe:
            raise EntradaInvalida(f"{herramienta.nombre} es una lectura: no pasa por la compuerta.")
        try:
            self.argumentos = dict(herramienta.argumentos.model_validate(dict(argumentos), by_name=True))
        except ValidationError:  # se queja como el despachador
            self.argumentos = validar(herramienta, json.dumps(como_json(argumentos)))
        self.herramienta, self.ctx, self.destino, self.empezada = herramienta, ctx, destino, False
        oculto = "simular" not in herramienta.parametros.get("properties", {})
        self.tiene_vista = oculto and "simular" in inspect.signature(herramienta.funcion).parameters

    def es_la_de(self, propuesta: Propuesta) -> bool:
        suya = sello(propuesta.herramienta, propuesta.argumentos)
        return sello(self.herramienta.nombre, self.argumentos) == suya

    def inciertas(self, vista: Vista | None) -> list[Propuesta]:
        """Las que están sin zanjar sobre los mismos objetos. Sin vista, las de la misma herramienta."""

        def choca(otra: Propuesta) -> bool:
            if otra.almacen.startswith("=") and not self.destino.es_el_de(otra):  # en la duda, se avisa
                return False
            if vista is None or otra.vista is None:
                return otra.herramienta == self.herramienta.nombre
            return self.es_la_de(otra) or bool(vista.valores_de_antes.keys() & otra.vista.valores_de_antes)

        return list(filter(choca, self.destino.registro.en("incierta")))

    def ensayar(self, quien: str) -> Propuesta:
        """Su propuesta, aún sin número. Si repite una incierta, con la misma clave."""
        vista, releido = self._simular(a_fondo=True)
        hay_que_hacer = vista is None or vista.efectivos
        asiento = Asiento(situacion="pendiente" if hay_que_hacer else "sin_cambios", quien=quien)
        if vista and any(releido.get(str(c.objeto), c.antes) == c.despues != c.antes for c in vista.cambios):
            deshecho = self.destino.releer(vista) == vista.valores_de_antes
            queda = "en el almacén se ha deshecho" if deshecho else "el cambio ya está hecho, sin un sí"
            asiento.situacion = "fallida"
            asiento.motivo = f"Su vista previa escribió, y {queda}. ¿Le falta un «if not simular»?"
        inciertas = self.inciertas(vista)
        misma = next(filter(self.es_la_de, inciertas), None)
        # Con su clave, el servicio podría no hacer lo que ahora se enseña; con otra, hacerlo dos veces.
        if misma and asiento.situacion == "pendiente" and _paso(misma.vista) != _paso(vista):
            raise ErrorDeHerramienta("sin_zanjar", _SIN_ZANJAR.format(id=misma.id))
        return Propuesta(
            herramienta=self.herramienta.nombre,
            argumentos=self.argumentos,
            vista=vista,
            historia=[asiento],
            almacen=self.destino.identidad,
            a_ciegas=bool(vista and not self.destino.deshace_todo and releido != vista.valores_de_antes),
            clave=misma.clave if misma else str(uuid4()),
            inciertas=[propuesta.id for propuesta in inciertas],
            reintenta=misma.id if misma else None,
        )

    def transaccion(self) -> AbstractContextManager[None]:
        """Sin vista previa no se sabe qué toca ni cuánto tarda, así que no se abre la del almacén."""
        return self.destino.transaccion(tambien_la_suya=self.tiene_vista)

    def sigue_igual(self, propuesta: Propuesta) -> bool:
        """Si ahora se enseñaría la misma vista previa."""
        try:
            return _huella(self._simular()[0]) == _huella(propuesta.vista)
        except ErrorDeHerramienta as error:
            if isinstance(error, ErrorDeBase) or not self.destino.deshace_todo:
                raise
            return False  # no depende de ningún otro sistema: si ahora se niega, es por los datos

    def comparar(self, propuesta: Propuesta, caducidad: float) -> None:
        """Lanza `NoCubre` si la llamada, la hora o los datos no son los del sí."""
        if not self.es_la_de(propuesta):
            raise NoCubre("otra_llamada", "Lo aprobado era otra llamada.")
        if self.destino.registro.edad_del_si(propuesta) >= caducidad:
            raise NoCubre("caducada", "La aprobación ha caducado.")
        # La única incierta de la que no se avisó debe ser ella misma, que nadie ha zanjado entre tanto.
        sin_avisar = {p.id for p in self.inciertas(propuesta.vista)} - set(propuesta.inciertas)
        if not self.sigue_igual(propuesta) or sin_avisar != {propuesta.id}:
            raise NoCubre("estado_movido", MOVIDO)

    def escribir(self, propuesta: Propuesta) -> Any:
        """Devuelve lo que conteste una escritura sin vista previa. De las otras, guarda el recibo."""
        # Sin pedir su clave, no es un reintento de nada para el servicio. Para el registro, tampoco.
        clave, propuesta.clave = propuesta.clave, str(uuid4())

        def dar_clave() -> str:
            propuesta.clave = clave
            return clave

        self.empezada = True
        respuesta = self._ejecutar(dar_clave, simular=False)
        if propuesta.vista:
            if _huella(respuesta) != _huella(propuesta.vista):
                raise ErrorDeHerramienta("otra_vista", "Dice haber hecho algo distinto de lo aprobado.")
            propuesta.recibo, respuesta = _contable(respuesta.recibo), None
        if self.destino.compartido:  # se confirman juntos, o ninguno
            self.destino.registro.anotar(propuesta, Asiento(situacion="sin_verificar"), "incierta")
        return _contable(respuesta)

    def _simular(self, *, a_fondo: bool = False) -> tuple[Vista | None, dict[str, Any]]:
        """En una transacción que se deshace. `a_fondo`, relee antes de deshacerla, por si ha escrito."""
        if not self.tiene_vista:
            return None, {}
        with suppress(_FinDelEnsayo), self.destino.transaccion(tambien_la_suya=a_fondo):
            if type(vista := self._ejecutar(_sin_clave, simular=True)) is not Vista:
                raise TypeError(f"{self.herramienta.nombre} tiene «simular»: debe devolver una Vista.")
            releido = self.destino.releer(vista) if a_fondo else {}
            raise _FinDelEnsayo
        return vista, releido

    def _ejecutar(self, dar_clave: Callable[[], str], simular: bool) -> Any:
        self.ctx.dar_clave, modo = dar_clave, {"simular": simular} if self.tiene_vista else {}
        try:  # con una copia: si la función retoca sus argumentos, lo aprobado no cambia
            resultado = self.herramienta.ejecutar(self.ctx, **deepcopy(self.argumentos), **modo)
        finally:
            self.ctx.dar_clave = str
        if isinstance(resultado, Fallo):
            raise ErrorDeHerramienta(resultado.error, resultado.detalle, resultado.siguiente_paso)
        return resultado


def _sin_clave() -> NoReturn:
    raise ErrorDeHerramienta("vista_escribe", "Al simular no hay ctx.clave. ¿Le falta un «if not simular»?")


def _huella(vista: object) -> object:
    return isinstance(vista, Vista) and vista.huella


def _paso(vista: Vista | None) -> object:
    return vista and (vista.valores_de_antes, vista.valores_de_despues)


def _contable(respuesta: object) -> Any:
    try:
        return como_json(respuesta.resumen() if isinstance(respuesta, Resultado) else respuesta)
    except Exception:  # ya está hecha: no pasa a fallida por cómo lo cuenta
        return "(ilegible)"
