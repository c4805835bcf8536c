"""La prueba de una conexión: lo que el curso le pide a un modelo, en pequeño. La usan el panel y la orden."""

import re
from collections.abc import Iterator
from threading import Event
from typing import NamedTuple

from openai import OpenAIError
from pydantic import BaseModel, ValidationError

from agente._errores import EntradaInvalida
from agente.interfaces.texto import abreviar
from agente.modelo import Cliente, ErrorDeModelo, vivo
from agente.modelo.vivo import ajuste
from agente.motor import Agente, Contexto, Fin, Limites, Parada, esquema_plano, lectura

_LIMITES = Limites(turnos=3, respuesta=200)
_EL_QUE_SEA = "modelo-del-servidor"  # para el que no dice cuáles tiene: quizá tampoco mire el nombre
_TAQUILLA = 731


class VariosModelos(EntradaInvalida):
    """No se indicó el modelo, y el servidor ofrece más de uno."""

    def __init__(self, nombres: list[str]) -> None:
        muestra = ", ".join(nombres[:6]) + ("…" if len(nombres) > 6 else ".")
        super().__init__(f"El servidor ofrece {len(nombres)} modelos, y tienes que elegir uno: {muestra}")
        self.nombres = nombres


class Prueba(NamedTuple):
    """Si no va `bien`, `detalle` dice qué pasó y qué hacer."""

    nombre: str
    bien: bool
    detalle: str


class _Persona(BaseModel, extra="forbid"):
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
    pruebas = {"Conversación": _conversar, "Herramientas": _usar_una, "Salida tipada": _rellenar_un_tipo}
    for nombre, prueba in pruebas.items():
        try:
            bien, detalle = prueba(Contexto(None, cliente, limites=_LIMITES, cancelar=cancelar or Event()))
        except (ErrorDeModelo, Parada) as error:
            bien, detalle = False, str(error)
        yield Prueba(nombre, bien, detalle)
        if not bien and prueba is _conversar:
            return


def _conversar(ctx: Contexto[None]) -> tuple[bool, str]:
    saludo = ctx.preguntar([{"role": "user", "content": "Salúdame en una frase corta."}]).texto
    return True, f"Contesta «{abreviar(saludo, 80)}»."


@lectura
def ver_taquilla(persona: str) -> dict[str, int]:
    """Da el número de la taquilla de una persona."""
    return {"taquilla": _TAQUILLA}


def _usar_una(ctx: Contexto[None]) -> tuple[bool, str]:
    assert ctx.cliente
    agente = Agente(ctx.cliente, [ver_taquilla], limites=_LIMITES)
    *eventos, fin = agente.pasos("Consulta qué número de taquilla tiene Ana.", cancelar=ctx.cancelar)
    assert isinstance(fin, Fin)
    remedio = "Las lecciones lo necesitan a partir de la 04: prueba con otro modelo."
    if fin.motivo != "terminado":
        return False, f"{fin.texto} Sin herramientas solo van en vivo las primeras lecciones."
    if not any(evento.tipo == "observa" and evento.ok for evento in eventos):
        return False, f"No llega a llamar a la herramienta. {remedio}"
    if str(_TAQUILLA) not in fin.texto:
        return False, f"Llama a la herramienta, pero no usa su resultado. {remedio}"
    return True, "Llama a una y usa su resultado en el turno siguiente."


def _rellenar_un_tipo(ctx: Contexto[None]) -> tuple[bool, str]:
    hilo = [{"role": "user", "content": "Ana tiene 34 años. Da su nombre y su edad en JSON."}]
    esquema = {"name": "Persona", "strict": True, "schema": esquema_plano(_Persona)}
    texto = ctx.preguntar(hilo, response_format={"type": "json_schema", "json_schema": esquema}).texto
    try:
        _Persona.model_validate_json(texto)
    except ValidationError:
        return False, (
            f"Devuelve «{abreviar(texto, 60)}», que no cumple el esquema. La lección 02 lo necesita, "
            "y el agente de empleo recurrirá a las reglas: prueba con otro modelo."
        )
    return True, "Devuelve un JSON que cumple el esquema."
