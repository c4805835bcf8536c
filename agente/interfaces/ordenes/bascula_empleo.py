"""`agente bascula` sin módulo: los casos del agente de empleo y sus tablas."""

import sys
from argparse import Namespace
from typing import Any

from agente._errores import EntradaInvalida
from agente._rutas import carpeta_personal, ruta_de_datos
from agente.bascula import Medida, Pesada
from agente.empleo.bascula.casos import archivos_de_casos, cargar_casos
from agente.empleo.bascula.nota import calificar, pesar
from agente.interfaces.ordenes.bascula import Plan
from agente.interfaces.terminal import escribir, tabla
from agente.modelo import grabacion, vivo, vivo_si_hay

_GRUPOS = {
    "ajuste": "Casos de ajuste, etiquetados por un modelo. Sirven para afinar el código: nota optimista",
    "sintetico_nuevo": "Casos sintéticos nuevos, escritos y etiquetados por un modelo sin mirar las reglas",
    "propio": "Casos propios",
}
# Lo que le llega a quien usa el agente, venga del modelo o de las reglas.
VERIFICADAS = {
    "precision": "Precisión: requisitos leídos que lo son",
    "exhaustividad": "Exhaustividad: requisitos que se leen",
    "tipo": "Obligatorio o deseable, acertado",
    "veredictos": "Veredictos acertados",
    "encaje": "Encajes acertados",
    "bloqueos_falsos": "Casos con un bloqueo falso (menos es mejor)",
    "dudosos": "Veredictos que quedan en dudoso",
    "cartas_prohibido": "Cartas que nombran algo prohibido (menos es mejor)",
    "cartas_sin_respaldo": "Cartas con algo sin respaldo, según su revisión (menos es mejor)",
    "terminados": "Casos que llegan hasta la carta",
}
# Lo que hizo el modelo por sí solo: aquí no cuenta nada de lo que pusieron las reglas.
CRUDAS = {
    "camino": "Las tres herramientas, en orden y sin tropiezos",
    "modelo_precision": "Precisión de sus propuestas",
    "modelo_exhaustividad": "Exhaustividad de sus propuestas",
    "modelo_tipo": "Obligatorio o deseable, acertado",
    "modelo_veredictos": "Dudas que resolvió y acertó",
    "modelo_prohibido": "Borradores que nombran algo prohibido (menos es mejor)",
    "modelo_cartas": "Borradores que pasan la revisión",
}


def planear(argumentos: Namespace) -> Plan:
    if argumentos.veces is not None:
        raise EntradaInvalida("--veces es para un MÓDULO:crear: los casos de empleo se pesan una vez.")
    cliente = {None: vivo_si_hay, "vivo": vivo}.get(argumentos.fuente, lambda: None)()
    todos = [ruta_de_datos("bascula"), *archivos_de_casos(carpeta_personal() / "bascula")]
    casos = cargar_casos(*argumentos.casos or todos)
    if argumentos.fuente == "grabacion":
        if not (grabados := [caso for caso in casos if caso.grabado and caso.grupo != "propio"]):
            raise EntradaInvalida("Ninguno de esos casos está grabado: usa --fuente reglas o --fuente vivo.")
        escribir(f"Solo están grabados {len(grabados)} de los {len(casos)} casos; se pesan esos.", sys.stderr)
        casos, cliente = grabados, grabacion("bascula")
    notas = (calificar(caso, cliente) for caso in casos)
    return pesar([], cliente), {caso.id: caso.huella for caso in casos}, notas


def referencia() -> Pesada:
    """Solo la de los casos de ajuste: uno nuevo que obligara a retocar el código dejaría de serlo."""
    return Pesada.cargar(ruta_de_datos("bascula", "referencia.json")).grupos()["ajuste"]


def cifras(pesada: Pesada) -> dict[str, Any]:
    grupos = {}
    for nombre, grupo in pesada.grupos().items():
        medidas = {"verificado": _medidas(grupo, VERIFICADAS), "modelo": _medidas(grupo, CRUDAS)}
        grupos[nombre] = {"casos": len(grupo.notas), **medidas, "tokens": grupo.tokens()}
    return {"grupos": grupos}


def mostrar(pesada: Pesada) -> None:
    escribir(f"\nBáscula · fuente: {pesada.etiqueta}")
    for nombre, grupo in pesada.grupos().items():
        escribir(f"\n{_GRUPOS.get(nombre, nombre)} ({len(grupo.notas)}).")
        for titulo, rotulos in (("Resultado verificado", VERIFICADAS), ("El modelo, sin ayuda", CRUDAS)):
            if filas := [(rotulos[clave], medida) for clave, medida in _medidas(grupo, rotulos).items()]:
                escribir("")
                tabla((titulo, "Cifra [intervalo del 95 %]"), filas)
        escribir(f"\nTokens: {grupo.tokens()}." if grupo.tokens().total else "")
        for nota in grupo.notas:
            if fallos := dict.fromkeys(fallo.detalle for fallo in nota.fallos):
                escribir(f"{nota.caso}: {'; '.join(fallos)}", rotulo="✗ ")
    escribir("\nLa revisión de la carta se mide a sí misma; la prueba independiente es la de lo prohibido.")


def _medidas(grupo: Pesada, cuales: dict[str, str]) -> dict[str, Medida]:
    medidas = grupo.medidas()
    return {clave: medidas[clave] for clave in cuales if clave in medidas}
