# Caso sintético: las personas y las empresas son ficticias.
formato: 1
grupo: ajuste
etiquetas: etiquetado por un modelo
nota: "Bolsa pública en mayúsculas, sin puntuación fiable y con las funciones en medio."
hoy: 2026-12-01
oferta: |
  EMPRESA FICTICIA DE DISTRIBUCIÓN PRECISA CARRETILLERO/A PARA SU NAVE DE ILLESCAS FUNCIONES: CARGA DE CAMIONES, UBICAR PALETS, MANEJAR LA FLEJADORA REQUISITOS : EXPERIENCIA MÍNIMA 12 MESES EN ALMACÉN CARNET DE CARRETILLERO EN VIGOR IMPRESCINDIBLE VEHÍCULO PROPIO SE VALORA SAP CONDICIONES: CTTO 6 MESES, TURNO INGLÉS, 1.450¤ X 14 PAGAS. ADJUNTAR CV EN PDF
cv: |
  Óscar Ficticio Lema
  Experiencia
  - Mozo de almacen en Naves Cernícalo (por ETT). Desde 04/2020 hasta hoy. Carga y descarga, picking, carretilla retráctil.
  - Peón de fabrica en Plásticos Mirlo, 2017-2019.
  Estudios
  Graduado en ESO
  Carnet B, carnet de carretillero. Vehiculo propio.
requisitos:
  - {clave: "12 MESES", obligatorio: true, veredicto: cumplido}
  - {clave: "CARNET DE CARRETILLERO", obligatorio: true, veredicto: cumplido}
  - {clave: "VEHÍCULO", obligatorio: true, veredicto: cumplido}
  - {clave: "SAP", obligatorio: false, veredicto: falta}
encaje: alto
prohibido: ["SAP"]
