"""Pesar: cada caso varias veces, con la báscula en el papel de la persona."""

import re
from collections.abc import Iterable, Iterator

from openai import OpenAI

from agente._errores import EntradaInvalida
from agente.bascula.caso import Caso
from agente.bascula.montaje import Crear, montar, revisar
from agente.bascula.pesada import Nota, Pesada
from agente.modelo import ErrorDeModelo
from agente.motor import Estado, Fin, Observa, Propuesta

# La traza solo guarda el nombre de una excepción. Así se llaman las de red en Python, httpx y requests.
_DE_RED = re.compile(
    "Connect|Disconnected|Timeout|(URL|RemoteProtocol|Read|Write|Proxy|SSL|ChunkedEncoding|BrokenPipe)Error"
)


def pesar(crear: Crear, casos: Iterable[Caso], cliente: OpenAI, *, veces: int = 3) -> Pesada:
    """Ensaya cada caso `veces` veces, cada una con un agente nuevo."""
    return Pesada.de(list(calificar(crear, list(casos), cliente, veces)), cliente)


def calificar(crear: Crear, casos: list[Caso], cliente: OpenAI, veces: int) -> Iterator[Nota]:
    """La nota de cada caso, según acaba. Los revisa todos antes de gastar nada."""
    if not (isinstance(veces, int) and veces >= 1):
        raise EntradaInvalida("Las veces de cada caso deben ser un número entero, de 1 en adelante.")
    if not casos or not all(isinstance(caso, Caso) for caso in casos):
        raise EntradaInvalida("Los casos deben ser una lista con al menos un agente.bascula.Caso.")
    for caso in casos:
        if sum(otro.nombre == caso.nombre for otro in casos) > 1:
            raise caso.rechazo("hay otro con el mismo nombre")
        revisar(crear, caso, cliente)
    for caso in casos:
        nota = Nota(caso=caso.nombre, huella=caso.huella)
        for _ in range(veces):
            quejas, tokens = ensayar(crear, caso, cliente)
            nota.tokens += tokens
            nota.contar("pasa", not any(quejas.values()))
            for medida, queja in quejas.items():
                nota.exigir(medida, not queja, queja)
        yield nota


def ensayar(crear: Crear, caso: Caso, cliente: OpenAI) -> tuple[dict[str, str], int]:
    """La queja de cada comprobación, vacía si se cumple, y los tokens gastados."""
    estado, decisiones = Estado(), iter(caso.decisiones)
    pedidos: list[Propuesta] = []

    def persona(propuesta: Propuesta) -> str:
        pedidos.append(propuesta)
        return next(decisiones, "no")

    with montar(crear, caso, cliente, persona) as agente:
        for peticion in caso.peticiones:
            exigir_conexion(caso.nombre, agente.correr(peticion, estado))
        fines = [evento for evento in estado.traza if isinstance(evento, Fin)]
        quejas = caso.corregir(estado.camino, agente.datos, fines[-1].texto)
    descuadre = f"permisos pedidos: {len(pedidos)}; previstos: {len(caso.decisiones)}"
    quejas["decisiones"] = descuadre if len(pedidos) != len(caso.decisiones) else ""
    quejas["termina"] = next((f"no termina: {f.texto!r}" for f in fines if f.motivo != "terminado"), "")
    # Sin esto, un caso que espera que nada cambie lo aprobaría una herramienta rota.
    quejas["herramientas"] = next((f"{cual} lanza {error}" for cual, error in _excepciones(estado)), "")
    return quejas, sum(fin.tokens for fin in fines)


def exigir_conexion(caso: str, estado: Estado) -> None:
    """Una conexión caída no dice nada del agente: ni aprueba ni suspende, sino que detiene la pesada."""
    caidas = [f"{cual} no pudo conectar ({e})." for cual, e in _excepciones(estado) if _DE_RED.search(e)]
    if estado.fin and estado.fin.motivo == "error":
        caidas.append(estado.fin.texto)
    if caidas:
        raise ErrorDeModelo(f"La pesada se detuvo en el caso {caso}, que queda sin nota. {caidas[0]}")


def _excepciones(estado: Estado) -> Iterator[tuple[str, str]]:
    """Las herramientas que lanzaron algo imprevisto, con el nombre de la excepción."""
    for evento in estado.traza:
        match evento:
            case Observa(detalle={"propuesta": _, "causa": str(causa)}) if causa:  # tras el sí
                nombre = causa.partition(":")[0]
                # Una respuesta perdida es un desenlace más de la compuerta: lo juzga el caso.
                perdida = _DE_RED.search(nombre) and (evento.ok or evento.detalle["error"] == "incierta")
                if not perdida:
                    yield evento.herramienta, nombre
            case Observa(ok=False, detalle={"error": "fallo_interno", "detalle": nombre}):
                yield evento.herramienta, nombre
