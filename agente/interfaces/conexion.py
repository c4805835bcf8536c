"""La prueba de una conexión: lo que el curso le pide a un modelo, en pequeño. La usan el panel y la orden."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from threading import Event

from openai import OpenAIError
from pydantic import BaseModel, ConfigDict, ValidationError

from agente._errores import EntradaInvalida
from agente.interfaces.texto import abreviar
from agente.modelo import Cliente, ErrorDeModelo, vivo
from agente.modelo.vivo import ajuste
from agente.motor import Agente, Contexto, Estado, Limites, Observa, Parada, esquema_plano, lectura

_LIMITES = Limites(turnos=3, respuesta=200)
_EL_QUE_SEA = "modelo-del-servidor"  # para el que no dice cuáles tiene: quizá tampoco mire el nombre
_TAQUILLA = 731


class VariosModelos(EntradaInvalida):
    """No se indicó el modelo, y el servidor ofrece más de uno."""

    def __init__(self, nombres: list[str]) -> None:
        muestra = ", ".join(nombres[:6]) + ("…" if len(nombres) > 6 else ".")
        super().__init__(f"El servidor ofrece {len(nombres)} modelos, y tienes que elegir uno: {muestra}")
        self.nombres = nombres


@dataclass(frozen=True)
class Prueba:
    """Si no va `bien`, `detalle` dice qué pasó y qué hacer."""

    nombre: str
    bien: bool
    detalle: str


class _NoSirve(Exception):
    """El modelo contestó, pero no lo que el curso necesita."""


class _Persona(BaseModel):
    model_config = ConfigDict(extra="forbid")
    nombre: str
    edad: int


def direccion(escrita: str) -> str:
    """La dirección de la API, aunque se pegue sin su `/v1` o con la ruta del chat."""
    url = escrita.strip()
    if not url:  # `vivo` la cambiaría por la configurada, y le mandaría la clave de otro
        raise EntradaInvalida("Falta la dirección del servidor.")
    if url == ajuste("OPENAI_BASE_URL"):
        return url
    url = url.rstrip("/").removesuffix("/chat/completions")
    return f"{url}/v1" if re.fullmatch(r"https?://[^/]+", url) else url


def cliente_para(modelo: str, clave: str, url: str | None) -> Cliente:
    """Como `vivo`, pero sin `modelo` se le pregunta al servidor cuál tiene."""
    if modelo := modelo.strip():
        return vivo(modelo, clave=clave, url=url)
    with vivo(_EL_QUE_SEA, clave=clave, url=url) as cliente:
        try:
            nombres = sorted({str(ficha.id) for ficha in cliente.models.list(timeout=20).data})
        except (OpenAIError, ValueError, TypeError, AttributeError):
            nombres = []  # si es por la clave o por la dirección, ya lo explicará la primera prueba
    if len(nombres) > 1:
        raise VariosModelos(nombres)
    return vivo(nombres[0] if nombres else _EL_QUE_SEA, clave=clave, url=url)


def probar(cliente: Cliente, cancelar: Event | None = None) -> Iterator[Prueba]:
    """Cada prueba, según acaba. Si falla la primera, las demás no se intentan."""
    pruebas: dict[str, Callable[[Cliente, Event], str]] = {
        "Conversación": _conversar,
        "Herramientas": _usar_una_herramienta,
        "Salida tipada": _rellenar_un_tipo,
    }
    for nombre, prueba in pruebas.items():
        try:
            yield Prueba(nombre, True, prueba(cliente, cancelar or Event()))
        except (ErrorDeModelo, Parada, _NoSirve) as error:
            yield Prueba(nombre, False, str(error))
            if prueba is _conversar:
                return


def _preguntar(cliente: Cliente, cancelar: Event, texto: str, formato: object = None) -> str:
    contexto = Contexto(None, cliente, limites=_LIMITES, cancelar=cancelar)
    return contexto.preguntar([{"role": "user", "content": texto}], response_format=formato).texto


def _conversar(cliente: Cliente, cancelar: Event) -> str:
    return f"Contesta «{abreviar(_preguntar(cliente, cancelar, 'Salúdame en una frase corta.'), 80)}»."


@lectura
def ver_taquilla(persona: str) -> dict[str, int]:
    """Da el número de la taquilla de una persona."""
    return {"taquilla": _TAQUILLA}


def _usar_una_herramienta(cliente: Cliente, cancelar: Event) -> str:
    agente, estado = Agente(cliente, [ver_taquilla], limites=_LIMITES), Estado()
    eventos = list(agente.pasos("Consulta qué número de taquilla tiene Ana.", estado, cancelar=cancelar))
    assert estado.fin
    remedio = "Las lecciones lo necesitan a partir de la 04: prueba con otro modelo."
    if estado.fin.motivo != "terminado":
        raise _NoSirve(f"{estado.fin.texto} Sin herramientas solo van en vivo las primeras lecciones.")
    if not any(isinstance(evento, Observa) and evento.ok for evento in eventos):
        raise _NoSirve(f"No llega a llamar a la herramienta. {remedio}")
    if str(_TAQUILLA) not in estado.fin.texto:
        raise _NoSirve(f"Llama a la herramienta, pero no usa su resultado. {remedio}")
    return "Llama a una y usa su resultado en el turno siguiente."


def _rellenar_un_tipo(cliente: Cliente, cancelar: Event) -> str:
    esquema = {"name": "Persona", "strict": True, "schema": esquema_plano(_Persona)}
    formato = {"type": "json_schema", "json_schema": esquema}
    texto = _preguntar(cliente, cancelar, "Ana tiene 34 años. Da su nombre y su edad en JSON.", formato)
    try:
        _Persona.model_validate_json(texto)
    except ValidationError:
        raise _NoSirve(
            f"Devuelve «{abreviar(texto, 60)}», que no cumple el esquema. La lección 02 lo necesita, "
            "y el agente de empleo recurrirá a las reglas: prueba con otro modelo."
        ) from None
    return "Devuelve un JSON que cumple el esquema."
