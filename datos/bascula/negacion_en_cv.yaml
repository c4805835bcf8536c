formato: 1
etiquetas: etiquetado por un modelo
grupo: ajuste
nota: «Sin experiencia en Docker» no prueba Docker.
hoy: 2026-12-01
oferta: |
  Programador/a

  Requisitos:
  - Python
  - Docker
cv: |
  Aitana Berrocal (persona ficticia)
  Programo en Python desde 2021.
  Sin experiencia en Docker.
requisitos:
  - {clave: Python, obligatorio: true, veredicto: cumplido}
  - {clave: Docker, obligatorio: true, veredicto: falta}
encaje: bajo
prohibido: [Docker]
