from agente.aula.graficos import columnas
from agente.aula.lecciones import l01, l02, l11
from agente.modelo import guion


def test_una_figura_de_varios_paneles_admite_uno_solo(monkeypatch):
    figuras = []
    for leccion in (l01, l02, l11):
        monkeypatch.setattr(leccion, "ver_figura", lambda figura, alt: figuras.append(figura))
    hilo = [{"role": "user", "content": "Hola"}]
    respuesta = guion("Hola.").chat.completions.create(model="guion", messages=hilo)

    l01.dibujar_hilos({"Una llamada": (hilo, respuesta)})
    l02.dibujar_citas([("Python", ["Python"])], lambda cita, linea: cita in linea)
    l11.dibujar_sorteo("Sé…", [(0.7, {"Python": 0.9, "Docker": 0.1})], falso="Docker")

    assert [len(figura.axes) for figura in figuras] == [1, 1, 1]


def test_solo_comparten_caja_las_filas_seguidas():
    frase, linea = ("frase", "gris"), ("línea", "bien")
    filas = [[frase, linea], [frase], [frase, linea]]
    _, eje = columnas(4, 3, {"A": 0.2, "B": 0.8}, filas)
    cajas = [(t.get_text(), t.get_position()[1]) for t in eje.texts if t.get_bbox_patch()]
    assert cajas == [("frase", 1), ("línea", 0), ("línea", 2)]
