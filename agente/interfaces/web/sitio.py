"""Lo que tiene todo servidor, sirva la página que sirva: el portero, sus rechazos y, en clase, el relevo."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path
from string import Template
from typing import Annotated

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from agente._errores import EntradaInvalida
from agente.interfaces.conversacion import FueraDeTurno
from agente.interfaces.marcado import ESTATICO, seguro
from agente.interfaces.web.flujo import CABECERAS, FLUJO, JSON, EnDirecto
from agente.interfaces.web.pedido import MAX_PETICION, leer_pedido
from agente.interfaces.web.peticiones import hasta
from agente.interfaces.web.portero import Portero
from agente.interfaces.web.rechazos import Rechazo, como_rechazo
from agente.interfaces.web.relevo import Relevo
from agente.interfaces.web.visita import Quien, Visita
from agente.modelo import Cliente


def crear_relevo(portero: Portero, cliente: Cliente | None) -> "Sitio":
    """Solo el relevo de una clase, sin ninguna página, como aplicación ASGI."""
    return Sitio(portero, cliente, clase=True)


class Sitio(FastAPI):
    """Una página le añade sus rutas, y deja en `al_parar` lo que no debe sobrevivir al servidor."""

    def __init__(self, portero: Portero, cliente: Cliente | None, clase: bool) -> None:
        # Sin su documentación interactiva, que se descargaría de un CDN.
        super().__init__(openapi_url=None, lifespan=_vida)
        self.portero, self.cliente, self.clase, self.al_parar = portero, cliente, clase, ExitStack()
        self.fuente = cliente.etiqueta if cliente else ""
        self._relevo = Relevo(cliente) if cliente else None
        for tipo in (Rechazo, EntradaInvalida, FueraDeTurno):
            self.add_exception_handler(tipo, _explicar)
        self.get("/api/cuota")(_cuota)
        otra = "Este servidor no reparte su modelo: quien lo aloja debe arrancarlo con --clase."
        if clase:
            self._repartir()
            otra = "El servidor de la clase solo atiende Chat Completions: deja vacío AGENTE_API."

        @self.api_route("/v1/{ruta:path}", methods=["GET", "POST"])
        def no_existe() -> None:
            raise Rechazo(404, otra)

    def publicar(self, pagina: str, **textos: str) -> None:
        """Sirve en `/` esa plantilla, dentro de la común. Todas llevan un `titulo` y una `fuente`."""
        huecos = {hueco: seguro(texto) for hueco, texto in textos.items()}
        cuerpo = _plantilla(pagina).substitute(huecos, token=_plantilla("token").template)
        html = _plantilla("pagina").substitute(huecos, pagina=pagina, cuerpo=cuerpo)
        self.fuente = textos["fuente"]
        self.add_route("/", lambda _: HTMLResponse(html, headers=CABECERAS))
        self.mount("/estatico", StaticFiles(directory=ESTATICO))

    def cliente_de(self, visita: Visita, con_presupuesto: bool = False) -> Cliente | None:
        """En una clase, las páginas gastan siempre del presupuesto: si no, serían una puerta trasera."""
        if self._relevo and (self.clase or con_presupuesto):
            return self._relevo.a_cuenta_de(visita)
        return self.cliente

    def _repartir(self) -> None:
        """Lo justo de la API de OpenAI."""
        if (relevo := self._relevo) is None:
            raise EntradaInvalida("Una clase necesita un modelo: pon AGENTE_MODELO, y no uses --reglas.")

        @self.get("/v1/models")
        def modelos(_: Quien) -> object:
            modelo = {"id": relevo.cliente.modelo, "object": "model", "created": 0, "owned_by": "clase"}
            return {"object": "list", "data": [modelo]}

        @self.post("/v1/chat/completions")
        async def completar(visita: Quien, cuerpo: Annotated[bytes, hasta(MAX_PETICION)]) -> Response:
            pedido = leer_pedido(cuerpo)
            return EnDirecto(relevo.responder(visita, pedido), FLUJO if pedido.stream else JSON)


@asynccontextmanager
async def _vida(sitio: Sitio) -> AsyncIterator[None]:
    with sitio.al_parar:
        yield


def _cuota(visita: Quien) -> Response:
    return JSONResponse(visita.portero.cuota(visita.token), headers=CABECERAS)


def _plantilla(nombre: str) -> Template:
    return Template((Path(__file__).parent / "plantillas" / f"{nombre}.html").read_text(encoding="utf-8"))


def _explicar(peticion: Request, error: Exception) -> Response:
    rechazo = como_rechazo(error)
    de_la_clase = peticion.scope["route"].path.startswith("/v1/")
    cuerpo = rechazo.como_openai if de_la_clase else {"error": str(rechazo)}
    return JSONResponse(cuerpo, rechazo.codigo, CABECERAS | rechazo.cabeceras)
