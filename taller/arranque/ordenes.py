"""Las órdenes de `curso.py` y sus opciones. Se leen antes de instalar nada: solo biblioteca estándar."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

try:
    from agente.interfaces.cli import Analizador
except Exception:  # quien rompe el paquete trasteando tiene que poder abrir el curso para arreglarlo
    Analizador = ArgumentParser  # type: ignore[assignment, misc]


def analizar(argumentos: Sequence[str]) -> Namespace:
    """Sin orden, `abrir`."""
    if not argumentos or (argumentos[0].startswith("-") and argumentos[0] not in ("-h", "--help")):
        argumentos = ["abrir", *argumentos]
    if argumentos[0] == "agente":  # sus opciones las entiende ella
        return Namespace(orden="agente", resto=list(argumentos[1:]))
    return _analizador().parse_args(argumentos)


def puerto(texto: str) -> int:
    if not 0 < int(texto) < 65536:
        raise ValueError(texto)
    return int(texto)


def _analizador() -> ArgumentParser:
    analizador = Analizador(prog="python curso.py", description="Prepara el curso y, sin orden, lo abre.")
    ordenes = analizador.add_subparsers(title="órdenes", dest="orden", metavar="ORDEN", required=True)

    def orden(nombre: str, ayuda: str, *, lecciones: bool = False) -> ArgumentParser:
        nueva: ArgumentParser = ordenes.add_parser(nombre, help=ayuda, description=ayuda)
        if lecciones:
            nueva.add_argument("lecciones", nargs="*", metavar="NN", help="solo estas lecciones")
        return nueva

    abrir = orden("abrir", "abre JupyterLab en una lección")
    abrir.add_argument("leccion", nargs="?", default="01", metavar="NN", help="si no la indicas, la 01")
    abrir.add_argument("--puerto", type=puerto, metavar="N", help="el puerto de JupyterLab")
    abrir.add_argument("--sin-navegador", action="store_true", help="solo escribe la dirección")
    orden("preparar", "solo instala lo que falte")
    orden("agente", "la orden agente, sin activar el entorno: python curso.py agente demo")
    probar = orden("probar", "pasa las pruebas del proyecto, o todas las de unas lecciones", lecciones=True)
    probar.add_argument("--lentas", action="store_true", help="solo los barridos largos, que si no se omiten")

    modelo = orden("modelo", "descarga el modelo del curso y lo sirve con Ollama")
    modelo.add_argument("--pequeno", action="store_true", help="el de 1700 millones, en vez del de 3000")
    modelo.add_argument("--puerto", type=puerto, metavar="N", help="si el habitual está ocupado")

    validar = orden("validar", "ejecuta las lecciones y resume tiempo, tokens y ejercicios", lecciones=True)
    validar.add_argument("--vivo", action="store_true", help="con el modelo configurado; puede costar dinero")
    validar.add_argument(
        "--copia", type=Path, metavar="CARPETA", help="ejecuta los cuadernos de otra persona"
    )
    validar.add_argument("--guardar", type=Path, metavar="CARPETA", help="deja ahí los cuadernos ejecutados")
    validar.add_argument(
        "--entregas", type=Path, metavar="CARPETA", help="corrige a toda una clase: una carpeta o un .zip"
    )
    validar.add_argument("--csv", type=Path, metavar="ARCHIVO", help="la tabla de --entregas (avance.csv)")
    validar.add_argument(
        "--nivel", type=int, metavar="N", help="hondura de las personas en --entregas: 2 si van por grupos"
    )
    validar.add_argument("--plazo", type=int, metavar="S", help="segundos por celda: 120, o 1800 con --vivo")
    validar.add_argument("--json", action="store_true", help="una línea de JSON por lección")
    validar.add_argument(
        "-p", action="append", default=[], metavar="NOMBRE=VALOR", help="cambia un parámetro de la lección"
    )

    exportar = orden("exportar", "copia el curso sin las soluciones, para repartirlo")
    exportar.add_argument("destino", type=Path, metavar="DESTINO", help="una carpeta nueva, o un .zip")

    orden("mutar", "prueba los correctores con mutantes de cada solución", lecciones=True)
    orden("ejecutar", "renueva las salidas guardadas, con las grabaciones", lecciones=True)
    grabar = orden("grabar", "graba las respuestas del modelo configurado")
    grabar.add_argument("lecciones", nargs="+", metavar="NN", help="lecciones, demo o bascula")
    grabar.add_argument("--nuevas", action="store_true", help="conserva lo grabado y pide solo lo que falta")

    orden("libro", "construye el libro en _build/html")
    orden("capturas", "fotografía los widgets en un JupyterLab de verdad", lecciones=True)
    enlaces = orden("enlaces", "escribe en el README los enlaces de Binder")
    enlaces.add_argument("url", nargs="?", metavar="URL", help="si no, CURSO_REPOSITORIO o el remoto de git")
    return analizador
