"""De la queja de un servidor, tenga la forma que tenga, a un mensaje corto con su remedio."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from time import time
from typing import Any

from openai import OpenAIError

from agente._cabida import NO_CABE
from agente._errores import ErrorClaro

SIN_CLAVE = "sin-clave"  # el SDK exige alguna
LLAMADA_MAL_HECHA = "tool_use_failed|malformed_function_call"
TOPE_AGOTADO = "json_validate_failed|output limit was reached"

# Patrón, causa y remedio. Vale el primero que se encuentre en «código queja».
_REMEDIOS = (
    (
        "^401|api.key.(not.valid|invalid)|valid.api.key",
        "clave",
        "{servidor} no acepta la clave. Revisa OPENAI_API_KEY.",
    ),
    (
        "^402|insufficient.(quota|balance|credit|funds)|billing_(not_active|hard_limit)|balance is too low",
        "saldo",
        "La cuenta no tiene crédito. Añade saldo, o usa un modelo local con Ollama.",
    ),
    (
        r"^429.*(limit: 0\b(?!\.\d)|per.?day)",
        "saldo",
        "No te queda cuota para «{modelo}»: se acabó la de hoy, o no entra en tu plan. Cambia AGENTE_MODELO.",
    ),
    (NO_CABE, "no_cabe", "El hilo no cabe en lo que admite «{modelo}». Acorta la entrada o usa otro modelo."),
    ("^429", "ritmo", "Has superado el límite de peticiones del proveedor. Espera {espera} y repite."),
    ("v1/responses|support tool", "", "«{modelo}» no admite herramientas aquí. Cambia AGENTE_MODELO."),
    (LLAMADA_MAL_HECHA, "", "«{modelo}» no consigue escribir una llamada válida. Repite o usa otro modelo."),
    (
        "^(404|410)|model_not_found|model_deprecated",
        "",
        "{servidor} no sirve el modelo «{modelo}»: quizá lo hayan retirado. "
        "Elige otro en AGENTE_MODELO, y revisa OPENAI_BASE_URL y AGENTE_API.",
    ),
    ("^403", "", "La clave no tiene permiso para usar «{modelo}». Revisa OPENAI_API_KEY y AGENTE_MODELO."),
    ("^2", "", "{servidor} contestó con un error. Vuelve a intentarlo y, si sigue, revisa OPENAI_BASE_URL."),
    ("^3", "", "{servidor} redirige a otra dirección. Si te fías de ella, ponla en OPENAI_BASE_URL."),
    ("^5", "", "{servidor} ha fallado (error {codigo}). Vuelve a intentarlo en un momento."),
    ("", "", "{servidor} rechazó la petición (error {codigo}). Corrígela o prueba con otro modelo."),
)
_FALTA_LA_CLAVE = (
    "{servidor} pide una clave, y no hay ninguna para él: "
    "OPENAI_API_KEY solo se envía a la OPENAI_BASE_URL puesta junto a ella."
)
_NO_RAZONA = "«{modelo}» no admite ese razonamiento. Cambia o vacía AGENTE_RAZONAMIENTO."

_ECOS = ("input", "failed_generation", "choices", "output")  # lo enviado o lo generado no son la queja
_FRASES = ("", "error", "message", "msg", "detail", "loc", "raw")
# Dentro de un 200, el código puede ser un nombre.
_CON_NOMBRE = {"rate.?limit": 429, "invalid|policy|filter|unsupported|exceeded|too_large|not_found": 400}
_SEGUNDOS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
_TRAMO = r"(\d+(?:\.\d+)?) ?(ms|s|m|h)"


class ErrorDeModelo(ErrorClaro, OpenAIError):
    """No hubo respuesta del modelo. El mensaje dice por qué y qué hacer."""

    def __init__(
        self, *args: object, causa: str = "", queja: "Queja | None" = None, leidos: int | None = None
    ) -> None:
        super().__init__(*args)
        self.causa = causa  # una de `_REMEDIOS`, o «conexion» si la petición no llegó a salir
        self.queja = queja  # lo que dijo, para quien tenga que contarlo con otras palabras
        self.leidos = leidos  # los tokens que leyó de un hilo que recortó sin avisar


class Queja(ErrorDeModelo):
    """Un rechazo del servidor. `estado` es el código HTTP, y `codigo`, el que va dentro de un 200."""

    def __init__(self, estado: int, cuerpo: object, cabeceras: Mapping[str, str]) -> None:
        todos = list(_campos(cuerpo))
        campos = [(k, v) for k, v in todos if k not in _ECOS]
        self.estado, self.cabeceras = estado, cabeceras
        self.codigo = next(_codigos(campos), estado) if estado < 300 else estado
        self.texto = " ".join(f"{self.codigo} {' '.join(v for _, v in campos)}".lower().split())
        self.generado = dict(todos).get("failed_generation", "")
        causa, self._remedio = next(fila for patron, *fila in _REMEDIOS if self.dice(patron))
        # Vale cualquier campo con una frase, se llame como se llame; una página HTML, no.
        frases = dict.fromkeys(v for k, v in campos if (k in _FRASES or " " in v) and v.lstrip()[:1] != "<")
        self.explicacion = "".join(filter(str.isprintable, " ".join(" ".join(frases).split())))
        super().__init__(self.explicacion, causa=causa)

    def dice(self, patron: str) -> bool:
        return bool(re.search(patron, self.texto))

    @property
    def espera(self) -> float | None:
        """Los segundos que pide esperar, en la cabecera o en el cuerpo."""
        pedidas = list(_en_cabeceras(self.cabeceras))[:1]
        for plazo in re.finditer(rf"(?:retry in|again in|retryinfo) (?:{_TRAMO})+", self.texto):
            pedidas.append(sum(float(n) * _SEGUNDOS[unidad] for n, unidad in re.findall(_TRAMO, plazo[0])))
        return max(pedidas, default=None)

    def explicar(self, modelo: str, servidor: str, clave: str, razona: bool) -> ErrorDeModelo:
        """Qué pasó, cómo se arregla y lo que dijo el proveedor."""
        remedio = self._remedio
        if self.causa == "clave" and clave == SIN_CLAVE:
            remedio = _FALTA_LA_CLAVE
        elif razona and not self.causa and self.dice("^(400|422).*(think|reason)"):
            remedio = _NO_RAZONA
        espera = f"{self.espera:.0f} s" if (self.espera or 0) > 60 else "un minuto"
        mensaje = remedio.format(modelo=modelo, servidor=servidor, codigo=self.codigo, espera=espera)
        if self.dice("agente_clase"):  # `agente web --clase` ya lo dice todo, y en español
            mensaje = self.explicacion
        elif self.explicacion:
            mensaje += f" Dice: {self.explicacion}"
        if len(clave) >= 8:  # hay servidores que la repiten en su queja
            mensaje = mensaje.replace(clave, "[clave]")
        return ErrorDeModelo(mensaje[:500], causa=self.causa, queja=self)


def _campos(valor: Any, clave: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(valor, dict):
        for nombre, dentro in valor.items():
            yield from [(nombre, str(dentro or ""))] if nombre in _ECOS else _campos(dentro, nombre)
    elif isinstance(valor, list):
        for dentro in valor:
            yield from _campos(dentro, clave)
    elif valor is not None:
        yield clave, str(valor)


def _codigos(campos: list[tuple[str, str]]) -> Iterator[int]:
    yield from (int(v) for k, v in campos if re.fullmatch(r"(code|status|status_code) [45]\d\d", f"{k} {v}"))
    nombres = " ".join(v for k, v in campos if k in ("code", "type"))
    yield from (codigo for patron, codigo in _CON_NOMBRE.items() if re.search(patron, nombres))


def _en_cabeceras(cabeceras: Mapping[str, str]) -> Iterator[float]:
    """De más a menos precisa. Una fecha se mide con el reloj del servidor, si lo da."""
    for nombre, unidad in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d{1,15}(\.\d+)?", valor := cabeceras.get(nombre, "")):
            yield float(valor) * unidad
    with suppress(KeyError, ValueError, OverflowError):
        ahora = parsedate_to_datetime(cabeceras["date"]).timestamp() if "date" in cabeceras else time()
        yield max(0, parsedate_to_datetime(cabeceras["retry-after"]).timestamp() - ahora)
