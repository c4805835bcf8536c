"""`agente boveda`: el agente suelto en una bóveda, o un cambio directo, siempre por la compuerta."""

import json
import os
import re
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from agente._errores import EntradaInvalida
from agente._rutas import carpeta_personal
from agente.interfaces.aprobacion import mostrar_desenlace, mostrar_registro, preguntar_en_terminal
from agente.interfaces.terminal import escribir, mostrar, tabla

if TYPE_CHECKING:
    from agente.boveda import Boveda
    from agente.motor import Agente, Compuerta, Propuesta

EJEMPLO = "Libera lo que esté listo en el proyecto P1."
_MAX_PETICION = 4_000


def configurar(ordenes: Any) -> None:
    orden = ordenes.add_parser("boveda", help="consulta y cambia una bóveda PDM; tú apruebas cada escritura")
    accion = orden.add_mutually_exclusive_group()
    accion.add_argument(
        "peticion", nargs="?", metavar="PETICIÓN", help="lo que le pides al agente, entre comillas"
    )
    accion.add_argument("--ejemplo", action="store_true", help=f"reproduce la grabación de «{EJEMPLO}»")
    accion.add_argument("--cambiar", nargs="+", metavar="ARCHIVO", help="sin modelo: pásalos a --estado")
    accion.add_argument("--listar", action="store_true", help="los archivos y su estado")
    accion.add_argument("--registro", action="store_true", help="quién decidió qué, y cómo acabó")
    orden.add_argument("--estado", help="«En curso», «En revisión», Liberado u Obsoleto")
    orden.add_argument(
        "--db", type=Path, metavar="ARCHIVO", help="si es nuevo, se crea la muestra (~/.agente/boveda.db)"
    )
    orden.add_argument("--quien", default="", metavar="NOMBRE", help="para el registro (tu usuario)")
    orden.add_argument("--json", action="store_true", help="el resultado, en JSON")
    orden.set_defaults(ejecutar=_boveda)


def _boveda(argumentos: Namespace) -> int:
    _validar(argumentos)
    with _abrir(argumentos.db) as boveda:
        if argumentos.listar or argumentos.registro:
            (_listar if argumentos.listar else _registro)(boveda, argumentos.json)
            return 0
        return _escribir(boveda, argumentos)


def _escribir(boveda: "Boveda", argumentos: Namespace) -> int:
    from agente.motor import Compuerta

    preguntadas: list[int] = []

    def preguntar(propuesta: "Propuesta") -> str:
        preguntadas.append(propuesta.id)
        return preguntar_en_terminal(propuesta)

    compuerta = Compuerta(preguntar, boveda, quien=argumentos.quien)
    try:
        return _cambiar(compuerta, argumentos) if argumentos.cambiar else _pedir(compuerta, argumentos)
    except KeyboardInterrupt:  # puede llegar con la escritura ya hecha
        _informar([boveda.registro[id] for id in preguntadas], {"error": "Cancelado."}, argumentos.json)
        raise


def _validar(argumentos: Namespace) -> None:
    peticion = (argumentos.peticion or "").strip()
    if bool(argumentos.cambiar) != bool(argumentos.estado):
        raise EntradaInvalida("--cambiar y --estado van juntos: --cambiar SOP-100.ipt --estado Liberado.")
    if not (peticion or argumentos.ejemplo or argumentos.cambiar or argumentos.listar or argumentos.registro):
        raise EntradaInvalida("Escribe una petición, o usa --ejemplo, --listar, --cambiar o --registro.")
    if len(peticion) > _MAX_PETICION:
        raise EntradaInvalida(f"La petición pasa de {_MAX_PETICION} caracteres: acórtala.")
    if re.search("[\ud800-\udfff]", peticion + argumentos.quien):  # así llegan los bytes de otra codificación
        raise EntradaInvalida(
            "La petición o --quien no están en UTF-8: revisa la codificación de tu terminal."
        )


def _abrir(ruta: Path | None) -> "Boveda":
    from agente.boveda import Boveda

    if ruta is None:
        ruta = carpeta_personal() / "boveda.db"
        try:
            ruta.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise EntradaInvalida(f"No se puede crear {ruta.parent}: elige otro sitio con --db.") from error
    nueva = not os.path.lexists(ruta)
    boveda = Boveda.de_muestra(ruta)
    if nueva:
        escribir(
            f"Creada en {ruta} la bóveda de muestra: el producto y las personas son ficticios.", sys.stderr
        )
    return boveda


def _listar(boveda: "Boveda", en_json: bool) -> None:
    fichas = boveda.archivos()
    if en_json:
        print(json.dumps([ficha.model_dump() for ficha in fichas]))
    else:
        filas = [(f.archivo, f.proyecto, f.descripcion, f.rotulo, f.reservado_por or "") for f in fichas]
        tabla(("Archivo", "Proyecto", "Descripción", "Estado", "Reserva"), filas)


def _registro(boveda: "Boveda", en_json: bool) -> None:
    propuestas = list(boveda.registro)
    if en_json:
        print(json.dumps([_como_json(propuesta) for propuesta in propuestas]))
    elif propuestas:
        mostrar_registro(propuestas, horas=True)
    else:
        escribir("El registro está vacío: nadie ha propuesto aún ninguna escritura.")


def _cambiar(compuerta: "Compuerta", argumentos: Namespace) -> int:
    from agente._texto import llano
    from agente.boveda import cambiar_estado
    from agente.boveda.reglas import PASOS
    from agente.motor import ErrorDeHerramienta

    estados = {llano(estado): estado for estado in PASOS}
    if (estado := estados.get(llano(argumentos.estado.strip()))) is None:
        raise EntradaInvalida(f"Ese estado no existe. Elige entre: {', '.join(PASOS)}.")
    llamada = {"archivos": argumentos.cambiar, "estado": estado}
    escribir("cambio directo, sin modelo", sys.stderr, rotulo="FUENTE   ")
    try:
        desenlace = compuerta.cruzar(cambiar_estado, llamada)
    except ErrorDeHerramienta as error:
        if error.fallo.error in ("bloqueado", "base_inaccesible"):  # la petición está bien hecha
            if argumentos.json:
                _informar([], {"fuente": "directo", "error": str(error)}, en_json=True)
            raise
        raise EntradaInvalida(f"{error} Los archivos se ven con --listar.") from error
    _informar([desenlace.propuesta], {"fuente": "directo"}, argumentos.json)
    return 0 if desenlace.hecho else 1


def _pedir(compuerta: "Compuerta", argumentos: Namespace) -> int:
    from agente.boveda.piloto import ha_cumplido, propuestas_de
    from agente.motor import ficha_de

    agente, peticion = _preparar(compuerta, argumentos)
    fuente = ficha_de(agente.cliente).fuente
    estado = agente.correr(peticion, ver=partial(mostrar, salida=sys.stderr))
    respuesta = estado.fin.texto if estado.fin and estado.fin.motivo == "terminado" else None
    propuestas, cumplido = propuestas_de(estado), ha_cumplido(estado)
    if respuesta is None and fuente == "grabacion" and propuestas:
        escribir("No está grabado lo que diría el modelo ante este desenlace.", sys.stderr)
        cumplido = propuestas[-1].situacion == "sin_verificar"
    elif respuesta is None and fuente == "grabacion" and "base_inaccesible" not in str(estado.mensajes):
        escribir("La grabación solo vale para P1 tal como nace: pruébala con un --db nuevo.", sys.stderr)
    if respuesta and not argumentos.json:
        escribir("")
        escribir(respuesta.strip(), rotulo="El modelo dice: ")  # sangrado, no puede pasar por el informe
    traza = [evento.model_dump(mode="json") for evento in estado.traza]
    _informar(propuestas, {"fuente": fuente, "respuesta": respuesta, "traza": traza}, argumentos.json)
    return 0 if cumplido else 1


def _preparar(compuerta: "Compuerta", argumentos: Namespace) -> "tuple[Agente, str]":
    from agente._texto import llano
    from agente.boveda.piloto import crear, sin_modelo
    from agente.modelo import vivo_si_hay

    resto: Any = (compuerta.aprobador, compuerta.quien, compuerta.almacen)
    if not argumentos.ejemplo:
        if cliente := vivo_si_hay():
            return crear(cliente, *resto), argumentos.peticion
        if llano(argumentos.peticion).strip(" .") != llano(EJEMPLO).strip(" ."):
            raise EntradaInvalida(
                "Para entender esa petición hace falta un modelo: pon AGENTE_MODELO (mira .env.ejemplo).\n"
                "Sin modelo puedes hacer el cambio tú, con --cambiar SOP-100.ipt --estado Liberado,\n"
                f"o ver con --ejemplo la grabación de «{EJEMPLO}»"
            )
    escribir(
        f"Petición: {EJEMPLO}\nEl modelo está grabado; la bóveda y tu decisión son de verdad.", sys.stderr
    )
    return crear(sin_modelo(), *resto), EJEMPLO


def _informar(propuestas: "list[Propuesta]", mas: dict[str, Any], en_json: bool) -> None:
    if en_json:
        print(json.dumps(mas | {"propuestas": [_como_json(propuesta) for propuesta in propuestas]}))
        return
    escribir("\nSegún la bóveda:" + ("" if propuestas else " no se ha cambiado nada."))
    for propuesta in propuestas:
        mostrar_desenlace(propuesta)


def _como_json(propuesta: "Propuesta") -> dict[str, Any]:
    return propuesta.model_dump(mode="json") | {"situacion": propuesta.situacion}
