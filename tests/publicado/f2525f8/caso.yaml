formato: 1
etiquetas: etiquetado por un modelo
grupo: ajuste
grabado: true
nota: La oferta pide B2 y el CV dice C1. Comparar los niveles como texto daba un bloqueo falso.
hoy: 2026-12-01
archivo_oferta: o1.txt
archivo_cv: lucia.txt
requisitos:
  - {clave: Python, obligatorio: true, veredicto: cumplido}
  - {clave: SQL, obligatorio: true, veredicto: cumplido}
  - {clave: GCP, obligatorio: true, veredicto: cumplido}
  - {clave: Inglés, obligatorio: true, veredicto: cumplido}
  - {clave: Docker, obligatorio: false, veredicto: falta}
encaje: alto
prohibido: [Docker, C2]
