"""Lo que se le comprueba a cada lección y a sus correctores."""
