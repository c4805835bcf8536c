"""Las rutas de la página de ofertas. Mirar es gratis; lo que gasta pasa antes por el portero."""

import secrets
from collections.abc import Callable
from functools import cached_property, partial
from threading import Event
from urllib.parse import unquote
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread
from fastapi import Request, Response

from agente.empleo import Candidatura, Informe
from agente.empleo.archivos import EXTENSIONES, MAX_BYTES, leer_bytes, limpiar_texto
from agente.empleo.candidatura import SIN_MODELO
from agente.interfaces.marcado import espera_html
from agente.interfaces.marcado_oferta import desenlace, informe_html, paso_html
from agente.interfaces.web.flujo import FLUJO, como_flujo, en_un_hilo, mensaje
from agente.interfaces.web.peticiones import campos_de, como_json, cuerpo_de
from agente.interfaces.web.sitio import Sitio
from agente.interfaces.web.visita import Visita
from agente.modelo import al_esperar, grabacion

MAX_CUERPO = 1024 * 1024
_NO_CABE = "Tu CV y la oferta no caben en el contexto del modelo. Acorta el más largo y vuelve a intentarlo."


class PaginaDeOfertas:
    def __init__(self, sitio: Sitio) -> None:
        self.sitio = sitio
        self._en_curso = WeakValueDictionary[str, Event]()
        self._lectores = CapacityLimiter(2)  # un PDF gasta mucha CPU
        sitio.publicar(
            "oferta",
            titulo="¿Encajo en esta oferta?",
            fuente=sitio.cliente.etiqueta if sitio.cliente else SIN_MODELO,
            extensiones=",".join(EXTENSIONES),
            tope=str(MAX_BYTES),
        )
        sitio.app.add_route("/api/muestra", self.muestra)
        for ruta in (self.oferta, self.texto, self.cancelar):
            sitio.app.add_route(f"/api/{ruta.__name__}", ruta, ["POST"])

    async def oferta(self, peticion: Request) -> Response:
        """El orden importa: quién eres, qué traes, si te queda cuota y, solo entonces, el modelo."""
        token, _ = await self.sitio.identificar(peticion)
        oferta, cv = await campos_de(peticion, MAX_CUERPO, oferta=str, cv=str)
        # En una clase, la página también gasta del presupuesto: si no, sería una puerta trasera.
        visita, relevo = Visita(self.sitio.portero, token), self.sitio.relevo
        visita.finales["no_cabe"], avisos = _NO_CABE, list[str]()
        limpiar = partial(limpiar_texto, avisar=avisos.append)  # lo omitido se le dice a quien visita
        oferta, cv = await to_thread.run_sync(lambda: (limpiar(oferta, "oferta"), limpiar(cv, "CV")))
        cliente = visita.a_su_cuenta(relevo) if relevo else self.sitio.cliente
        candidatura = await to_thread.run_sync(Candidatura, oferta, cv, cliente)
        await to_thread.run_sync(visita.cobrar)
        cancelar = Event()
        mensajes = en_un_hilo(partial(_emitir, candidatura, avisos, visita, cancelar), peticion, cancelar)
        if FLUJO in peticion.headers.get("accept", ""):
            self._en_curso[id := secrets.token_hex(16)] = cancelar
            return como_flujo(mensajes, {"X-Ejecucion": id})
        async for _ in mensajes:
            pass
        return como_json(_datos(_informe(candidatura, avisos)))

    async def texto(self, peticion: Request) -> Response:
        """El texto de un archivo subido. Pide token, pero no gasta cuota ni guarda nada."""
        await self.sitio.identificar(peticion)
        contenido = await cuerpo_de(peticion, MAX_BYTES)
        nombre = unquote(peticion.headers.get("x-nombre", "archivo"))
        avisos: list[str] = []
        leer = partial(leer_bytes, contenido, nombre, avisar=avisos.append)
        return como_json({"texto": await to_thread.run_sync(leer, limiter=self._lectores), "avisos": avisos})

    async def cancelar(self, peticion: Request) -> Response:
        """Para Detener, y para los proxies que, como el de Jupyter, no avisan de que la pestaña se cerró."""
        if senal := self._en_curso.get((await cuerpo_de(peticion, 1024)).decode("latin-1")):
            senal.set()
        return Response(status_code=204)

    def muestra(self, _: Request) -> Response:
        return como_json(self._muestra)

    @cached_property
    def _muestra(self) -> dict[str, object]:
        """Se reproduce una vez, con su propio cliente: las visitas no gastan modelo ni CPU."""
        candidatura, mensajes = Candidatura.de_muestra(grabacion("demo")), list[str]()
        _emitir(candidatura, [], Visita(self.sitio.portero, ""), Event(), mensajes.append)
        return {
            "oferta": candidatura.oferta.texto,
            "cv": candidatura.expediente.cv,
            "flujo": "".join(mensajes),
        }


def _emitir(
    candidatura: Candidatura,
    avisos: list[str],
    visita: Visita,
    cancelar: Event,
    emitir: Callable[[str], object],
) -> None:
    """Un mensaje por paso y otro con el informe: los datos, y su HTML ya escapado para la página."""
    with al_esperar(lambda texto: emitir(mensaje(espera=texto, html=espera_html(texto)))):
        for evento in candidatura.pasos(cancelar=cancelar):
            visita.tapar(evento)
            emitir(mensaje(evento=evento.model_dump(mode="json"), html=paso_html(evento, candidatura)))
    informe = _informe(candidatura, avisos)
    emitir(mensaje(informe=_datos(informe), html=informe_html(informe), estado=desenlace(informe)[0]))


def _informe(candidatura: Candidatura, avisos: list[str]) -> Informe:
    informe = candidatura.informe()
    return informe.model_copy(update={"avisos": [*avisos, *informe.avisos]})


def _datos(informe: Informe) -> dict[str, object]:
    """Lo mismo que escribe `agente oferta - --json`."""
    return {"archivo": "-"} | informe.model_dump(mode="json")
