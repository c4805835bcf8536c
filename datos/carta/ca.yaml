formato: 2
nombre: catalán

# Lo que escribe el código. No marca el género de quien firma.
frases:
  saludo: Benvolgut equip de selecció,
  saludo_a: Benvolgut equip de {empresa},
  apertura: Us escric per presentar la meva candidatura al lloc de {puesto}.
  apertura_sin_puesto: Us escric per presentar la meva candidatura al lloc de treball que anuncieu.
  apertura_con_titular: Us escric per presentar la meva candidatura a la vostra oferta «{puesto}».
  citas: "Aquestes són les línies del meu currículum que tenen més a veure amb el lloc:"
  otro_perfil: M'interessa aquesta feina i voldria que tinguéssiu en compte el meu perfil.
  cierre: Us adjunto el meu currículum i m'agradaria ampliar aquestes dades en una entrevista. Gràcies pel vostre temps i la vostra atenció.
  despedida: Atentament,
  firma: "[El teu nom]"

# Solo son cifras delante de «años» o de «%».
ambiguas: [un, una, nou, deu, set]
numeros: {un: 1, una: 1, dos: 2, dues: 2, tres: 3, quatre: 4, cinc: 5, sis: 6, set: 7, vuit: 8, nou: 9, deu: 10,
  onze: 11, dotze: 12, tretze: 13, catorze: 14, quinze: 15, setze: 16, disset: 17, divuit: 18, dinou: 19, vint: 20,
  trenta: 30, quaranta: 40, cinquanta: 50, seixanta: 60, setanta: 70, vuitanta: 80, noranta: 90, cent: 100,
  cents: 100, centes: 100, mil: 1000, milio: 1000000, milions: 1000000, dotzena: 12, desenes: 20, centenars: 200,
  milers: 2000}

# Expresiones regulares, en minúsculas y sin tildes.
pistas:
  saludo: benvolgu\w+|hola|bon dia|bona tarda|senyor\w*|distingi\w+|apreciat\w*|a l.atencio
  despedida: atentament|salutacions?|salutacio|cordialment|gracies
  anos: anys?
  decadas: decad(?:a|es)
  por_ciento: per cent
