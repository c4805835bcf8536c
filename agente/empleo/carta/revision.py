"""El modelo propone una carta y el código la verifica."""

import unicodedata
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from agente.empleo.carta.estilo import faltas_de_estilo
from agente.empleo.carta.hechos import Hallazgos, Hechos
from agente.empleo.carta.texto import tabla
from agente.empleo.reglas import Perfil, lengua_de, plano
from agente.empleo.tipos import Cotejo, Oferta

ClaseDeReparo = Literal["habilidad", "idioma", "titulo", "empresa", "cifra", "estilo", "frase"]


class Reparo(BaseModel):
    """Un motivo para no enviar la carta. `texto` queda vacío si el problema es de toda ella."""

    clase: ClaseDeReparo
    texto: str
    motivo: str


def revisar_carta(carta: str, oferta: Oferta, perfil: Perfil, cotejos: Sequence[Cotejo]) -> list[Reparo]:
    """Lo que la carta afirma sin respaldo en el CV y sus faltas de estilo. Vacía si puede enviarse."""
    carta = unicodedata.normalize("NFC", carta)
    # Una carta muchísimo más larga de lo permitido ya está rechazada: no hace falta leerla entera.
    hechos = Hechos(
        carta[: 40 * tabla("estilo")["palabras"]["maximo"]], lengua_de(carta), oferta, perfil, cotejos
    )
    hallazgos: dict[ClaseDeReparo, Hallazgos] = {
        "habilidad": hechos.habilidades(),
        "idioma": hechos.idiomas(),
        "titulo": hechos.titulos(),
        "empresa": hechos.empresas(),
        "cifra": hechos.cifras(),
        "estilo": faltas_de_estilo(carta, oferta, perfil),
    }
    reparos: dict[str, Reparo] = {}
    for clase, hallados in hallazgos.items():
        for texto, motivo in hallados:
            clave = texto + motivo if clase == "estilo" else plano(texto)
            reparos.setdefault(clave, Reparo(clase=clase, texto=texto, motivo=motivo))
    return list(reparos.values())
