"""El hilo como fichas de HTML, para los widgets del aula. Todo texto ajeno se escapa aquí."""

import json
from collections.abc import Sequence
from typing import Any

from agente.aula.figuras import COLOR_DEL_ROL, COLORES
from agente.interfaces.marcado import seguro
from agente.motor import Observa


def ficha(rotulo: str, texto: str, color: str = "gris", *, destacada: bool = False) -> str:
    """Un texto con su rótulo. La letra hereda el color del tema; el rótulo lleva su propio fondo."""
    tinta = COLORES[color]
    marco = f"background:{tinta}26;outline:2px solid {tinta};outline-offset:-2px" if destacada else ""
    return (
        f'<div style="border-left:4px solid {tinta};margin:4px 0;padding:4px 8px;line-height:1.5;{marco}"'
        f"{' aria-current=step' if destacada else ''}>"
        f'<b style="background:{tinta};color:#fff;border-radius:3px;padding:1px 6px">{seguro(rotulo)}</b> '
        f'<span style="white-space:pre-wrap;overflow-wrap:anywhere">{seguro(texto)}</span></div>'
    )


def ventana(titulo: str, fichas: str) -> str:
    """De alto fijo y con lo último a la vista, para que los botones no se alejen de lo que cambian."""
    marco = "height:22em;overflow-y:auto;display:flex;flex-direction:column-reverse"  # empieza por abajo
    marco += f";background:{COLORES['gris']}14;border-radius:4px;padding:0 6px"
    return (
        f'<b>{seguro(titulo)}</b><section tabindex="0" aria-label="{seguro(titulo)}" style="{marco}">'
        f'<span style="margin-bottom:auto">{fichas}</span></section>'
    )


def fichas_del_hilo(mensajes: Sequence[dict[str, Any]], nuevos: int = 0) -> str:
    """Una ficha por mensaje, con los `nuevos` últimos destacados."""
    fichas = []
    for n, mensaje in enumerate(mensajes):
        rol = str(mensaje.get("role"))
        funciones = [llamada["function"] for llamada in mensaje.get("tool_calls") or []]
        lineas = [mensaje.get("content"), *(f"{f['name']} {f['arguments']}" for f in funciones)]
        texto = "\n".join(str(linea) for linea in lineas if linea)
        fichas.append(
            ficha(rol, texto, COLOR_DEL_ROL.get(rol, "gris"), destacada=n >= len(mensajes) - nuevos)
        )
    return "".join(fichas)


def textos_fuera_del_hilo(observacion: Observa) -> str:
    """Los textos de varias líneas, como una carta, que el resultado lleva y su resumen no."""
    campos = observacion.detalle.values() if isinstance(observacion.detalle, dict) else ()
    return "".join(
        ficha(observacion.herramienta, f"\n{valor}", "actua")
        for valor in campos
        if isinstance(valor, str) and "\n" in valor
        if json.dumps(valor, ensure_ascii=False) not in observacion.texto
    )
