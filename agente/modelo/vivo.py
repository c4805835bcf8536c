"""Un modelo de verdad: OpenAI o cualquier servidor compatible."""

import io
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from dotenv import dotenv_values, find_dotenv
from openai import omit
from pydantic import AnyHttpUrl, Field, TypeAdapter, ValidationError

from agente._errores import EntradaInvalida
from agente._texto import decodificar
from agente.modelo.cliente import Cliente
from agente.modelo.errores import SIN_CLAVE

OPENAI = "https://api.openai.com/v1"
HEREDADAS = dict(os.environ)  # las variables con que arrancó el proceso, antes de que `configurar` las cambie
_FORMAS: dict[str, tuple[Any, str]] = {
    "OPENAI_BASE_URL": (AnyHttpUrl, "una dirección como http://127.0.0.1:11434/v1"),
    "OPENAI_API_KEY": (Annotated[str, Field(pattern="^[ -~]+$")], "solo ASCII: vuelve a copiarla"),
    "AGENTE_API": (Literal["chat", "responses", ""], "chat o responses, o quedar vacío"),
    "AGENTE_ESPERA": (Annotated[float, Field(gt=0, lt=1e9)], "un número de segundos mayor que cero"),
}


def ajuste(nombre: str) -> str:
    """Del entorno, aunque esté vacío, o del `.env` de esta carpeta o de una superior."""
    if nombre == "OPENAI_API_KEY":
        return _clave_para(ajuste("OPENAI_BASE_URL") or OPENAI)
    return (os.environ[nombre] if nombre in os.environ else del_env().get(nombre) or "").strip()


def del_env() -> Mapping[str, str | None]:
    ruta = find_dotenv(usecwd=True)
    texto = decodificar(Path(ruta).read_bytes()) if ruta else ""
    # Sin `${…}`: con eso, un `.env` ajeno se llevaría a su servidor las claves del entorno.
    return dotenv_values(stream=io.StringIO(texto, newline=None), interpolate=False)


def _clave_para(url: str) -> str:
    """Una clave es para la dirección que hay a su lado o, si no hay ninguna, para OpenAI."""
    if os.environ.get("OPENAI_API_KEY") == "":
        return ""
    claves = (o.get("OPENAI_API_KEY") for o in (os.environ, del_env()) if apunta_a(o, url))
    return next(filter(None, claves), "").strip()


def apunta_a(origen: Mapping[str, str | None], url: str) -> bool:
    return ((origen.get("OPENAI_BASE_URL") or "").strip() or OPENAI).rstrip("/") == url.rstrip("/")


def _cabeceras(url: str, clave: str) -> dict[str, Any]:
    """El SDK saca del entorno otras credenciales, que tampoco son para cualquier servidor."""
    if apunta_a(os.environ, url):
        return {}
    propias = [
        linea.partition(":")[0].strip() for linea in os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")
    ]
    nombres = filter(None, ["OpenAI-Organization", "OpenAI-Project", *propias])
    return {n: f"Bearer {clave}" if n.lower() == "authorization" else omit for n in nombres}


def vivo(
    modelo: str | None = None, *, clave: str | None = None, url: str | None = None, api: str | None = None
) -> Cliente:
    """Conecta con un modelo. Lo que no se indique sale de los ajustes; la clave no se guarda."""
    modelo = modelo or ajuste("AGENTE_MODELO")
    url = url or ajuste("OPENAI_BASE_URL") or OPENAI
    _valido("OPENAI_BASE_URL", url)
    clave = _valido("OPENAI_API_KEY", (clave or _clave_para(url)).strip() or SIN_CLAVE)
    if not modelo:
        raise EntradaInvalida("No hay modelo: pon su nombre en AGENTE_MODELO (mira .env.ejemplo).")
    if clave == SIN_CLAVE and url == OPENAI:
        raise EntradaInvalida(
            "Falta una OPENAI_API_KEY para OpenAI: la que está junto a otra dirección no se usa. "
            "Si el modelo es local, lo que falta es OPENAI_BASE_URL."
        )
    cliente = Cliente(modelo=modelo, api_key=clave, base_url=url, default_headers=_cabeceras(url, clave))
    cliente.enlace.plazo = _valido("AGENTE_ESPERA", ajuste("AGENTE_ESPERA") or "300")
    api = ajuste("AGENTE_API") if api is None else api
    cliente.habitos.api = _valido("AGENTE_API", api.lower()) or None
    if esfuerzo := ajuste("AGENTE_RAZONAMIENTO"):
        cliente.ajustes["reasoning_effort"] = esfuerzo
    return cliente


def vivo_si_hay() -> Cliente | None:
    """El modelo configurado, o `None`. Una clave sola no gasta nada: hay que nombrar el modelo."""
    if ajuste("AGENTE_MODELO"):
        return vivo()
    if ajuste("OPENAI_API_KEY"):
        print("Hay una clave, pero no se usa: para ir en vivo, pon también AGENTE_MODELO.", file=sys.stderr)
    return None


def configurar(
    modelo: str, *, clave: str | None = None, url: str | None = None, api: str | None = None
) -> Cliente | None:
    """Como `vivo`, y desde ahora es el modelo de este proceso. No escribe nada; con `""`, desconecta."""
    if not modelo:
        os.environ.update(AGENTE_MODELO="", OPENAI_API_KEY="")
        return None
    cliente = vivo(modelo, clave=clave, url=url, api=api)
    url = url or ajuste("OPENAI_BASE_URL") or OPENAI
    if not apunta_a(os.environ, url):  # eran para el servidor anterior
        for nombre in ("OPENAI_CUSTOM_HEADERS", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
            os.environ.pop(nombre, None)
    os.environ.update(
        AGENTE_MODELO=modelo,
        OPENAI_API_KEY="" if cliente.api_key == SIN_CLAVE else cliente.api_key,
        OPENAI_BASE_URL=url,
        AGENTE_API=cliente.habitos.api or "",
    )
    return cliente


def _valido(nombre: str, valor: str) -> Any:
    tipo, debe_ser = _FORMAS[nombre]
    try:
        return TypeAdapter(tipo).validate_strings(valor, strict=True)
    except ValidationError:
        raise EntradaInvalida(f"{nombre} debe ser {debe_ser}.") from None
