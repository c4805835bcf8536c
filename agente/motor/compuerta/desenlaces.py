"""Cómo acabó una propuesta, y cómo se cuenta. Sale de releer los datos: lo que no consta no se afirma."""

from contextlib import nullcontext, suppress
from typing import Any, Literal

from agente.motor.compuerta.almacen import Destino
from agente.motor.compuerta.base import ErrorDeBase
from agente.motor.compuerta.cambios import HECHAS, SIN_EMPEZAR, Asiento, Propuesta, Situacion
from agente.motor.compuerta.escritura import MOVIDO, Escritura, NoCubre
from agente.motor.guardarrailes import Parada
from agente.motor.resultados import ErrorDeHerramienta, Fallo, Resultado

_QUEDO = {
    "verificada": "Aun así, al releer está hecha.",
    "fallida": "Al releer, no ha cambiado nada.",
    "incierta": "No se sabe si llegó a hacerse: comprueba los datos antes de repetirla.",
}
_NO_COINCIDE = "Lo releído no coincide con lo aprobado."
_SIN_ANOTAR: dict[str, Situacion] = {"verificada": "sin_verificar", "aprobada": "anulada"}


class SinEfecto(ErrorDeHerramienta):
    """Lo lanza una escritura ya empezada a la que le consta que no hizo nada de nada, como tras un 402."""


class Hecho(Resultado):
    """Una escritura que cruzó la compuerta. `respuesta` es lo que contestó, si no tiene vista previa."""

    hecho: Literal[True] = True
    propuesta: Propuesta
    respuesta: Any = None
    aviso: str = ""

    def resumen(self) -> dict[str, Any]:
        vista, recibo = self.propuesta.vista, self.propuesta.recibo
        que = {"respuesta": self.respuesta} if vista is None else {"cambiados": len(vista.efectivos)}
        aviso = self.aviso or ("sin verificar" if self.propuesta.situacion == "sin_verificar" else None)
        extras = {nombre: dato for nombre, dato in (("recibo", recibo), ("aviso", aviso)) if dato is not None}
        return {"hecho": True, **que, **extras}


class NoHecho(Fallo):
    """Una escritura que no cruzó la compuerta, o cuyo efecto no es el aprobado o no se conoce."""

    propuesta: Propuesta

    def resumen(self) -> dict[str, Any]:
        return self.model_dump(include={"hecho", "error", "detalle"}, exclude_none=True)


def no_hecho(propuesta: Propuesta, error: str, motivo: str = "") -> NoHecho:
    """Sin `motivo`, el que consta en el registro."""
    ultimo = propuesta.historia[-1]
    detalle = motivo or ultimo.motivo
    if propuesta.situacion in SIN_EMPEZAR:
        detalle += f" {propuesta.sin_escribir}"
    return NoHecho(error=error, detalle=detalle, causa=ultimo.causa or None, propuesta=propuesta)


def sin_gastar(propuesta: Propuesta, escritura: Escritura) -> Hecho | NoHecho:
    """Por qué no se ha gastado un sí en esta escritura."""
    if not escritura.destino.es_el_de(propuesta):
        return no_hecho(propuesta, "otro_almacen", "Es de otro almacén. Si es el mismo, dale «identidad».")
    if propuesta.situacion != "sin_cambios":
        return sin_un_si(propuesta)
    if escritura.es_la_de(propuesta) and escritura.sigue_igual(propuesta):
        return Hecho(propuesta=propuesta, aviso=propuesta.aviso)
    return no_hecho(propuesta, "estado_movido", MOVIDO)


def sin_un_si(propuesta: Propuesta) -> NoHecho:
    """Por qué una propuesta no tiene un sí que gastar."""
    situacion, ultimo = propuesta.situacion, propuesta.historia[-1]
    if situacion == "pendiente":
        return no_hecho(propuesta, situacion, "Nadie ha aprobado esta escritura.")
    if situacion == "rechazada":
        dijo = ultimo.motivo and f", y dijo: «{ultimo.motivo}». Pregúntale antes de proponer otra cosa"
        return no_hecho(propuesta, situacion, "" if ultimo.de_nadie else f"La persona no lo aprobó{dijo}.")
    if situacion == "anulada" and all(asiento.situacion != "incierta" for asiento in propuesta.historia):
        return no_hecho(propuesta, "retirada")
    if propuesta.decision is None:
        return no_hecho(propuesta, "vista_escribe")
    como = {"incierta": _QUEDO["incierta"], "fallida": "La escritura falló.", "anulada": ultimo.motivo}
    return no_hecho(propuesta, "ya_usada", f"Ese sí ya se gastó. {como.get(situacion, 'Ya se escribió.')}")


def releer(propuesta: Propuesta, destino: Destino, respuesta: Any) -> Hecho | NoHecho:
    """Lo que cuenta es lo que hay ahora en el almacén, no lo que la escritura dice haber hecho."""
    if destino.sin_confirmar():
        final = Asiento(situacion="sin_verificar", motivo="No estará guardada hasta que hagas commit().")
    elif not (propuesta.vista and (releido := _releido(propuesta, destino))):
        final = Asiento(situacion="sin_verificar", motivo="No consta una relectura.", causa=destino.averia)
    elif releido == propuesta.vista.valores_de_despues:
        final = Asiento(situacion="verificada")
    elif destino.deshace_todo:
        final = Asiento(situacion="fallida", motivo=_NO_COINCIDE)
    else:  # en otro sistema, aún puede estar de camino
        final = Asiento(situacion="incierta", motivo=f"{_NO_COINCIDE} {_QUEDO['incierta']}")
    return _contar(propuesta, destino, final, "discrepancia", respuesta)


def tras_un_error(propuesta: Propuesta, escritura: Escritura, error: BaseException) -> Hecho | NoHecho:
    """Antes de empezar a escribir, el sí se anula o se devuelve. Después, hay que aclarar qué quedó."""
    clase = type(error).__name__
    fallo = Fallo(error="fallo_interno", detalle=f"Dio un error ({clase}).", causa=f"{clase}: {error}")
    fallo = error.fallo if isinstance(error, ErrorDeHerramienta) else fallo
    final = Asiento(situacion="aprobada", motivo=fallo.detalle or str(error), causa=fallo.causa or "")
    if isinstance(error, NoCubre):
        final.situacion = "anulada"
    elif escritura.empezada:
        final.situacion = _aclarar(propuesta, escritura.destino, error)
        sin_releer = final.situacion == "fallida" and (propuesta.inciertas or not propuesta.releido)
        final.motivo += f" {propuesta.sin_escribir if sin_releer else _QUEDO[final.situacion]}"
    codigo = final.situacion if final.situacion in _QUEDO else fallo.error
    desenlace = _contar(propuesta, escritura.destino, final, codigo)
    if isinstance(error, Parada) or not isinstance(error, Exception):  # un límite o un Ctrl+C siguen su curso
        raise error
    return desenlace


def zanjar_releyendo(id: int | str, destino: Destino) -> Propuesta:
    with destino.transaccion() if destino.deshace_todo else nullcontext():  # que nadie la esté escribiendo
        propuesta = destino.registro[id]
        if propuesta.situacion == "incierta" and destino.es_el_de(propuesta):
            situacion = _aclarar(propuesta, destino)
            if situacion != "incierta":
                final = Asiento(situacion=situacion, motivo=f"Quedó incierta. {_QUEDO[situacion]}")
                destino.registro.cerrar(propuesta, final)
    return propuesta


def _aclarar(propuesta: Propuesta, destino: Destino, error: BaseException | None = None) -> Situacion:
    """Lo que prueba una relectura. No verla hecha solo vale si responden la herramienta o el almacén."""
    vista, releido = propuesta.vista, _releido(propuesta, destino)
    # En un lote, la transacción deshace aquí el rastro de lo que ya se hubiera hecho fuera.
    sin_efecto = isinstance(error, SinEfecto) and not (vista and vista.efectivos[1:] and destino.deshace)
    if not (vista and releido):
        return "fallida" if sin_efecto else "incierta"
    if releido == vista.valores_de_antes and (sin_efecto or destino.deshace_todo):
        return "fallida"
    # Tras un error, lo que se ve puede ser solo una parte: la que no sale de este almacén.
    entera = error is None or (destino.deshace_todo and not isinstance(error, ErrorDeHerramienta))
    with suppress(ErrorDeBase):
        if entera and releido == vista.valores_de_despues and not destino.registro.pisada(propuesta):
            return "verificada"
    return "incierta"


def _releido(propuesta: Propuesta, destino: Destino) -> dict[str, Any]:
    propuesta.releido = {} if destino.sin_confirmar() else destino.releer(propuesta.vista)
    return propuesta.releido


def _contar(
    propuesta: Propuesta, destino: Destino, final: Asiento, error: str, respuesta: Any = None
) -> Hecho | NoHecho:
    """Anota el desenlace. Si la base no se deja, lo ocurrido no cambia: se cuenta igual, y se avisa."""
    try:
        destino.registro.cerrar(propuesta, final)
    except ErrorDeBase as averia:
        final.situacion = _SIN_ANOTAR.get(final.situacion, final.situacion)
        final.motivo += f" Esto no ha podido anotarse en el registro. {averia.fallo.detalle}"
        propuesta.historia.append(final)
    if propuesta.situacion in HECHAS:
        return Hecho(propuesta=propuesta, respuesta=respuesta)
    return no_hecho(propuesta, error)
