"""La compuerta: nada se escribe sin el sí de una persona a lo que ha visto."""
