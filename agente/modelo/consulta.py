"""Reintentar: de una petición a una respuesta que sirva, con los envíos y las esperas que hagan falta."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from time import monotonic

from agente._cabida import SOLO_LEYO, corto_un_mensaje
from agente._contenido import Json
from agente._espera import avisar, dormir
from agente.modelo.envio import Envio
from agente.modelo.errores import LLAMADA_MAL_HECHA, TOPE_AGOTADO, ErrorDeModelo, Queja
from agente.modelo.habitos import TOPES, sin_vacios, tope_de
from agente.modelo.replica import Replica, pide_json

_MARGENES = (2_048, 8_192, 32_768)
_REINTENTOS = 2
_ESPERAS = (1, 2, 4, 8, 16, 32)  # segundos: entre todas cubren un minuto
_ESPERA_MAXIMA = 120  # quien pide más no habla de un límite por minuto
_PASAJEROS = (200, 408, 429, 500, 502, 503, 504, 529)
_OTRA_VEZ = (  # dos turnos, porque hay servidores que no aceptan un `user` justo tras un `tool`
    {"role": "assistant", "content": "(Escribí mal una llamada.)"},
    {"role": "user", "content": "Repítela con una herramienta de la lista y argumentos de su esquema."},
)


@dataclass
class Consulta:
    """Cada método repite el siguiente por un motivo. Lo que aprende queda en los hábitos del envío."""

    enviar: Envio
    pedido: Json
    _pagado: dict[str, int] = field(default_factory=dict)
    _fallos: int = 0
    _esperas: Iterator[int] = field(default_factory=lambda: iter(_ESPERAS))

    def completa(self) -> Replica:
        """La respuesta, ya limpia. Repite si el servidor no hizo caso del esquema."""
        replica, habitos = self._con_sitio(), self.enviar.habitos
        if habitos.tipado == "esquema" and pide_json(self.pedido) and replica.incumple(self.pedido):
            habitos.tipado = "json"
            if (replica := self._con_sitio()).incumple(self.pedido):
                habitos.tipado = "esquema"
        replica.enmendar(replica.uso, self._pagado)  # un intento que no sirvió también se paga
        replica.limpiar(self.pedido)
        habitos.recordar(replica.mensaje)
        return replica

    def una_vez(self) -> Replica:
        """Se adapta, pero ni sube el tope, ni espera, ni limpia."""

        def con_su_tope(cuerpo: Json) -> Replica:
            if not (nombres := [nombre for nombre in TOPES if nombre not in self.enviar.habitos.ajustes]):
                raise Queja(400, "El proveedor no acepta un tope de tokens.", {})
            return self.enviar(sin_vacios(cuerpo | {nombres[0]: tope_de(self.pedido) or None}))

        return self._adaptando(con_su_tope)

    def _con_sitio(self) -> Replica:
        """El tope de quien llama es para la respuesta. Si se fue en razonar, repite con un margen."""
        habitos, tope = self.enviar.habitos, tope_de(self.pedido)
        replica = self._insistiendo()
        razona = habitos.margen > 0 or replica.razona
        for margen in (m for m in _MARGENES if m > habitos.margen):
            if not (replica.cortado and len(replica.texto.strip()) < 4 * tope and (razona or replica.parca)):
                break
            habitos.margen = margen
            otra = self._insistiendo()
            razona = razona or otra.razona or (otra.parca and not otra.cortado)
            if otra.cortado and not razona:  # falsa alarma: es un modelo que no sabe parar
                break
            replica = otra
            if habitos.margen < margen:  # el servidor no admite más
                break
        habitos.margen = max(habitos.margen, _MARGENES[0]) if razona else 0
        if razona and replica.cortado and replica.en_blanco:
            raise ErrorDeModelo(
                "El modelo gastó todos sus tokens en razonar y no llegó a contestar. "
                "Pon AGENTE_RAZONAMIENTO=low o none, o usa otro modelo."
            )
        return replica

    def _insistiendo(self) -> Replica:
        """Espera y repite si el fallo es de los que pasan."""
        while True:
            try:
                replica = self._adaptando(self.enviar)
                break
            except Queja as queja:
                if queja.dice(TOPE_AGOTADO):
                    return Replica.sin_terminar(queja)
                if (espera := self._espera(queja)) > min(_ESPERA_MAXIMA, self.enviar.limite - monotonic()):
                    raise
                if queja.codigo == 429 and espera >= 1:
                    avisar(f"El proveedor limita las peticiones: se reintenta en {math.ceil(espera)} s.")
                dormir(espera)
        if corto_un_mensaje(leidos := replica.tokens.get("prompt_tokens", 0), self.pedido):
            raise ErrorDeModelo(SOLO_LEYO.format(leidos), causa="no_cabe", leidos=leidos)
        self._pagado |= {k: n + self._pagado.get(k, 0) for k, n in replica.tokens.items()}
        return replica

    def _adaptando(self, enviar: Callable[[Json], Replica]) -> Replica:
        """Repite mientras el rechazo diga qué cambiar. Un rechazo no se paga; una generación fallida, sí."""
        while True:
            cuerpo = self.enviar.habitos.adaptar(self.pedido)
            try:
                return enviar(cuerpo)
            except Queja as queja:
                genero = queja.dice(TOPE_AGOTADO) or queja.dice(LLAMADA_MAL_HECHA)
                if genero or not self.enviar.habitos.aprender(queja, cuerpo):
                    raise

    def _espera(self, queja: Queja) -> float:
        """Los segundos hasta el siguiente intento: infinitos, si no hay que hacerlo."""
        if queja.causa in ("saldo", "no_cabe") or queja.cabeceras.get("x-should-retry") == "false":
            return math.inf
        if queja.codigo == 429 and queja.espera != 0:
            return max(queja.espera or 0, next(self._esperas, math.inf))
        self._fallos += 1
        if self._fallos > _REINTENTOS:
            return math.inf
        if queja.dice(LLAMADA_MAL_HECHA):
            if self._fallos > 1:  # a temperatura 0, el mismo hilo puede dar siempre el mismo error
                self.pedido = self.pedido | {"messages": [*self.pedido["messages"], *_OTRA_VEZ]}
            return 0
        return max(queja.espera or 0, 0.5 * self._fallos) if queja.codigo in _PASAJEROS else math.inf
