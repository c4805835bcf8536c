"""Una hoja de cálculo con una oferta en cada fila."""

import re
from functools import partial
from itertools import islice, zip_longest

from agente._hojas import MAX_FILAS, Filas, clase_de, leer_tabla
from agente._lectura import Ilegible, Notas
from agente._texto import decodificar

TABLAS = (".csv", ".tsv", ".xlsx", ".xls", ".xlsb", ".ods")
# En el orden en que se escriben: lo que no es un requisito va antes de que empiece ninguna lista.
_COLUMNAS = {
    "puesto": r"(nombre del |job ?)?(puesto|titulo|title|cargo|vacante|posicion|position)( de.*)?",
    "empresa": r"(nombre de la )?(empresa|compania|company)( ?name)?",
    "ajena": r"id\b.*|.*\bid|n[°o.]*|.*\b(url|enlace|link)|fecha\b.*|date\b.*|estado",
    "condiciones": r"ubicacion|location|ciudad|provincia|salario|salary|sueldo|jornada|contrato|modalidad",
    "texto": r"(job ?)?(descripcion?|description|oferta|texto|text|anuncio|contenido|detalles?|body)( .*)?",
    "funciones": r"funciones|tareas|responsabilidades|responsibilities",
    "requisitos": r"(.* )?(requisit|requir|requeri|imprescindible|deseable|valora|qualifications|skills"
    r"|conocimientos|habilidades|competencias|tecnologias|stack|idioma|experienc|estudios|formacion"
    r"|titulacion|education|carne|(must|nice to) have).*|perfil( .*)?",
}
_ESENCIALES = {"puesto", "texto", "requisitos"}
_PROSA = ("texto", "funciones", "requisitos")
_SIN_OFERTA = re.compile(r"(?i)[\W\d]*+(?:(?:sub)?total(?:es|.{1,4}ofertas)?|suma|promedio|media)?[\W\d]*+")
_clase = partial(clase_de, _COLUMNAS)


def es_tabla(contenido: bytes, nombre: str) -> bool:
    """Por su extensión o, si no la tiene, porque empieza con los nombres de dos columnas."""
    primera = re.split(r"[,;\t|]", re.split(r"[\r\n]", decodificar(contenido[:300]))[0])
    return nombre.lower().endswith(TABLAS) or {"puesto", "texto"} <= set(map(_clase, primera))


def ofertas_de(contenido: bytes, notas: Notas) -> dict[int, str]:
    """El texto de cada oferta, por el número de su fila."""
    filas = leer_tabla(contenido, notas, lambda celda: _clase(celda) in _ESENCIALES)
    rotulos = [fila[0] for fila in islice(filas.values(), 30) if any(fila[1:]) and fila[0].count(" ") < 3]
    if _aciertos(rotulos) > max(1, _aciertos(filas.get(_cabecera(filas), []))):
        notas.avisos.append("leo una oferta en cada columna: los rótulos están en la primera")
        columnas = enumerate(zip_longest(*filas.values(), fillvalue=""), 1)
        filas = {n: list(columna) for n, columna in columnas if any(columna)}
    titulos = filas.get(cabecera := _cabecera(filas), [])
    notas.omitir("lo que hay sobre la cabecera", *(" ".join(filas[n]) for n in filas if n < cabecera))
    filas = {n: fila for n, fila in filas.items() if n > cabecera and fila != titulos}
    ofertas = _ofertas(titulos or [""] * max(map(len, filas.values()), default=0), filas, notas)
    if not 0 < len(ofertas) <= MAX_FILAS:
        raise Ilegible(f"ha de tener entre 1 y {MAX_FILAS} filas con datos. Pon una oferta en cada fila.")
    if not titulos:
        notas.avisos.append("leo cada fila entera como oferta: no hay columna «puesto» ni «descripción»")
    return ofertas


def _cabecera(filas: Filas) -> int:
    """Encima puede haber un título: es la fila que nombra más columnas esenciales, o 0."""
    return max([0, *islice(filas, 10)], key=lambda n: _aciertos(filas.get(n, [])))


def _aciertos(fila: list[str]) -> int:
    """Cuántas columnas esenciales nombra. «Experiencia con Python», sin otro rótulo al lado, es un dato."""
    es_dato = all(_clase(celda) == "requisitos" and celda.count(" ") > 1 for celda in filter(_clase, fila))
    return 0 if es_dato or "\n" in "".join(fila) else len(_ESENCIALES.intersection(map(_clase, fila)))


def _ofertas(titulos: list[str], filas: Filas, notas: Notas) -> dict[int, str]:
    clases = list(map(_clase, titulos))
    if "texto" not in clases and "requisitos" not in clases:  # la oferta estará en alguna desconocida
        clases = [clase or "funciones" for clase in clases]
    usadas = {c for fila in filas.values() for c, celda in enumerate(fila) if celda}
    if raras := [f"«{titulos[c] or c + 1}»" for c, clase in enumerate(clases) if not clase and c in usadas]:
        remedio = "si alguna los tiene, llámala «Requisitos»"
        notas.avisos.append(f"no tomo por requisitos las columnas {', '.join(raras[:30])}; {remedio}")
    orden = [c for clase in _COLUMNAS for c, suya in enumerate(clases) if suya == clase != "ajena"]
    larga = max((c for c in orden if clases[c] in _PROSA), default=0)
    ofertas = {}
    for n, fila in filas.items():
        # Si sobran celdas, es un texto con comas que nadie puso entre comillas.
        fin = larga + max([0, *(c for c, celda in enumerate(fila[len(titulos) :], 1) if celda)]) + 1
        fila = [*fila[:larga], ", ".join(filter(None, fila[larga:fin])), *fila[fin:]]
        celdas = {c: fila[c] for c in orden if c < len(fila) and fila[c]}
        if _SIN_OFERTA.fullmatch(" ".join(celdas[c] for c in celdas if clases[c] in ("puesto", *_PROSA))):
            notas.omitir("las filas sin oferta", f"{n}: {' '.join(fila)}")  # totales, unidades, un enlace
        else:
            ofertas[n] = "\n".join(_con_rotulo(celdas[c], titulos[c], clases[c]) for c in celdas)
    if "puesto" in clases and (sueltas := [str(n) for n in ofertas if not any(filas[n][orden[0] :][:1])]):
        notas.avisos.append(f"leo como oferta aparte cada fila sin puesto: {', '.join(sueltas[:30])}")
    return ofertas


def _con_rotulo(celda: str, titulo: str, clase: str) -> str:
    if clase in ("puesto", "texto") or not titulo:
        return celda
    rotulo = "Empresa" if clase == "empresa" else titulo.replace("_", " ").rstrip(":* ").capitalize()
    return f"{rotulo}:\n{celda}" if "\n" in celda else f"{rotulo}: {celda}"
