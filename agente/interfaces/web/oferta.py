"""La página de ofertas. Mirar es gratis; lo que gasta pasa antes por el portero."""

import asyncio
import json
import secrets
from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import Annotated, Any
from urllib.parse import unquote

from anyio import CapacityLimiter, to_thread
from fastapi import Header
from fastapi.encoders import jsonable_encoder

from agente.empleo import Candidatura
from agente.empleo.archivos import EXTENSIONES, MAX_BYTES, leer_bytes
from agente.empleo.candidatura import SIN_MODELO
from agente.interfaces.marcado_oferta import desenlace, informe_html, paso_html
from agente.interfaces.turno import Nota, Suceso, Turno
from agente.interfaces.web.flujo import FLUJO, JSON, EnDirecto, mensaje
from agente.interfaces.web.peticiones import campos, hasta
from agente.interfaces.web.rechazos import Rechazo
from agente.interfaces.web.sitio import Sitio
from agente.interfaces.web.visita import Quien, Visita
from agente.modelo import Cliente, grabacion

MAX_CUERPO = 1024 * 1024
SE_GUARDA = 3600  # segundos durante los que se puede volver a un análisis, que guarda en memoria el CV
_NO_CABE = "Tu CV y la oferta no caben en el contexto del modelo. Acorta el más largo y vuelve a intentarlo."
_Cuerpo = Annotated[bytes, hasta(MAX_CUERPO)]
_Archivo = Annotated[bytes, hasta(MAX_BYTES)]
_Cabecera = Annotated[str, Header()]


class Analisis:
    """Como un turno del chat, sigue aunque se recargue la página, que solo lo mira."""

    def __init__(self, visita: Visita, oferta: str, cv: str, cliente: Cliente | None) -> None:
        """El orden importa: qué traes, si te queda cuota y, solo entonces, el modelo."""
        self.visita, self._candidatura = visita, Candidatura(oferta, cv, cliente)
        visita.finales["no_cabe"] = _NO_CABE
        visita.cobrar()
        self.turno = Turno(lambda turno: self._candidatura.pasos(cancelar=turno.cancelar))

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return _mensajes(self._candidatura, map(self.visita.tapar, self.turno))

    def informe(self) -> Iterator[str]:
        *_, final = self
        yield json.dumps(final["informe"])


def con_ofertas(sitio: Sitio) -> Sitio:
    recientes: dict[str, Analisis] = {}
    lectores = CapacityLimiter(2)  # un PDF gasta mucha CPU
    sitio.publicar(
        "oferta",
        titulo="¿Encajo en esta oferta?",
        fuente=sitio.fuente or SIN_MODELO,
        extensiones=",".join(EXTENSIONES),
        tope=str(MAX_BYTES),
    )
    sitio.get("/api/muestra")(_muestra)

    @sitio.al_parar.callback
    def cancelar_todos() -> None:
        for analisis in recientes.values():
            analisis.turno.cancelar.set()

    @sitio.post("/api/oferta")
    async def analizar(visita: Quien, cuerpo: _Cuerpo, accept: _Cabecera = "") -> EnDirecto:
        oferta, cv = campos(cuerpo, oferta=str, cv=str)
        analisis = await to_thread.run_sync(Analisis, visita, oferta, cv, sitio.cliente_de(visita))
        if FLUJO not in accept:  # sin un id con que volver, colgar lo detiene
            return EnDirecto(analisis.informe(), JSON, analisis.turno.cancelar)
        recientes[id := secrets.token_hex(16)] = analisis
        asyncio.get_running_loop().call_later(SE_GUARDA, recientes.pop, id)
        respuesta = EnDirecto(map(mensaje, analisis))
        respuesta.headers["X-Ejecucion"] = id
        return respuesta

    @sitio.get("/api/oferta/{id}")
    def mirar(id: str, visita: Quien) -> EnDirecto:
        if (analisis := recientes.get(id)) is None or analisis.visita.huella != visita.huella:
            raise Rechazo(404, "Ese análisis ya no está en el servidor, o es de otro token.")
        return EnDirecto(map(mensaje, analisis))

    @sitio.post("/api/cancelar", status_code=204)
    def cancelar(id: _Cuerpo) -> None:
        """No pide token: el id es un secreto, y solo sirve para dejar de gastar."""
        if analisis := recientes.get(id.decode("latin-1")):
            analisis.turno.cancelar.set()

    @sitio.post("/api/texto")
    async def leer(_: Quien, archivo: _Archivo, x_nombre: _Cabecera = "archivo") -> object:
        """El texto de un archivo subido. Pide token, pero no gasta cuota ni guarda nada."""
        avisos: list[str] = []
        lectura = partial(leer_bytes, archivo, unquote(x_nombre), avisar=avisos.append)
        return {"texto": await to_thread.run_sync(lectura, limiter=lectores), "avisos": avisos}

    return sitio


@cache
def _muestra() -> dict[str, str]:
    """Se reproduce una vez, con su propio cliente: las visitas no gastan modelo ni CPU."""
    candidatura = Candidatura.de_muestra(grabacion("demo"))
    flujo = "".join(map(mensaje, _mensajes(candidatura, candidatura.pasos())))
    return {"oferta": candidatura.oferta.texto, "cv": candidatura.expediente.cv, "flujo": flujo}


def _mensajes(candidatura: Candidatura, sucesos: Iterable[Suceso]) -> Iterator[dict[str, Any]]:
    """Uno por paso y otro con lo que escribe `agente oferta - --json`. Todos llevan su HTML, ya escapado."""
    for suceso in sucesos:
        datos = {"espera": suceso.texto} if isinstance(suceso, Nota) else {"evento": jsonable_encoder(suceso)}
        yield datos | {"html": paso_html(suceso, candidatura)}
    informe = candidatura.informe()
    informe = informe.model_copy(update={"fin": suceso})
    datos = {"archivo": "-"} | informe.model_dump(mode="json")
    yield {"informe": datos, "html": informe_html(informe), "estado": desenlace(informe)[0]}
