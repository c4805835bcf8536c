"""Cómo acabó una propuesta. Sale de releer los datos, y se anota si el registro se deja."""

from typing import Any

from agente.motor.compuerta.base import ErrorDeBase
from agente.motor.compuerta.cambios import Asiento, Hecho, NoHecho, Propuesta, Situacion, Vista
from agente.motor.compuerta.escritura_pedida import DatosMovidos, EscrituraPedida
from agente.motor.compuerta.registro import Registro, ahora
from agente.motor.guardarrailes import Parada
from agente.motor.resultados import ErrorDeHerramienta

MOTIVOS = {
    "pendiente": "Nadie ha aprobado esta escritura.",
    "rechazada": "La persona no lo aprobó. No se ha cambiado nada.",
    "ya_usada": "Esa aprobación ya se gastó: vale una sola vez.",
    "otra_llamada": "Lo aprobado era otra llamada. No se ha cambiado nada.",
    "otro_almacen": "No se ha escrito: la propuesta es de otro almacén. Si no, dale una «identidad».",
    "caducada": "La aprobación ha caducado. No se ha cambiado nada.",
    "estado_movido": "Los datos cambiaron después de la vista previa. No se ha cambiado nada.",
    "discrepancia": "Lo releído no coincide con lo aprobado.",
}


def no_hecho(propuesta: Propuesta, error: str, detalle: str = "") -> NoHecho:
    return NoHecho(error=error, detalle=detalle or MOTIVOS[error], propuesta=propuesta)


def sin_un_si(propuesta: Propuesta) -> NoHecho:
    """Por qué una propuesta no tiene un sí que gastar."""
    situacion, motivo = propuesta.situacion, propuesta.historia[-1].motivo
    if situacion in ("pendiente", "rechazada"):
        return no_hecho(propuesta, situacion, motivo and f"{motivo} No se ha cambiado nada.")
    if propuesta.decision is None:
        return no_hecho(propuesta, "vista_escribe", motivo)
    antes = {
        "anulada": "No llegó a escribirse.",
        "verificada": "La escritura ya se hizo.",
        "sin_verificar": "La escritura ya se hizo.",
    }.get(situacion, "Aquel intento pudo cambiar algo: comprueba los datos.")
    return no_hecho(propuesta, "ya_usada", f"{MOTIVOS['ya_usada']} {antes}")


def verificar(propuesta: Propuesta, escritura: EscrituraPedida) -> Hecho | NoHecho:
    """Lo que cuenta es lo que hay ahora en el almacén, no lo que la escritura dice haber hecho."""
    registro = escritura.destino.registro
    if escritura.destino.sin_confirmar():
        _cerrar(
            registro, propuesta, "sin_verificar", "No estará guardada hasta que su conexión haga commit()."
        )
    elif not propuesta.vista or (releido := escritura.destino.releer(propuesta.vista)) is None:
        if propuesta.situacion != "sin_verificar":
            _cerrar(registro, propuesta, "sin_verificar")
    else:
        propuesta.releido = releido
        if releido != propuesta.vista.valores_de_despues:
            _cerrar(registro, propuesta, "discrepancia", MOTIVOS["discrepancia"])
            return no_hecho(propuesta, "discrepancia")
        _cerrar(registro, propuesta, "verificada")
    return Hecho(propuesta=propuesta, respuesta=escritura.respuesta)


def cerrar_fallo(propuesta: Propuesta, escritura: EscrituraPedida) -> NoHecho:
    registro = escritura.destino.registro
    error = escritura.error or RuntimeError("la transaccion() del almacén ocultó un error")
    if isinstance(error, DatosMovidos):
        _cerrar(registro, propuesta, "anulada", MOTIVOS["estado_movido"])
        return no_hecho(propuesta, "estado_movido")
    releido = escritura.destino.releer(propuesta.vista)
    propuesta.releido, quedo = releido or {}, _lo_que_quedo(propuesta.vista, releido)
    causa = f"{type(error).__name__}: {error}"
    _cerrar(registro, propuesta, "fallida", f"{causa.rstrip('.: ')}. {quedo}")
    if isinstance(error, Parada):
        raise error
    # El texto de un error imprevisto puede llevar rutas o secretos: al modelo no le llega.
    previsto = f" {error.fallo.detalle or error}" if isinstance(error, ErrorDeHerramienta) else ""
    detalle = f"La escritura falló.{previsto} {quedo}"
    return NoHecho(error="fallida", detalle=detalle, causa=causa, propuesta=propuesta)


def _cerrar(registro: Registro, propuesta: Propuesta, situacion: Situacion, motivo: str = "") -> None:
    """Anota el desenlace. Si el registro no se deja, lo ocurrido no cambia: se cuenta igual, y se avisa."""
    try:
        registro.anotar(propuesta, situacion, motivo)
    except ErrorDeBase as error:
        if situacion == "verificada":  # no se presume de más de lo que consta
            situacion, motivo = "sin_verificar", "Lo releído coincide con lo aprobado."
        motivo = f"{motivo} Esto no ha podido anotarse en el registro. {error}".strip()
        propuesta.historia.append(Asiento(momento=ahora(), situacion=situacion, motivo=motivo))


def _lo_que_quedo(vista: Vista | None, releido: dict[str, Any] | None) -> str:
    """Tras un fallo: que una escritura lance un error no significa que no haya escrito."""
    if vista is None or releido is None:
        return "No se sabe si llegó a cambiar algo: comprueba los datos."
    if releido == vista.valores_de_antes:
        return "Al releer, no ha cambiado nada."
    if releido == vista.valores_de_despues:
        return "Aun así, al releer está todo lo aprobado."
    return "Al releer, los datos no están ni como antes ni como se aprobó."
