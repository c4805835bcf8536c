"""`agente cv`: lo que las reglas han entendido de un CV, para que quien lo escribió vea qué se les escapa."""

from argparse import ArgumentParser, Namespace

from agente.empleo.carta.texto import tabla as frases
from agente.empleo.reglas import Perfil, leer_perfil
from agente.empleo.reglas.lexico.credenciales import permisos
from agente.empleo.reglas.lexico.fechas import en_palabras, meses_de
from agente.empleo.reglas.lexico.negacion import afirmados_en
from agente.empleo.tipos import Idioma
from agente.interfaces.ordenes.oferta import FORMATOS, leer_cv
from agente.interfaces.terminal import escribir, tabla
from agente.interfaces.texto import abreviar, inofensivo


def configurar(orden: ArgumentParser) -> None:
    orden.add_argument("cv", metavar="ARCHIVO", help=FORMATOS)
    orden.add_argument("--texto", action="store_true", help="solo el texto que se ha sacado del archivo")


def ejecutar(argumentos: Namespace) -> int:
    if argumentos.texto:
        print(inofensivo(leer_cv(argumentos.cv)))
    else:
        _mostrar(leer_perfil(leer_cv(argumentos.cv)))
    return 0


def _mostrar(perfil: Perfil) -> None:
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
    tabla(("Dato", "Cómo se ha leído"), filas)
    escribir(
        "\nLas habilidades son las del vocabulario, con las que implican; el resto se busca en el texto."
    )


def _idioma(idioma: Idioma) -> str:
    nombre = frases("es")["idiomas"].get(idioma.codigo, idioma.codigo)
    return f"{nombre}: {idioma.nivel or 'sin nivel'}" + " (deducido de una palabra)" * idioma.inferido
