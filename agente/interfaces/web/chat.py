"""La página de chat de cualquier agente. Un turno sigue aunque se recargue: la página solo lo mira."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from threading import Event, Lock

from anyio import to_thread
from fastapi import FastAPI, Request, Response

from agente.interfaces.aprobacion import negativa
from agente.interfaces.aprobacion_html import propuesta_html
from agente.interfaces.conversacion import Conversacion
from agente.interfaces.marcado_chat import suceso_html
from agente.interfaces.receta import Crear, Receta
from agente.interfaces.texto import inofensivo
from agente.interfaces.turno import Suceso
from agente.interfaces.web.charlas import Charla, Charlas
from agente.interfaces.web.flujo import como_flujo, en_un_hilo, mensaje
from agente.interfaces.web.peticiones import campos_de
from agente.interfaces.web.portero import AVISA, Portero, Rechazo, huella
from agente.interfaces.web.rechazos import al_anfitrion
from agente.interfaces.web.relevo import Relevo
from agente.interfaces.web.sitio import Sitio
from agente.interfaces.web.visita import Visita
from agente.modelo import Cliente, vivo_si_hay

MAX_TEXTO = 8_000  # caracteres de un mensaje, o del motivo de un no
MAESTRO = "(token maestro)"  # quién es en el registro; ningún otro nombre empieza por un paréntesis
_MAX_CUERPO = 128 * 1024
_SIN_MODELO = (
    "No hay respuesta para esto. Sin un modelo conectado solo se reproducen los ejemplos, "
    "cada uno en una conversación nueva."
)


def crear_chat(
    portero: Portero, crear: Crear | Receta, cliente: Cliente | None = None, *, clase: bool = False
) -> FastAPI:
    """El chat, como aplicación ASGI. Sin `cliente`, el modelo configurado o el `sin_modelo()` del módulo."""
    receta = crear if isinstance(crear, Receta) else Receta(crear)
    return PaginaDeChat(Sitio(portero, cliente or vivo_si_hay(), clase), receta).sitio.app


class PaginaDeChat:
    def __init__(self, sitio: Sitio, receta: Receta) -> None:
        self.sitio, self.receta, self._charlas = sitio, receta, Charlas()
        self._cerrojos = defaultdict[str, Lock](Lock)  # los mensajes de un token entran de uno en uno
        prueba = Conversacion(receta, sitio.cliente, quien=MAESTRO)  # si `crear` falla, que sea al arrancar
        prueba.cerrar()
        sitio.publicar(
            "chat",
            titulo="Habla con el agente",
            fuente=prueba.fuente,
            ejemplos=json.dumps([str(ejemplo) for ejemplo in receta.junto("EJEMPLOS", ())]),
        )
        sitio.al_parar.callback(self._charlas.cerrar_todas)
        sitio.app.add_route("/api/chat/{id}", self.historia)
        for ruta in (self.mensaje, self.decision, self.detener, self.cerrar):
            sitio.app.add_route(f"/api/chat/{{id}}/{ruta.__name__}", ruta, ["POST"])

    async def mensaje(self, peticion: Request) -> Response:
        """El primero, el número 0, abre la conversación. Cada uno gasta una ejecución de la cuota."""
        token, nombre = await self.sitio.identificar(peticion)
        texto, numero = await campos_de(peticion, _MAX_CUERPO, texto=str, numero=int)
        if not re.fullmatch(r"[\w-]{1,64}", id := peticion.path_params["id"], re.ASCII):
            raise Rechazo(422, "El id de una conversación lleva hasta 64 letras, cifras o guiones.")
        if not (texto := _limpio(texto)):
            raise Rechazo(422, "El mensaje está vacío.")
        charla, sucesos = await to_thread.run_sync(self._enviar, token, nombre, id, texto, numero)
        return _retransmitir(charla, sucesos, peticion)

    async def decision(self, peticion: Request) -> Response:
        """No gasta cuota: acaba el mensaje que ya se cobró."""
        charla = await self._la_suya(peticion)
        id, aprobar, motivo = await campos_de(peticion, _MAX_CUERPO, propuesta=int, aprobar=bool, motivo=str)
        if (motivo := _limpio(motivo)) and aprobar:
            raise Rechazo(422, "Un sí no admite condiciones: borra el motivo, o rechaza con él.")
        sucesos = charla.conversacion.decidir(id, aprobar or negativa(motivo))
        return _retransmitir(charla, sucesos, peticion)

    async def historia(self, peticion: Request) -> Response:
        charla = await self._la_suya(peticion)
        return _retransmitir(charla, charla.conversacion.historia(), peticion)

    async def detener(self, peticion: Request) -> Response:
        (await self._la_suya(peticion)).conversacion.cancelar()
        return Response(status_code=204)

    async def cerrar(self, peticion: Request) -> Response:
        token, _ = await self.sitio.identificar(peticion)
        await to_thread.run_sync(self._charlas.cerrar, token, peticion.path_params["id"])
        return Response(status_code=204)

    async def _la_suya(self, peticion: Request) -> Charla:
        token, _ = await self.sitio.identificar(peticion)
        if charla := self._charlas.buscar(token, peticion.path_params["id"]):
            return charla
        raise _no_esta()

    def _enviar(
        self, token: str, nombre: str | None, id: str, texto: str, numero: int
    ) -> tuple[Charla, Iterator[Suceso]]:
        with self._cerrojos[huella(token)], ExitStack() as si_falla:
            if charla := self._charlas.buscar(token, id):
                charla.admitir(numero)
            elif numero:
                raise _no_esta()
            visita = charla.visita if charla else Visita(self.sitio.portero, token)
            visita.cobrar()
            si_falla.callback(visita.devolver)
            if charla is None:
                charla = Charla(self._conversacion(visita, nombre), visita)
                si_falla.callback(charla.conversacion.cerrar)
                self._charlas.abrir(token, id, charla)
            sucesos = charla.enviar(texto)
            si_falla.pop_all()
        return charla, sucesos

    def _conversacion(self, visita: Visita, nombre: str | None) -> Conversacion:
        """Un mensaje puede costar mucho, así que gasta del presupuesto de su token aunque no haya clase."""
        cliente, relevo = self.sitio.cliente, self.sitio.relevo
        if cliente is None:  # cada conversación estrena su grabación o su guion
            visita.finales["error"] = _SIN_MODELO
        elif relevo or nombre:
            cliente = visita.a_su_cuenta(relevo or Relevo(self.sitio.portero, cliente))
        try:
            return Conversacion(self.receta, cliente, quien=nombre or MAESTRO)
        except Exception as error:
            al_anfitrion(f"«{self.receta.nombre}» falló: {type(error).__name__}: {error}")
            raise Rechazo(500, f"No se ha podido crear el agente: {AVISA}") from error


def _limpio(texto: str) -> str:
    if len(texto) > MAX_TEXTO:
        raise Rechazo(413, f"El texto pasa de {MAX_TEXTO} caracteres: acórtalo.")
    return inofensivo(texto).strip()


def _no_esta() -> Rechazo:
    return Rechazo(404, "Esa conversación ya se cerró, o es de otro token.")


def _retransmitir(charla: Charla, sucesos: Iterator[Suceso], peticion: Request) -> Response:
    se_fue = Event()
    return como_flujo(en_un_hilo(partial(_emitir, charla, sucesos, se_fue), peticion, se_fue))


def _emitir(
    charla: Charla, sucesos: Iterator[Suceso], se_fue: Event, emitir: Callable[[str], object]
) -> None:
    """Un mensaje por suceso y otro al acabar, con la propuesta que espera, si la hay."""
    numero = charla.mensajes
    for suceso in sucesos:
        if se_fue.is_set():
            return
        charla.visita.tapar(suceso)
        texto = inofensivo(getattr(suceso, "texto", "")) if suceso.tipo in ("trozo", "fin") else None
        emitir(mensaje(tipo=suceso.tipo, texto=texto, html=suceso_html(suceso)))
    espera = charla.conversacion.propuesta
    html = propuesta_html(espera) if espera else ""
    emitir(mensaje(tipo="listo", numero=numero, propuesta=espera and espera.id, html=html))
