"""Provisional, hasta que la carta use solo la cara pública."""
# ruff: noqa


def contar_meses(periodos):
    return len({mes for tramo in periodos for mes in range(tramo.inicio, tramo.fin)})
