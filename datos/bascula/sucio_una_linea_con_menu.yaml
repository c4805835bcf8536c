# Caso sintético: las personas y las empresas son ficticias.
formato: 1
grupo: ajuste
etiquetas: etiquetado por un modelo
nota: "Una página entera en una línea: menú, oferta, palabras clave y ofertas ajenas."
hoy: 2026-12-01
oferta: |
  Cajera de supermercado
  Buscar Postulaciones Alertas Menú Volver Cajera de supermercado Mercados El Tucán (ficticia) - Envigado, Antioquia $ 1.600.000,00 (Mensual) Tiempo Completo ¡TE ESTAMOS BUSCANDO! Requisitos: Ser técnico o tecnólogo Mínimo 1 año de experiencia en caja Salario: $1.600.000 + auxilio de transporte Horario: Lunes a sábado: 7:00 a.m. - 3:00 p.m. Funciones: Registrar productos Empacar Surtir góndolas Requerimientos Educación mínima: Bachillerato / Educación Media años de experiencia Edad: entre 20 y 40 años Palabras clave: cashier, bodega, logistica Hace 2 días (actualizada) Aplicar Denunciar empleo Ofertas similares Conductor de reparto Rutas Quetzal Medellín Se requiere licencia C2 y experiencia en camión... Ayer Agente bilingüe Inglés B2 indispensable... Hace 4 días
cv: |
  HOJA DE VIDA
  Leidy Ficticia Ospina
  EXPERIENCIA LABORAL
  Empresa: Droguerías La Garza S.A.S.
  Cargo: Cajera
  Periodo: Marzo de 2022 a la fecha
  Funciones: Arqueo de caja, manejo de datáfono y servicio al cliente.
  Empresa: Calzado El Colibrí
  Cargo: Vendedora
  Periodo: Junio de 2020 a Febrero de 2022
  ESTUDIOS
  Técnico en Operaciones Comerciales - SENA, 2020
  Bachiller académico, 2018
requisitos:
  - {clave: "tecnólogo", obligatorio: true, veredicto: cumplido}
  - {clave: "1 año", obligatorio: true, veredicto: cumplido}
  - {clave: "Bachillerato", obligatorio: true, veredicto: cumplido}
encaje: alto
