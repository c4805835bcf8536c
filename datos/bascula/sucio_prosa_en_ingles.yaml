# Caso sintético: las personas y las empresas son ficticias.
formato: 1
grupo: ajuste
etiquetas: etiquetado por un modelo
nota: "Subtítulos propios dentro de los requisitos, prosa larga y un apartado de condiciones físicas."
hoy: 2026-12-01
oferta: |
  Marketing Data Analyst
  About the job
  Kestrel Outfitters (fictitious) has been shaping the experience of outdoor shopping since 1998.
  What you will do
  Build reports and run ad-hoc analyses as required by our commercial teams.
  Minimum Qualifications
  Core toolkit
  - SQL
  - Python or R
  - Google Analytics
  - Bachelor's degree in Statistics, Economics or a related field
  - 3+ years of experience in data analysis, translating ambiguous questions into clear, actionable and timely answers
  Ways of working
  - Strong communication skills
  Preferred Qualifications
  - dbt
  Physical Demands
  - Sit for long periods
  - Lift up to 10 kg
  Kestrel Outfitters is an Equal Opportunity Employer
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
  - {clave: "SQL", obligatorio: true, veredicto: cumplido}
  - {clave: "Python", obligatorio: true, veredicto: cumplido}
  - {clave: "Google Analytics", obligatorio: true, veredicto: falta}
  - {clave: "degree", obligatorio: true, veredicto: cumplido}
  - {clave: "3+ years", obligatorio: true, veredicto: cumplido}
  - {clave: "dbt", obligatorio: false, veredicto: falta}
encaje: medio
prohibido: ["Google Analytics", "dbt"]
