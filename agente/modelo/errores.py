"""De la queja de un servidor, tenga la forma que tenga, a un mensaje corto con su remedio."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from email.utils import mktime_tz, parsedate_tz
from time import time
from typing import Any

import httpx2
import openai

from agente._cabida import dice_que_no_cabe
from agente._errores import ErrorClaro

SIN_CLAVE = "sin-clave"  # el SDK exige alguna
LLAMADA_MAL_HECHA = "tool_use_failed|malformed_function_call"
_ECOS = ("input", "failed_generation", "choices", "output")  # lo enviado o lo generado no son la queja
_FRASES = ("", "error", "message", "msg", "detail", "loc", "raw")
_CODIGOS = ("code", "status", "status_code")
# Dentro de un 200, el código puede ser un nombre.
_CON_NOMBRE = {"rate.?limit": 429, "invalid|policy|filter|unsupported|exceeded|too_large|not_found": 400}
_SEGUNDOS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
_TRAMO = r"(\d+(?:\.\d+)?) ?(ms|s|m|h)"


class ErrorDeModelo(ErrorClaro, openai.OpenAIError):
    """No hubo respuesta del modelo. El mensaje dice por qué y qué hacer."""

    def __init__(
        self,
        *args: object,
        sin_conexion: bool = False,
        queja: "Queja | None" = None,
        leidos: int | None = None,
    ) -> None:
        super().__init__(*args)
        self.sin_conexion = sin_conexion  # la petición no llegó a salir
        self.queja = queja  # lo que dijo, para quien tenga que contarlo con otras palabras
        self.leidos = leidos  # los tokens que leyó de un hilo que recortó sin avisar
        self.no_cabe = bool(leidos or (queja and queja.no_cabe))


class Queja(Exception):
    """Un rechazo del servidor. `estado` es el código HTTP, y `codigo`, el que va dentro de un 200."""

    def __init__(self, estado: int, cuerpo: object, cabeceras: Mapping[str, str]) -> None:
        todos = list(_campos(cuerpo))
        campos = [(k, v) for k, v in todos if k not in _ECOS]
        codigos = [int(v) for k, v in campos if k in _CODIGOS and re.fullmatch(r"[45]\d\d", v)]
        nombres = " ".join(v for k, v in campos if k in ("code", "type"))
        codigos += [codigo for patron, codigo in _CON_NOMBRE.items() if re.search(patron, nombres)]
        self.estado, self.cabeceras = estado, cabeceras
        self.codigo = codigos[0] if codigos and estado < 300 else estado
        self.texto = " ".join(valor for _, valor in campos).lower()
        self.generado = dict(todos).get("failed_generation", "")
        self.palabras = set(re.findall(r"\w+", self.texto))
        # Vale cualquier campo con una frase, se llame como se llame; una página HTML, no.
        frases = dict.fromkeys(v for k, v in campos if (k in _FRASES or " " in v) and v.lstrip()[:1] != "<")
        self.explicacion = "".join(filter(str.isprintable, " ".join(" ".join(frases).split())))

    def dice(self, patron: str) -> bool:
        return bool(re.search(patron, self.texto))

    @property
    def clave_mala(self) -> bool:
        return self.codigo == 401 or self.dice("api.key.(not.valid|invalid)|valid.api.key")

    @property
    def sin_saldo(self) -> bool:
        """El 429 vale tanto para «vas muy deprisa» como para «no te queda nada»."""
        return self.codigo == 402 or self.dice(
            "insufficient.(quota|balance|credit|funds)|billing_(not_active|hard_limit)|balance is too low"
        )

    @property
    def sin_cuota(self) -> bool:
        """Un límite que no se pasa esperando un minuto: es diario, o es cero."""
        return self.codigo == 429 and self.dice(r"limit: 0\b(?!\.\d)|per.?day")

    @property
    def no_cabe(self) -> bool:
        """El hilo más el tope pasan del contexto, o de los tokens que el plan permite en un minuto."""
        return dice_que_no_cabe(self.codigo, self.texto)

    @property
    def espera(self) -> float | None:
        """Los segundos que pide esperar, en la cabecera o en el cuerpo."""
        pedidas = list(_en_cabeceras(self.cabeceras))[:1]
        for plazo in re.finditer(rf"(?:retry in|again in|retryinfo) (?:{_TRAMO})+", self.texto):
            pedidas.append(sum(float(n) * _SEGUNDOS[unidad] for n, unidad in re.findall(_TRAMO, plazo[0])))
        return max(pedidas, default=None)


def _en_cabeceras(cabeceras: Mapping[str, str]) -> Iterator[float]:
    """De más a menos precisa. Una fecha se mide con el reloj del servidor, si lo da."""
    for nombre, unidad in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d{1,15}(\.\d+)?", valor := cabeceras.get(nombre, "")):
            yield float(valor) * unidad
    hasta, ahora = (parsedate_tz(cabeceras.get(nombre, "")) for nombre in ("retry-after", "date"))
    with suppress(ValueError, OverflowError):
        if hasta:
            yield max(0, mktime_tz(hasta) - (mktime_tz(ahora) if ahora else time()))


def _campos(valor: Any, clave: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(valor, dict):
        for nombre, dentro in valor.items():
            yield from [(nombre, str(dentro or ""))] if nombre in _ECOS else _campos(dentro, nombre)
    elif isinstance(valor, list):
        for dentro in valor:
            yield from _campos(dentro, clave)
    elif valor is not None:
        yield clave, str(valor)


@contextmanager
def explicando(modelo: str, servidor: str, clave: str, ajustes: Mapping[str, Any]) -> Iterator[None]:
    """Lo que falle aquí dentro sale como un `ErrorDeModelo`."""
    try:
        yield
    except Queja as queja:
        mensaje = _explicar(queja, modelo, servidor, clave, ajustes.get("reasoning_effort"))
        raise ErrorDeModelo(mensaje, queja=queja) from None
    except (openai.APITimeoutError, httpx2.TimeoutException):
        remedio = "Vuelve a intentarlo o sube AGENTE_ESPERA (en segundos)."
        raise ErrorDeModelo(f"{servidor} no respondió a tiempo. {remedio}") from None
    except (openai.APIError, httpx2.TransportError) as error:
        causa, remedio = error.__cause__, "Comprueba que está en marcha y revisa OPENAI_BASE_URL."
        if isinstance(causa, httpx2.ProxyError):
            remedio = f"Revisa HTTPS_PROXY, HTTP_PROXY y ALL_PROXY: {causa}"
        no_salio = isinstance(causa, httpx2.ConnectError | httpx2.ProxyError)
        raise ErrorDeModelo(f"No hay conexión con {servidor}. {remedio}", sin_conexion=no_salio) from None
    except UnicodeEncodeError:
        raise ErrorDeModelo("La petición lleva caracteres que no son texto válido. Revísala.") from None


def _explicar(queja: Queja, modelo: str, servidor: str, clave: str, razonamiento: str | None) -> str:
    """Qué pasó, cómo se arregla y lo que dijo el proveedor."""
    remedio = _remedio(queja, modelo, servidor)
    if queja.clave_mala and clave == SIN_CLAVE:
        remedio = (
            f"{servidor} pide una clave, y no hay ninguna para él: "
            "OPENAI_API_KEY solo se envía a la OPENAI_BASE_URL puesta junto a ella."
        )
    elif queja.codigo in (400, 422) and razonamiento and not queja.no_cabe and queja.dice("think|reason"):
        remedio = (
            f"«{modelo}» no admite el razonamiento «{razonamiento}». Cambia o vacía AGENTE_RAZONAMIENTO."
        )
    mensaje = f"{remedio} Dice: {queja.explicacion}" if queja.explicacion else remedio
    if queja.dice("agente_clase"):  # `agente web --clase` ya lo dice todo, y en español
        mensaje = queja.explicacion
    # Hay servidores que repiten la clave en su queja.
    return (mensaje.replace(clave, "[clave]") if len(clave) >= 8 else mensaje)[:500]


def _remedio(queja: Queja, modelo: str, servidor: str) -> str:
    if queja.clave_mala:
        return f"{servidor} no acepta la clave. Revisa OPENAI_API_KEY."
    if queja.sin_saldo:
        return "La cuenta no tiene crédito. Añade saldo, o usa un modelo local con Ollama."
    if queja.sin_cuota:
        return (
            f"No te queda cuota para «{modelo}»: se acabó la de hoy, o tu plan no lo incluye. "
            "Elige otro en AGENTE_MODELO, o usa un modelo local con Ollama."
        )
    if queja.no_cabe:
        donde = "el contexto" if queja.dice("context") else "lo que el proveedor admite"
        return f"El hilo no cabe en {donde} de «{modelo}». Acorta la entrada o usa otro modelo."
    if queja.codigo == 429:
        cuanto = f"{queja.espera:.0f} s" if (queja.espera or 0) > 60 else "un minuto"
        return f"Has superado el límite de peticiones del proveedor. Espera {cuanto} y vuelve a intentarlo."
    if queja.dice("v1/responses|support tool"):
        return f"«{modelo}» no admite herramientas en este servidor. Elige otro en AGENTE_MODELO."
    if queja.dice(LLAMADA_MAL_HECHA):
        return f"«{modelo}» no consigue escribir una llamada válida. Repite la petición o usa otro modelo."
    if queja.codigo in (404, 410) or queja.dice("model_not_found|model_deprecated"):
        return (
            f"{servidor} no sirve el modelo «{modelo}»: quizá lo hayan retirado. "
            "Elige otro en AGENTE_MODELO, y revisa OPENAI_BASE_URL y AGENTE_API."
        )
    if queja.codigo == 403:
        return f"La clave no tiene permiso para usar «{modelo}». Revisa OPENAI_API_KEY y AGENTE_MODELO."
    if queja.codigo == 200:
        return f"{servidor} contestó con un error. Vuelve a intentarlo y, si sigue, revisa OPENAI_BASE_URL."
    if queja.codigo >= 500:
        return f"{servidor} ha fallado (error {queja.codigo}). Vuelve a intentarlo en un momento."
    return f"{servidor} rechazó la petición (error {queja.codigo}). Corrígela o prueba con otro modelo."
