# Caso sintético: las personas y las empresas son ficticias.
formato: 1
grupo: ajuste
etiquetas: etiquetado por un modelo
nota: "Rótulos de portal con el valor debajo, requisitos repetidos y pie con categorías."
hoy: 2026-12-01
oferta: |
  Administrativo/a de compras
  Requisitos
  Estudios mínimos
  Ciclo Formativo Grado Medio
  Experiencia mínima
  Al menos 2 años
  Imprescindible residente en
  Provincia Puesto Vacante
  Conocimientos necesarios
  Excel
  Facturación
  Trabajo en equipo
  Requisitos mínimos
  -Manejo de algún ERP.
  -Persona ordenada y resolutiva.
  Requisitos deseados
  -Francés.
  Descripción
  Ferretería Alcaraván (ficticia), con 40 años de experiencia, amplía su equipo de Playa del Inglés.
  Tipo de industria de la oferta
  Comercio al por mayor
  Categoría
  Informática y telecomunicaciones - Sistemas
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
  CURRICULUM VITAE
  DATOS PERSONALES
  Nombre: Nuria Ficticia Roldán
  EXPERIENCIA LABORAL
  2018 - Actualidad RECAMBIOS ZORZAL S.L. Administrativa de compras
  Pedidos a proveedores, albaranes, facturación y control de stock con Navision.
  2015 - 2018 ASESORÍA BUHONERO Auxiliar administrativa
  Archivo, atención telefónica y contabilidad básica.
  FORMACIÓN
  2013-2015 C.F.G.S. Administración y Finanzas
  INFORMÁTICA
  Excel nivel alto, Word
  IDIOMAS
  Inglés: B1
  Carnet de conducir B
requisitos:
  - {clave: "Grado Medio", obligatorio: true, veredicto: cumplido}
  - {clave: "2 años", obligatorio: true, veredicto: cumplido}
  - {clave: "Excel", obligatorio: true, veredicto: cumplido}
  - {clave: "Facturación", obligatorio: true, veredicto: cumplido}
  - {clave: "ERP", obligatorio: true, veredicto: cumplido}
  - {clave: "Francés", obligatorio: false, veredicto: falta}
encaje: alto
prohibido: ["francés"]
