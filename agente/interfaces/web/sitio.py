"""Lo que tiene todo servidor, sirva la página que sirva: el portero, sus rechazos y, en clase, el relevo."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from string import Template
from threading import Event

from anyio import to_thread
from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from agente._errores import EntradaInvalida
from agente.interfaces.conversacion import FueraDeTurno
from agente.interfaces.marcado import ESTATICO, seguro
from agente.interfaces.texto import inofensivo
from agente.interfaces.web.flujo import como_flujo, en_un_hilo
from agente.interfaces.web.pedido import MAX_PETICION, leer_pedido
from agente.interfaces.web.peticiones import CABECERAS, como_json, cuerpo_de, token_de
from agente.interfaces.web.portero import Portero, Rechazo
from agente.interfaces.web.rechazos import como_openai, como_rechazo
from agente.interfaces.web.relevo import Relevo
from agente.modelo import Cliente


def crear_relevo(portero: Portero, cliente: Cliente | None) -> FastAPI:
    """Solo el relevo de una clase, sin ninguna página, como aplicación ASGI."""
    return Sitio(portero, cliente, clase=True).app


class Sitio:
    """Una aplicación, `app`, a la que una página añade sus rutas."""

    def __init__(self, portero: Portero, cliente: Cliente | None, clase: bool) -> None:
        if clase and cliente is None:
            raise EntradaInvalida(
                "Una clase necesita un modelo que repartir: pon AGENTE_MODELO, y no uses --reglas."
            )
        self.portero, self.cliente = portero, cliente
        self.relevo = Relevo(portero, cliente) if clase and cliente else None
        self.al_parar = ExitStack()
        # Sin su documentación interactiva, que se descargaría de un CDN.
        self.app = FastAPI(openapi_url=None, lifespan=self._vida)
        self.app.state.fuente = cliente.etiqueta if cliente else ""
        self.app.add_route("/api/cuota", self._cuota)
        self.app.add_route("/v1/{ruta:path}", self._v1, ["GET", "POST"])
        for tipo in (Rechazo, EntradaInvalida, FueraDeTurno):
            self.app.add_exception_handler(tipo, _explicar)

    def publicar(self, pagina: str, **textos: str) -> None:
        """Sirve en `/` esa plantilla, dentro de la común. Todas llevan un `titulo` y una `fuente`."""
        huecos = {hueco: seguro(texto) for hueco, texto in textos.items()}
        cuerpo = _plantilla(pagina).substitute(huecos, token=_plantilla("token").template)
        html = _plantilla("pagina").substitute(huecos, pagina=pagina, cuerpo=cuerpo)

        async def servir(_: Request) -> Response:
            return HTMLResponse(html, headers=CABECERAS)

        self.app.state.fuente = textos["fuente"]
        self.app.add_route("/", servir)
        self.app.mount("/estatico", StaticFiles(directory=ESTATICO))

    async def identificar(self, peticion: Request) -> tuple[str, str | None]:
        """Su token y de quién es, o un 401."""
        token = token_de(peticion)
        return token, await to_thread.run_sync(self.portero.identificar, token)

    @asynccontextmanager
    async def _vida(self, _: FastAPI) -> AsyncIterator[None]:
        with self.al_parar:
            yield

    def _cuota(self, peticion: Request) -> Response:
        return como_json(self.portero.cuota(token_de(peticion)))

    async def _v1(self, peticion: Request) -> Response:
        """Lo justo de la API de OpenAI."""
        if (relevo := self.relevo) is None:
            raise Rechazo(
                404, "Este servidor no reparte su modelo: quien lo aloja debe arrancarlo con --clase."
            )
        token, _ = await self.identificar(peticion)
        ruta = (peticion.method, peticion.path_params["ruta"])
        if ruta == ("GET", "models"):
            modelo = {"object": "model", "created": 0, "owned_by": "agente_clase"}
            return como_json({"object": "list", "data": [{"id": relevo.cliente.modelo} | modelo]})
        if ruta != ("POST", "chat/completions"):
            raise Rechazo(
                404, "El servidor de la clase solo atiende Chat Completions: deja vacío AGENTE_API."
            )
        pedido, se_fue = leer_pedido(await cuerpo_de(peticion, MAX_PETICION)), Event()
        trozos = en_un_hilo(partial(relevo.atender, token, pedido, se_fue), peticion, se_fue)
        primero = await _el_primero(trozos)  # hasta aquí, un fallo aún puede salir con su código HTTP
        if pedido.stream:
            return como_flujo(trozos, primero=primero)
        await trozos.aclose()
        return Response(primero, media_type="application/json", headers=CABECERAS)


async def _el_primero(trozos: AsyncIterator[str]) -> str:
    async for trozo in trozos:
        if trozo:
            return trozo
    return ""


def _plantilla(nombre: str) -> Template:
    return Template((Path(__file__).parent / "plantillas" / f"{nombre}.html").read_text(encoding="utf-8"))


async def _explicar(peticion: Request, error: Exception) -> Response:
    rechazo = Rechazo(409, str(error)) if isinstance(error, FueraDeTurno) else como_rechazo(error)
    cuerpo, cabeceras = como_openai(rechazo)
    if "ruta" not in peticion.path_params:  # fuera de /v1, el error es solo su frase
        cuerpo = {"error": inofensivo(str(rechazo))}
    if rechazo.codigo == 401:
        cabeceras["WWW-Authenticate"] = "Bearer"
    return como_json(cuerpo, rechazo.codigo, cabeceras)
