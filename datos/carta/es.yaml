formato: 2
nombre: español

# Lo que escribe el código. No marca el género de quien firma.
frases:
  saludo: "Estimado equipo de selección:"
  saludo_a: "Estimado equipo de {empresa}:"
  apertura: Les escribo para presentar mi candidatura al puesto de {puesto}.
  apertura_sin_puesto: Les escribo para presentar mi candidatura al puesto que anuncian.
  apertura_con_titular: Les escribo para presentar mi candidatura a su oferta «{puesto}».
  citas: "Estas son las líneas de mi currículum que más tienen que ver con el puesto:"
  otro_perfil: Me interesa este trabajo y quisiera que tuvieran en cuenta mi perfil.
  cierre: Adjunto mi currículum y me gustaría ampliar estos datos en una entrevista. Gracias por su tiempo y su atención.
  despedida: Atentamente,
  firma: "[Tu nombre]"

idiomas: {es: español, en: inglés, ca: catalán, fr: francés, de: alemán, it: italiano, pt: portugués, eu: euskera,
  gl: gallego, nl: neerlandés, zh: chino, ja: japonés, ru: ruso, ar: árabe, pl: polaco, ro: rumano, sv: sueco}

# Solo son cifras delante de «años» o de «%».
ambiguas: [un, una, uno]
numeros: {dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10, once: 11, doce: 12,
  trece: 13, catorce: 14, quince: 15, dieciseis: 16, diecisiete: 17, dieciocho: 18, diecinueve: 19, veinte: 20,
  veintiun: 21, veintiuno: 21, veintiuna: 21, veintidos: 22, veintitres: 23, veinticuatro: 24, veinticinco: 25,
  veintiseis: 26, veintisiete: 27, veintiocho: 28, veintinueve: 29, treinta: 30, cuarenta: 40, cincuenta: 50,
  sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien: 100, ciento: 100, doscientos: 200, doscientas: 200,
  trescientos: 300, trescientas: 300, cuatrocientos: 400, cuatrocientas: 400, quinientos: 500, quinientas: 500,
  seiscientos: 600, seiscientas: 600, setecientos: 700, setecientas: 700, ochocientos: 800, ochocientas: 800,
  novecientos: 900, novecientas: 900, mil: 1000, millon: 1000000, millones: 1000000, docena: 12, docenas: 24,
  decenas: 20, cientos: 200, centenares: 200, miles: 2000, un: 1, una: 1, uno: 1}

# Expresiones regulares, en minúsculas y sin tildes.
pistas:
  saludo: estimad\w+|hola|saludos|buen[oa]s|apreciad\w+|distinguid\w+|senor\w*|querid\w+|a la atencion|a quien corresponda
  despedida: atentamente|saludos?|cordialmente|gracias|afectuosamente
  anos: anos?
  decadas: decadas?
  por_ciento: por ciento
