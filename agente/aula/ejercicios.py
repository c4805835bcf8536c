"""Corregir un ejercicio por lo que hace, y explicar por qué falla."""

from importlib import import_module

from agente.aula._testigo import SinFin, Testigo, ultima_linea
from agente.interfaces import escribir


class Incorrecto(Exception):
    """Lo que un corrector le explica a quien se ha equivocado."""


def exigir(condicion: object, explicacion: str) -> None:
    if not condicion:
        raise Incorrecto(explicacion)


def comprobar(ejercicio: str, *respuestas: object) -> None:
    """Corrige, por ejemplo, el «04.1» con `ejercicio_1` de `lecciones/l04.py`. Nunca detiene el cuaderno."""
    veredicto, explicacion = _corregir(ejercicio, *respuestas)
    escribir(f"Ejercicio {ejercicio}: {veredicto}. {explicacion}")


def _corregir(ejercicio: str, *respuestas: object) -> tuple[str, str]:
    leccion, numero = ejercicio.split(".")
    corrector = getattr(import_module(f"agente.aula.lecciones.l{leccion}"), f"ejercicio_{numero}")
    if any(respuesta is ... for respuesta in respuestas):
        return "pendiente", ""
    testigo = Testigo()
    try:
        with testigo:
            return "correcto", corrector(*respuestas) or ""
    except NotImplementedError:
        return "pendiente", ""
    except Incorrecto as fallo:
        return "todavía no", str(fallo)
    except SinFin:
        return "todavía no", f"{testigo.llamada} no termina: revisa cuándo debe parar tu bucle."
    except (Exception, SystemExit) as error:
        return "todavía no", _explicar(error, testigo)


def _explicar(error: BaseException, testigo: Testigo) -> str:
    """Un error que el corrector no esperaba: de quién es, y con qué datos se llegó a él."""
    causa = f"{type(error).__name__}: {error}"
    if (linea := ultima_linea(error)) is not None:
        donde = f"\nEn la línea: {linea}" if linea else ""
        return f"Al probar {testigo.llamada or 'tu respuesta'}, tu código lanza {causa}{donde}"
    visto = f" Lo último que probó fue {testigo.llamada}, que dio {testigo.valor}." if testigo.llamada else ""
    return (
        f"Tu respuesta no tiene la forma que el corrector espera.{visto} Compara con el enunciado "
        f"los nombres, los parámetros y lo que debe devolver.\nDetalle: {causa}"
    )
