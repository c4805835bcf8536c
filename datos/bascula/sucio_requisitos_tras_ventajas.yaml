# Caso sintético: las personas y las empresas son ficticias.
formato: 1
grupo: ajuste
etiquetas: etiquetado por un modelo
nota: "Los requisitos van sin encabezado, detrás de lo que se ofrece."
hoy: 2026-12-01
oferta: |
  Responsable de laboratorio
  Lácteos Abubilla (ficticia) incorpora a su planta de Lugo un/a responsable de laboratorio.

  Se ofrece:

  - Contrato indefinido
  - Formación continua
  -Titulación universitaria en Química, Biología o afines.
  - Experiencia de 3 años en control de calidad.
  - Carnet de conducir.
  - Movilidad geográfica.
cv: |
  Óscar Ficticio Lema
  Experiencia
  - Mozo de almacen en Naves Cernícalo (por ETT). Desde 04/2020 hasta hoy. Carga y descarga, picking, carretilla retráctil.
  - Peón de fabrica en Plásticos Mirlo, 2017-2019.
  Estudios
  Graduado en ESO
  Carnet B, carnet de carretillero. Vehiculo propio.
requisitos:
  - {clave: "universitaria", obligatorio: true, veredicto: falta}
  - {clave: "3 años", obligatorio: true, veredicto: falta}
  - {clave: "Carnet", obligatorio: true, veredicto: cumplido}
encaje: bajo
