"""Una escritura con sus argumentos: ensayarla, hacerla y mirar qué ha quedado. No sabe de permisos."""

import inspect
import json
from collections.abc import Mapping
from contextlib import nullcontext
from copy import deepcopy
from typing import Any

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


class DatosMovidos(Exception):
    """La vista previa de ahora no es la que se enseñó."""


class EscrituraPedida:
    def __init__(
        self, herramienta: Herramienta, argumentos: Mapping[str, Any], ctx: Contexto[Any], destino: Destino
    ) -> None:
        self.herramienta, self.argumentos = herramienta, _validar(herramienta, argumentos)
        self.ctx, self.destino = ctx, destino
        oculto = "simular" not in herramienta.parametros.get("properties", {})
        self.tiene_vista = oculto and "simular" in inspect.signature(herramienta.funcion).parameters
        self.empezada = self.hecha = False
        self.respuesta: Any = None
        self.error: BaseException | None = None

    def es_la_de(self, propuesta: Propuesta) -> bool:
        suya = sello(propuesta.herramienta, propuesta.argumentos)
        return sello(self.herramienta.nombre, self.argumentos) == suya

    def ensayar(self) -> Propuesta:
        """Su propuesta, aún sin número. Simula donde se pueda deshacer, y relee por si ha escrito."""
        vista = dentro = None
        if self.tiene_vista:
            with self.destino.ensayo():
                vista = self._simular()
                dentro = self.destino.releer(vista) if self.destino.deshace else None
            if vista is None:
                raise TypeError("La transaccion() del almacén se traga los errores: debe dejarlos pasar.")
        fuera = self.destino.releer(vista)
        situacion, motivo = _juzgar_ensayo(vista, dentro, fuera)
        return Propuesta(
            id=0,
            herramienta=self.herramienta.nombre,
            argumentos=retrato(self.argumentos),
            vista=vista,
            historia=[Asiento(momento=ahora(), situacion=situacion, motivo=motivo)],
            releido=fuera or {} if situacion == "discrepancia" else {},
            almacen=self.destino.marca,
            a_ciegas=bool(vista and not self.destino.deshace and fuera != vista.valores_de_antes),
        )

    def sigue_igual(self, vista: Vista | None, *, anidado: bool = False) -> bool:
        if not self.tiene_vista:
            return vista is None
        actual = None
        try:
            with self.destino.ensayo(anidado=anidado):
                actual = self._simular()
        except ErrorDeBase:
            raise
        except ErrorDeHerramienta:  # lo que antes se podía hacer ya no se puede
            return False
        return _misma_vista(actual, vista)

    def intentar(self, vista: Vista | None) -> None:
        """Comprueba que los datos siguen como se enseñaron y escribe, sin soltarlos entre medias."""
        self.empezada, acabada = True, False
        # Sin vista previa no se sabe qué toca ni cuánto tarda: solo se confirma lo que deje abierto.
        suelta = self.destino.registro.base.confirmando if self.destino.compartido else nullcontext
        try:
            with self.destino.transaccion() if vista else suelta():
                if not self.sigue_igual(vista, anidado=True):
                    raise DatosMovidos
                respuesta = self._ejecutar(simular=False) if vista else self._ejecutar()
                if vista and not _misma_vista(respuesta, vista):
                    raise ErrorDeHerramienta("otra_vista", "Dice haber hecho algo distinto de lo aprobado.")
                acabada = True
        except ErrorDeBase:
            raise
        except Exception as error:
            self.error = error
        else:
            self.hecha = acabada
            self.respuesta = _contable(respuesta) if acabada and not vista else None

    def _simular(self) -> Vista:
        vista = self._ejecutar(simular=True)
        if type(vista) is not Vista:
            raise TypeError(f"{self.herramienta.nombre} tiene «simular», así que debe devolver una Vista.")
        return vista

    def _ejecutar(self, **modo: bool) -> Any:
        # Con una copia: si la función retoca sus argumentos, lo aprobado no cambia.
        resultado = self.herramienta.ejecutar(self.ctx, **deepcopy(self.argumentos), **modo)
        if isinstance(resultado, Fallo):
            raise ErrorDeHerramienta(resultado.error, resultado.detalle, resultado.siguiente_paso)
        return resultado


def _juzgar_ensayo(
    vista: Vista | None, dentro: dict[str, Any] | None, fuera: dict[str, Any] | None
) -> tuple[Situacion, str]:
    """`dentro` es lo releído antes de deshacer el ensayo; `fuera`, después."""
    if vista is None:
        return "pendiente", ""
    antes, despues = vista.valores_de_antes, vista.valores_de_despues
    if fuera and any(fuera[o] == despues[o] != antes[o] for o in despues):
        return (
            "discrepancia",
            f"Tras la vista previa, y sin que nadie lo apruebe, el cambio ya está hecho. {_SIMULAR}",
        )
    if fuera and dentro and any(dentro[o] == despues[o] != fuera[o] for o in despues):
        return "fallida", f"Su vista previa escribió, y se ha deshecho. {_SIMULAR}"
    return "pendiente" if vista.efectivos else "sin_cambios", ""


def _misma_vista(una: object, otra: object) -> bool:
    """Sin mirar el orden de los cambios, que puede salir de recorrer un conjunto."""
    if not (isinstance(una, Vista) and isinstance(otra, Vista)):
        return False
    sellos = {sello(sorted(v.cambios, key=lambda c: str(c.objeto)), v.depende_de) for v in (una, otra)}
    return len(sellos) == 1


def _contable(respuesta: object) -> Any:
    try:
        return como_json(respuesta.resumen() if isinstance(respuesta, Resultado) else respuesta)
    except Exception:  # ya está hecha: no pasa a fallida por cómo lo cuenta
        return "(ilegible)"


def _validar(herramienta: Herramienta, argumentos: Mapping[str, Any]) -> dict[str, Any]:
    if not herramienta.escribe:
        raise EntradaInvalida(f"{herramienta.nombre} es una lectura: no pasa por la compuerta.")
    try:
        return dict(herramienta.argumentos.model_validate(dict(argumentos), by_name=True))
    except ValidationError:
        return validar(herramienta, json.dumps(como_json(argumentos)))  # se queja como el despachador
