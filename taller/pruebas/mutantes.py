"""Los mutantes de una solución: copias con un solo descuido, que el corrector debe rechazar."""

import ast
import copy
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

_Nodo = TypeVar("_Nodo", bound=ast.AST)

_OTROS_OPERADORES: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.Eq, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.Eq, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
_OPUESTAS = {"any": "all", "all": "any", "min": "max", "max": "min"}
_OLVIDABLES = {"sorted", "reversed", "abs", "dict.fromkeys"}
_PRESCINDIBLES = ast.Expr | ast.Assign | ast.AugAssign | ast.AnnAssign | ast.Return | ast.Raise | ast.If
_PRESCINDIBLES |= ast.Break | ast.Continue
# El parámetro se queda con el primer valor que recibe. Si nunca es un literal, `_fijo` queda vacío.
_FIJAR = "if isinstance({0}, (str, int, float)): _fijo.append({0}); {0} = _fijo[0]"


@dataclass(frozen=True)
class Mutante:
    """`nombre` dice la línea y el cambio, como `L3: n <= 0 → n < 0`."""

    nombre: str
    codigo: str


def mutantes(solucion: str) -> list[Mutante]:
    """Por orden de línea. No se tocan los `import` ni las frases dirigidas a una persona."""
    arbol = ast.parse(solucion)
    hallados, vistos, nombres = [], {ast.unparse(arbol)}, Counter[str]()
    for nodo in _nodos(arbol):
        for nuevo, cambio in _cambios(nodo):
            codigo = ast.unparse(ast.fix_missing_locations(copy.deepcopy(arbol, {id(nodo): nuevo})))
            if codigo not in vistos:
                vistos.add(codigo)
                nombre = f"L{nodo.lineno}: {cambio}"
                nombres[nombre] += 1
                hallados.append(Mutante(nombre + f" ({nombres[nombre]})" * (nombres[nombre] > 1), codigo))
    return hallados


def _nodos(padre: ast.AST) -> Iterator[ast.expr | ast.stmt]:
    for nodo in ast.iter_child_nodes(padre):
        if isinstance(nodo, ast.expr | ast.stmt):
            yield nodo
        if not isinstance(nodo, ast.Raise | ast.JoinedStr):
            yield from _nodos(nodo)


def _cambios(nodo: ast.expr | ast.stmt) -> Iterator[tuple[ast.AST, str]]:
    if isinstance(nodo, ast.stmt):
        yield from _de_sentencia(nodo)
    elif isinstance(nodo, ast.Constant) and isinstance(nodo.value, str) and "\n" in nodo.value.strip():
        for linea in filter(str.strip, nodo.value.splitlines()):
            yield ast.Constant(nodo.value.replace(f"{linea}\n", "", 1)), f"sin {_corto(linea)}"
    else:
        for nuevo in _de_expresion(nodo):
            yield nuevo, f"{_corto(nodo)} → {_corto(nuevo)}"
    yield from _sin_una_parte(nodo)


def _de_sentencia(nodo: ast.stmt) -> Iterator[tuple[ast.AST, str]]:
    if isinstance(nodo, _PRESCINDIBLES) and not _es_docstring(nodo):
        yield ast.Pass(), f"sin {_corto(nodo)}"
    match nodo:
        case ast.If(test=prueba) | ast.While(test=prueba):
            yield _con(nodo, test=ast.Constant(True)), f"{_corto(prueba)} → True"
        case ast.For(body=cuerpo):
            yield _con(nodo, body=[*cuerpo, ast.Break()]), "el for da una sola vuelta"
        case ast.With(body=cuerpo):
            yield ast.If(ast.Constant(True), cuerpo, []), f"sin {_corto(nodo)}"
        case ast.AugAssign(destino, _, valor):
            yield ast.Assign([destino], valor), "asigna en vez de acumular"
        case ast.FunctionDef(args=ast.arguments(args=parametros), body=cuerpo):
            tras = int(_es_docstring(cuerpo[0]))
            for nombre in (parametro.arg for parametro in parametros):
                fijar = ast.parse(_FIJAR.format(nombre)).body
                yield _con(nodo, body=cuerpo[:tras] + fijar + cuerpo[tras:]), f"{nombre} fijo"


def _de_expresion(nodo: ast.expr) -> Iterator[ast.expr]:
    match nodo:
        case ast.Constant(bool(valor)):
            yield ast.Constant(not valor)
        case ast.Constant(int(valor) | float(valor)):
            yield from (ast.parse(str(valor + paso), mode="eval").body for paso in (1, -1))
        case ast.Constant(str(valor)) if not (" " in valor and valor.endswith(".")):
            yield ast.Constant(valor + "X")
        case ast.Compare(_, [operador], [derecha]):
            otros = _OTROS_OPERADORES[type(operador)]
            if isinstance(operador, ast.Eq) and type(getattr(derecha, "value", None)) is int:
                otros = [*otros, ast.LtE, ast.GtE]
            yield from (_con(nodo, ops=[otro()]) for otro in otros)
        case ast.BinOp(izquierda, operador_binario, derecha):
            yield from (_con(nodo, op=otro()) for otro in _OTROS_OPERADORES.get(type(operador_binario), []))
            yield from (izquierda, derecha)
        case ast.BoolOp(conector):
            yield from (_con(nodo, op=otro()) for otro in _OTROS_OPERADORES[type(conector)])
        case ast.UnaryOp(_, operando):
            yield operando
        case ast.IfExp(_, si, si_no):
            yield from (si, si_no)
        case ast.Call(ast.Name(funcion)) if funcion in _OPUESTAS:
            yield _con(nodo, func=ast.Name(_OPUESTAS[funcion]))
        case ast.Call(llamada, [argumento, *_]) if ast.unparse(llamada) in _OLVIDABLES:
            yield argumento


def _sin_una_parte(nodo: ast.expr | ast.stmt) -> Iterator[tuple[ast.AST, str]]:
    """Sin una de sus condiciones, elementos, claves o argumentos con nombre."""
    match nodo:
        case ast.BoolOp():
            campos = ["values"]
        case ast.Dict():
            campos = ["keys", "values"]
        case ast.Call() | ast.ClassDef():
            campos = ["keywords"]
        case ast.List(ctx=ast.Load()) | ast.Tuple(ctx=ast.Load()) | ast.Set():
            campos = ["elts"]
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            for bucle in (bucle for bucle in nodo.generators if bucle.ifs):
                sin_filtro = [_con(b, ifs=[]) if b is bucle else b for b in nodo.generators]
                yield _con(nodo, generators=sin_filtro), f"sin if {_corto(bucle.ifs[0])}"
            return
        case _:
            return
    for n, parte in enumerate(getattr(nodo, campos[0])):
        resto = {campo: [x for i, x in enumerate(getattr(nodo, campo)) if i != n] for campo in campos}
        yield _con(nodo, **resto), f"sin {_corto(parte or '**')}"


def _es_docstring(nodo: ast.stmt) -> bool:
    return isinstance(nodo, ast.Expr) and isinstance(nodo.value, ast.Constant)


def _con(nodo: _Nodo, **campos: object) -> _Nodo:
    nuevo = copy.copy(nodo)
    vars(nuevo).update(campos)
    return nuevo


def _corto(parte: ast.AST | str) -> str:
    texto = (parte if isinstance(parte, str) else ast.unparse(parte)).strip().partition("\n")[0].rstrip(":")
    return texto if len(texto) <= 60 else f"{texto[:59]}…"
