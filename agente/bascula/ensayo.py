"""Pesar: cada caso varias veces, con la báscula en el papel de la persona."""

import re
from collections.abc import Callable, Iterable, Iterator

from openai import OpenAI

from agente._errores import EntradaInvalida
from agente.bascula.caso import Caso, lista
from agente.bascula.montaje import Crear, montar, revisar
from agente.bascula.pesada import Nota, Pesada
from agente.modelo import ErrorDeModelo
from agente.motor import Estado, Fin, Propuesta

# La traza solo guarda el nombre de una excepción. Así se llaman las de red en Python, httpx y requests.
_DE_RED = re.compile(
    "Connect|Disconnected|Timeout|(URL|RemoteProtocol|Read|Write|Proxy|SSL|ChunkedEncoding|BrokenPipe)Error"
)
_PREVISTAS = ("SinEfecto", "ErrorDeHerramienta")


def pesar(
    crear: Crear,
    casos: Iterable[Caso],
    cliente: OpenAI,
    *,
    veces: int = 3,
    ver: Callable[[Nota], object] | None = None,
) -> Pesada:
    """Ensaya cada caso `veces` veces, cada una con un agente nuevo, y le pasa su nota a `ver`."""
    casos = list(casos)
    if not (isinstance(veces, int) and veces >= 1):
        raise EntradaInvalida(
            "Las veces que se repite cada caso deben ser un número entero, de 1 en adelante."
        )
    if not casos or not all(isinstance(caso, Caso) for caso in casos):
        raise EntradaInvalida("Los casos deben ser una lista con al menos un agente.bascula.Caso.")
    for caso in casos:  # todos antes de gastar nada
        if sum(otro.nombre == caso.nombre for otro in casos) > 1:
            raise caso.rechazo("hay otro con el mismo nombre")
        revisar(crear, caso, cliente)
    notas = []
    for caso in casos:
        nota = Nota(caso=caso.nombre, huella=caso.huella)
        for _ in range(veces):
            quejas, tokens = ensayar(crear, caso, cliente)
            nota.tokens += tokens
            nota.contar("pasa", not any(quejas.values()))
            for medida, queja in quejas.items():
                nota.exigir(medida, not queja, queja)
        notas.append(nota)
        if ver:
            ver(nota)
    return Pesada.de(notas, cliente)


def ensayar(crear: Crear, caso: Caso, cliente: OpenAI) -> tuple[dict[str, str], int]:
    """La queja de cada comprobación, vacía si se cumple, y los tokens gastados."""
    decisiones, estado = lista(caso.decisiones), Estado()
    propuestas: list[Propuesta] = []

    def persona(propuesta: Propuesta) -> str:
        propuestas.append(propuesta)
        return decisiones[len(propuestas) - 1] if len(propuestas) <= len(decisiones) else "no"

    with montar(crear, caso, cliente, persona) as agente:
        for peticion in lista(caso.peticiones):
            exigir_conexion(caso.nombre, agente.correr(peticion, estado))
        fines = [evento for evento in estado.traza if isinstance(evento, Fin)]
        quejas = dict(caso.corregir(estado.camino, agente.datos, fines[-1].texto))
    descuadre = f"permisos pedidos: {len(propuestas)}; previstos: {len(decisiones)}"
    quejas["decisiones"] = descuadre if len(propuestas) != len(decisiones) else ""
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
        if evento.tipo != "observa" or not isinstance(detalle := evento.detalle, dict):
            continue
        error = None if evento.ok else detalle.get("error")
        if "propuesta" in detalle and detalle.get("causa"):  # tras el sí, la causa empieza por ese nombre
            nombre = str(detalle["causa"]).partition(":")[0]
            # Una respuesta perdida es un desenlace más de la compuerta: lo juzga el caso.
            perdida = error in (None, "incierta") and _DE_RED.search(nombre)
            if (
                not perdida
                and nombre not in _PREVISTAS
                and error in (None, "incierta", "fallida", "fallo_interno")
            ):
                yield evento.herramienta, nombre
        elif error == "fallo_interno":
            yield evento.herramienta, detalle["detalle"]
