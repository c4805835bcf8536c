"""El informe de una oferta y el perfil de un CV, como texto."""

from typing import TextIO

from agente.empleo import Informe
from agente.empleo.carta.texto import tabla as frases
from agente.empleo.reglas import Perfil
from agente.empleo.reglas.lexico.credenciales import permisos
from agente.empleo.reglas.lexico.fechas import en_palabras, meses_de
from agente.empleo.reglas.lexico.negacion import afirmados_en
from agente.empleo.tipos import Idioma
from agente.interfaces.terminal import escribir, tabla
from agente.interfaces.texto import abreviar, inofensivo
from agente.interfaces.texto_oferta import autoria, porque, titular


def mostrar_informe(informe: Informe, salida: TextIO | None = None, *, ajustar_carta: bool = True) -> None:
    """El encaje, la tabla de veredictos, lo que se le descartó al modelo y la carta.

    Sin `ajustar_carta`, cada párrafo va en una línea, listo para pegarlo en un correo.
    """
    escribir(f"\n{informe.puesto or 'Oferta'} · fuente: {informe.etiqueta}\n{titular(informe)}\n", salida)
    for aviso in informe.avisos:
        escribir(f"{aviso}\n", salida, rotulo="Aviso: ")
    if informe.requisitos:
        filas = [
            (r.cita, "obligatorio" if r.obligatorio else "deseable", r.veredicto, porque(r), r.origen)
            for r in informe.requisitos
        ]
        tabla(("Requisito", "Tipo", "Veredicto", "En el CV", "Origen"), filas, salida)
    if informe.descartes:
        escribir("\nPropuestas del modelo que el código descartó:", salida)
        for descarte in informe.descartes:
            cita = f"«{abreviar(descarte.propuesta, 60)}»: " if descarte.propuesta else ""
            escribir(cita + abreviar(descarte.motivo, 200), salida, rotulo="- ")
    if informe.carta:
        escribir(f"\nCarta ({autoria(informe)}). Léela antes de enviarla.\n", salida)
        if ajustar_carta:
            escribir(informe.carta, salida)
        else:
            print(inofensivo(informe.carta), file=salida, flush=True)
    elif informe.encaje:
        escribir("\nSin carta: la ejecución acabó antes de redactarla.", salida)


def mostrar_perfil(perfil: Perfil, salida: TextIO | None = None) -> None:
    """Lo que las reglas han entendido de un CV, para que quien lo escribió vea qué se les escapa."""
    filas = [("Nombre", perfil.nombre or "no lo encuentro: las cartas llevarán un hueco para la firma")]
    filas += [
        ("Empleo", f"{abreviar(e.titulo, 100)} · {en_palabras(meses_de([e.periodo]))}")
        for e in perfil.empleos
    ]
    total = f"{en_palabras(perfil.meses)}, sin contar dos veces los solapes"
    filas += [("Experiencia", total if perfil.empleos else "no encuentro ningún empleo con fechas")]
    suyos = [permiso.cita for linea in perfil.leidas for permiso in afirmados_en(linea.trozo, permisos)]
    listas = {
        "Estudios": perfil.estudios,
        "Idiomas": [_idioma(idioma) for idioma in perfil.idiomas.values()],
        "Permisos": [", ".join(dict.fromkeys(suyos))],
        "Habilidades": [", ".join(sorted(perfil.habilidades, key=str.lower))],
    }
    filas += [(dato, "\n".join(valores) or "no encuentro nada") for dato, valores in listas.items()]
    tabla(("Dato", "Cómo se ha leído"), filas, salida)
    escribir(
        "\nLas habilidades son las del vocabulario, con las que implican; el resto se busca en el texto.",
        salida,
    )


def _idioma(idioma: Idioma) -> str:
    nombre = frases("es")["idiomas"].get(idioma.codigo, idioma.codigo)
    return f"{nombre}: {idioma.nivel or 'sin nivel'}" + " (deducido de una palabra)" * idioma.inferido
