"""Un modelo de verdad: OpenAI o cualquier servidor compatible."""

import io
import math
import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

from dotenv import dotenv_values, find_dotenv

from agente._errores import EntradaInvalida
from agente.modelo.cliente import Cliente
from agente.modelo.habitos import Api

OPENAI = "https://api.openai.com/v1"
_SIN_CLAVE = "sin-clave"  # el SDK exige alguna


def ajuste(nombre: str) -> str:
    """Un ajuste del entorno o, si no está ni vacío, del `.env` de esta carpeta o de una superior."""
    if nombre in os.environ:
        return os.environ[nombre].strip()
    if not (ruta := find_dotenv(usecwd=True)):
        return ""
    texto = texto_del_env(Path(ruta))
    return (dotenv_values(stream=io.StringIO(texto, newline=None)).get(nombre) or "").strip()


def texto_del_env(ruta: Path) -> str:
    crudo = ruta.read_bytes()  # el Bloc de notas y PowerShell lo guardan con BOM o en UTF-16
    return crudo.decode("utf-16" if crudo[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")


def vivo(
    modelo: str | None = None, *, clave: str | None = None, url: str | None = None, api: str | None = None
) -> Cliente:
    """Conecta con un modelo. Lo que no se indique sale de los ajustes; la clave no se guarda."""
    modelo = modelo or ajuste("AGENTE_MODELO")
    configurada = ajuste("OPENAI_BASE_URL") or OPENAI
    url = url or configurada
    # La clave guardada es para el servidor guardado: no se le manda a otro.
    clave = (clave or (ajuste("OPENAI_API_KEY") if url == configurada else "")).strip()
    if not modelo:
        raise EntradaInvalida("No hay modelo: pon su nombre en AGENTE_MODELO (mira .env.ejemplo).")
    if not clave and url == OPENAI:
        raise EntradaInvalida("Falta OPENAI_API_KEY. Si el modelo es local, lo que falta es OPENAI_BASE_URL.")
    if not (clave.isascii() and clave.isprintable()):
        raise EntradaInvalida("OPENAI_API_KEY tiene caracteres que no son de una clave: vuelve a copiarla.")
    cliente = Cliente(modelo=modelo, api_key=clave or _SIN_CLAVE, base_url=_direccion(url), timeout=_plazo())
    cliente.habitos.api = _api(ajuste("AGENTE_API") if api is None else api)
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
    os.environ.update(
        AGENTE_MODELO=modelo,
        OPENAI_API_KEY="" if cliente.api_key == _SIN_CLAVE else cliente.api_key,
        OPENAI_BASE_URL=url or ajuste("OPENAI_BASE_URL") or OPENAI,
        AGENTE_API=cliente.habitos.api or "",
    )
    return cliente


def _api(nombre: str) -> Api | None:
    apis: dict[str, Api | None] = {"": None, "chat": "chat", "responses": "responses"}
    if nombre.lower() not in apis:
        raise EntradaInvalida("AGENTE_API debe ser chat o responses, o quedar vacío para que se elija sola.")
    return apis[nombre.lower()]


def _direccion(url: str) -> str:
    try:
        partes = urlsplit(url)
        if partes.scheme in ("http", "https") and partes.hostname and partes.port != 0:
            return url
    except ValueError:
        pass
    raise EntradaInvalida("OPENAI_BASE_URL debe ser una dirección como http://127.0.0.1:11434/v1.")


def _plazo() -> float:
    try:
        if 0 < (segundos := float(ajuste("AGENTE_ESPERA") or 300)) < math.inf:
            return segundos
    except ValueError:
        pass
    raise EntradaInvalida("AGENTE_ESPERA debe ser un número de segundos mayor que cero.")
