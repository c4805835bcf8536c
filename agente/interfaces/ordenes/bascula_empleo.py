"""`agente bascula` sin módulo: los casos del agente de empleo y sus tablas."""

import sys
from argparse import Namespace
from functools import partial
from typing import Any

from agente._errores import EntradaInvalida
from agente._rutas import carpeta_personal, ruta_de_datos
from agente.empleo.bascula import Caso, Pesada, cargar_casos, comparar, pesar
from agente.empleo.bascula.casos import archivos_de_casos
from agente.interfaces.ordenes.bascula import guardadas, informar, pesar_y_guardar
from agente.interfaces.terminal import escribir, tabla
from agente.modelo import Cliente, grabacion, vivo, vivo_si_hay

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


def ejecutar(argumentos: Namespace) -> int:
    if argumentos.veces is not None:
        raise EntradaInvalida("--veces es para un MÓDULO:crear: los casos de empleo se pesan una vez.")
    antes, pesada = guardadas(argumentos, Pesada)
    if pesada is None:
        cliente = _cliente(argumentos.fuente)
        casos = _casos(argumentos.casos, cliente)
        huellas = [(caso.id, caso.huella) for caso in casos]
        pesada = pesar_y_guardar(
            partial(pesar, casos, cliente), huellas, antes, Pesada.de([], cliente), argumentos.guardar
        )
    comparacion = comparar(antes, pesada) if antes else None
    if pesada.fuente == "reglas" and not (antes or argumentos.casos):
        referencia = Pesada.cargar(ruta_de_datos("bascula", "referencia.json"))
        comparacion = comparar(referencia.sin_ciegos(), pesada.sin_ciegos())
    if not argumentos.json:
        _mostrar(pesada)
    return informar(argumentos, pesada.model_dump() | {"grupos": _grupos(pesada)}, comparacion)


def _cliente(fuente: str | None) -> Cliente | None:
    if fuente is None:
        return vivo_si_hay()
    if fuente == "reglas":
        return None
    return vivo() if fuente == "vivo" else grabacion("bascula")


def _casos(rutas: list[str] | None, cliente: Cliente | None) -> list[Caso]:
    propios = archivos_de_casos(carpeta_personal() / "bascula")
    casos = cargar_casos(*rutas) if rutas else cargar_casos(ruta_de_datos("bascula"), *propios)
    if cliente is None or cliente.fuente != "grabacion":
        return casos
    grabados = [caso for caso in casos if caso.grabado and caso.grupo != "propio"]
    if not grabados:
        raise EntradaInvalida("Ninguno de esos casos está grabado: usa --fuente reglas o --fuente vivo.")
    escribir(f"Solo están grabados {len(grabados)} de los {len(casos)} casos; se pesan esos.", sys.stderr)
    return grabados


def _grupos(pesada: Pesada) -> dict[str, Any]:
    grupos = {}
    for nombre, grupo in pesada.grupos().items():
        medidas = {clave: medida.model_dump() for clave, medida in grupo.medidas().items()}
        grupos[nombre] = {
            "casos": len(grupo.notas),
            "verificado": {clave: medidas[clave] for clave in VERIFICADAS if clave in medidas},
            "modelo": {clave: medidas[clave] for clave in CRUDAS if clave in medidas},
            "tokens": grupo.tokens().model_dump(),
        }
    return grupos


def _mostrar(pesada: Pesada) -> None:
    escribir(f"\nBáscula · fuente: {pesada.etiqueta}")
    for nombre, grupo in pesada.grupos().items():
        escribir(f"\n{_GRUPOS[nombre]} ({len(grupo.notas)}).")
        medidas = grupo.medidas()
        for titulo, rotulos in (("Resultado verificado", VERIFICADAS), ("El modelo, sin ayuda", CRUDAS)):
            if filas := [(rotulo, medidas[clave]) for clave, rotulo in rotulos.items() if clave in medidas]:
                escribir("")
                tabla((titulo, "Cifra [intervalo del 95 %]"), filas)
        if (tokens := grupo.tokens()).total:
            escribir(f"\nTokens: {tokens}.")
        if fallidas := [nota for nota in grupo.notas if nota.fallos]:
            escribir("\nFallos:")
            for nota in fallidas:
                escribir(
                    f"{nota.caso}: {'; '.join(dict.fromkeys(f.detalle for f in nota.fallos))}", rotulo="- "
                )
    escribir("\nLa revisión de la carta se mide a sí misma; la prueba independiente es la de lo prohibido.")
