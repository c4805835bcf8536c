# Caso sintético: las personas y las empresas son ficticias.
formato: 1
grupo: ajuste
etiquetas: etiquetado por un modelo
nota: "Solo hay funciones y autoelogios: no pide nada."
hoy: 2026-12-01
oferta: |
  Auxiliar de oficina
  📌 Tu día a día Atención al cliente: responder consultas por teléfono y correo. Facturación: emitir y archivar facturas según lo requerido por gerencia. 📌 Gestión de pedidos Cargar pedidos en el sistema y conocer su estado. Somos Vidrios Somormujo (ficticia), con más de 25 años de experiencia. Te damos las herramientas necesarias para crecer.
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
requisitos: []
encaje: sin_datos
