"""`validar`: ejecuta las lecciones sin modificarlas y cuenta cómo fue cada una."""

import ast
import json
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from agente import EntradaInvalida
from agente.interfaces import escribir, tabla
from taller import entorno
from taller.clase.correccion import Correccion, corregir, revisar_plazo, sin_corregir, sin_remedio
from taller.lecciones import cuaderno
from taller.lecciones.ruta import Leccion
from taller.pruebas.convenciones import parametros

_SIN_COMPROBAR = (
    "Lo que queda sin comprobar no es un fallo: para no gastar, validar no usa ningún modelo. "
    "Con --vivo lo comprueba con el tuyo, y puede costar dinero."
)
_FIJADA = "Fuera de las celdas en vivo solo vale lo grabado: deshaz el cambio."


@dataclass(frozen=True)
class Encargo:
    """Las opciones de la orden. `cambios` son textos `NOMBRE=VALOR`."""

    vivo: bool = False
    copia: Path | None = None
    guardar: Path | None = None
    plazo: int = 120
    cambios: Sequence[str] = ()
    json: bool = False


@dataclass
class Resultado:
    """`error` es el primero de los `fallos`. Los tokens de un guion no se cuentan: son una estimación."""

    leccion: str
    error: str = ""
    avisos: list[str] = field(default_factory=list)
    segundos: float = 0
    tokens_grabados: int = 0
    tokens_en_vivo: int = 0
    ejercicios: dict[str, str] = field(default_factory=dict)
    fallos: list[str] = field(default_factory=list)
    sin_comprobar: list[str] = field(default_factory=list)

    @property
    def estado(self) -> str:
        if self.error:
            return "FALLA"
        return f"{len(self.sin_comprobar)} sin comprobar" if self.sin_comprobar else "bien"

    def fallar(self, *fallos: str) -> "Resultado":
        self.fallos += fallos
        self.error = next(iter(self.fallos), "")
        return self


def validar(elegidas: Sequence[Leccion], encargo: Encargo) -> int:
    _revisar(elegidas, encargo)
    cambios = _cambios(elegidas, encargo.cambios)
    modelo = entorno.del_modelo() if encargo.vivo else {}
    fuente = f"{modelo['AGENTE_MODELO']} en las celdas en vivo" if modelo else "las grabaciones"
    escribir(f"Fuente: {fuente}.", sys.stderr)
    resultados = []
    for n, leccion in enumerate(elegidas, 1):
        escribir(f"[{n}/{len(elegidas)}] {leccion.nombre}", sys.stderr)
        resultados.append(resultado := _validar_una(leccion, encargo, modelo, cambios))
        if encargo.json:
            print(json.dumps({"formato": 1} | asdict(resultado)), flush=True)
    if not encargo.json:
        _mostrar(resultados)
    return 1 if any(resultado.error for resultado in resultados) else 0


def _revisar(elegidas: Sequence[Leccion], encargo: Encargo) -> None:
    """Antes de gastar tiempo o dinero."""
    revisar_plazo(encargo.plazo)
    if encargo.copia and not any(_origen(leccion, encargo).exists() for leccion in elegidas):
        raise EntradaInvalida(f"En {encargo.copia} no están esos cuadernos: indica la carpeta que los tiene.")
    if encargo.guardar:
        if any((encargo.guardar / leccion.cuaderno.name).exists() for leccion in elegidas):
            raise EntradaInvalida(f"{encargo.guardar} ya tiene esos cuadernos: elige otra para --guardar.")
        try:
            encargo.guardar.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise EntradaInvalida(f"No se puede crear la carpeta {encargo.guardar}: elige otra.") from error


def _cambios(elegidas: Sequence[Leccion], textos: Sequence[str]) -> dict[str, Any]:
    cambios: dict[str, Any] = {}
    for texto in textos:
        admitidos = {k: v for x in elegidas for k, v in parametros(cuaderno.leer(x.cuaderno)).items()}
        nombre, igual, valor = texto.partition("=")
        if not igual or nombre not in admitidos:
            raise EntradaInvalida(f"«{texto}» debe ser NOMBRE=VALOR, con uno de: {', '.join(admitidos)}.")
        try:
            cambios[nombre] = valor if isinstance(admitidos[nombre], str) else ast.literal_eval(valor)
        except (ValueError, SyntaxError) as error:
            raise EntradaInvalida(f"{nombre} necesita un valor como {admitidos[nombre]!r}.") from error
    return cambios


def _origen(leccion: Leccion, encargo: Encargo) -> Path:
    if encargo.copia is None:
        return leccion.cuaderno
    carpeta = encargo.copia / "cuadernos"
    return (carpeta if carpeta.is_dir() else encargo.copia) / leccion.cuaderno.name


def _validar_una(
    leccion: Leccion, encargo: Encargo, modelo: dict[str, str], cambios: dict[str, Any]
) -> Resultado:
    origen, resultado = _origen(leccion, encargo), Resultado(leccion.nombre)
    try:
        del_curso = cuaderno.leer(leccion.cuaderno)
        resultado.ejercicios = sin_corregir(leccion)
        if not origen.exists():
            return resultado.fallar("el cuaderno no está en la copia")
        nodo = cuaderno.leer(origen)
    except EntradaInvalida as error:  # un cuaderno roto no impide validar los demás
        return resultado.fallar(str(error))
    propios = {k: v for k, v in cambios.items() if k in parametros(del_curso)}
    hecha = corregir(leccion, nodo, encargo.plazo, ajustes=modelo, parametros=propios, avance=_avance)
    _anotar(resultado, hecha)
    contesto = any(a.fuente == "vivo" and not a.error for a in hecha.llamadas)
    if modelo and cuaderno.con_etiqueta(nodo, "en-vivo") and not contesto:
        resultado.fallar("el modelo no contestó a ninguna llamada en vivo")
    if encargo.guardar and hecha.cuaderno:
        cuaderno.guardar(hecha.cuaderno, encargo.guardar / origen.name)
    return resultado


def _anotar(resultado: Resultado, hecha: Correccion) -> None:
    resultado.ejercicios, resultado.segundos = hecha.veredictos, round(hecha.segundos, 1)
    resultado.tokens_grabados = sum(a.tokens for a in hecha.llamadas if a.fuente == "grabacion")
    resultado.tokens_en_vivo = sum(a.tokens for a in hecha.llamadas if a.fuente == "vivo")
    resultado.sin_comprobar = hecha.sin_comprobar
    dudosas = {a.celda for a in hecha.llamadas if a.falta_modelo}  # sus errores ya están explicados
    fallidas = [a for a in hecha.llamadas if a.error and a.fuente != "guion" and a.celda not in dudosas]
    resultado.avisos = sorted({sin_remedio(a.error) for a in fallidas})
    if any(a.fuente == "grabacion" for a in fallidas):
        resultado.avisos.append(_FIJADA)
    resultado.fallar(*hecha.fallos)


def _avance(celda: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"      celda {min(celda, total)} de {total}", end="\r", file=sys.stderr, flush=True)


def _mostrar(resultados: Sequence[Resultado]) -> None:
    filas = [_fila(r.leccion, r.estado, [r]) for r in resultados]
    filas.append(_fila("Total", f"{sum(not r.error for r in resultados)} de {len(resultados)}", resultados))
    tabla(("Lección", "Celdas", "Segundos", "Tokens grabados", "En vivo", "Resueltos"), filas)
    for dicho, rotulo in (("correcto", "Resueltos"), ("todavía no", "Intentados, aún con errores")):
        if ids := [id for r in resultados for id, veredicto in r.ejercicios.items() if veredicto == dicho]:
            escribir(", ".join(ids), rotulo=f"{rotulo}: ")
    for resultado in resultados:
        for aviso in (a for a in resultado.avisos if not any(a[:60] in f for f in resultado.fallos)):
            escribir(f"Aviso en {resultado.leccion}: {aviso}")
        for fallo in resultado.fallos:
            escribir(f"FALLA {resultado.leccion}: {fallo}")
        for celda in resultado.sin_comprobar:
            escribir(f"Sin comprobar en {resultado.leccion}: {celda}")
    if any(resultado.sin_comprobar for resultado in resultados):
        escribir(_SIN_COMPROBAR)


def _fila(nombre: str, estado: str, resultados: Sequence[Resultado]) -> tuple[object, ...]:
    dichos = [dicho for r in resultados for dicho in r.ejercicios.values()]
    return (
        nombre,
        estado,
        round(sum(r.segundos for r in resultados)),
        sum(r.tokens_grabados for r in resultados),
        sum(r.tokens_en_vivo for r in resultados),
        f"{dichos.count('correcto')} de {len(dichos)}",
    )
