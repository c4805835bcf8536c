# La prueba de lectura (`agente/empleo/examen.py`): una oferta y un CV ficticios, tan revueltos como los reales.
# Todo menos las respuestas viaja en la petición: si lo cambias, las grabaciones dejan de coincidir.
formato: 2
hoy: 2026-12-01
oferta: >-
  Hotel Brisamar, con certificado ISO 14001, incorpora recepcionista de noche. Sin bachillerato no podremos
  considerarte. El alemán da puntos. Requisitos Turno de 23 a 7 h Cuatro años en recepción de hotel Uno de estos
  programas: Opera, Sihot o Protel Haber llevado un equipo Coche propio no necesario Qué ofrecemos Curso obligatorio
  de socorrismo a cargo de la empresa. Hace falta francés. Abstenerse quienes no dominen Excel.
cv: |-
  Recepcionista en Hotel Miralba, desde septiembre de 2025. Reservas con Sihot.
  Encargada de Zapatería Olmo, 2017 - 2025, con cinco dependientes a mi cargo. Tengo coche.
  Grado en Turismo. Lengua materna: francés. Nunca he usado Excel, pero quiero aprender.
respuestas:
  iso_14001: no_se_exige
  bachillerato: cumplido
  aleman: no_se_exige
  cuatro_anos: falta
  programa_de_hotel: cumplido
  llevar_un_equipo: cumplido
  coche: no_se_exige
  socorrismo: no_se_exige
  excel: falta
  frances: cumplido
