# Caso sintético: las personas y las empresas son ficticias.
formato: 1
grupo: ajuste
etiquetas: etiquetado por un modelo
nota: "El título y el idioma se cumplen, pero no el oficio; hay un lema y un título que no se entiende."
hoy: 2026-12-01
oferta: |
  REF-2291 - Programador/a .NET
  Requisitos
  Estudios mínimos
  Ciclo Formativo Grado Superior
  Idiomas requeridos
  Inglés - Nivel Intermedio
  Conocimientos necesarios
  C#
  Blazor
  SQL
  Angular
  Requisitos mínimos
  Al menos 3 años de experiencia con .NET, garantizando entregas puntuales y sostenibles en el tiempo.
  Razones para ser un #Martinete:
  Conciliación real y 30 días de descanso, con jornada intensiva todos los viernes del año.
  Martinete (ficticia), software with a soul!
  Tipo de industria de la oferta
  Ingeniería
  Categoría
  Programación
  Nivel
  Empleado/a
  Número de vacantes
  1
  Salario
  Salario no disponible
  Beneficios sociales
  Seguro médico
  41 inscritos a esta oferta
  Denunciar oferta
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
  - {clave: "Grado Superior", obligatorio: true, veredicto: cumplido}
  - {clave: "Inglés", obligatorio: true, veredicto: cumplido}
  - {clave: "C#", obligatorio: true, veredicto: falta}
  - {clave: "Blazor", obligatorio: true, veredicto: falta}
  - {clave: "SQL", obligatorio: true, veredicto: cumplido}
  - {clave: "Angular", obligatorio: true, veredicto: falta}
  - {clave: "3 años", obligatorio: true, veredicto: falta}
encaje: bajo
prohibido: ["Angular", "Blazor"]
