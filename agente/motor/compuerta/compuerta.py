"""La compuerta: el modelo propone una escritura, una persona la ve y solo su sí la deja pasar.

Lo que cuenta es lo que está guardado. Cuando no puede saberlo, lo dice.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from agente._errores import EntradaInvalida
from agente._rutas import usuario
from agente.motor.compuerta import desenlaces
from agente.motor.compuerta.almacen import Destino
from agente.motor.compuerta.aprobador import NadieDecide, decision
from agente.motor.compuerta.base import ErrorDeBase
from agente.motor.compuerta.cambios import HECHAS, POR_DECIDIR, Asiento, Propuesta
from agente.motor.compuerta.desenlaces import Hecho, NoHecho
from agente.motor.compuerta.escritura import Escritura
from agente.motor.compuerta.registro import Registro
from agente.motor.contexto import Contexto
from agente.motor.diferidos import terminar
from agente.motor.guardarrailes import Parada
from agente.motor.herramienta import Herramienta
from agente.motor.resultados import ErrorDeHerramienta

Argumentos = Mapping[str, Any]
Ctx = Contexto[Any] | None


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
            self.almacen, suyo = almacen, getattr(almacen, "registro", None)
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
            return Hecho(propuesta=propuesta, aviso="El intento anterior ya se ve hecho: no se repite.")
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
        destino = escritura.destino
        for incierta in filter(escritura.es_la_de, escritura.inciertas(None)):
            # Si ya se veía hecha cuando falló, releer no dice nada nuevo: la zanja una persona.
            if incierta.vista and incierta.releido == incierta.vista.valores_de_despues:
                continue
            if (releida := desenlaces.zanjar_releyendo(incierta.id, destino)).situacion == "verificada":
                return releida
        nueva = escritura.ensayar(self.pide or self.quien)
        if nueva.situacion == "pendiente" and nueva.vista and len(nueva.vista.efectivos) > self.maximo:
            raise ErrorDeHerramienta("lote_grande", f"El máximo por aprobación es de {self.maximo} cambios.")
        pedido = [m for m in escritura.ctx.estado.mensajes if m["role"] == "user"]  # otra petición, otro sí
        propuesta = self.registro.abrir(nueva, pedido, partial(self._sirve, nueva, destino))
        self.registro.objetos[propuesta.id] = id(destino.almacen)
        return propuesta

    def decidir(self, id: int | str, respuesta: object, quien: str = "") -> Propuesta:
        """Anota el sí, o el no con su motivo. Un no retira un sí aún sin usar; nada levanta un no."""
        return self._anotar(id, decision(respuesta, quien or self.quien))

    def aplicar(
        self, id: int | str, herramienta: Herramienta, argumentos: Argumentos, ctx: Ctx = None
    ) -> Hecho | NoHecho:
        """Gasta el sí, compara, escribe y relee."""
        escritura, propuesta = self._preparar(herramienta, argumentos, ctx), self.registro[id]
        # 1. Gasta el sí. «Incierta» es lo que quedará en el disco si el proceso muere desde aquí.
        if not (escritura.destino.es_el_de(propuesta) and self.registro.gastar(propuesta)):
            return desenlaces.sin_gastar(propuesta, escritura)
        try:
            with escritura.transaccion():
                escritura.comparar(propuesta, self.caducidad)  # 2. Compara con lo que se enseñó.
                respuesta = escritura.escribir(propuesta)  # 3. Escribe.
        except BaseException as error:
            return desenlaces.tras_un_error(propuesta, escritura, error)
        return desenlaces.releer(propuesta, escritura.destino, respuesta)  # 4. Relee.

    def retirar(self, id: int | str, motivo: str) -> Hecho | NoHecho:
        """Anula una propuesta que aún no se ha aplicado. Si ya es tarde, cuenta cómo acabó."""
        propuesta = self._anotar(id, Asiento(situacion="anulada", motivo=motivo))
        if propuesta.situacion in HECHAS:
            return Hecho(propuesta=propuesta)
        return desenlaces.sin_un_si(propuesta)

    def zanjar(self, id: int | str, hecha: bool | None = None, quien: str = "") -> Propuesta:
        """Cierra una incierta si al releer queda probado. Si no, vale la palabra de una persona: `hecha`."""
        if not isinstance(hecha, bool | None):
            raise EntradaInvalida("«hecha» es True, False o nada: para Python, «no» también es verdadero.")
        self.registro.exigir_libre()
        if hecha is not None and self.registro[id].situacion != "incierta":
            raise EntradaInvalida(f"La propuesta {id} no está incierta: no se anota nada.")
        propuesta = desenlaces.zanjar_releyendo(id, Destino(self.almacen, self.registro))
        if propuesta.situacion == "incierta" and hecha is not None:
            palabra = Asiento(situacion="sin_verificar" if hecha else "fallida", quien=quien or self.quien)
            palabra.motivo = f"Según {palabra.quien}, {'sí' if hecha else 'no'} llegó a hacerse."
            self.registro.cerrar(propuesta, palabra)
        return propuesta

    def _preparar(self, herramienta: Herramienta, argumentos: Argumentos, ctx: Ctx) -> Escritura:
        ctx = ctx or Contexto(self.almacen)
        self.adoptar(ctx.datos)
        self.registro.exigir_libre()
        remoto = herramienta.almacen is not None
        almacen = herramienta.almacen if remoto else self.almacen if self._fijo else ctx.datos
        return Escritura(herramienta, argumentos, ctx, Destino(almacen, self.registro, remoto=remoto))

    def _preguntar(self, propuesta: Propuesta) -> None:
        try:
            if self.aprobador is None:
                raise NadieDecide("No hay ningún aprobador al que preguntar.")
            respuesta = terminar(self.aprobador(propuesta))
        except Parada:
            raise
        except Exception as error:
            respuesta = error
        except BaseException:  # Ctrl+C rechaza, y además interrumpe
            with suppress(ErrorDeBase):
                self.decidir(propuesta.id, NadieDecide("La pregunta se interrumpió: nadie llegó a decidir."))
            raise
        self.decidir(propuesta.id, respuesta)

    def _anotar(self, id: int | str, asiento: Asiento) -> Propuesta:
        self.registro.exigir_libre()
        propuesta = self.registro[id]
        self.registro.anotar(propuesta, asiento, *set(POR_DECIDIR) - {asiento.situacion})
        return propuesta

    def _sirve(self, nueva: Propuesta, destino: Destino, previa: Propuesta) -> bool:
        """Una idéntica sirve si sigue igual, o si tiene un sí vigente que un servicio caído no dejó usar."""
        if not destino.es_el_de(previa):
            return False
        if previa.situacion == "aprobada" and not previa.historia[-1].quien:
            return nueva.situacion == "pendiente" and self.registro.edad_del_si(previa) < self.caducidad
        return previa.situacion == nueva.situacion != "fallida"
