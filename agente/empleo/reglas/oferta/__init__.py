"""La oferta, paso a paso: frases, zonas, cláusulas, marcas, clases y requisitos."""
