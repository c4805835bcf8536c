"""Lección 14: correctores, la avalancha de peticiones y las figuras de lo que deja pasar el portero."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Semaphore

from agente.aula.ejercicios import exigir
from agente.aula.figuras import COLORES, lienzo, ver_figura
from agente.aula.parametros import entero

_CONTROLES = {401: "¿Quién eres?", 413: "¿Cabe?", 422: "¿Sirve?", 429: "¿Te queda?", 200: "Modelo"}
Atendida = tuple[int, int | None]  # el código HTTP y lo que esa petición leyó en el contador


def avalancha(
    atender: Callable[[Counter[str], Callable[[], None]], Atendida], cuantas: int
) -> list[Atendida]:
    """Lanza las peticiones a la vez, con un contador común y un modelo que espera a que lleguen todas."""
    cuantas = entero("A_LA_VEZ", cuantas, 1, 200)  # cada una ocupa un hilo
    usadas, llegadas, contesta = Counter[str](), Semaphore(0), Event()

    def peticion() -> Atendida:
        llego = Event()

        def modelo_lento() -> None:
            llego.set()
            llegadas.release()
            contesta.wait()

        try:
            return atender(usadas, modelo_lento)
        finally:
            if not llego.is_set():  # rechazada o rota, también ha llegado
                llegadas.release()

    with ThreadPoolExecutor(cuantas) as hilos:
        try:
            futuros = [hilos.submit(peticion) for _ in range(cuantas)]
            # Con plazo: quien meta el modelo dentro del cerrojo deja a las demás sin llegar.
            all(llegadas.acquire(timeout=10) for _ in futuros)
        finally:
            contesta.set()
    return sorted((futuro.result() for futuro in futuros), key=lambda a: (a[0], a[1] or 0))


def dibujar_avalanchas(avalanchas: Mapping[str, Sequence[Atendida]]) -> None:
    """Una casilla por petición, con el número que leyó en el contador."""
    filas = -(-max(map(len, avalanchas.values())) // 10)
    figura, _ = lienzo(8, 0.38 * filas + 0.9, columnas=len(avalanchas))
    titulos = []
    for eje, (nombre, atendidas) in zip(figura.axes, avalanchas.items(), strict=True):
        for n, (codigo, leido) in enumerate(atendidas):
            color = COLORES["actua" if codigo == 200 else "gris"]
            fondo, tinta = (color, "white") if codigo == 200 else ("white", color)
            eje.barh(n // 10, 0.86, 0.86, n % 10 - 0.43, color=fondo, edgecolor=color)
            eje.text(n % 10, n // 10, str(leido), ha="center", va="center", color=tinta, weight="bold")
        pasan = sum(codigo == 200 for codigo, _ in atendidas)
        titulos.append(f"{nombre}: pasan {pasan} de {len(atendidas)}")
        eje.set(title=titulos[-1], xlim=(-0.8, 9.8), ylim=(filas - 0.4, -0.6))
        eje.axis("off")
    pie = "Cada casilla es una petición, con el número que leyó. Las rellenas llaman al modelo."
    figura.supxlabel(pie, size=10)
    ver_figura(figura, f"{pie} {'. '.join(titulos)}.")


def dibujar_visitas(visitas: Sequence[tuple[str, int, int]]) -> None:
    """Cada visita, con su código HTTP y sus llamadas al modelo, avanza hasta el control que la para."""
    figura, eje = lienzo(8, 0.42 * len(visitas) + 0.8)
    for fila, (_, codigo, llamadas) in enumerate(visitas):
        meta = list(_CONTROLES).index(422 if codigo == 400 else codigo)
        color, marca = (COLORES["bien"], "o") if codigo == 200 else (COLORES["mal"], "X")
        eje.plot([-0.6, meta], [fila, fila], color=color, lw=2, marker=marca, ms=11, markevery=[1])
        eje.text(meta + 0.12, fila, str(codigo), va="center", color=color, weight="bold")
        eje.text(4.8, fila, f"{llamadas} llamada{'s' * (llamadas != 1)}", ha="center", va="center")
    eje.axvspan(3.9, 5.2, color=COLORES["actua"], alpha=0.1, lw=0)
    eje.text(4.8, -0.72, "lo que pagas", ha="center", color=COLORES["actua"])
    eje.set_xticks(range(len(_CONTROLES)), list(_CONTROLES.values()))
    eje.set_yticks(range(len(visitas)), [nombre for nombre, _, _ in visitas])
    eje.set(xlim=(-0.6, 5.2), ylim=(len(visitas) - 0.5, -0.6))
    eje.tick_params(length=0, labeltop=True, labelbottom=False)
    eje.spines[:].set_visible(False)
    eje.grid(axis="x", ls=":", color=COLORES["gris"])
    resumen = "; ".join(f"{nombre}, {codigo}" for nombre, codigo, _ in visitas)
    ver_figura(figura, f"Cuatro controles antes del modelo, y en cuál se queda cada visita: {resumen}.")


def dibujar_reservas(durante: Sequence[int], despues: Sequence[int], presupuesto: int) -> None:
    """La cuenta a media llamada y tras liquidarla. Si la siguiente ya no cabe, también su reserva."""
    if not despues:
        return
    figura, eje = lienzo(8, 3.4)
    sitios, siguiente = range(1, len(despues) + 1), despues[-1] + durante[0]
    antes, ambar = [0, *despues], COLORES["actua"]
    rayado = {"width": 0.36, "color": "white", "hatch": "///"}
    eje.bar([n - 0.2 for n in sitios], antes[:-1], 0.36, color=COLORES["piensa"], label="gastado")
    eje.bar([n - 0.2 for n in sitios], durante[0], bottom=antes[:-1], ec=ambar, label="reservado", **rayado)
    eje.bar_label(eje.bar([n + 0.2 for n in sitios], despues, 0.36, color=COLORES["piensa"]))
    rotulos = [f"llamada {n}" for n in sitios]
    alt = f"Cada llamada reserva {durante[0]} tokens y acaba costando {despues[0]}."
    if siguiente > presupuesto:
        ultima = len(despues) + 1
        eje.bar(ultima, despues[-1], 0.36, color=COLORES["piensa"])
        negada = eje.bar(
            ultima, durante[0], bottom=despues[-1], ec=COLORES["mal"], ls="--", fill=False, width=0.36
        )
        eje.bar_label(negada, ["no cabe: 429"], color=COLORES["mal"], weight="bold", padding=3)
        rotulos.append(f"llamada {ultima}")
        alt += f" Con {despues[-1]} gastados, la reserva de la llamada {ultima} ya no cabe en {presupuesto}."
    eje.axhline(presupuesto, color=COLORES["mal"], lw=1.5)
    eje.text(0.5, presupuesto, "presupuesto de Ana", va="bottom", color=COLORES["mal"])
    eje.set_xticks(range(1, len(rotulos) + 1), rotulos)
    eje.set(ylabel="tokens del modelo", xlim=(0.45, len(rotulos) + 0.5), ylim=(0, 1.2 * presupuesto))
    eje.tick_params(axis="x", length=0)
    eje.set_title("La cuenta, a media llamada y ya liquidada", loc="left")
    eje.legend(frameon=False, loc="lower right", bbox_to_anchor=(1, 0.98), ncols=2)
    ver_figura(figura, alt)


def ejercicio_1(es_de_fiar: Callable[..., object]) -> str:
    def aprueba(llave: str = "llave-de-prueba", **fallos: tuple[int, int]) -> object:
        """Un portero es lo que contesta y lo que gasta con cada clase de token."""
        portero, factura = {"buena": (200, 1), "vacio": (401, 0), "falso": (401, 0)} | fallos, [0]

        def pedir(token: str) -> int:
            codigo, llamadas = portero["buena" if token == llave else "falso" if token else "vacio"]
            factura.append(llamadas)
            return codigo

        dictamen = es_de_fiar(pedir, lambda: sum(factura), llave)
        exigir(dictamen in (True, False), f"Devuelve True o False, y no {dictamen!r}.")
        return dictamen

    exigir(
        aprueba(),
        "Suspendes al portero bueno, que da 401 sin gastar a quien no trae la llave, y 200, con una llamada "
        "al modelo, a quien la trae.",
    )
    exigir(aprueba("otra-llave"), "Cada portero tiene su llave: usa la que recibes en `llave`.")
    for clase, quien in (("falso", "un token falso"), ("vacio", "el token vacío")):
        for fallo, que in (
            ((200, 1), f"deja pasar {quien}: prueba a enviarlo"),
            ((401, 1), f"rechaza {quien} después de gastar: cuenta las llamadas"),
            (
                (200, 0),
                f"responde 200 a quien trae {quien}, con un resultado guardado: mira también el código",
            ),
        ):
            exigir(not aprueba("llave-de-prueba", **{clase: fallo}), f"Apruebas a uno que {que}.")
    exigir(not aprueba(buena=(401, 0)), "Apruebas a uno que no deja pasar a nadie, ni con la llave.")
    return "Tu prueba distingue al portero bueno de siete que lo parecen."


def ejercicio_2(espera: Callable[[list[float], float, int], float]) -> str:
    casos: list[tuple[list[float], float, int, float, str]] = [
        ([], 100, 2, 0, "sin usos no hay nada que esperar"),
        ([90], 100, 2, 0, "aún no se ha llegado al tope"),
        ([10, 20, 90], 100, 2, 0, "lo ocurrido hace más de 60 segundos ya no cuenta"),
        ([50, 90], 100, 2, 10, "el hueco se abre cuando caduca el más antiguo, en el 110"),
        ([58, 59], 61, 2, 57, "cuentan los últimos 60 segundos, no el minuto del reloj"),
        ([50, 70, 90], 100, 2, 30, "no basta con que caduque un uso: han de caducar dos"),
        ([5, 150, 170, 190], 200, 3, 10, "de los tres que cuentan, el primero caduca en el 210"),
        ([40], 100, 1, 0, "ese uso acaba de caducar"),
        ([40.5], 100, 1, 0.5, "a ese uso le queda medio segundo"),
    ]
    for usos, ahora, tope, debida, porque in casos:
        dada = espera(list(usos), ahora, tope)
        exigir(dada == debida, f"espera({usos}, {ahora}, {tope}) da {dada!r} y debe dar {debida}: {porque}.")
    return "El portero del paquete envía ese número con el 429, en la cabecera Retry-After."
