"""La compuerta: el modelo propone una escritura, una persona la ve y solo su sí la deja pasar.

Lo que cuenta es lo que está guardado. Cuando no puede saberlo, lo dice.
"""

import getpass
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NoReturn
from uuid import uuid4

from agente._errores import EntradaInvalida, ErrorClaro
from agente.motor.compuerta.almacen import ConRegistro, Destino
from agente.motor.compuerta.base import ErrorDeBase
from agente.motor.compuerta.cambios import Hecho, NoHecho, Propuesta, Situacion
from agente.motor.compuerta.desenlaces import (
    MOTIVOS,
    no_hecho,
    sin_un_si,
    tras_un_error,
    verificar,
    zanjar_releyendo,
)
from agente.motor.compuerta.escritura_pedida import Escritura
from agente.motor.compuerta.registro import Registro
from agente.motor.contexto import Contexto
from agente.motor.diferidos import terminar
from agente.motor.guardarrailes import Parada
from agente.motor.herramienta import Herramienta
from agente.motor.resultados import ErrorDeHerramienta

Argumentos = Mapping[str, Any]
Ctx = Contexto[Any] | None


class NadieDecide(ErrorClaro):
    """La lanza un aprobador que no llegó a oír a una persona. Es un no, pero no se le atribuye a nadie."""


def es_un_si(respuesta: object) -> bool:
    """Solo `True`, «sí» o «si». Para Python también «no» es verdadero, así que no vale un `if`."""
    if isinstance(respuesta, str):
        return unicodedata.normalize("NFC", respuesta).strip().lower() in ("sí", "si")
    return respuesta is True


def pausar(propuesta: Propuesta) -> NoReturn:
    """Un aprobador que deja la ejecución en pausa hasta que alguien llame a `decidir`."""
    raise Parada("pausa", f"La propuesta {propuesta.id} espera la decisión de una persona.")


class Compuerta:
    """`aprobador(propuesta)` pregunta a la persona. `almacen` es donde se escribe; si falta, `ctx.datos`."""

    def __init__(
        self,
        aprobador: Callable[[Propuesta], object] | None = None,
        almacen: object = None,
        *,
        registro: Registro | None = None,
        quien: str = "",
        pide: str = "",
        caducidad: float = 300,
        maximo: int = 100,
    ) -> None:
        if aprobador is not None and not callable(aprobador):
            raise TypeError("El aprobador va primero, y es una función: Compuerta(aprobador, almacen).")
        self.aprobador, self.caducidad, self.maximo = aprobador, caducidad, maximo
        self.quien, self.pide = str(quien or usuario()), pide
        self.almacen, self._fijo = None, almacen is not None  # si no, cada ejecución trae el suyo
        self.registro = registro or Registro()
        self._provisional = None if registro else self.registro  # hasta saber si el almacén trae uno
        self.adoptar(almacen)

    def adoptar(self, almacen: Any) -> None:
        """Si no tiene almacén, se queda con este. También con su registro, si no tiene otro."""
        if self.almacen is None:
            self.almacen, suyo = almacen, almacen.registro if isinstance(almacen, ConRegistro) else None
            if isinstance(suyo, Registro) and self.registro is self._provisional and not list(self.registro):
                self.registro = suyo

    def cruzar(self, herramienta: Herramienta, argumentos: Argumentos, ctx: Ctx = None) -> Hecho | NoHecho:
        """Proponer, preguntar y aplicar, seguidos. Es lo que hace el despachador con cada escritura."""
        ctx = ctx or Contexto(self.almacen)
        estado = ctx.estado
        self.adoptar(ctx.datos)
        if estado.rechazada:
            motivo = estado.averia or "La persona ya dijo que no."
            raise ErrorDeHerramienta("rechazada", f"{motivo} No insistas.")
        en_pausa, estado.propuesta = estado.propuesta, None
        propuesta = self.registro[en_pausa] if en_pausa else self.proponer(herramienta, argumentos, ctx)
        if propuesta.situacion == "verificada" and not en_pausa:
            return Hecho(propuesta=propuesta, aviso="El intento anterior sí llegó a hacerse: no se repite.")
        try:
            if propuesta.situacion == "pendiente":
                with ctx.sin_reloj():
                    self._preguntar(propuesta)
            elif propuesta.situacion == "incierta" and getattr(self.almacen, "deshace_todo", False):
                self.zanjar(propuesta.id)  # el proceso murió escribiéndola, y aquí basta releer
            desenlace = self.aplicar(propuesta.id, herramienta, argumentos, ctx)
        except (Parada, KeyboardInterrupt):
            estado.propuesta = str(propuesta.id)  # al reanudar se sigue con esta, no con otra
            raise
        if (ultimo := desenlace.propuesta.historia[-1]).situacion == "rechazada":
            estado.rechazada, estado.averia = True, ultimo.motivo if ultimo.de_nadie else ""
        return desenlace

    def proponer(self, herramienta: Herramienta, argumentos: Argumentos, ctx: Ctx = None) -> Propuesta:
        """Simula la escritura y la deja pendiente. Si esa misma ya espera, o resulta estar hecha, da esa."""
        escritura = self._preparar(herramienta, argumentos, ctx)
        for incierta in filter(escritura.es_la_de, escritura.inciertas(None)):
            if (releida := zanjar_releyendo(incierta.id, escritura.destino)).situacion == "verificada":
                return releida
        nueva = escritura.ensayar(self.pide or self.quien)
        if nueva.situacion == "pendiente" and nueva.vista and len(nueva.vista.efectivos) > self.maximo:
            raise ErrorDeHerramienta("lote_grande", f"El máximo por aprobación es de {self.maximo} cambios.")
        try:
            return self.registro.abrir(nueva, lambda previa: self._sirve(previa, nueva))
        except ErrorDeBase as error:
            if nueva.situacion != "fallida":
                raise
            raise ErrorDeHerramienta("vista_escribe", nueva.historia[-1].motivo) from error

    def decidir(self, id: int | str, respuesta: object, quien: str = "") -> Propuesta:
        """Anota el sí, o el no con su motivo. Un no retira un sí aún sin usar; nada levanta un no."""
        if isinstance(respuesta, NadieDecide):
            return self._anotar(id, "rechazada", str(respuesta), "nadie")
        if es_un_si(respuesta):
            return self._anotar(id, "aprobada", "", quien or self.quien)
        motivo = respuesta.strip() if isinstance(respuesta, str) else ""
        a_secas = motivo.lower().strip(".,¡!") in ("no", "n")
        return self._anotar(id, "rechazada", "" if a_secas else motivo, quien or self.quien)

    def aplicar(
        self, id: int | str, herramienta: Herramienta, argumentos: Argumentos, ctx: Ctx = None
    ) -> Hecho | NoHecho:
        """Gasta el sí, compara, escribe y relee."""
        escritura = self._preparar(herramienta, argumentos, ctx)
        # 1. Gasta el sí. «Incierta» es lo que quedará en el disco si el proceso muere desde aquí.
        with self.registro.transaccion():
            propuesta = self.registro[id]
            if desenlace := self._sin_un_si_para(escritura, propuesta):
                return desenlace
            self.registro.anotar(propuesta, "incierta")
        try:
            with escritura.transaccion():
                escritura.comparar(propuesta)  # 2. Compara con lo que se enseñó.
                respuesta = escritura.escribir(propuesta)  # 3. Escribe.
        except BaseException as error:
            desenlace = tras_un_error(propuesta, escritura, error)
            if isinstance(error, Parada) or not isinstance(error, Exception):  # un límite, o un Ctrl+C
                raise
            return desenlace
        return verificar(propuesta, escritura.destino, respuesta)  # 4. Relee.

    def retirar(self, id: int | str, motivo: str) -> Hecho | NoHecho:
        """Anula una propuesta que aún no se ha aplicado. Si ya es tarde, cuenta cómo acabó."""
        propuesta = self._anotar(id, "anulada", motivo)
        if propuesta.situacion == "anulada":
            return no_hecho(propuesta, "retirada", propuesta.historia[-1].motivo)
        hecha = propuesta.situacion in ("verificada", "sin_verificar", "sin_cambios")
        return Hecho(propuesta=propuesta) if hecha else sin_un_si(propuesta)

    def zanjar(self, id: int | str, hecha: bool | None = None, quien: str = "") -> Propuesta:
        """Cierra una incierta si al releer queda probado. Si no, vale la palabra de una persona: `hecha`."""
        if not isinstance(hecha, bool | None):
            raise EntradaInvalida("«hecha» es True, False o nada: para Python, «no» también es verdadero.")
        self.registro.base.exigir_libre()
        if hecha is not None and (situacion := self.registro[id].situacion) != "incierta":
            raise EntradaInvalida(
                f"La propuesta {id} no está incierta, sino «{situacion}»: no se anota nada."
            )
        propuesta = zanjar_releyendo(id, Destino(self.almacen, self.registro))
        if propuesta.situacion == "incierta" and hecha is not None:
            quien = quien or self.quien
            motivo = f"Según {quien}, {'sí' if hecha else 'no'} llegó a hacerse. Releer no lo aclaró."
            self.registro.zanjar(propuesta, "sin_verificar" if hecha else "fallida", motivo, quien)
        return propuesta

    def _preparar(self, herramienta: Herramienta, argumentos: Argumentos, ctx: Ctx) -> Escritura:
        ctx = ctx or Contexto(self.almacen)
        self.adoptar(ctx.datos)
        self.registro.base.exigir_libre()
        remoto = herramienta.almacen is not None
        almacen = herramienta.almacen if remoto else self.almacen if self._fijo else ctx.datos
        return Escritura(herramienta, argumentos, ctx, Destino(almacen, self.registro, remoto=remoto))

    def _preguntar(self, propuesta: Propuesta) -> None:
        try:
            if self.aprobador is None:
                raise NadieDecide("No hay ningún aprobador al que preguntar.")
            respuesta = terminar(self.aprobador(propuesta))
        except NadieDecide as nadie:
            respuesta = nadie
        except Parada:
            raise
        except Exception as error:
            motivo = f"El aprobador falló ({type(error).__name__}): nadie llegó a decidir."
            self._anotar(propuesta.id, "rechazada", motivo, f"nadie: el aprobador acabó en {error!r}")
            return
        except BaseException:  # Ctrl+C rechaza, y además interrumpe
            with suppress(ErrorDeBase):
                self.decidir(propuesta.id, NadieDecide("La pregunta se interrumpió: nadie llegó a decidir."))
            raise
        self.decidir(propuesta.id, respuesta)

    def _anotar(self, id: int | str, situacion: Situacion, motivo: str, quien: str = "") -> Propuesta:
        self.registro.base.exigir_libre()
        with self.registro.transaccion():
            propuesta = self.registro[id]
            if propuesta.situacion in ("pendiente", "aprobada") and propuesta.situacion != situacion:
                self.registro.anotar(propuesta, situacion, motivo, quien)
        return propuesta

    def _sirve(self, previa: Propuesta, nueva: Propuesta) -> bool:
        """Una idéntica sirve si sigue igual, o si tiene un sí vigente que un servicio caído no dejó usar."""
        if previa.situacion == "aprobada" and not previa.historia[-1].quien:
            return nueva.situacion == "pendiente" and self.registro.edad_del_si(previa) < self.caducidad
        return previa.situacion == nueva.situacion != "fallida"

    def _sin_un_si_para(self, escritura: Escritura, propuesta: Propuesta) -> Hecho | NoHecho | None:
        """El desenlace, si no hay un sí vigente para exactamente esta escritura."""
        if not escritura.destino.es_el_de(propuesta):
            return no_hecho(propuesta, "otro_almacen")
        if propuesta.situacion not in ("aprobada", "sin_cambios"):
            return sin_un_si(propuesta)
        if not escritura.es_la_de(propuesta):
            error = "otra_llamada"
        elif propuesta.situacion == "sin_cambios":
            if escritura.sigue_igual(propuesta):
                return Hecho(propuesta=propuesta, aviso=propuesta.aviso)
            error = "estado_movido"
        elif self.registro.edad_del_si(propuesta) >= self.caducidad:
            error = "caducada"
        else:
            propuesta.clave = propuesta.clave or str(uuid4())  # las del formato 1 no traían
            return None
        self.registro.anotar(propuesta, "anulada", MOTIVOS[error], si="aprobada")
        return no_hecho(propuesta, error)


def usuario() -> str:
    """El del sistema: es quien firma si nadie da su nombre."""
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):  # un contenedor puede no tener nombre de usuario
        return "desconocido"
