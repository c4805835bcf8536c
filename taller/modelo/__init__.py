"""El modelo local: descargarlo, convertirlo y servirlo con Ollama."""
