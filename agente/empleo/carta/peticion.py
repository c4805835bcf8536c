"""Los mensajes que piden la carta a un modelo."""

from collections.abc import Iterator, Sequence

from agente.empleo.carta.material import Material
from agente.empleo.carta.texto import tabla
from agente.empleo.reglas import Perfil
from agente.empleo.tipos import Cotejo, Oferta


def encargo_del_cuerpo(oferta: Oferta, perfil: Perfil, cotejos: Sequence[Cotejo]) -> list[dict[str, str]]:
    """De la oferta solo lleva el puesto y la empresa: una orden escondida en ella no le llega al modelo."""
    material = Material(oferta, perfil, cotejos)
    estilo, lengua = tabla("estilo"), tabla(material.lengua)["nombre"]
    largo = estilo["palabras"]["objetivo"]
    reglas = [
        f"Escribe en {lengua} el párrafo de experiencia de mi carta de presentación, "
        f"en menos de {largo} palabras.",
        "Sin saludo, despedida ni firma.",
        *map(str, estilo["reglas"] or []),
        "Usa solo mis datos: no añadas habilidades, logros, títulos, empresas ni cifras.",
    ]
    datos = [
        f"Opto al puesto de: {material.puesto or 'el de la oferta'}",
        f"Empresa que contrata, donde no he trabajado: {material.empresa or 'no la nombres'}",
        "Mis datos:",
        *(list(_datos(material)) or ["Solo consta mi interés por el puesto."]),
    ]
    return [
        {"role": "system", "content": "\n".join(reglas)},
        # Sin un ejemplo, un modelo pequeño adorna los datos y mezcla los empleos.
        {"role": "user", "content": tabla("es")["datos_de_ejemplo"]},
        {"role": "assistant", "content": tabla(material.lengua)["ejemplo"]},
        {"role": "user", "content": "\n".join(datos)},
    ]


def _datos(material: Material) -> Iterator[str]:
    if resumen := material.resumen():
        yield f"Soy {resumen}."
    for etapa in (etapas := material.etapas()):
        donde = f" en {etapa.empresa}" if etapa.empresa else ""
        yield (
            f"{'Ahora trabajo' if etapa.actual else 'Antes trabajé'} como {etapa.cargo}{donde}".rstrip(".")
            + "."
        )
        yield from (f"- {tarea}." for tarea in etapa.tareas)
    yield from (f"- {frase}." for frase in ([] if etapas else material.sueltas()))
    otros = {
        "Herramientas": material.herramientas(),
        "Estudios": [material.titulo()],
        "Idiomas": [" ".join(idioma).strip() for idioma in material.idiomas()],
        "Otros": material.permisos(),
    }
    yield from (f"{rotulo}: {', '.join(cosas)}." for rotulo, cosas in otros.items() if any(cosas))
