"""El bucle contra un modelo de verdad. Comprueba la estructura de lo que pasa, nunca las palabras."""

import os
import sys

from agente.empleo import HERRAMIENTAS, Expediente
from agente.empleo.candidatura import PETICION
from agente.interfaces import mostrar
from agente.interfaces.conexion import probar
from agente.modelo import Cliente, vivo
from agente.motor import Actua, Agente, Limites, Observa, Piensa
from taller.errores import SinDescarga, atender
from taller.modelo.servir import Receta, servir
from taller.servidores import puerto_libre

LIMITES = Limites(turnos=6, segundos=1200, respuesta=120)


def probar_el_bucle(cliente: Cliente) -> None:
    expediente = Expediente.de_muestra(con_modelo=False)
    estado = Agente(cliente, HERRAMIENTAS[:3], expediente, limites=LIMITES).correr(PETICION, ver=mostrar)
    turnos = [evento for evento in estado.traza if isinstance(evento, Piensa)]
    llamadas = [evento.herramienta for evento in estado.traza if isinstance(evento, Actua)]
    resultados = [evento for evento in estado.traza if isinstance(evento, Observa)]
    pedidas = [llamada["id"] for mensaje in estado.mensajes for llamada in mensaje.get("tool_calls", [])]
    atendidas = [mensaje["tool_call_id"] for mensaje in estado.mensajes if mensaje["role"] == "tool"]

    assert estado.fin and estado.fin.motivo not in ("error", "tiempo"), f"acabó así: {estado.fin}"
    assert len(turnos) >= 2, "el modelo no llegó a leer ningún resultado"
    assert any(resultado.ok for resultado in resultados), "ninguna llamada salió bien"
    assert llamadas == [resultado.herramienta for resultado in resultados], "hay llamadas sin resultado"
    assert atendidas == pedidas[: len(atendidas)], "los resultados no casan con sus llamadas"
    assert "o1" in expediente.analisis, "la oferta se quedó sin analizar"
    assert 0 < turnos[0].tokens_entrada < turnos[-1].tokens_entrada, "el hilo no crece de un turno a otro"


def probar_la_conexion(cliente: Cliente) -> None:
    pruebas = list(probar(cliente))
    print(*pruebas, sep="\n")
    # La segunda depende de que el modelo repita un número, y las herramientas ya las prueba el bucle.
    assert pruebas[0].bien and pruebas[2].bien, "el modelo no conversa, o no da salida tipada"


def main() -> int:
    receta = Receta.del_curso(pequeno=True)
    os.environ.update(AGENTE_ESPERA="1200", AGENTE_RAZONAMIENTO="", AGENTE_API="")
    try:
        with servir(receta, puerto_libre()) as (ollama, _):
            cliente = vivo(receta.nombre, clave="sin-clave", url=f"{ollama.url}/v1")
            probar_el_bucle(cliente)
            probar_la_conexion(cliente)
    except SinDescarga as error:
        raya = "!" * 100
        print(f"{raya}\nETAPA OMITIDA: EL BUCLE NO SE HA PROBADO EN VIVO.\n{error}\n{raya}", file=sys.stderr)
        return 0
    print("El bucle y la prueba de conexión funcionan en vivo.")
    return 0


if __name__ == "__main__":
    raise SystemExit(atender(main))
