"""Los mensajes que piden la carta a un modelo."""

from collections.abc import Sequence

from agente.empleo.carta.texto import tabla
from agente.empleo.reglas import Perfil, lengua_de
from agente.empleo.tipos import Cotejo, Oferta


def encargo_del_cuerpo(oferta: Oferta, perfil: Perfil, cotejos: Sequence[Cotejo]) -> list[dict[str, str]]:
    """El CV entero y, de la oferta, solo el puesto y lo que se cumple: nada le sugiere lo que falta."""
    estilo, lengua = tabla("estilo"), tabla(lengua_de(oferta.texto))["nombre"]
    reglas = [
        f"Escribe en {lengua} el cuerpo de mi carta de presentación: uno o dos párrafos, "
        f"de {estilo['palabras']['objetivo']} palabras como mucho en total.",
        "Sin saludo, despedida ni firma, y sin decir a qué puesto opto: eso ya está escrito.",
        "Elige de mi CV lo que más sirva para ese puesto, y di en qué empleo lo hice.",
        *map(str, estilo["reglas"] or []),
        "Usa solo mi CV: no añadas habilidades, logros, títulos, empresas ni cifras.",
    ]
    cumplidos = [" ".join(cotejo.cita.split()) for cotejo in cotejos if cotejo.veredicto == "cumplido"]
    datos = [
        f"Hoy es {perfil.hoy}. Opto al puesto de: {oferta.puesto or 'no consta'}",
        f"Lo que piden y mi CV cubre, a su manera: {'; '.join(cumplidos) or 'no consta'}",
        f"\nCV\n{perfil.texto}",
    ]
    return [{"role": "system", "content": "\n".join(reglas)}, {"role": "user", "content": "\n".join(datos)}]
