"""Una escritura con sus argumentos y su destino: ensayarla, compararla y hacerla. No sabe de permisos."""

import inspect
import json
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from copy import deepcopy
from typing import Any
from uuid import uuid4

from pydantic import ValidationError

from agente._errores import EntradaInvalida
from agente.motor.compuerta.almacen import Destino
from agente.motor.compuerta.base import ErrorDeBase
from agente.motor.compuerta.cambios import Asiento, Propuesta, Situacion, Vista
from agente.motor.compuerta.registro import ahora
from agente.motor.compuerta.sellos import retrato, sello
from agente.motor.contexto import Contexto
from agente.motor.despachador import validar
from agente.motor.herramienta import Herramienta
from agente.motor.resultados import ErrorDeHerramienta, Fallo, Resultado, como_json

_SIMULAR = "¿Le falta un «if not simular»?"
_SIN_ZANJAR = (
    "No se sabe si llegó a hacerse la propuesta {id}, que era esta misma llamada, y los datos han cambiado. "
    "Antes de repetirla, una persona debe zanjarla: agente registro MÓDULO:crear --zanjar {id}."
)


class DatosMovidos(Exception):
    """Lo que se enseñaría ahora no es lo que se enseñó."""


class OtraVista(ErrorDeHerramienta):
    """Al escribir devolvió una vista que no es la aprobada: pudo tocar lo que nadie va a releer."""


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
            if vista is None or otra.vista is None:
                return otra.herramienta == self.herramienta.nombre
            return self.es_la_de(otra) or bool(vista.valores_de_antes.keys() & otra.vista.valores_de_antes)

        return [p for p in self.destino.registro.en("incierta") if self.destino.es_el_de(p) and choca(p)]

    def ensayar(self, quien: str) -> Propuesta:
        """Su propuesta, aún sin número. Relee antes y después de deshacer el ensayo, por si ha escrito."""
        vista, dentro = self._simular(releyendo=True) if self.tiene_vista else (None, None)
        fuera = self.destino.releer(vista)
        situacion, motivo = _juzgar(vista, dentro, fuera) if vista else ("pendiente", "")
        inciertas = self.inciertas(vista)
        misma = next(filter(self.es_la_de, inciertas), None)
        # Con su clave, el servicio podría no hacer lo que ahora se enseña; con otra, hacerlo dos veces.
        if misma and situacion == "pendiente" and _paso(misma.vista) != _paso(vista):
            raise ErrorDeHerramienta("sin_zanjar", _SIN_ZANJAR.format(id=misma.id))
        return Propuesta(
            id=0,
            herramienta=self.herramienta.nombre,
            argumentos=retrato(self.argumentos),
            vista=vista,
            historia=[Asiento(momento=ahora(), situacion=situacion, quien=quien, motivo=motivo)],
            almacen=self.destino.identidad,
            a_ciegas=bool(vista and not self.destino.deshace_todo and fuera != vista.valores_de_antes),
            clave=(misma and misma.clave) or str(uuid4()),
            inciertas=[propuesta.id for propuesta in inciertas],
            reintenta=misma.id if misma else None,
        )

    def transaccion(self) -> AbstractContextManager[None]:
        """Sin vista previa no se sabe qué toca ni cuánto tarda: solo se confirma lo que deje abierto."""
        if self.tiene_vista:
            return self.destino.transaccion()
        return self.destino.registro.base.confirmando() if self.destino.compartido else nullcontext()

    def sigue_igual(self, propuesta: Propuesta) -> bool:
        try:
            return self._simular()[0].misma_que(propuesta.vista) if self.tiene_vista else not propuesta.vista
        except ErrorDeHerramienta as error:
            if isinstance(error, ErrorDeBase) or not self.destino.deshace_todo:
                raise
            return False  # no depende de ningún otro sistema: si ahora se niega, es por los datos

    def comparar(self, propuesta: Propuesta) -> None:
        """Lanza `DatosMovidos` si la vista previa sería otra, o si habría que avisar de otra incierta."""
        inciertas = {p.id for p in self.inciertas(propuesta.vista)}  # también ella, si nadie la ha zanjado
        if not self.sigue_igual(propuesta) or inciertas - set(propuesta.inciertas) != {propuesta.id}:
            raise DatosMovidos

    def escribir(self, propuesta: Propuesta) -> Any:
        """Devuelve lo que conteste una escritura sin vista previa. De las otras, guarda el recibo."""
        self.empezada, self.ctx.clave = True, propuesta.clave
        try:
            respuesta = self._ejecutar(simular=False) if self.tiene_vista else self._ejecutar()
        finally:
            self.ctx.clave = ""
        if propuesta.vista:
            if not propuesta.vista.misma_que(respuesta):
                raise OtraVista("otra_vista", "Dice haber hecho algo distinto de lo aprobado.")
            propuesta.recibo, respuesta = _contable(respuesta.recibo), None
        if self.destino.compartido:  # se confirman juntos, o ninguno
            self.destino.registro.anotar(propuesta, "sin_verificar")
        return _contable(respuesta)

    def _simular(self, *, releyendo: bool = False) -> tuple[Vista, dict[str, Any] | None]:
        vista = dentro = None
        with suppress(_FinDelEnsayo), self.destino.transaccion(anidada=not releyendo):
            vista = self._ejecutar(simular=True)
            dentro = self.destino.releer(vista) if releyendo and type(vista) is Vista else None
            raise _FinDelEnsayo
        if type(vista) is not Vista:
            raise TypeError(f"{self.herramienta.nombre} tiene «simular», así que debe devolver una Vista.")
        return vista, dentro

    def _ejecutar(self, **modo: bool) -> Any:
        # Con una copia: si la función retoca sus argumentos, lo aprobado no cambia.
        resultado = self.herramienta.ejecutar(self.ctx, **deepcopy(self.argumentos), **modo)
        if isinstance(resultado, Fallo):
            raise ErrorDeHerramienta(resultado.error, resultado.detalle, resultado.siguiente_paso)
        return resultado


def _paso(vista: Vista | None) -> object:
    return vista and (vista.valores_de_antes, vista.valores_de_despues)


def _juzgar(
    vista: Vista, dentro: dict[str, Any] | None, fuera: dict[str, Any] | None
) -> tuple[Situacion, str]:
    antes, despues = vista.valores_de_antes, vista.valores_de_despues
    if fuera and any(fuera[o] == despues[o] != antes[o] for o in despues):
        return "fallida", f"Tras la vista previa, y sin un sí, el cambio ya está hecho. {_SIMULAR}"
    if fuera and dentro and any(dentro[o] == despues[o] != fuera[o] for o in despues):
        return "fallida", f"Su vista previa escribió, y en el almacén se ha deshecho. {_SIMULAR}"
    return "pendiente" if vista.efectivos else "sin_cambios", ""


def _contable(respuesta: object) -> Any:
    try:
        return como_json(respuesta.resumen() if isinstance(respuesta, Resultado) else respuesta)
    except Exception:  # ya está hecha: no pasa a fallida por cómo lo cuenta
        return "(ilegible)"
