"""La compuerta: el modelo propone una escritura, una persona la ve y solo su sí la deja pasar.

Lo que cuenta es lo que está guardado. Cuando no puede saberlo, lo dice.
"""

import getpass
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from typing import Any, NoReturn

from agente._errores import ErrorClaro
from agente.motor.compuerta.almacen import ConRegistro, Destino
from agente.motor.compuerta.base import ErrorDeBase
from agente.motor.compuerta.cambios import Hecho, NoHecho, Propuesta, Situacion
from agente.motor.compuerta.desenlaces import MOTIVOS, cerrar_fallo, no_hecho, sin_un_si, verificar
from agente.motor.compuerta.escritura_pedida import EscrituraPedida
from agente.motor.compuerta.registro import Registro, ahora
from agente.motor.contexto import Contexto
from agente.motor.guardarrailes import Parada
from agente.motor.herramienta import Herramienta
from agente.motor.resultados import ErrorDeHerramienta

_DESFASE = 2  # segundos que se le perdonan a un reloj que va por detrás del que fechó el sí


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
    """`aprobador(propuesta)` pregunta a la persona. `almacen`, cualquier objeto, es donde se escribe.

    Da más garantías cuantos más cumpla de `ConRelectura`, `ConTransaccion`, `ConRegistro` y `ConIdentidad`.
    """

    def __init__(
        self,
        aprobador: Callable[[Propuesta], object] | None = None,
        almacen: object = None,
        *,
        registro: Registro | None = None,
        quien: str = "",
        caducidad: float = 300,
        maximo: int = 100,
    ) -> None:
        if aprobador is not None and not callable(aprobador):
            raise TypeError(
                "El aprobador es una función que recibe la propuesta: Compuerta(aprobador, almacen)."
            )
        self.aprobador, self.almacen, self.quien = aprobador, almacen, str(quien or _usuario())
        self.caducidad, self.maximo = caducidad, maximo
        propio = registro or (almacen.registro if isinstance(almacen, ConRegistro) else None)
        self.registro = propio if isinstance(propio, Registro) else Registro()

    def cruzar(
        self, herramienta: Herramienta, argumentos: Mapping[str, Any], ctx: Contexto[Any] | None = None
    ) -> Hecho | NoHecho:
        """Los tres pasos seguidos. Es lo que hace el despachador con cada escritura."""
        ctx = ctx or Contexto(self.almacen)
        estado = ctx.estado
        if estado.rechazada:
            raise ErrorDeHerramienta(
                "rechazada", f"{estado.averia or 'La persona ya dijo que no.'} No insistas."
            )
        en_pausa, estado.propuesta = estado.propuesta, None
        id = en_pausa or self.proponer(herramienta, argumentos, ctx).id
        try:
            if self.registro[id].situacion == "pendiente":
                with ctx.sin_reloj():
                    self._preguntar(id)
            desenlace = self.aplicar(id, herramienta, argumentos, ctx)
        except (Parada, KeyboardInterrupt):
            estado.propuesta = str(id)  # al reanudar se sigue con esta, no con otra vista previa
            raise
        if desenlace.propuesta.situacion == "rechazada":
            estado.rechazada, estado.averia = True, desenlace.propuesta.historia[-1].motivo
        return desenlace

    def proponer(
        self, herramienta: Herramienta, argumentos: Mapping[str, Any], ctx: Contexto[Any] | None = None
    ) -> Propuesta:
        """Simula la escritura y la deja pendiente. Repetirlo mientras espera da la misma propuesta."""
        escritura = self._preparar(herramienta, argumentos, ctx)
        nueva = escritura.ensayar()
        if nueva.situacion == "pendiente" and nueva.vista and len(nueva.vista.efectivos) > self.maximo:
            raise ErrorDeHerramienta("lote_grande", f"El máximo por aprobación es de {self.maximo} cambios.")
        repetible = nueva.situacion in ("pendiente", "sin_cambios")
        try:
            return self.registro.abrir(
                nueva, lambda previa: repetible and escritura.destino.es(previa.almacen)
            )
        except ErrorDeBase as error:
            if repetible:
                raise
            raise ErrorDeHerramienta("vista_escribe", nueva.historia[-1].motivo) from error

    def decidir(self, id: int | str, respuesta: object, quien: str = "") -> Propuesta:
        """Anota el sí o el no. Un no retira un sí aún sin usar; nada levanta un no."""
        if isinstance(respuesta, NadieDecide):
            return self._decidir(id, "rechazada", "nadie", str(respuesta))
        return self._decidir(id, "aprobada" if es_un_si(respuesta) else "rechazada", quien or self.quien)

    def retirar(self, id: int | str, motivo: str) -> Hecho | NoHecho:
        """Anula una propuesta que aún no se ha aplicado. Si ya es tarde, cuenta cómo acabó."""
        propuesta = self._decidir(id, "anulada", "", motivo)
        if propuesta.situacion == "anulada":
            return no_hecho(propuesta, "retirada", f"{motivo} No se ha escrito.")
        if propuesta.situacion in ("verificada", "sin_verificar", "sin_cambios"):
            return Hecho(propuesta=propuesta)
        return sin_un_si(propuesta)

    def aplicar(
        self,
        id: int | str,
        herramienta: Herramienta,
        argumentos: Mapping[str, Any],
        ctx: Contexto[Any] | None = None,
    ) -> Hecho | NoHecho:
        """Escribe si hay un sí vigente para exactamente esto, y relee. Con `ErrorDeBase`, no ha escrito."""
        escritura = self._preparar(herramienta, argumentos, ctx)
        # Con la transacción compartida, escritura y asiento se confirman juntos. Sin ella, o si no se
        # sabe qué toca la escritura, queda anotada la intención antes de empezar.
        juntos = escritura.destino.compartido and escritura.tiene_vista
        try:
            with self.registro.transaccion() if juntos else nullcontext():
                with self.registro.transaccion():
                    propuesta = self.registro[id]
                    if desenlace := self._gastar(propuesta, escritura):
                        return desenlace
                escritura.intentar(propuesta.vista)
                if escritura.hecha:
                    self.registro.anotar(propuesta, "sin_verificar")
        except BaseException as error:
            if not escritura.empezada or (escritura.hecha and not isinstance(error, ErrorDeBase)):
                raise  # el registro ya dice hasta dónde se llegó
            if juntos or not escritura.hecha:
                escritura.hecha, escritura.error = False, escritura.error or error
                propuesta.historia = [a for a in propuesta.historia if a.situacion != "sin_verificar"]
            if not isinstance(error, Exception):
                cerrar_fallo(propuesta, escritura)
                raise
        return verificar(propuesta, escritura) if escritura.hecha else cerrar_fallo(propuesta, escritura)

    def _preparar(
        self, herramienta: Herramienta, argumentos: Mapping[str, Any], ctx: Contexto[Any] | None
    ) -> EscrituraPedida:
        ctx = ctx or Contexto(self.almacen)
        self.registro.exigir_libre()
        return EscrituraPedida(herramienta, argumentos, ctx, Destino(self.almacen, self.registro, ctx.datos))

    def _preguntar(self, id: int | str) -> None:
        if self.aprobador is None:
            self._decidir(
                id, "rechazada", "nadie: no hay aprobador", "No hay ningún aprobador al que preguntar."
            )
            return
        propuesta = self.registro[id]
        try:
            respuesta = self.aprobador(propuesta)
        except Parada:
            raise
        except NadieDecide as nadie:
            self.decidir(id, nadie)
        except BaseException as error:
            tipo, fallo = type(error).__name__, isinstance(error, Exception)
            quien = f"nadie: el aprobador acabó en {tipo}" + (f" ({error})" if str(error) else "")
            motivo = f"El aprobador falló ({tipo})" if fallo else "La pregunta se interrumpió"
            try:
                self._decidir(id, "rechazada", quien, f"{motivo}: nadie llegó a decidir.")
            finally:
                if not fallo:  # Ctrl+C rechaza, y además interrumpe
                    raise error
        else:
            self.decidir(id, respuesta)

    def _decidir(self, id: int | str, decision: Situacion, quien: str, motivo: str = "") -> Propuesta:
        self.registro.exigir_libre()
        with self.registro.transaccion():
            propuesta = self.registro[id]
            if propuesta.situacion in ("pendiente", "aprobada") and propuesta.situacion != decision:
                self.registro.anotar(propuesta, decision, motivo, quien)
        return propuesta

    def _gastar(self, propuesta: Propuesta, escritura: EscrituraPedida) -> Hecho | NoHecho | None:
        """Consume la aprobación, o devuelve el desenlace que impide seguir."""
        if not escritura.destino.es(propuesta.almacen):
            return no_hecho(propuesta, "otro_almacen")
        if propuesta.situacion == "sin_cambios":
            if not escritura.es_la_de(propuesta):
                return no_hecho(propuesta, "otra_llamada")
            igual = escritura.sigue_igual(propuesta.vista, anidado=escritura.destino.compartido)
            return Hecho(propuesta=propuesta) if igual else no_hecho(propuesta, "estado_movido")
        if propuesta.situacion != "aprobada":
            return sin_un_si(propuesta)
        if not escritura.es_la_de(propuesta) or self._caducada(propuesta):
            error = "caducada" if escritura.es_la_de(propuesta) else "otra_llamada"
            self.registro.anotar(propuesta, "anulada", MOTIVOS[error])
            return no_hecho(propuesta, error)
        self.registro.anotar(propuesta, "iniciada")
        return None

    def _caducada(self, propuesta: Propuesta) -> bool:
        """Un sí fechado en el futuro delata un reloj atrasado, y entonces no se sabe qué edad tiene."""
        edad = (ahora() - propuesta.historia[-1].momento).total_seconds()
        return (
            edad < -_DESFASE or max(edad, self.registro.segundos_desde_el_si(propuesta.id)) >= self.caducidad
        )


def _usuario() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):  # un contenedor puede no tener nombre de usuario
        return "desconocido"
