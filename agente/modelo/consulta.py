"""Reintentar: de una petición a una respuesta que sirva, con los envíos y las esperas que hagan falta."""

import math
from collections.abc import Callable
from time import monotonic
from typing import Generic, TypeVar

from agente._contenido import Json
from agente._espera import avisar, dormir
from agente.modelo.errores import LLAMADA_MAL_HECHA, ErrorDeModelo, Queja
from agente.modelo.habitos import MARGENES, Habitos, tope_de
from agente.modelo.replica import Replica, pide_json

T = TypeVar("T")

_REINTENTOS, _ESPERAS = 2, 6  # doblando desde un segundo, seis esperas cubren un minuto
_ESPERA_MAXIMA = 120  # quien pide más no habla de un límite por minuto
_TOPE_AGOTADO = "json_validate_failed|output limit was reached"
_OTRA_VEZ = (  # dos turnos, porque hay servidores que no aceptan un `user` justo tras un `tool`
    {"role": "assistant", "content": "(Escribí mal una llamada.)"},
    {"role": "user", "content": "Repítela con una herramienta de la lista y argumentos de su esquema."},
)


class Consulta(Generic[T]):
    """`enviar(cuerpo, hábitos, segundos)` hace un envío. Lo aprendido solo se conserva si funciona."""

    def __init__(
        self, enviar: Callable[[Json, Habitos, float], T], pedido: Json, habitos: Habitos, segundos: float
    ) -> None:
        self.enviar, self.pedido, self.habitos = enviar, pedido, habitos.copia()
        self._limite = monotonic() + segundos
        self._fallos = self._esperas = 0

    def adaptando(self) -> T:
        """Envía, y repite mientras el rechazo diga qué cambiar."""
        while True:
            cuerpo = self.habitos.adaptar(self.pedido)
            try:
                return self.enviar(cuerpo, self.habitos, self._limite - monotonic())
            except Queja as queja:
                if queja.dice(f"{_TOPE_AGOTADO}|{LLAMADA_MAL_HECHA}") or not self.habitos.aprender(
                    queja, cuerpo
                ):
                    raise

    def insistiendo(self) -> T:
        """Además, espera y repite si el fallo es de los que pasan."""
        while True:
            try:
                return self.adaptando()
            except Queja as queja:
                espera = self._espera(queja)
                if espera is None or espera > min(_ESPERA_MAXIMA, self._limite - monotonic()):
                    raise
                if queja.codigo == 429 and espera >= 1:
                    avisar(f"El proveedor limita las peticiones: se reintenta en {math.ceil(espera)} s.")
                dormir(espera)

    def _espera(self, queja: Queja) -> float | None:
        sin_remedio = queja.sin_saldo or queja.sin_cuota or queja.no_cabe
        if sin_remedio or queja.cabeceras.get("x-should-retry") == "false":
            return None
        if queja.codigo == 429 and queja.espera != 0:
            self._esperas += 1
            return max(queja.espera or 0, 2.0 ** (self._esperas - 1)) if self._esperas <= _ESPERAS else None
        self._fallos += 1
        if self._fallos > _REINTENTOS:
            return None
        if queja.dice(LLAMADA_MAL_HECHA):
            if self._fallos > 1:  # a temperatura 0, el mismo hilo puede dar siempre el mismo error
                self.pedido = self.pedido | {"messages": [*self.pedido["messages"], *_OTRA_VEZ]}
            return 0
        pasajero = queja.codigo in (200, 408, 429, 500, 502, 503, 504, 529)
        return max(queja.espera or 0, 0.5 * self._fallos) if pasajero else None


def conseguir_replica(consulta: Consulta[Replica]) -> Replica:
    """Además, repite si el razonamiento se comió el tope o si el servidor no hizo caso del esquema."""
    pedido, habitos = consulta.pedido, consulta.habitos
    replica = _con_sitio(consulta)
    if habitos.tipado == "esquema" and pide_json(pedido) and replica.incumple(pedido["response_format"]):
        habitos.rebajar_tipado()
        descartado, replica = replica, _con_sitio(consulta)
        if replica.incumple(pedido["response_format"]):
            habitos.tipado = "esquema"
        replica.cobrar(descartado)
    return replica


def _con_sitio(consulta: Consulta[Replica]) -> Replica:
    """El tope de quien llama es para la respuesta. Si el modelo razona, se le suma un margen."""
    habitos, tope = consulta.habitos, tope_de(consulta.pedido) or 0
    replica = _intento(consulta)
    razona = habitos.margen > 0 or replica.razona
    for margen in (m for m in MARGENES if m > habitos.margen):
        le_falto_sitio = replica.cortado and len(replica.texto.strip()) < 4 * tope
        if not (le_falto_sitio and (razona or replica.quiza_razona)):
            break
        habitos.margen = margen
        otra = _intento(consulta)
        razona = razona or otra.razona or (otra.quiza_razona and not otra.cortado)
        if otra.cortado and not razona:  # falsa alarma: es un modelo que no sabe parar
            replica.cobrar(otra)
            break
        otra.cobrar(replica)
        replica = otra
        if habitos.margen < margen:  # el servidor no admite más
            break
    habitos.margen = max(habitos.margen, MARGENES[0]) if razona else 0
    if razona and replica.cortado and replica.en_blanco:
        raise ErrorDeModelo(
            "El modelo gastó todos sus tokens en razonar y no llegó a contestar. "
            "Pon AGENTE_RAZONAMIENTO=low o none, o usa otro modelo."
        )
    return replica


def _intento(consulta: Consulta[Replica]) -> Replica:
    try:
        return consulta.insistiendo()
    except Queja as queja:
        if queja.dice(_TOPE_AGOTADO):
            return Replica.sin_terminar(queja)
        raise
