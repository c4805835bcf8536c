"""`agente bascula` sin módulo: los casos del agente de empleo y sus tablas."""

import sys
from argparse import Namespace

from agente._errores import EntradaInvalida
from agente._rutas import carpeta_personal, ruta_de_datos
from agente.bascula import Medida, Pesada, comparar
from agente.empleo.bascula.casos import archivos_de_casos, cargar_casos
from agente.empleo.bascula.nota import calificar, pesar
from agente.interfaces.ordenes.bascula import Plan, informar, pesar_y_comparar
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


def ejecutar(argumentos: Namespace) -> int:
    pesada, comparacion = pesar_y_comparar(argumentos, _planear)
    grupos = pesada.grupos()
    if pesada.fuente == "reglas" and not (comparacion or argumentos.casos):
        # Solo los de ajuste: un caso nuevo que obligara a retocar el código dejaría de serlo.
        referencia = Pesada.cargar(ruta_de_datos("bascula", "referencia.json"))
        comparacion = comparar(referencia.grupos()["ajuste"], grupos["ajuste"])
    if not argumentos.json:
        escribir(f"\nBáscula · fuente: {pesada.etiqueta}")
        for nombre, grupo in grupos.items():
            _mostrar(_GRUPOS.get(nombre, "Casos"), grupo)
        escribir("\nLa revisión de la carta se mide a sí misma; la de lo prohibido es independiente.")
    cifras = {
        nombre: {
            "casos": len(grupo.notas),
            "verificado": _medidas(grupo, VERIFICADAS),
            "modelo": _medidas(grupo, CRUDAS),
            "tokens": grupo.tokens(),
        }
        for nombre, grupo in grupos.items()
    }
    return informar(argumentos, pesada, comparacion, grupos=cifras)


def _planear(argumentos: Namespace) -> Plan:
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


def _medidas(grupo: Pesada, cuales: dict[str, str]) -> dict[str, Medida]:
    medidas = grupo.medidas()
    return {clave: medidas[clave] for clave in cuales if clave in medidas}


def _mostrar(nombre: str, grupo: Pesada) -> None:
    escribir(f"\n{nombre} ({len(grupo.notas)}).\n")
    for titulo, rotulos in (("Resultado verificado", VERIFICADAS), ("El modelo, sin ayuda", CRUDAS)):
        if filas := [(rotulos[clave], medida) for clave, medida in _medidas(grupo, rotulos).items()]:
            tabla((titulo, "Cifra [intervalo del 95 %]"), filas)
            escribir("")
    if (tokens := grupo.tokens()).total:
        escribir(f"Tokens: {tokens}.")
    for nota in grupo.notas:
        if fallos := dict.fromkeys(fallo.detalle for fallo in nota.fallos):
            escribir(f"{nota.caso}: {'; '.join(fallos)}", rotulo="✗ ")
