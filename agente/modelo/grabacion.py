"""Reproducir lo que un modelo real contestó, y grabarlo.

Tres variables de entorno, que ponen las órdenes de `curso.py`, gobiernan la grabación:
`AGENTE_GRABAR` (`todo` o `nuevas`), `AGENTE_GRABACIONES` (otra carpeta) y `AGENTE_USO`
(un archivo donde se apunta cada respuesta servida, para descubrir las que sobran).
"""

import os
from collections import Counter
from datetime import date
from pathlib import Path

from openai.types.chat import ChatCompletion

from agente._rutas import ruta_de_datos
from agente.modelo.cinta import Cinta, Toma, canonica, clave_de, diferencia
from agente.modelo.cliente import Cliente
from agente.modelo.errores import ErrorDeModelo
from agente.modelo.habitos import Json
from agente.modelo.transporte import cliente_sin_red
from agente.modelo.vivo import ajuste, vivo, vivo_si_hay


class SinGrabacion(ErrorDeModelo):
    """Nadie le hizo esta petición al modelo grabado, y una respuesta no se inventa."""


def conectar(nombre: str) -> Cliente:
    """El modelo en vivo si hay uno configurado y, si no, la grabación `nombre`."""
    return (None if os.environ.get("AGENTE_GRABAR") else vivo_si_hay()) or _reproducir(nombre, fija=False)


def grabacion(nombre: str | Path) -> Cliente:
    """Reproduce una grabación del curso, por su nombre, o un archivo `.json`, por su ruta."""
    return _reproducir(nombre, fija=True)


def _reproducir(nombre: str | Path, *, fija: bool) -> Cliente:
    carpeta = Path(os.environ.get("AGENTE_GRABACIONES") or ruta_de_datos("grabaciones"))
    ruta = Path(nombre) if str(nombre).endswith(".json") else carpeta / f"{nombre}.json"
    real = None
    if os.environ.get("AGENTE_GRABAR"):  # una cinta no mezcla modelos: la amplía el mismo que la empezó
        real = vivo(Cinta.cargar(ruta).modelo if ruta.exists() else None)
    cinta = _abrir_para_grabar(ruta, real) if real else Cinta.cargar(ruta)
    servidas: Counter[str] = Counter()

    def responder(cuerpo: Json) -> Json:
        peticion = canonica(cuerpo)
        clave = clave_de(peticion)
        tomas = (_grabar(ruta, real, cuerpo, servidas[clave]) if real else cinta).tomas
        if clave not in tomas:
            raise SinGrabacion(
                f"Esta petición no está grabada: {diferencia(peticion, cinta)}. {_remedio(ruta.stem, fija)}"
            )
        muestra = servidas[clave] % len(tomas[clave].respuestas)  # repetir una celda vuelve a empezar
        servidas[clave] += 1
        if uso := os.environ.get("AGENTE_USO"):
            with open(uso, "a", encoding="utf-8") as archivo:
                print(ruta.stem, clave, muestra, file=archivo)
        return tomas[clave].respuestas[muestra]

    cliente = cliente_sin_red(
        responder, cinta.modelo, "grabacion", f"grabación de {cinta.modelo} ({cinta.fecha})"
    )
    cliente.ajustes = real.ajustes if real else cinta.ajustes
    return cliente


def _remedio(nombre: str, fija: bool) -> str:
    """Lo que falta para hacer en vivo una petición sin grabar."""
    pasos = [] if ajuste("AGENTE_MODELO") else ["conecta un modelo (lección 01, o AGENTE_MODELO en .env)"]
    if not fija:
        pasos.append("vuelve a ejecutar la celda que llama a `conectar`")
        return f"Deshaz el cambio o, para hacerla en vivo, {' y '.join(pasos)}."
    pasos.append(f'usa `conectar("{nombre}")` en lugar del cliente grabado')
    return (
        "Este cliente está fijado a la grabación, haya o no un modelo conectado. "
        f"Deshaz el cambio o, para hacerla en vivo, {' y '.join(pasos)}."
    )


def _abrir_para_grabar(ruta: Path, real: Cliente) -> Cinta:
    return Cinta.cargar(ruta) if ruta.exists() else Cinta(modelo=real.modelo, fecha=date.today().isoformat())


def _grabar(ruta: Path, real: Cliente, cuerpo: Json, muestra: int) -> Cinta:
    """La cinta con esa muestra de esa petición, que se le pide al modelo si aún no está."""
    peticion = canonica(cuerpo)
    clave = clave_de(peticion)
    cinta = _abrir_para_grabar(ruta, real)  # otro cliente de la misma lección puede haberla ampliado
    if muestra < len(cinta.tomas.get(clave, Toma(peticion=peticion)).respuestas):
        return cinta
    respuesta = _ya_grabada(ruta.parent, real.modelo, clave, muestra)
    if respuesta is None:
        cruda = real.post("/chat/completions", body=cuerpo | {"model": real.modelo}, cast_to=ChatCompletion)
        respuesta = cruda.to_dict(mode="json", warnings=False)
    cinta = _abrir_para_grabar(ruta, real)
    cinta.tomas.setdefault(clave, Toma(peticion=peticion)).respuestas.append(respuesta)
    cinta.ajustes |= real.ajustes
    cinta.guardar(ruta)
    return cinta


def _ya_grabada(carpeta: Path, modelo: str, clave: str, muestra: int) -> Json | None:
    """Con `nuevas`, lo que este mismo modelo ya contestó a esta misma petición en otra lección."""
    if os.environ["AGENTE_GRABAR"] == "nuevas":
        for otra in map(Cinta.cargar, sorted(carpeta.glob("*.json"))):
            if otra.modelo == modelo and clave in otra.tomas and muestra < len(otra.tomas[clave].respuestas):
                return otra.tomas[clave].respuestas[muestra]
    return None
