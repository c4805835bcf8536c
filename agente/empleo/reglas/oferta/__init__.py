"""La oferta, paso a paso: apartados, cláusulas y requisitos."""
