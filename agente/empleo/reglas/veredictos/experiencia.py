"""Coteja la experiencia: decide qué empleos cuentan, si nadie lo ha dicho, y suma sus fechas."""

from collections.abc import Sequence

from agente.empleo.reglas.cv.empleos import Empleo, meses_de
from agente.empleo.reglas.cv.lineas import Linea, Seccion
from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.fechas import duracion, en_palabras
from agente.empleo.reglas.lexico.habilidades import areas, con_implicadas, de_otro_sector, nombres_de
from agente.empleo.reglas.lexico.texto import DISYUNCION, Trozo
from agente.empleo.reglas.veredictos.evidencia import Fallo, con_sus_palabras, la_mejor
from agente.empleo.reglas.veredictos.saberes import ausente, lo_pedido, sin_su_especialidad


def cotejar_experiencia(cita: Trozo, puesto: Trozo, perfil: Perfil, suyos: Sequence[Empleo] | None) -> Fallo:
    """Cuenta lo que muestra el tema pedido o, si la cita no lo dice, los empleos del oficio del puesto."""
    if (pedidos := duracion(cita)) and perfil.empleos:
        declarados = max((duracion(linea.trozo) or 0 for linea in perfil.con("tema", "plazos")), default=0)
        if declarados <= perfil.meses < pedidos - _margen(pedidos, perfil.empleos):
            return Fallo("falta", f"todos los empleos del CV suman {en_palabras(perfil.meses)}", probado=True)
        if suyos is not None:
            return _sumar(pedidos, suyos, meses_de(suyos), next((e.lineas[0].cita for e in suyos), None))
    con_tema = bool(cita.raices() or nombres_de(cita))
    lineas = _del_tema(cita, perfil) if con_tema else _del_oficio(puesto, perfil)
    if isinstance(lineas, Fallo):
        return lineas
    if not (vividas := [linea for linea in lineas if linea.seccion is not Seccion.ESTUDIOS]):
        if cita.buscar("marcas.cabezas", "titulo") and DISYUNCION.search(cita.plano):
            return Fallo("cumplido", "vale la formación, y el CV la tiene", lineas[0].cita)
        return Fallo("dudoso", "aparece en los estudios, no en un empleo", lineas[0].cita)
    pedido = areas(lo_pedido(cita if con_tema else puesto))
    if not (vividas := [linea for linea in vividas if not de_otro_sector(pedido, perfil.oficio_de(linea))]):
        return Fallo("dudoso", "el CV lo nombra, pero en un empleo de otro oficio", la_mejor(lineas))
    if motivo := sin_su_especialidad(cita, vividas):
        return Fallo("dudoso", motivo, la_mejor(vividas))
    if pedidos:
        return _contar(pedidos, vividas, perfil, con_tema)
    return Fallo("cumplido", "el CV muestra esa experiencia", la_mejor(vividas, nombres_de(cita)))


def _margen(pedidos: int, empleos: Sequence[Empleo]) -> int:
    """Lo que se puede quedar corto sin que sea un no: una quinta parte, o un año si el CV no da meses."""
    return pedidos // 5 if all(empleo.periodo.exacto for empleo in empleos) else max(12, pedidos // 5)


def _del_tema(cita: Trozo, perfil: Perfil) -> list[Linea] | Fallo:
    if nombres := lo_pedido(cita):
        return perfil.con("habilidad", *nombres) or ausente(nombres, cita, perfil)
    parecida = la_mejor(perfil.con("raiz", *cita.raices()))
    return con_sus_palabras(cita, perfil) or Fallo("dudoso", "ningún empleo parece de ese tipo", parecida)


def _del_oficio(puesto: Trozo, perfil: Perfil) -> list[Linea] | Fallo:
    """Haber usado Python una vez no hace programador a nadie: la línea ha de nombrar el oficio."""
    oficios = areas(nombres_de(puesto)) or nombres_de(puesto)
    lineas = perfil.con("habilidad", *oficios)
    lineas = [x for x in lineas if oficios & (x.nombradas | con_implicadas(areas(x.nombradas)))]
    if de_otro_sector(oficios, perfil.habilidades):
        return Fallo("falta", "los empleos del CV son de otro oficio")
    motivo = "ningún empleo parece de ese tipo" if puesto.palabras else "la oferta no dice de qué oficio"
    return (lineas if oficios else con_sus_palabras(puesto, perfil)) or Fallo("dudoso", motivo)


def _contar(pedidos: int, lineas: list[Linea], perfil: Perfil, con_tema: bool) -> Fallo:
    fechadas = [linea for linea in lineas if linea in perfil.empleo_de]
    empleos = list(dict.fromkeys(perfil.empleo_de[linea] for linea in fechadas))
    declarados, donde = max((duracion(linea.trozo) or 0, linea.cita) for linea in lineas)
    if declarados >= pedidos > meses_de(empleos) or (not empleos and 0 < 5 * declarados < 4 * pedidos):
        motivo = f"el CV declara {en_palabras(declarados)}"
        return Fallo("cumplido" if declarados >= pedidos else "falta", motivo, donde)
    if not empleos:
        return Fallo("dudoso", "el CV lo nombra, pero sin fechas que contar", la_mejor(lineas))
    # Lo que también figura fuera de los empleos pudo usarse en otros que no lo detallan.
    techo = meses_de(empleos) if con_tema and fechadas == lineas else perfil.meses
    return _sumar(pedidos, empleos, techo, fechadas[0].cita)


def _sumar(pedidos: int, empleos: Sequence[Empleo], techo: int, evidencia: str | None) -> Fallo:
    if not (meses := meses_de(empleos)):
        return Fallo("falta", "ningún empleo del CV es de ese tipo")
    motivo = f"el CV suma {en_palabras(meses)} y piden {en_palabras(pedidos)}"
    if meses >= pedidos:
        return Fallo("cumplido", motivo, evidencia)
    return Fallo("dudoso" if techo + _margen(pedidos, empleos) >= pedidos else "falta", motivo, evidencia)
