"""Leer una lección, abrirla, ejecutarla y grabar lo que le pide al modelo."""
