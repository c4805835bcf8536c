"""`agente boveda`: el agente suelto en una bóveda, o un cambio directo, siempre por la compuerta."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from openai import OpenAI

from agente._errores import EntradaInvalida
from agente._rutas import carpeta_personal
from agente._texto import llano
from agente.boveda import EJEMPLOS, Boveda, cambiar_estado, sin_modelo
from agente.boveda.piloto import crear, ha_cumplido, propuestas_de
from agente.boveda.reglas import PASOS
from agente.interfaces.aprobacion import mostrar_desenlace, preguntar_en_terminal
from agente.interfaces.ordenes import registro
from agente.interfaces.receta import Aprobador
from agente.interfaces.terminal import escribir, mostrar, tabla
from agente.interfaces.texto import exigir_utf8, tropieza
from agente.modelo import vivo_si_hay
from agente.motor import Compuerta, ErrorDeHerramienta, Evento, Propuesta, ficha_de
from agente.motor.compuerta.cambios import HECHAS

_MAX_PETICION = 4_000
_SIN_GRABAR = "No hay más grabado: solo vale para P1 tal como nace, en un --db nuevo, y un sí o no a secas."


def configurar(orden: ArgumentParser) -> None:
    accion = orden.add_mutually_exclusive_group()
    accion.add_argument("peticion", nargs="?", metavar="PETICIÓN", help="para el agente, entre comillas")
    accion.add_argument("--ejemplo", action="store_true", help="reproduce la grabación de una petición real")
    accion.add_argument("--cambiar", nargs="+", metavar="ARCHIVO", help="sin modelo: pásalos a --estado")
    accion.add_argument("--listar", action="store_true", help="los archivos y su estado")
    accion.add_argument("--registro", action="store_true", help="quién decidió qué, y cómo acabó")
    registro.opciones(orden, accion)
    orden.add_argument("--estado", help="«En curso», «En revisión», Liberado u Obsoleto")
    orden.add_argument(
        "--db", type=Path, metavar="ARCHIVO", help="si es nuevo, se crea la muestra (~/.agente/boveda.db)"
    )


def ejecutar(argumentos: Namespace) -> int:
    _validar(argumentos)
    nueva = not os.path.lexists(argumentos.db or carpeta_personal() / "boveda.db")
    with Boveda.de_muestra(argumentos.db) if argumentos.db else Boveda.personal() as boveda:
        if nueva:
            aviso = f"Creada en {boveda.ruta} la bóveda de muestra: el producto y las personas son ficticios."
            escribir(aviso, sys.stderr)
        if argumentos.listar:
            _listar(boveda, argumentos.json)
            return 0
        if argumentos.registro or argumentos.zanjar is not None:
            return registro.atender(Compuerta(None, boveda), argumentos)
        return _escribir(boveda, argumentos)


def _escribir(boveda: Boveda, argumentos: Namespace) -> int:
    preguntadas: list[int] = []

    def preguntar(propuesta: Propuesta) -> str:
        preguntadas.append(propuesta.id)
        return preguntar_en_terminal(propuesta)

    try:
        return (_cambiar if argumentos.cambiar else _pedir)(boveda, preguntar, argumentos)
    except KeyboardInterrupt:  # puede llegar con la escritura ya hecha
        _informar([boveda.registro[id] for id in preguntadas], {"error": "Cancelado."}, argumentos.json)
        raise


def _validar(argumentos: Namespace) -> None:
    peticion = exigir_utf8(argumentos.peticion or "", "La petición").strip()
    if bool(argumentos.cambiar) != bool(argumentos.estado):
        raise EntradaInvalida("--cambiar y --estado van juntos: --cambiar SOP-100.ipt --estado Liberado.")
    registro.validar(argumentos)
    acciones = (peticion, argumentos.ejemplo, argumentos.cambiar, argumentos.listar, argumentos.registro)
    if not any(acciones) and argumentos.zanjar is None:
        raise EntradaInvalida("Escribe una petición, o usa --ejemplo, --listar, --cambiar o --registro.")
    if len(peticion) > _MAX_PETICION:
        raise EntradaInvalida(f"La petición pasa de {_MAX_PETICION} caracteres: acórtala.")


def _listar(boveda: Boveda, en_json: bool) -> None:
    fichas = boveda.archivos()
    if en_json:
        print(json.dumps([ficha.model_dump() for ficha in fichas]))
    else:
        filas = [(f.archivo, f.proyecto, f.descripcion, f.rotulo, f.reservado_por or "") for f in fichas]
        tabla(("Archivo", "Proyecto", "Descripción", "Estado", "Reserva"), filas)


def _cambiar(boveda: Boveda, preguntar: Aprobador, argumentos: Namespace) -> int:
    estados = {llano(estado): estado for estado in PASOS}
    if (estado := estados.get(llano(argumentos.estado.strip()))) is None:
        raise EntradaInvalida(f"Ese estado no existe. Elige entre: {', '.join(PASOS)}.")
    llamada = {"archivos": argumentos.cambiar, "estado": estado}
    escribir("cambio directo, sin modelo", sys.stderr, rotulo="FUENTE   ")
    try:
        desenlace = Compuerta(preguntar, boveda, quien=argumentos.quien).cruzar(cambiar_estado, llamada)
    except ErrorDeHerramienta as error:
        if error.fallo.error in ("bloqueado", "base_inaccesible"):  # la petición está bien hecha
            if argumentos.json:
                _informar([], {"fuente": "directo", "error": str(error)}, en_json=True)
            raise
        raise EntradaInvalida(f"{error} Los archivos se ven con --listar.") from error
    _informar([desenlace.propuesta], {"fuente": "directo"}, argumentos.json)
    return 0 if desenlace.hecho else 1


def _pedir(boveda: Boveda, preguntar: Aprobador, argumentos: Namespace) -> int:
    cliente, peticion = _cliente(argumentos)
    fuente = ficha_de(cliente).fuente

    def ver(evento: Evento) -> None:
        if fuente == "grabacion" and tropieza(evento):
            escribir(_SIN_GRABAR, sys.stderr)
        else:
            mostrar(evento, sys.stderr)

    estado = crear(cliente, preguntar, argumentos.quien, boveda).correr(peticion, ver=ver)
    respuesta = estado.fin.texto if estado.fin and estado.fin.motivo == "terminado" else None
    propuestas = propuestas_de(estado)
    if respuesta and not argumentos.json:
        escribir("")
        escribir(respuesta.strip(), rotulo="El modelo dice: ")  # sangrado, no puede pasar por el informe
    traza = [evento.model_dump(mode="json") for evento in estado.traza]
    _informar(propuestas, {"fuente": fuente, "respuesta": respuesta, "traza": traza}, argumentos.json)
    hecha = any(propuesta.situacion in HECHAS for propuesta in propuestas)
    return 0 if (hecha if fuente == "grabacion" else ha_cumplido(estado)) else 1


def _cliente(argumentos: Namespace) -> tuple[OpenAI, str]:
    if not argumentos.ejemplo:
        if cliente := vivo_si_hay():
            return cliente, argumentos.peticion
        if llano(argumentos.peticion).strip(" .") != llano(EJEMPLOS[0]).strip(" ."):
            raise EntradaInvalida(
                "Para entender esa petición hace falta un modelo: pon AGENTE_MODELO (mira .env.ejemplo).\n"
                "Sin modelo puedes hacer el cambio tú, con --cambiar SOP-100.ipt --estado Liberado,\n"
                f"o ver con --ejemplo la grabación de «{EJEMPLOS[0]}»"
            )
    aviso = f"Petición: {EJEMPLOS[0]}\nEl modelo está grabado; la bóveda y tu decisión son de verdad."
    escribir(aviso, sys.stderr)
    return sin_modelo(), EJEMPLOS[0]


def _informar(propuestas: list[Propuesta], mas: dict[str, Any], en_json: bool) -> None:
    if en_json:
        print(json.dumps(mas | {"propuestas": [registro.en_json(propuesta) for propuesta in propuestas]}))
        return
    escribir("\nSegún la bóveda:" + ("" if propuestas else " no se ha cambiado nada."))
    for propuesta in propuestas:
        mostrar_desenlace(propuesta)
