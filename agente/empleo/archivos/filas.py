"""Una hoja de cálculo con una oferta en cada fila."""

import re
from itertools import zip_longest

from agente._hojas import MAX_FILAS, leer_tabla
from agente._texto import decodificar, llano
from agente.empleo.archivos.limites import Ilegible, Notas

TABLAS = (".csv", ".tsv", ".xlsx", ".ods")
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
    r"|titulacion|education|carne).*|perfil( .*)?",
}
_ESENCIALES = {"puesto", "texto", "requisitos"}


def es_tabla(contenido: bytes, nombre: str) -> bool:
    """Por su extensión o, si no la tiene, porque empieza con los nombres de dos columnas."""
    primera = re.split(r"[,;\t|]", re.split(r"[\r\n]", decodificar(contenido[:300]))[0])
    return nombre.lower().endswith(TABLAS) or {"puesto", "texto"} <= {_clase(c.strip('" ')) for c in primera}


def ofertas_de(contenido: bytes, nombre: str, notas: Notas) -> list[tuple[int, str]]:
    """El número de cada fila, como lo enseña la hoja de cálculo, y el texto de su oferta."""
    filas = list(
        leer_tabla(contenido, nombre, notas.avisos.append, lambda c: _clase(c) in _ESENCIALES).items()
    )
    if _es_ficha([fila for _, fila in filas]):
        notas.avisos.append("leo una oferta en cada columna: los rótulos están en la primera")
        columnas = enumerate(zip_longest(*(fila for _, fila in filas), fillvalue=""), 1)
        filas = [(n, list(columna)) for n, columna in columnas if any(columna)]
    # Encima puede haber un título: la cabecera es la fila que nombra más columnas esenciales.
    aciertos = [_aciertos(fila) for _, fila in filas[:10]]
    cabecera: list[str] = []
    if any(aciertos):
        *encima, (_, cabecera) = filas[: aciertos.index(max(aciertos)) + 1]
        filas = [otra for otra in filas[len(encima) + 1 :] if otra[1] != cabecera]
        if len(sobra := " ".join(filter(None, (c for _, fila in encima for c in fila)))) > 60:
            notas.omitir("lo que hay sobre la cabecera", sobra)
    else:
        notas.avisos.append("leo cada fila entera como oferta: no hay columna «puesto» ni «descripción»")
    if not 0 < len(filas) <= MAX_FILAS:
        raise Ilegible(f"ha de tener entre 1 y {MAX_FILAS} filas con datos", "Pon una oferta en cada fila.")
    if not cabecera:
        return [(n, "\n".join(filter(None, fila))) for n, fila in filas]
    rotulos = _rotulos(cabecera, {c for _, fila in filas for c, celda in enumerate(fila) if celda}, notas)
    puesto = [c for c in rotulos if _clase(cabecera[c]) == "puesto"][:1]
    if sueltas := [str(n) for n, fila in filas for c in puesto if not any(fila[c : c + 1])]:
        notas.avisos.append(f"leo como oferta aparte cada fila sin puesto: {', '.join(sueltas[:30])}")
    return [(n, _oferta(rotulos, len(cabecera), fila)) for n, fila in filas]


def _aciertos(fila: list[str]) -> int:
    """Cuántas columnas esenciales nombra. «Experiencia con Python», sin otro rótulo al lado, es un dato."""
    clases = {celda: clase for celda in fila if (clase := _clase(celda))}
    es_dato = all(clase == "requisitos" and celda.count(" ") > 1 for celda, clase in clases.items())
    return 0 if es_dato or "\n" in "".join(fila) else len(_ESENCIALES & set(clases.values()))


def _es_ficha(filas: list[list[str]]) -> bool:
    """Una tabla tumbada: rótulos cortos en la primera columna, y sus datos al lado."""
    rotulos = [fila[0] for fila in filas[:30] if any(fila[1:]) and fila[0].count(" ") < 3]
    return _aciertos(rotulos) > max([1, *map(_aciertos, filas[:10])])


def _clase(columna: str) -> str:
    llana = llano(columna[:61]).replace("_", " ").rstrip(":* ") if len(columna) <= 60 else ""
    return next((clase for clase, patron in _COLUMNAS.items() if re.fullmatch(patron, llana)), "")


def _rotulos(cabecera: list[str], usadas: set[int], notas: Notas) -> dict[int, str]:
    """Las columnas que se leen, por orden, con lo que va delante de su celda."""
    clases = [_clase(columna) for columna in cabecera]
    if "texto" not in clases and "requisitos" not in clases:  # la oferta estará en alguna desconocida
        clases = [clase or "funciones" for clase in clases]
    if raras := [f"«{cabecera[c] or c + 1}»" for c, clase in enumerate(clases) if not clase and c in usadas]:
        remedio = "si alguna los tiene, llámala «Requisitos»"
        notas.avisos.append(f"no tomo por requisitos las columnas {', '.join(raras[:30])}; {remedio}")
    fijos = {"puesto": "", "texto": "", "empresa": "Empresa"}
    return {
        c: fijos.get(clase, cabecera[c].replace("_", " ").rstrip(":* ").capitalize())
        for clase in _COLUMNAS
        for c in range(len(cabecera))
        if clases[c] == clase != "ajena"
    }


def _oferta(rotulos: dict[int, str], ancho: int, fila: list[str]) -> str:
    # Lo que sobra por la derecha es una celda con comas que nadie puso entre comillas.
    celdas = dict(enumerate([*fila[: ancho - 1], ", ".join(filter(None, fila[ancho - 1 :]))]))
    pares = [(rotulo, celdas[c]) for c, rotulo in rotulos.items() if celdas.get(c)]
    return "\n".join(r + (":\n" if "\n" in celda else ": ") * bool(r) + celda for r, celda in pares)
