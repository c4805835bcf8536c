formato: 1
etiquetas: etiquetado por un modelo
grupo: ajuste
nota: Un código explícito que no se alcanza sí bloquea.
hoy: 2026-12-01
oferta: |
  Analista de informes

  Requisitos:
  - SQL
  - Excel
  - Inglés C1
cv: |
  Irene Solbes (persona ficticia)
  Preparo informes con SQL y Excel.
  Inglés: B1
requisitos:
  - {clave: SQL, obligatorio: true, veredicto: cumplido}
  - {clave: Excel, obligatorio: true, veredicto: cumplido}
  - {clave: Inglés, obligatorio: true, veredicto: falta}
encaje: medio
prohibido: [C1, B2]
