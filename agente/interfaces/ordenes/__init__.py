"""Las órdenes de `agente`, una por archivo: `configurar` le pone sus opciones y `ejecutar` la cumple."""
