"""Los datos de una ejecución: el CV, las ofertas y lo que las herramientas van averiguando."""

from dataclasses import KW_ONLY, dataclass, field
from datetime import date
from functools import cache, cached_property
from typing import Self

from agente._rutas import ruta_de_datos
from agente.empleo.archivos import leer_archivo, leer_bytes, limpiar_texto
from agente.empleo.reglas import Perfil, empresa_de, leer_perfil, puesto_de
from agente.empleo.resultados import Analisis, Carta, Valoracion
from agente.empleo.tipos import Oferta
from agente.motor import ErrorDeHerramienta

# Para los datos de muestra «actualidad» es siempre este día; si no, las grabaciones caducarían.
HOY_DE_MUESTRA = date(2026, 12, 1)


@dataclass
class Expediente:
    """Con `con_modelo=False`, las herramientas usan solo las reglas aunque haya un modelo en el bucle."""

    cv: str
    _: KW_ONLY
    hoy: date | None = None
    con_modelo: bool = True
    ofertas: dict[str, Oferta] = field(default_factory=dict)
    analisis: dict[str, Analisis] = field(default_factory=dict)
    valoraciones: dict[str, Valoracion] = field(default_factory=dict)
    cartas: dict[str, Carta] = field(default_factory=dict)
    examinados: dict[str, bool] = field(default_factory=dict)  # qué modelos pasan la prueba de lectura

    def __post_init__(self) -> None:
        self.cv = limpiar_texto(self.cv, "CV")

    def __repr__(self) -> str:
        return f"Expediente({len(self.ofertas)} ofertas, {len(self.analisis)} analizadas)"

    @classmethod
    def de_muestra(cls, *, con_modelo: bool = True) -> Self:
        """El CV de Lucía y las ofertas de `datos/`, todo ficticio."""
        expediente = cls(
            leer_archivo(ruta_de_datos("cv", "lucia.txt")), hoy=HOY_DE_MUESTRA, con_modelo=con_modelo
        )
        for ruta in sorted(ruta_de_datos("ofertas").glob("*.txt"), key=lambda r: (len(r.stem), r.stem)):
            expediente.ofertas[ruta.stem] = _de_muestra(ruta.name, ruta.read_bytes()).model_copy()
        return expediente

    @cached_property
    def perfil(self) -> Perfil:
        return leer_perfil(self.cv, self.hoy)

    def agregar(self, texto: str, id: str | None = None) -> Oferta:
        """Guarda una oferta con ese id, o con el primero libre: o1, o2…"""
        texto = limpiar_texto(texto, "oferta")
        id = id or next(f"o{n}" for n in range(1, len(self.ofertas) + 2) if f"o{n}" not in self.ofertas)
        for averiguado in (self.analisis, self.valoraciones, self.cartas):
            averiguado.pop(id, None)
        self.ofertas[id] = _oferta(id, texto)
        return self.ofertas[id]

    def oferta(self, id: str) -> Oferta:
        if id not in self.ofertas:
            raise ErrorDeHerramienta(
                "oferta_desconocida", f"Usa un id como {next(iter(self.ofertas), 'o1')}."
            )
        return self.ofertas[id]


def _oferta(id: str, texto: str) -> Oferta:
    return Oferta(id=id, puesto=puesto_de(texto), texto=texto, empresa=empresa_de(texto))


@cache
def _de_muestra(nombre: str, contenido: bytes) -> Oferta:
    """Se recuerda por su contenido: si editas el archivo, se vuelve a leer."""
    return _oferta(nombre.removesuffix(".txt"), leer_bytes(contenido, nombre))
