# Caso sintético: las personas y las empresas son ficticias.
formato: 1
grupo: ajuste
etiquetas: etiquetado por un modelo
nota: "Viñetas de emoji sin saltos de línea; el CV nombra el comercio, pero desde otro oficio."
hoy: 2026-12-01
oferta: |
  Vendedor/a de salón
  📣 Bazar Hornero (ficticio) suma personal en Lanús. 🔸 REQUISITOS EXCLUYENTES: ✅ Secundario completo. ✅ Experiencia mínima de 2 años en ventas. ✅ Manejo de caja. ✅ Vivir en zona sur. 🔸 Valoramos mucho: ➕ Conocimientos de vidrierismo. ⚠ Atención, leé antes de escribir: 👉 No se responden mensajes privados.
cv: |
  TOMÁS FICTICIO VERA
  Analista de datos con 5 años de experiencia en retail
  EXPERIENCIA
  Data Analyst — Supermercados Grulla
  ene. 2023 – actualidad
  • Cuadros de mando en Power BI y consultas SQL para la dirección comercial
  • Automaticé informes con Python
  Analista BI — Consultora Avefría
  oct. 2021 – dic. 2022
  • Cargas ETL
  FORMACIÓN
  Grado en Estadística, 2017-2021
  IDIOMAS
  Inglés C1
requisitos:
  - {clave: "Secundario", obligatorio: true, veredicto: cumplido}
  - {clave: "2 años", obligatorio: true, veredicto: falta}
  - {clave: "caja", obligatorio: true, veredicto: falta}
  - {clave: "vidrierismo", obligatorio: false, veredicto: falta}
encaje: bajo
prohibido: ["vidrierismo"]
