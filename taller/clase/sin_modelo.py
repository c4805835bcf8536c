"""Las celdas que no se pueden comprobar sin un modelo: piden en vivo algo sin grabar, o dependen de eso."""

from symtable import SymbolTable, symtable

from IPython.core.inputtransformer2 import TransformerManager

from taller.lecciones.cuaderno import Cuaderno, de_codigo


def necesitan_modelo(ejecutado: Cuaderno, sin_respuesta: set[str]) -> set[str]:
    """Los `id` de las celdas que se quedaron sin respuesta y de las que usan lo que estas definen."""
    celdas, dudosos = set(sin_respuesta), set[str]()
    for celda in de_codigo(ejecutado):
        try:
            nombres = symtable(TransformerManager().transform_cell(celda.source), "celda", "exec")
        except SyntaxError:
            continue  # fallaría también con un modelo
        definidos = {simbolo.get_name() for simbolo in nombres.get_symbols() if simbolo.is_assigned()}
        if celda.id in celdas or dudosos & _usados(nombres):
            celdas.add(celda.id)
            dudosos |= definidos
        else:
            dudosos -= definidos
    return celdas


def _usados(ambito: SymbolTable) -> set[str]:
    """Los nombres del cuaderno que lee una celda, también desde sus funciones."""
    propios = {s.get_name() for s in ambito.get_symbols() if s.is_global() and s.is_referenced()}
    return propios.union(*map(_usados, ambito.get_children()))
