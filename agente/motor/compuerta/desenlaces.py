"""Cómo acabó una propuesta, y cómo se cuenta. Sale de releer los datos: lo que no consta no se afirma."""

from contextlib import nullcontext, suppress
from typing import Any

from agente.motor.compuerta.almacen import Destino
from agente.motor.compuerta.base import ErrorDeBase
from agente.motor.compuerta.cambios import Hecho, NoHecho, Propuesta, Situacion
from agente.motor.compuerta.escritura_pedida import DatosMovidos, Escritura, OtraVista
from agente.motor.resultados import ErrorDeHerramienta

MOTIVOS = {
    "pendiente": "Nadie ha aprobado esta escritura.",
    "rechazada": "La persona no lo aprobó.",
    "otra_llamada": "Lo aprobado era otra llamada.",
    "otro_almacen": "La propuesta es de otro almacén. Si es el mismo, dale una «identidad».",
    "caducada": "La aprobación ha caducado.",
    "estado_movido": "Los datos cambiaron después de la vista previa.",
}
_INTACTA = "Al releer, no ha cambiado nada."
_NO_SE_SABE = "No se sabe si llegó a hacerse: comprueba los datos antes de repetirla."


class SinEfecto(ErrorDeHerramienta):
    """Lo lanza una escritura ya empezada a la que le consta que no hizo nada, como tras un 402."""


def no_hecho(propuesta: Propuesta, error: str, motivo: str = "") -> NoHecho:
    detalle = f"{motivo or MOTIVOS[error]} {propuesta.sin_escribir}"
    return NoHecho(error=error, detalle=detalle, propuesta=propuesta)


def sin_un_si(propuesta: Propuesta) -> NoHecho:
    """Por qué una propuesta no tiene un sí que gastar."""
    situacion, ultimo = propuesta.situacion, propuesta.historia[-1]
    if situacion == "rechazada" and ultimo.motivo and not ultimo.de_nadie:
        dijo = f"La persona no lo aprobó, y dijo: «{ultimo.motivo}». Pregúntale antes de proponer otra cosa."
        return no_hecho(propuesta, situacion, dijo)
    if situacion in ("pendiente", "rechazada"):
        return no_hecho(propuesta, situacion, ultimo.motivo)
    if situacion == "anulada":
        return no_hecho(propuesta, "ya_usada" if propuesta.decision else "retirada", ultimo.motivo)
    if propuesta.decision is None:
        return NoHecho(error="vista_escribe", detalle=ultimo.motivo, propuesta=propuesta)
    como = {"incierta": _NO_SE_SABE, "fallida": "La escritura falló."}.get(situacion, "Ya se escribió.")
    detalle = f"Esa aprobación ya se gastó: vale una sola vez. {como}"
    return NoHecho(error="ya_usada", detalle=detalle, propuesta=propuesta)


def verificar(propuesta: Propuesta, destino: Destino, respuesta: Any) -> Hecho | NoHecho:
    """Lo que cuenta es lo que hay ahora en el almacén, no lo que la escritura dice haber hecho."""
    registro, vista = destino.registro, propuesta.vista
    if destino.sin_confirmar():
        registro.cerrar(propuesta, "sin_verificar", "No estará guardada hasta que su conexión haga commit().")
    elif vista and (releido := destino.releer(vista)) is not None:
        propuesta.releido = releido
        if releido != vista.valores_de_despues:  # en otro sistema, aún puede estar de camino
            motivo = "Lo releído no coincide con lo aprobado."
            registro.cerrar(propuesta, "fallida" if destino.deshace_todo else "incierta", motivo)
            return NoHecho(error="discrepancia", detalle=motivo, propuesta=propuesta)
        registro.cerrar(propuesta, "verificada")
        if propuesta.reintenta:
            with suppress(ErrorDeBase):
                registro.zanjar(propuesta, "verificada", "")
    elif propuesta.situacion != "sin_verificar":
        registro.cerrar(propuesta, "sin_verificar")
    return Hecho(propuesta=propuesta, respuesta=respuesta)


def tras_un_error(propuesta: Propuesta, escritura: Escritura, error: BaseException) -> Hecho | NoHecho:
    """Antes de empezar, el sí se devuelve. Después, está hecha si se ve; fallida, solo si consta."""
    destino, vista = escritura.destino, propuesta.vista
    if isinstance(error, DatosMovidos):
        destino.registro.cerrar(propuesta, "anulada", MOTIVOS["estado_movido"], si="incierta")
        return no_hecho(propuesta, "estado_movido")
    # El texto de un error imprevisto puede llevar rutas o secretos: al registro sí, al modelo no.
    causa = f"{type(error).__name__}: {error}".rstrip(".: ")
    previsto = error.fallo if isinstance(error, ErrorDeHerramienta) else None
    dice = (previsto.detalle or str(error)) if previsto else f"Dio un error ({type(error).__name__})."
    if not escritura.empezada:
        destino.registro.cerrar(propuesta, "aprobada", f"No llegó a empezar. {causa}.", si="incierta")
        codigo, detalle = previsto.error if previsto else "fallo_interno", f"{dice} No llegó a escribirse."
        return NoHecho(error=codigo, detalle=detalle, causa=causa, propuesta=propuesta)
    releido = propuesta.releido = destino.releer(vista) or {}
    with suppress(ErrorDeBase):
        if not isinstance(error, SinEfecto | OtraVista) and _se_ve_hecha(propuesta, destino):
            destino.registro.zanjar(propuesta, "verificada", f"Aun así, dio un error. {causa}.")
            return Hecho(propuesta=propuesta, causa=causa)
    final: Situacion = "incierta"
    quedo = _NO_SE_SABE
    intacta = releido == vista.valores_de_antes if vista and releido else isinstance(error, Exception)
    if intacta and (isinstance(error, SinEfecto) or (vista and destino.deshace_todo)):
        final, quedo = "fallida", _INTACTA if releido and not propuesta.inciertas else propuesta.sin_escribir
        dice = f"La escritura falló. {dice}" if previsto else "La escritura falló."
    destino.registro.cerrar(propuesta, final, f"{causa}. {quedo}", si="incierta")
    return NoHecho(error=final, detalle=f"{dice} {quedo}", causa=causa, propuesta=propuesta)


def zanjar_releyendo(id: int | str, destino: Destino) -> Propuesta:
    """Verla hecha prueba que se hizo. No verla solo prueba algo si el almacén lo deshace todo."""
    registro = destino.registro
    with destino.transaccion() if destino.deshace_todo else nullcontext():
        propuesta = registro[id]
        vista = propuesta.vista
        if vista and propuesta.situacion == "incierta" and destino.es_el_de(propuesta):
            propuesta.releido = {} if destino.sin_confirmar() else destino.releer(vista) or {}
            if _se_ve_hecha(propuesta, destino):
                registro.zanjar(propuesta, "verificada", "Estuvo incierta hasta que se releyó.")
            elif propuesta.releido == vista.valores_de_antes and destino.deshace_todo:
                registro.zanjar(propuesta, "fallida", f"Se cortó a medias. {_INTACTA}")
    return propuesta


def _se_ve_hecha(propuesta: Propuesta, destino: Destino) -> bool:
    """Lo releído es lo aprobado, está guardado y no puede ser obra de otra propuesta."""
    coincide = propuesta.vista is not None and propuesta.releido == propuesta.vista.valores_de_despues
    return coincide and not destino.sin_confirmar() and not destino.registro.pisada(propuesta)
