"""Coteja la experiencia: decide qué empleos cuentan, si nadie lo ha dicho, y suma sus fechas."""

from collections.abc import Sequence

from agente.empleo.reglas.cv.empleos import Empleo, meses_de
from agente.empleo.reglas.cv.lineas import Linea, Seccion
from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.fechas import duracion, en_palabras
from agente.empleo.reglas.lexico.habilidades import (
    con_implicadas,
    con_vecinos,
    es_herramienta,
    nombres_de,
    sectores,
)
from agente.empleo.reglas.lexico.idiomas import DISYUNCION
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.veredictos.evidencia import (
    Fallo,
    con_alguna_raiz,
    con_habilidad,
    con_sus_palabras,
    la_mejor,
)
from agente.empleo.reglas.veredictos.saberes import ausente, con_su_especialidad, lo_pedido


def cotejar_experiencia(
    cita: Trozo, puesto: Trozo, perfil: Perfil, empleos: Sequence[Empleo] | None
) -> Fallo:
    """Cuenta lo que muestra el tema pedido o, si la cita no lo dice, los empleos del oficio del puesto."""
    pedidos = duracion(cita)
    if pedidos and _inalcanzable(pedidos, perfil):
        return Fallo("falta", f"todos los empleos del CV suman {en_palabras(perfil.meses)}", probado=True)
    if pedidos and empleos is not None and perfil.empleos:
        return _sumar(pedidos, empleos, meses_de(empleos), next((e.lineas[0].cita for e in empleos), None))
    con_tema = bool(cita.raices() or nombres_de(cita))
    lineas = _del_tema(cita, perfil) if con_tema else _del_oficio(puesto, perfil)
    if not lineas:
        return _sin_rastro(cita, perfil) if con_tema else _de_otro_oficio(puesto, perfil)
    if not (vividas := [linea for linea in lineas if linea.seccion is not Seccion.ESTUDIOS]):
        if cita.buscar("marcas.cabezas", "titulo") and DISYUNCION.search(cita.plano):
            return Fallo("cumplido", "vale la formación, y el CV la tiene", lineas[0].cita)
        return Fallo("dudoso", "aparece en los estudios, no en un empleo", lineas[0].cita)
    if not con_su_especialidad(cita, vividas):
        return Fallo("dudoso", "el CV muestra el área, pero no esa especialidad", la_mejor(vividas))
    if pedidos:
        return _contar(pedidos, vividas, perfil, con_tema)
    return Fallo("cumplido", "el CV muestra esa experiencia", la_mejor(vividas, nombres_de(cita)))


def _margen(pedidos: int, empleos: Sequence[Empleo]) -> int:
    """Lo que se puede quedar corto sin que sea un no: una quinta parte, o un año si el CV no da meses."""
    return pedidos // 5 if all(empleo.periodo.exacto for empleo in empleos) else max(12, pedidos // 5)


def _inalcanzable(pedidos: int, perfil: Perfil) -> bool:
    if not perfil.empleos or perfil.meses + _margen(pedidos, perfil.empleos) >= pedidos:
        return False
    return all((duracion(linea.trozo) or 0) <= perfil.meses for linea in perfil.con(("tema", "plazos")))


def _del_tema(cita: Trozo, perfil: Perfil) -> list[Linea]:
    nombres = lo_pedido(cita)
    return con_habilidad(nombres, perfil) if nombres else con_sus_palabras(cita, perfil)


def _oficios(puesto: Trozo) -> set[str]:
    nombres = nombres_de(puesto)
    return {nombre for nombre in nombres if not es_herramienta(nombre)} or nombres


def _del_oficio(puesto: Trozo, perfil: Perfil) -> list[Linea]:
    """Haber usado Python una vez no hace programador a nadie: la línea ha de nombrar el oficio."""
    if not (oficios := _oficios(puesto)):
        return con_sus_palabras(puesto, perfil)
    lineas = con_habilidad(oficios, perfil)
    return [
        x
        for x in lineas
        if oficios & (x.nombradas | con_implicadas(n for n in x.nombradas if not es_herramienta(n)))
    ]


def _sin_rastro(cita: Trozo, perfil: Perfil) -> Fallo:
    if nombres := lo_pedido(cita):
        return ausente(nombres, cita, perfil)
    return Fallo("dudoso", "ningún empleo del CV parece de ese tipo", la_mejor(con_alguna_raiz(cita, perfil)))


def _de_otro_oficio(puesto: Trozo, perfil: Perfil) -> Fallo:
    pedidos, propios = sectores(_oficios(puesto)) - {"general"}, sectores(perfil.habilidades) - {"general"}
    if pedidos and propios and not pedidos & con_vecinos(propios):
        return Fallo("falta", "los empleos del CV son de otro oficio")
    return Fallo(
        "dudoso",
        "ningún empleo del CV parece de ese tipo" if puesto.palabras else "la oferta no dice de qué oficio",
    )


def _contar(pedidos: int, lineas: list[Linea], perfil: Perfil, con_tema: bool) -> Fallo:
    fechadas = [linea for linea in lineas if linea in perfil.empleo_de]
    empleos = list(dict.fromkeys(perfil.empleo_de[linea] for linea in fechadas))
    declarados, donde = max((duracion(linea.trozo) or 0, linea.cita) for linea in lineas)
    if declarados >= pedidos > meses_de(empleos):
        return Fallo("cumplido", f"el CV declara {en_palabras(declarados)}", donde)
    if not empleos and declarados and 5 * declarados < 4 * pedidos:
        return Fallo("falta", f"el CV declara {en_palabras(declarados)}", donde)
    if not empleos:
        return Fallo("dudoso", "el CV lo nombra, pero sin fechas que contar", la_mejor(lineas))
    # Lo que también figura fuera de los empleos pudo usarse en otros que no lo detallan.
    techo = meses_de(empleos) if con_tema and fechadas == lineas else perfil.meses
    return _sumar(pedidos, empleos, techo, fechadas[0].cita)


def _sumar(pedidos: int, empleos: Sequence[Empleo], techo: int, evidencia: str | None) -> Fallo:
    if not empleos:
        return Fallo("falta", "ningún empleo del CV es de ese tipo")
    meses = meses_de(empleos)
    motivo = f"el CV suma {en_palabras(meses)} y piden {en_palabras(pedidos)}"
    if meses >= pedidos:
        return Fallo("cumplido", motivo, evidencia)
    return Fallo("dudoso" if techo + _margen(pedidos, empleos) >= pedidos else "falta", motivo, evidencia)
