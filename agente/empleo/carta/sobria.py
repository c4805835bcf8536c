"""Lo que escribe el código: el sobre de toda carta y, si no hay modelo, también su cuerpo."""

import re
from collections.abc import Sequence

from agente.empleo.carta.material import Etapa, Material
from agente.empleo.carta.texto import raices, sin_gritos, tabla
from agente.empleo.reglas import Perfil, nombrados_en
from agente.empleo.tipos import Cotejo, Oferta


def carta_sobria(oferta: Oferta, perfil: Perfil, cotejos: Sequence[Cotejo]) -> str:
    """Frases de plantilla alrededor de las palabras del CV, en la lengua de la oferta."""
    material = Material(oferta, perfil, cotejos)
    lengua, titulo = material.lengua, material.titulo()
    sin_traducir = lengua == perfil.lengua  # de un CV en otra lengua solo se toman nombres
    etapas = [etapa if sin_traducir else etapa._replace(tareas=[]) for etapa in material.etapas()]
    trayectoria = [_empleo(lengua, etapa, primero=not n) for n, etapa in enumerate(etapas)]
    if not etapas and sin_traducir:
        trayectoria = [_lista(lengua, "citas", [f"«{frase}»" for frase in material.sueltas()])]
    if sin_traducir and (resumen := material.resumen()):
        trayectoria.insert(0, _frase(lengua, "resumen", resumen=_minuscula(resumen)))
    demas = [
        _lista(lengua, "habilidades", material.herramientas()),
        _frase(lengua, "titulo", titulo=titulo) if titulo else "",
        _lista(lengua, "idiomas", [_idioma(lengua, *idioma) for idioma in material.idiomas()]),
        _lista(lengua, "permiso", list(map(_minuscula, material.permisos()))) if sin_traducir else "",
    ]
    parrafos = [" ".join(filter(None, frases)) for frases in (trayectoria, demas)]
    return con_sobre("\n\n".join(filter(None, parrafos)) or _frase(lengua, "otro_perfil"), material)


def con_sobre(cuerpo: str, material: Material) -> str:
    """Pone a un cuerpo el saludo, el puesto al que se opta, el cierre y la firma."""
    lengua, puesto, empresa = material.lengua, material.puesto, material.empresa
    # Un titular largo («Gran convocatoria de mozos en Getafe») no es el nombre de un puesto: se cita.
    es_titular = len(raices(puesto)) > 4
    apertura = "apertura_con_titular" if es_titular else "apertura" if puesto else "apertura_sin_puesto"
    parrafos = [
        _frase(lengua, "saludo_a" if empresa else "saludo", empresa=empresa),
        _frase(lengua, apertura, puesto=puesto),
        cuerpo,
        _frase(lengua, "cierre"),
        f"{_frase(lengua, 'despedida')}\n{sin_gritos(material.perfil.nombre, nombre_propio=True)}",
    ]
    return "\n\n".join(parrafos).strip()


def _empleo(lengua: str, etapa: Etapa, *, primero: bool) -> str:
    claves = ("empleo_pasado", "empleo_actual") if primero else ("empleo_anterior", "empleo_simultaneo")
    cargo = etapa.cargo if lengua == "en" else _minuscula(etapa.cargo)
    texto = _frase(lengua, claves[etapa.actual], cargo=cargo)
    if etapa.empresa:
        texto = _frase(lengua, "en_empresa", empleo=texto, empresa=etapa.empresa)
    tareas = [_minuscula(tarea) for tarea in etapa.tareas]
    logros = [tarea for tarea in tareas if re.match(rf"(?:{tabla(lengua)['verbo']}) ", tarea)]
    otras = "; ".join(tarea for tarea in tareas if tarea not in logros)
    if logros and not otras:
        texto = _frase(lengua, "con_logro", empleo=texto, logro=logros.pop(0))
    elif otras and not primero:
        texto, otras = _frase(lengua, "con_tareas", empleo=texto, lista=otras), ""
    frases = [f"{texto.rstrip('.')}.", *([_frase(lengua, "tareas", lista=otras)] if otras else [])]
    return " ".join([*frases, *(_frase(lengua, "otro_logro", logro=logro) for logro in logros)])


def _idioma(lengua: str, idioma: str, nivel: str) -> str:
    clave = "idioma_nativo" if nivel == "nativo" else "idioma_con_nivel"
    return _frase(lengua, clave, idioma=idioma, nivel=nivel) if nivel else idioma


def _frase(lengua: str, clave: str, **huecos: str) -> str:
    plantilla: str = tabla(lengua)["frases"][clave]
    for hueco, valor in huecos.items():
        if lengua == "ca" and re.match("(?i)h?[aeiouàèéíòóú]", valor):
            plantilla = plantilla.replace(f"de {{{hueco}}}", f"d'{{{hueco}}}")
        if lengua == "en" and re.match("(?i)[aeio]", valor):
            plantilla = plantilla.replace(f" a {{{hueco}}}", f" an {{{hueco}}}")
    return plantilla.format(**huecos)


def _lista(lengua: str, clave: str, cosas: list[str]) -> str:
    if not cosas:
        return ""
    y = "e" if lengua == "es" and re.match("(?i)h?i(?![ae])", cosas[-1]) else _frase(lengua, "conjuncion")
    return _frase(lengua, clave, lista=f" {y} ".join(filter(None, [", ".join(cosas[:-1]), cosas[-1]])))


def _minuscula(texto: str) -> str:
    """Baja la inicial, salvo en una sigla, una herramienta o un nombre como «Data Analyst»."""
    herramienta = any(n.tipo == "herramienta" and texto.startswith(n.cita) for n in nombrados_en(texto))
    if herramienta or not texto[1:2].islower() or (texto.istitle() and re.search(r" \w{3}", texto)):
        return texto
    return texto[:1].lower() + texto[1:]
