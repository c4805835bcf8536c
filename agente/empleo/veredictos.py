"""El modelo propone, el código verifica: qué requisitos cumple un CV, y cuál es el encaje."""

from collections.abc import Sequence
from typing import Any, Literal

from agente.empleo.encaje import contradiccion, valorar
from agente.empleo.juez import Cerrado, citar, documentos, pedir_tipado
from agente.empleo.reglas import Perfil
from agente.empleo.reglas.lexico.fechas import duracion, periodo, sumar
from agente.empleo.reglas.lexico.idiomas import CONJUNCION
from agente.empleo.reglas.lexico.texto import DISYUNCION, Trozo, raices
from agente.empleo.reglas.veredictos.cotejo import meses_pedidos
from agente.empleo.resultados import Valoracion
from agente.empleo.tipos import Cotejo, Descarte, Encaje, Oferta, Requisito, Veredicto
from agente.motor import Contexto

SOPESAR = """Sopesa un CV frente a una oferta, como quien selecciona personal y conoce el oficio.
Da un dictamen por cada requisito numerado:
- citas: de cero a tres fragmentos del CV en que te apoyas, literales. Un «cumplido» necesita alguno.
- periodos: si pide un tiempo de experiencia, las fechas de cada empleo que cuenta para eso, copiadas del CV \
(«marzo 2022 - actualidad»). El programa las suma. Si no dice experiencia en qué, es en el trabajo ofrecido.
- motivo: pocas palabras, en español.
- veredicto: «cumplido» si el CV lo muestra, aunque sea con otras palabras, con un título superior o \
equivalente, o con una de las alternativas. «falta» si está claro que no: el CV lo desmiente, o no lo \
muestra y quien lo tuviera lo habría puesto. «dudoso» si hay algo cercano o parcial, o es de lo que un CV \
suele callar. Un «falta» equivocado hace perder una buena oferta: ante la duda, «dudoso».
Después, el motivo del encaje, en una frase en español dirigida a la persona, y el encaje. Para el encaje \
cuentan los obligatorios, y más los centrales del puesto. El lugar y el país no cuentan.
- alto: cumple la mayoría y no le falta ninguno. Una duda entre varios cumplidos no lo impide.
- medio: cumple una buena parte, pero le falta alguno o hay tantas dudas como cumplidos.
- bajo: le faltan la mitad o más, o le falta lo central y no tiene nada parecido, o es de otro oficio."""


class Dictamen(Cerrado):
    requisito: int
    citas: list[str]
    periodos: list[str]
    motivo: str
    veredicto: Veredicto


class Juicio(Cerrado):
    dictamenes: list[Dictamen]
    motivo: str
    encaje: Literal["alto", "medio", "bajo"]


def proponer_valoracion(
    ctx: Contexto[Any], oferta: Oferta, requisitos: Sequence[Requisito], perfil: Perfil
) -> Valoracion:
    """Una petición, con los dos textos enteros. En lo que el modelo no sostenga deciden las reglas."""
    base = valorar(oferta, requisitos, perfil)
    if not requisitos:
        return base
    lista = "\n".join(
        f"{n}. ({'obligatorio' if r.obligatorio else 'se valora'}) {' '.join(r.cita.split())}"
        for n, r in enumerate(requisitos, 1)
    )
    texto = f"{documentos(oferta.texto, perfil.texto, perfil.hoy)}\n\nREQUISITOS\n{lista}"
    juicio = pedir_tipado(ctx, Juicio, SOPESAR, texto, 400 + 250 * len(requisitos))
    if isinstance(juicio, Descarte):
        return base.model_copy(update={"descartes": [juicio]})
    dictamenes, cotejos, descartes = {d.requisito: d for d in juicio.dictamenes}, [], []
    for n, de_reglas in enumerate(base.requisitos, 1):
        cotejo = _verificar(dictamenes[n], de_reglas, perfil) if n in dictamenes else de_reglas
        if n in dictamenes and cotejo.veredicto != dictamenes[n].veredicto:
            propuesta = f"{cotejo.cita}: {dictamenes[n].veredicto}"
            descartes.append(Descarte(propuesta=propuesta, motivo=cotejo.motivo))
        cotejos.append(cotejo)
    encaje: Encaje = juicio.encaje
    motivo = f"Según el modelo: {' '.join(juicio.motivo.split())}" if juicio.motivo.strip() else ""
    if choque := contradiccion(encaje, cotejos):
        descartes.append(Descarte(propuesta=f"encaje {encaje}", motivo=choque[1]))
        encaje, motivo = choque[0], ""
    return Valoracion(
        encaje=encaje, requisitos=cotejos, motivo=motivo, parecido=base.parecido, descartes=descartes
    )


def _verificar(dictamen: Dictamen, de_reglas: Cotejo, perfil: Perfil) -> Cotejo:
    """El código tiene la última palabra en tres cosas: los niveles de idioma, las citas y las sumas."""
    if de_reglas.idiomas and de_reglas.probado:
        if dictamen.veredicto == de_reglas.veredicto or _solo_pide_un_nivel(de_reglas):
            return de_reglas
        return _enmendar(de_reglas, "dudoso", f"{de_reglas.motivo}, pero el requisito dice algo más")
    citas = list(dict.fromkeys(filter(None, (_del_cv(cita, perfil) for cita in dictamen.citas))))
    cotejo = de_reglas.model_copy(update={"decide": "modelo", "probado": False})
    cotejo.veredicto, cotejo.motivo = dictamen.veredicto, " ".join(dictamen.motivo.split())
    cotejo.evidencia, cotejo.mas_evidencia = next(iter(citas), None), citas[1:]
    if cotejo.veredicto == "cumplido" and not citas:
        return _enmendar(cotejo, "dudoso", "el modelo lo da por cumplido, pero no cita nada del CV")
    pedidos = meses_pedidos(cotejo)
    return _contar(cotejo, pedidos, dictamen.periodos, perfil) if pedidos else cotejo


def _solo_pide_un_nivel(cotejo: Cotejo) -> bool:
    """La escala no zanja «B2 hablado y C1 escrito» ni «C1 o haber vivido fuera»."""
    cita = Trozo.de(cotejo.cita)
    otras = (x for x in cita.partir(DISYUNCION) if not x.hay("idiomas.nombres", "marcas.abiertas"))
    varios = sum(x.hay("idiomas.niveles") for x in cita.partir(CONJUNCION)) > len(cotejo.idiomas)
    return not varios and all(len(raices(otra)) < 2 for otra in otras)


def _contar(cotejo: Cotejo, pedidos: int, fechas: list[str], perfil: Perfil) -> Cotejo:
    """Qué empleos cuentan lo dice el modelo; cuánto suman, el código, si sabe leer todas sus fechas."""
    cumple = cotejo.veredicto == "cumplido"
    if cumple and not all(citar(fecha, perfil.texto) for fecha in fechas):
        return _enmendar(cotejo, "dudoso", "el modelo cuenta unas fechas que no están en el CV")
    citadas = [Trozo.de(cita) for cita in [cotejo.evidencia or "", *cotejo.mas_evidencia]]
    if any(duracion(cita) >= pedidos for cita in citadas):  # el CV lo declara: «seis años en…»
        return cotejo
    if cumple and not fechas:
        return _enmendar(cotejo, "dudoso", "el modelo lo da por cumplido, pero no dice con qué fechas")
    periodos = [suyo for fecha in fechas if (suyo := periodo(Trozo.de(fecha), perfil.hoy))]
    if not periodos or len(periodos) < len(fechas):
        return cotejo
    veredicto, cuenta = sumar(periodos, pedidos)
    if cumple and veredicto != "cumplido":
        return _enmendar(cotejo, veredicto, cuenta)
    if cotejo.veredicto == "falta" and veredicto == "cumplido":
        return _enmendar(cotejo, "dudoso", f"el modelo dice que falta, pero {cuenta}")
    return cotejo.model_copy(update={"motivo": f"{cotejo.motivo.rstrip('.')}; {cuenta}".lstrip("; ")})


def _enmendar(cotejo: Cotejo, veredicto: Veredicto, motivo: str) -> Cotejo:
    cambios = {"veredicto": veredicto, "motivo": motivo, "decide": "reglas", "probado": False}
    return cotejo.model_copy(update=cambios)


def _del_cv(cita: str, perfil: Perfil) -> str:
    """La línea entera, si la cita cabe en una: así se ve también lo que el modelo recortó."""
    return next((linea for linea in perfil.lineas if citar(cita, linea)), "") or citar(cita, perfil.texto)
