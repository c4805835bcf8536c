"""`agente bascula`."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from agente._errores import EntradaInvalida
from agente._rutas import carpeta_personal, reservar_archivo, ruta_de_datos
from agente.interfaces.terminal import escribir, tabla

if TYPE_CHECKING:
    from agente.empleo.bascula import Caso, Comparacion, Nota, Pesada
    from agente.modelo import Cliente

_GRUPOS = {
    "ajuste": "Casos de ajuste, etiquetados por un modelo. Sirven para afinar el código: nota optimista",
    "sintetico_nuevo": "Casos sintéticos nuevos, escritos y etiquetados por un modelo sin mirar las reglas",
    "propio": "Casos propios",
}


def configurar(ordenes: Any) -> None:
    orden = ordenes.add_parser("bascula", help="evalúa el agente con casos fijos y avisa si empeora")
    orden.add_argument("--json", action="store_true", help="las notas y las medidas, en una línea de JSON")
    orden.add_argument(
        "--fuente",
        choices=("reglas", "grabacion", "vivo"),
        help="si no la indicas, vivo cuando hay un modelo configurado y reglas cuando no",
    )
    orden.add_argument("--casos", nargs="+", metavar="RUTA", help="solo estas carpetas o archivos de casos")
    orden.add_argument("--guardar", type=Path, metavar="ARCHIVO", help="guarda la pesada en un JSON nuevo")
    orden.add_argument(
        "--comparar",
        nargs="+",
        metavar="ARCHIVO",
        help="con una pesada guardada, pesa y compara con ella; con dos, compara la segunda con la primera",
    )
    orden.set_defaults(ejecutar=_bascula)


def _bascula(argumentos: Namespace) -> int:
    from agente.empleo.bascula import Pesada, comparar

    rutas = argumentos.comparar or []
    if len(rutas) > 2:
        raise EntradaInvalida("--comparar admite una pesada o dos.")
    if len(rutas) == 2 and (argumentos.fuente or argumentos.casos or argumentos.guardar):
        raise EntradaInvalida(
            "Con dos pesadas en --comparar no se pesa: quita --fuente, --casos y --guardar."
        )
    guardadas = [Pesada.cargar(ruta) for ruta in rutas]
    antes, nombre = (guardadas[0], rutas[0]) if rutas else (None, "la pesada de referencia")
    if len(guardadas) == 2:
        pesada = guardadas[1]
        _exigir_comunes(guardadas[0], {(nota.caso, nota.huella) for nota in pesada.notas})
    else:
        cliente = _cliente(argumentos.fuente)
        casos = _casos(argumentos.casos, cliente)
        if antes:
            _exigir_comunes(antes, {(caso.id, caso.huella) for caso in casos})
        elif cliente is None and not argumentos.casos:
            antes = Pesada.cargar(ruta_de_datos("bascula", "referencia.json")).sin_ciegos()
        pesada = _pesar(casos, cliente, argumentos.guardar)
    comparacion = comparar(antes, pesada if rutas else pesada.sin_ciegos()) if antes else None
    if argumentos.json:
        print(json.dumps(_como_json(pesada, comparacion)), flush=True)
    else:
        _mostrar(pesada)
    if comparacion:
        _mostrar_comparacion(comparacion, nombre, sys.stderr if argumentos.json else sys.stdout)
    return 1 if comparacion and comparacion.regresiones else 0


def _cliente(fuente: str | None) -> "Cliente | None":
    from agente.modelo import grabacion, vivo, vivo_si_hay

    if fuente is None:
        return vivo_si_hay()
    if fuente == "reglas":
        return None
    return vivo() if fuente == "vivo" else grabacion("bascula")


def _casos(rutas: list[str] | None, cliente: "Cliente | None") -> "list[Caso]":
    from agente.empleo.bascula.casos import archivos_de_casos, cargar_casos

    propios = archivos_de_casos(carpeta_personal() / "bascula")
    casos = cargar_casos(*rutas) if rutas else cargar_casos(ruta_de_datos("bascula"), *propios)
    if cliente is None or cliente.fuente != "grabacion":
        return casos
    grabados = [caso for caso in casos if caso.grabado and caso.grupo != "propio"]
    if not grabados:
        raise EntradaInvalida("Ninguno de esos casos está grabado: usa --fuente reglas o --fuente vivo.")
    escribir(f"Solo están grabados {len(grabados)} de los {len(casos)} casos; se pesan esos.", sys.stderr)
    return grabados


def _exigir_comunes(antes: "Pesada", casos: set[tuple[str, str]]) -> None:
    if not any((nota.caso, nota.huella) in casos for nota in antes.notas):
        raise EntradaInvalida(
            "Las dos pesadas no comparten ningún caso sin editar: pesa los mismos en ambas."
        )


def _pesar(casos: "list[Caso]", cliente: "Cliente | None", destino: Path | None) -> "Pesada":
    from agente.empleo.bascula import Pesada, pesar

    notas: list[Nota] = []

    def avanzar(nota: "Nota") -> None:
        notas.append(nota)
        escribir(f"[{len(notas)}/{len(casos)}] {nota.caso}: {'falla' if nota.fallos else 'bien'}", sys.stderr)

    if destino:
        reservar_archivo(destino, "--guardar")
    if cliente:
        escribir(f"Casos que pesar: {len(casos)}. Fuente: {cliente.etiqueta}.", sys.stderr)
    try:
        return pesar(casos, cliente, ver=avanzar)
    finally:  # si algo la interrumpe, lo ya pagado no se pierde
        if destino and notas:
            Pesada.de(notas, cliente).guardar(destino)
            escribir(f"Casos guardados en {destino}: {len(notas)} de {len(casos)}.", sys.stderr)
        elif destino:
            destino.unlink()


def _como_json(pesada: "Pesada", comparacion: "Comparacion | None") -> dict[str, Any]:
    from agente.empleo.bascula.medidas import CRUDAS, VERIFICADAS

    grupos = {}
    for nombre, grupo in pesada.grupos().items():
        medidas = {clave: medida.model_dump() for clave, medida in grupo.medidas().items()}
        grupos[nombre] = {
            "casos": len(grupo.notas),
            "verificado": {clave: medidas[clave] for clave in VERIFICADAS if clave in medidas},
            "modelo": {clave: medidas[clave] for clave in CRUDAS if clave in medidas},
            "tokens": grupo.tokens().model_dump(),
        }
    return pesada.model_dump() | {"grupos": grupos, "comparacion": comparacion and comparacion.model_dump()}


def _mostrar(pesada: "Pesada") -> None:
    from agente.empleo.bascula.medidas import CRUDAS, VERIFICADAS

    escribir(f"\nBáscula · fuente: {pesada.etiqueta}")
    for nombre, grupo in pesada.grupos().items():
        escribir(f"\n{_GRUPOS[nombre]} ({len(grupo.notas)}).")
        medidas = grupo.medidas()
        for titulo, rotulos in (("Resultado verificado", VERIFICADAS), ("El modelo, sin ayuda", CRUDAS)):
            if filas := [(rotulo, medidas[clave]) for clave, rotulo in rotulos.items() if clave in medidas]:
                escribir("")
                tabla((titulo, "Cifra [intervalo del 95 %]"), filas)
        if (tokens := grupo.tokens()).total:
            bajo, alto = tokens.intervalo
            escribir(
                f"\nTokens: {tokens.total} en total, {tokens.media:.0f} por caso [{bajo:.0f}–{alto:.0f}]."
            )
        if fallidas := [nota for nota in grupo.notas if nota.fallos]:
            escribir("\nFallos:")
            for nota in fallidas:
                escribir(
                    f"{nota.caso}: {'; '.join(dict.fromkeys(f.detalle for f in nota.fallos))}", rotulo="- "
                )
    escribir("\nLa revisión de la carta se mide a sí misma; la prueba independiente es la de lo prohibido.")


def _mostrar_comparacion(comparacion: "Comparacion", nombre: str, salida: TextIO) -> None:
    escribir(f"\nCasos comparados con {nombre}: {len(comparacion.comunes)}.", salida)
    if comparacion.sin_pareja:
        escribir(f"Sin comparar, por faltar en una o haberse editado: {len(comparacion.sin_pareja)}.", salida)
    for caso, fallos in comparacion.mejoras.items():
        escribir(f"Mejora {caso}. Antes: {'; '.join(fallos)}", salida)
    for caso, fallos in comparacion.regresiones.items():
        escribir(f"REGRESIÓN en {caso}: {'; '.join(fallos)}", salida)
    if not comparacion.regresiones:
        escribir("Sin regresiones.", salida)
