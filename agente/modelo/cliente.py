"""Un `openai.OpenAI` que sabe de dónde responde, se adapta al proveedor y explica sus errores."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from time import monotonic
from typing import Any, ClassVar, Literal

import httpx2
import openai
from openai.types.chat import ChatCompletion

from agente._cabida import SOLO_LEYO, corto_un_mensaje
from agente._conexiones import Cortable
from agente._contenido import Json
from agente._espera import vigilando
from agente._flujo import EN_FLUJO, MAL_FORMADA, Escaparate, Oyente, de_chat, juntar, leyendo, quien_lee
from agente.modelo.adjuntos import Adjuntos
from agente.modelo.consulta import Consulta, conseguir_replica
from agente.modelo.errores import ErrorDeModelo, Queja, explicando
from agente.modelo.flujo import como_stream
from agente.modelo.habitos import TOPES, Habitos, sin_vacios, tope_de
from agente.modelo.replica import Replica, pide_json
from agente.modelo.responses import a_chat, a_responses, de_responses

Fuente = Literal["vivo", "grabacion", "guion"]
_CHAT = "/chat/completions"


class Cliente(openai.OpenAI):
    """Se usa como cualquier cliente del SDK: `cliente.chat.completions.create(model=cliente.modelo, ...)`."""

    # Cada uno recibe el cliente y la respuesta, o el `ErrorDeModelo`, de toda petición de chat del proceso.
    observadores: ClassVar[list[Callable[["Cliente", Any], object]]] = []

    def __init__(
        self, *, modelo: str = "", fuente: Fuente = "vivo", etiqueta: str = "", **opciones: Any
    ) -> None:
        # Los reintentos del SDK repetirían también un plazo agotado o una cuenta sin saldo.
        opciones["max_retries"] = 0
        if not opciones.get("http_client"):
            opciones["http_client"] = openai.DefaultHttpxClient(transport=Cortable())
        super().__init__(**opciones)
        self.modelo, self.fuente, self._etiqueta = modelo, fuente, etiqueta
        self.servidor = self.base_url.netloc.decode()
        self.habitos, self._adjuntos = Habitos(), Adjuntos()
        self.consejo = ""  # se añade a cada error
        self.peticiones: list[Json] = []  # lo enviado; solo lo apuntan grabaciones y guiones

    def __repr__(self) -> str:
        return f"Fuente: {self.etiqueta}"

    @property
    def etiqueta(self) -> str:
        return self._etiqueta or f"modelo en vivo ({self.modelo}, en {self.base_url.host})"

    @property
    def ajustes(self) -> Json:
        """Los parámetros que este modelo exige; con `None`, los que rechaza."""
        return self.habitos.ajustes

    @ajustes.setter
    def ajustes(self, ajustes: Json) -> None:
        self.habitos.ajustes = ajustes

    @property
    def admite_temperatura(self) -> bool:
        return "temperature" not in self.ajustes

    def copy(self, **opciones: Any) -> Any:
        copia = super().copy(**opciones)
        for nombre in ("modelo", "fuente", "_etiqueta", "consejo", "habitos", "_adjuntos", "peticiones"):
            setattr(copia, nombre, getattr(self, nombre))
        return copia

    with_options = copy

    def aparte(self) -> "Cliente":
        """Una copia que aprende por su cuenta: lo que el servidor le rechace no cambia a los demás."""
        copia: Cliente = self.copy()
        copia.habitos = self.habitos.copia()
        return copia

    def post(self, path: str, **envio: Any) -> Any:
        """Toda petición del SDK pasa por aquí."""
        if path != _CHAT:
            return super().post(path, **envio)
        opciones: Any = dict(envio.pop("options", {}))
        pedido = envio.pop("body") | dict(opciones.pop("extra_json", {}))
        cruda = "X-Stainless-Raw-Response" in opciones.get("headers", {})  # es `with_raw_response`
        if envio.get("stream") and not cruda:
            return como_stream(partial(self._por_trozos, pedido, opciones), self.modelo, self)
        try:
            with explicando(self.modelo, self.servidor, self.api_key, self.ajustes):
                if self.fuente != "vivo":
                    respuesta = super().post(_CHAT, body=sin_vacios(pedido), options=opciones, **envio)
                elif cruda:
                    respuesta = self._tal_cual(pedido, opciones, envio)
                else:
                    respuesta = self._chat(pedido, opciones)
        except ErrorDeModelo as error:
            error.args = (f"{error} {self.consejo}".strip(),)
            self._contar(error)
            raise
        self._contar(respuesta)
        return respuesta

    def una_vez(self, cuerpo: Json, *, al_escribir: Oyente | None = None) -> Json:
        """Para quien reenvía peticiones: se paga una como mucho, con su tope, y vuelve sin limpiar."""
        oyente = Escaparate(al_escribir).mostrar if al_escribir and self.fuente == "vivo" else None

        def enviar(adaptado: Json, habitos: Habitos, segundos: float) -> Replica:
            tope = {TOPES[TOPES[0] in habitos.ajustes]: tope_de(cuerpo)}
            if all(nombre in habitos.ajustes for nombre in TOPES):
                raise Queja(400, "El proveedor no acepta un tope de tokens.", {})
            return self._replica({}, oyente, sin_vacios(adaptado | tope), habitos, segundos)

        consulta = Consulta(enviar, cuerpo | EN_FLUJO if oyente else cuerpo, self.habitos, math.inf)
        with explicando(self.modelo, self.servidor, self.api_key, self.ajustes):
            replica = consulta.adaptando()
        self.habitos.adoptar(consulta.habitos)
        return replica.datos

    def _chat(self, pedido: Json, opciones: Json) -> Any:
        """La respuesta entera y limpia. Si alguien la está leyendo, se pide por trozos."""
        interpretar = opciones.pop("post_parser", lambda respuesta: respuesta)  # el de `.parse`
        oyente = None if pide_json(pedido) else quien_lee()
        pedido = self._adjuntos.devolver(pedido | EN_FLUJO if oyente else pedido)

        def enviar(cuerpo: Json, habitos: Habitos, segundos: float) -> Replica:
            abre = "<think>" if habitos.piensa_sin_avisar else ""
            oir = oyente and (lambda escrito: oyente(abre + escrito))
            replica = self._replica(opciones, oir, cuerpo, habitos, segundos)
            habitos.piensa_sin_avisar |= replica.piensa_sin_avisar
            if corto_un_mensaje(leidos := replica.tokens("prompt"), cuerpo):
                raise ErrorDeModelo(SOLO_LEYO.format(leidos), leidos=leidos)
            return replica

        consulta = Consulta(enviar, pedido, self.habitos, _segundos(opciones.get("timeout")))
        replica = conseguir_replica(consulta)
        self.habitos.adoptar(consulta.habitos)
        replica.limpiar(pedido)
        self._adjuntos.recordar(replica.mensaje)
        return interpretar(ChatCompletion.construct(**replica.datos))

    def _por_trozos(self, pedido: Json, opciones: Any, al_escribir: Oyente) -> Json:
        """Con `stream=True` se hace lo mismo que sin él, y se entrega el texto según llega."""
        cuerpo = {nombre: valor for nombre, valor in pedido.items() if nombre not in EN_FLUJO}
        with leyendo(Escaparate(al_escribir).asomar):
            respuesta: ChatCompletion = self.post(
                _CHAT, body=cuerpo, options=opciones, cast_to=ChatCompletion
            )
        return respuesta.to_dict(warnings=False)

    def _tal_cual(self, pedido: Json, opciones: Json, envio: Json) -> Any:
        """Quien pide la respuesta HTTP la quiere sin tocar: solo se adapta la petición."""

        def enviar(cuerpo: Json, _: Habitos, segundos: float) -> Any:
            with self._enviando(opciones, segundos) as con_plazo:
                return super(Cliente, self).post(_CHAT, body=cuerpo, options=con_plazo, **envio)

        segundos = _segundos(opciones.get("timeout"))
        return Consulta(enviar, self._adjuntos.devolver(pedido), self.habitos, segundos).insistiendo()

    def _replica(
        self, opciones: Json, oyente: Oyente | None, cuerpo: Json, habitos: Habitos, segundos: float
    ) -> Replica:
        """Un envío, por la API que toque."""
        chat = habitos.api != "responses"
        ruta, peticion = (_CHAT, cuerpo) if chat else ("/responses", a_responses(cuerpo, habitos))
        enviar = partial(super().post, ruta, body=peticion)
        with self._enviando(opciones, segundos) as con_plazo:
            if oyente and cuerpo.get("stream"):
                flujo = enviar(
                    options=con_plazo, cast_to=object, stream=True, stream_cls=openai.Stream[object]
                )
                http, datos = flujo.response, juntar(flujo, oyente, de_chat if chat else de_responses)
            else:
                http, datos = enviar(options=con_plazo, cast_to=httpx2.Response), None
        try:
            datos = datos or http.json()
            return Replica(datos if chat else a_chat(datos, peticion), http.headers)
        except (*MAL_FORMADA, httpx2.StreamError):
            mensaje = f"{self.servidor} no devolvió una respuesta de chat. Revisa OPENAI_BASE_URL."
            raise ErrorDeModelo(mensaje) from None

    @contextmanager
    def _enviando(self, opciones: Json, segundos: float) -> Iterator[Any]:
        """Da las opciones con el plazo, que vale para el envío entero. Un rechazo sale como `Queja`."""
        segundos = min(segundos, _segundos(self.timeout))
        limite = monotonic() + segundos

        def vigilar_plazo() -> None:
            if monotonic() > limite:
                raise httpx2.ReadTimeout("plazo agotado")

        try:
            with vigilando(vigilar_plazo):
                yield opciones | {"timeout": max(segundos, 0.001)} if segundos < math.inf else opciones
        except openai.APIStatusError as error:
            raise Queja(error.status_code, _cuerpo_entero(error), error.response.headers) from None
        except openai.APIError as error:
            if error.body:  # un error a medio flujo
                raise Queja(200, {"error": error.body}, {}) from None
            raise

    def _contar(self, desenlace: object) -> None:
        for observador in self.observadores:
            observador(self, desenlace)


def _segundos(timeout: object) -> float:
    """El `timeout` de una llamada abarca sus reintentos; el del cliente es para cada envío."""
    return timeout if isinstance(timeout, int | float) else math.inf


def _cuerpo_entero(error: openai.APIStatusError) -> object:
    """`error.body` se queda con el campo `error`, y a veces la explicación está al lado."""
    try:
        return error.response.json()
    except (ValueError, RecursionError, httpx2.StreamError):
        return error.body
