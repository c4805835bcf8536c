"""Un `openai.OpenAI` que sabe de dónde responde, se adapta al proveedor y explica sus errores."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar, Literal

import httpx2
import openai
from openai.types.chat import ChatCompletion

from agente._cabida import corto_un_mensaje
from agente.modelo.adjuntos import Adjuntos
from agente.modelo.atajo import con_atajo
from agente.modelo.consulta import Consulta, conseguir_replica
from agente.modelo.errores import ErrorDeModelo, Queja, explicar
from agente.modelo.habitos import TOPES, Habitos, Json, sin_vacios, tope_de
from agente.modelo.red import al_conectar, cortable
from agente.modelo.replica import Replica
from agente.modelo.responses import a_chat, a_responses

if TYPE_CHECKING:
    from openai.resources import Chat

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
        super().__init__(**opciones)
        self.modelo, self.fuente = modelo, fuente
        self.servidor = self.base_url.netloc.decode()
        self.etiqueta = etiqueta or f"modelo en vivo ({modelo})"
        self.habitos, self._adjuntos = Habitos(), Adjuntos()
        self.peticiones: list[Json] = []  # lo enviado; solo lo apuntan grabaciones y guiones

    def __repr__(self) -> str:
        return f"Fuente: {self.etiqueta}"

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

    @cached_property
    def chat(self) -> "Chat":
        chat = super().chat
        if self.fuente == "vivo":
            vars(chat.completions)["create"] = con_atajo(chat.completions.create)
        return chat

    def copy(self, **opciones: Any) -> Any:
        propias = {"modelo": self.modelo, "fuente": self.fuente, "etiqueta": self.etiqueta}
        copia = super().copy(**opciones, _extra_kwargs=propias)
        copia.habitos, copia._adjuntos, copia.peticiones = self.habitos, self._adjuntos, self.peticiones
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
        try:
            with self._explicando():
                respuesta = self._chat(envio.pop("body"), dict(envio.pop("options", {})), envio)
        except ErrorDeModelo as error:
            self._contar(error)
            raise
        self._contar(respuesta)
        return respuesta

    def una_vez(self, cuerpo: Json, timeout: float | None = None) -> Json:
        """Para quien reenvía peticiones: se paga una como mucho, con su tope, y vuelve sin limpiar."""

        def enviar(adaptado: Json, habitos: Habitos, segundos: float) -> Replica:
            tope = {TOPES[TOPES[0] in habitos.ajustes]: tope_de(cuerpo)}
            if all(nombre in habitos.ajustes for nombre in TOPES):
                raise Queja(400, "El proveedor no acepta un tope de tokens.", {})
            return self._replica({}, sin_vacios(adaptado | tope), habitos, segundos)

        consulta = Consulta(enviar, cuerpo, self.habitos, self._segundos(timeout))
        with self._explicando():
            replica = consulta.adaptando()
        self.habitos.adoptar(consulta.habitos)
        return replica.datos

    def _chat(self, pedido: Json, opciones: Any, envio: Json) -> Any:
        if self.fuente != "vivo":
            return super().post(_CHAT, body=sin_vacios(pedido), options=opciones, **envio)
        pedido = self._adjuntos.devolver(pedido | dict(opciones.pop("extra_json", {})))
        segundos = self._segundos(opciones.get("timeout"))
        if envio.get("stream") or "X-Stainless-Raw-Response" in opciones.get("headers", {}):
            # Quien pide el flujo o la respuesta HTTP los quiere tal cual.
            cruda = Consulta(
                lambda c, _, s: self._enviar(_CHAT, c, opciones, s, **envio), pedido, self.habitos, segundos
            )
            return cruda.insistiendo()
        interpretar = opciones.pop("post_parser", lambda respuesta: respuesta)  # el de `.parse`
        consulta = Consulta(partial(self._replica, opciones), pedido, self.habitos, segundos)
        replica = conseguir_replica(consulta)
        self.habitos.adoptar(consulta.habitos)
        replica.limpiar(pedido)
        self._adjuntos.recordar(replica.mensaje)
        respuesta = ChatCompletion.construct(**replica.datos)
        respuesta._request_id = replica.id
        return interpretar(respuesta)

    def _replica(self, opciones: Json, cuerpo: Json, habitos: Habitos, segundos: float) -> Replica:
        """Un envío, por la API que toque."""
        ruta = "/responses" if habitos.api == "responses" else _CHAT
        peticion = cuerpo if ruta == _CHAT else a_responses(cuerpo, habitos)
        respuesta = self._enviar(ruta, peticion, opciones, segundos, cast_to=httpx2.Response)
        try:
            datos = respuesta.json()
            replica = Replica(datos if ruta == _CHAT else a_chat(datos, peticion), respuesta.headers)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            mensaje = f"{self.servidor} no devolvió una respuesta de chat. Revisa OPENAI_BASE_URL."
            raise ErrorDeModelo(mensaje) from None
        if corto_un_mensaje(leidos := replica.tokens("prompt"), cuerpo):
            raise ErrorDeModelo(
                f"El servidor solo leyó {leidos} tokens del hilo. Sube su contexto (num_ctx).", leidos=leidos
            )
        return replica

    def _enviar(self, ruta: str, cuerpo: Json, opciones: Json, segundos: float, **envio: Any) -> Any:
        if isinstance(self.timeout, int | float):
            segundos = min(segundos, self.timeout)
        plazo: Any = opciones | {"timeout": max(segundos, 0.001)} if segundos < math.inf else opciones
        try:
            return cortable(partial(super().post, ruta, body=cuerpo, options=plazo, **envio), segundos)
        except openai.APIStatusError as error:
            raise Queja(error.status_code, _cuerpo_entero(error), error.response.headers) from None

    def _prepare_request(self, request: httpx2.Request) -> None:
        request.extensions["trace"] = al_conectar

    @staticmethod
    def _segundos(timeout: object) -> float:
        """El `timeout` de una llamada abarca sus reintentos; el del cliente es para cada envío."""
        return timeout if isinstance(timeout, int | float) else math.inf

    def _contar(self, desenlace: object) -> None:
        for observador in self.observadores:
            observador(self, desenlace)

    @contextmanager
    def _explicando(self) -> Iterator[None]:
        """Lo que falle aquí dentro sale como un `ErrorDeModelo`."""
        try:
            yield
        except Queja as queja:
            mensaje = explicar(queja, self.modelo, self.servidor)
            if len(self.api_key) >= 8:  # hay servidores que repiten la clave en su queja
                mensaje = mensaje.replace(self.api_key, "[clave]")
            raise ErrorDeModelo(
                mensaje[:550], estado=queja.estado, espera=queja.espera, queja=queja
            ) from None
        except openai.APITimeoutError:
            remedio = "Vuelve a intentarlo o sube AGENTE_ESPERA (en segundos)."
            raise ErrorDeModelo(f"{self.servidor} no respondió a tiempo. {remedio}") from None
        except openai.APIError as error:
            remedio = "Comprueba que está en marcha y revisa OPENAI_BASE_URL."
            no_salio = isinstance(error.__cause__, httpx2.ConnectError)
            mensaje = f"No hay conexión con {self.servidor}. {remedio}"
            raise ErrorDeModelo(mensaje, sin_conexion=no_salio) from None
        except UnicodeEncodeError:
            raise ErrorDeModelo("La petición lleva caracteres que no son texto válido. Revísala.") from None


def _cuerpo_entero(error: openai.APIStatusError) -> object:
    """`error.body` se queda con el campo `error`, y a veces la explicación está al lado."""
    try:
        return error.response.json()
    except (ValueError, RecursionError, httpx2.StreamError):
        return error.body
