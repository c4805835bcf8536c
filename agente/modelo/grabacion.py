"""Reproducir lo que un modelo real contestó, y grabarlo.

Las órdenes de `curso.py` graban los cuadernos sin tocarlos, con tres variables de entorno:
`AGENTE_GRABAR` (`todo` o `nuevas`), `AGENTE_GRABACIONES` (otra carpeta) y `AGENTE_USO`
(un archivo donde se apunta cada respuesta servida, para descubrir las que sobran).
"""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from threading import Lock
from typing import cast

from agente._contenido import Json
from agente._errores import EntradaInvalida
from agente._rutas import ruta_de_datos
from agente.modelo.cinta import Cinta, Toma, canonica, clave_de, diferencia
from agente.modelo.cliente import Cliente, cliente_sin_red
from agente.modelo.envio import CHAT
from agente.modelo.errores import ErrorDeModelo
from agente.modelo.vivo import ajuste, vivo, vivo_si_hay

_AL_GUARDAR = Lock()  # dos hilos pueden estar ampliando el mismo archivo
_VUELTA = "Para usar las grabaciones, pulsa Desconectar (panel de la lección 01) o vacía AGENTE_MODELO."


class SinGrabacion(ErrorDeModelo):
    """Nadie le hizo esta petición al modelo grabado, y una respuesta no se inventa."""

    def __init__(self, *args: object, fija: bool = True) -> None:
        super().__init__(*args)
        self.fija = fija  # el cliente es de `grabacion`: no iría en vivo ni con un modelo conectado


def conectar(nombre: str) -> Cliente:
    """El modelo en vivo si hay uno configurado y, si no, la grabación `nombre`."""
    if os.environ.get("AGENTE_GRABAR") or not (cliente := vivo_si_hay()):
        return _reproducir(nombre, fija=False)
    cliente.enlace.consejo = _VUELTA
    return cliente


def grabacion(nombre: str | Path) -> Cliente:
    """Reproduce una grabación del curso, por su nombre, o un archivo `.json`, por su ruta."""
    return _reproducir(nombre, fija=True)


def grabar(ruta: str | Path, cliente: Cliente | None = None, *, renovar: bool = False) -> Cliente:
    """Un cliente que le pregunta al modelo en vivo, o a `cliente`, lo que falte en `ruta`, y lo guarda.

    Repetir una petición graba otra muestra. Con `renovar`, la primera respuesta sustituye al archivo.
    """
    ruta, real = Path(ruta), cliente or vivo()
    if ruta.suffix != ".json":
        raise EntradaInvalida(f"Una grabación es un archivo .json, y {ruta} no lo es.")
    if getattr(real, "fuente", None) != "vivo":
        raise EntradaInvalida("Solo se graba lo que contesta un modelo de verdad: usa un cliente de vivo().")
    # Se abre también para renovarla: un archivo que no sea una grabación no se pisa.
    if ruta.exists() and (otro := Cinta.cargar(ruta).modelo) != real.modelo and not renovar:
        raise EntradaInvalida(f"{ruta} es de {otro}, y no se mezclan modelos: usa renovar=True.")
    try:
        ruta.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise EntradaInvalida(f"No se puede crear la carpeta de {ruta}: {error.strerror}.") from error
    return _grabadora(ruta, real, renovar)


def _reproducir(nombre: str | Path, *, fija: bool) -> Cliente:
    carpeta = Path(os.environ.get("AGENTE_GRABACIONES") or ruta_de_datos("grabaciones"))
    propia = str(nombre).endswith(".json")
    ruta = Path(nombre) if propia else carpeta / f"{nombre}.json"
    if modo := os.environ.get("AGENTE_GRABAR"):  # la amplía el mismo modelo que la empezó
        real = vivo(Cinta.cargar(ruta).modelo if ruta.exists() else None)
        vecinas = sorted(carpeta.glob("*.json")) if modo == "nuevas" else []
        return _grabadora(ruta, real, vecinas=vecinas)
    cinta = Cinta.cargar(ruta)

    def muestras(cuerpo: Json, clave: str, _: int) -> list[Json]:
        if clave not in cinta.tomas:
            remedio = f'Añádela con grabar("{ruta.name}").' if propia else _remedio(ruta.stem, fija)
            raise SinGrabacion(
                f"Esta petición no está grabada: {diferencia(canonica(cuerpo), cinta)}. {remedio}", fija=fija
            )
        return cinta.tomas[clave].respuestas

    return _cliente(ruta, cinta, muestras)


def _grabadora(ruta: Path, real: Cliente, renovar: bool = False, vecinas: Sequence[Path] = ()) -> Cliente:
    """Lo que el mismo modelo ya contestó en una de las `vecinas` no se le vuelve a preguntar."""

    def abrir() -> Cinta:
        if renovar or not ruta.exists():
            return Cinta(modelo=real.modelo, fecha=date.today().isoformat())
        return Cinta.cargar(ruta)

    def pedir(cuerpo: Json, clave: str, muestra: int) -> Json:
        for otra in map(Cinta.cargar, vecinas):
            if otra.modelo == real.modelo and muestra < len(otra.respuestas_a(clave)):
                return otra.respuestas_a(clave)[muestra]
        return cast(Json, real.post(CHAT, body=cuerpo | {"model": real.modelo}, cast_to=object))

    def muestras(cuerpo: Json, clave: str, muestra: int) -> list[Json]:
        nonlocal renovar
        if muestra < len(grabadas := abrir().respuestas_a(clave)):
            return grabadas
        respuesta = pedir(cuerpo, clave, muestra)
        with _AL_GUARDAR:
            cinta = abrir()  # mientras tanto, otro cliente puede haberla ampliado
            cinta.tomas.setdefault(clave, Toma(peticion=canonica(cuerpo))).respuestas.append(respuesta)
            cinta.ajustes |= real.ajustes
            cinta.guardar(ruta)
            renovar = False
        cliente.ajustes.update(real.ajustes)
        return cinta.respuestas_a(clave)

    cliente = _cliente(ruta, abrir(), muestras)
    return cliente


def _cliente(ruta: Path, cinta: Cinta, muestras: Callable[[Json, str, int], list[Json]]) -> Cliente:
    """`muestras(cuerpo, clave, n)` da las respuestas a una petición que ya se ha hecho `n` veces."""
    servidas: Counter[str] = Counter()

    def responder(cuerpo: Json) -> Json:
        clave = clave_de(canonica(cuerpo))
        respuestas = muestras(cuerpo, clave, servidas[clave])
        muestra = servidas[clave] % len(respuestas)  # repetir una celda vuelve a empezar
        servidas[clave] += 1
        if uso := os.environ.get("AGENTE_USO"):
            with open(uso, "a", encoding="utf-8") as archivo:
                print(ruta.stem, clave, muestra, file=archivo)
        return respuestas[muestra]

    etiqueta = f"grabación de {cinta.modelo} ({cinta.fecha})"
    cliente = cliente_sin_red(responder, cinta.modelo, "grabacion", etiqueta)
    cliente.ajustes.update(cinta.ajustes)
    return cliente


def _remedio(nombre: str, fija: bool) -> str:
    """Lo que falta para hacer en vivo una petición sin grabar."""
    pasos = [] if ajuste("AGENTE_MODELO") else ["conecta un modelo (lección 01, o AGENTE_MODELO en .env)"]
    celda = f'usa `conectar("{nombre}")`' if fija else "vuelve a ejecutar la celda que llama a `conectar`"
    pasos.append(f"si estás en un cuaderno, {celda}")
    motivo = "Este cliente está fijado a la grabación. " if fija else ""
    return f"{motivo}Deshaz el cambio o, para hacerla en vivo, {' y, '.join(pasos)}."
