formato: 1
nombre: español

# Las frases de la carta sin modelo. No marcan el género de quien firma.
frases:
  saludo: "Estimado equipo de selección:"
  saludo_a: "Estimado equipo de {empresa}:"
  apertura: Les escribo para presentar mi candidatura al puesto de {puesto}.
  apertura_sin_puesto: Les escribo para presentar mi candidatura al puesto que anuncian.
  apertura_con_titular: Les escribo para presentar mi candidatura a su oferta «{puesto}».
  resumen: Soy {resumen}.
  empleo_actual: Actualmente trabajo como {cargo}
  empleo_pasado: He trabajado como {cargo}
  empleo_anterior: Antes fui {cargo}
  empleo_simultaneo: A la vez soy {cargo}
  en_empresa: "{empleo} en {empresa}"
  con_logro: "{empleo}, donde {logro}"
  otro_logro: También {logro}.
  tareas: "De mi trabajo allí destaco: {lista}."
  con_tareas: "{empleo}, con tareas como {lista}"
  habilidades: Tengo conocimientos de {lista}.
  citas: De mi currículum destaco {lista}.
  otro_perfil: Me interesa este trabajo y quisiera que tuvieran en cuenta mi perfil.
  titulo: "En cuanto a mi formación, tengo el título de {titulo}."
  permiso: "Otros datos de interés para el puesto: {lista}."
  idiomas: Hablo {lista}.
  idioma_nativo: "{idioma} a nivel nativo"
  idioma_con_nivel: "{idioma} con nivel {nivel}"
  cierre: Adjunto mi currículum y me gustaría ampliar estos datos en una entrevista. Gracias por su tiempo y su atención.
  despedida: Atentamente,
  conjuncion: y

# El ejemplo, ficticio, que se le da al modelo. Los datos van en español sea cual sea la lengua de la carta.
datos_de_ejemplo: |-
  Opto al puesto de: Jefe de cocina
  Empresa que contrata, donde no he trabajado: Hotel Miralba
  Mis datos:
  Ahora trabajo como Cocinero en Casa Olmo.
  - Elaboración de menús, pedidos a proveedores.
  - Reduje las mermas un 10 %.
  Antes trabajé como Ayudante en Bar Tejo.
  - Preparación de desayunos.
  Herramientas: Excel.
  Estudios: Técnico en Cocina.
ejemplo: >-
  Actualmente trabajo como cocinero en Casa Olmo, donde me encargo de la elaboración de menús y de los pedidos a
  proveedores. Allí reduje las mermas un 10 %. Antes fui ayudante en Bar Tejo, donde me ocupaba de la preparación de
  desayunos. Manejo Excel y tengo el título de Técnico en Cocina.

# Con qué empieza un logro del CV escrito en primera persona (expresión regular, con sus tildes).
verbo: >-
  \w{2,}[éí]|puse|hice|\w+uje|\w*tuve|propuse|fui|llevo|atiendo|gestiono|coordino|dirijo|preparo|mantengo|superviso|realizo|organizo|elaboro|lidero|analizo|instalo|reparo|conduzco|imparto|administro|asesoro|redacto|planifico|resuelvo|vendo|me (?:ocup|encarg)[oé]

# Cómo dice una oferta, en cualquier lengua, quién contrata (expresiones regulares, por orden de confianza).
contrata:
  - '^(?:Empresa|Compañía|Company): *NOMBRE(?:,? S\.?[AL][.AUS]*)?\.?$'
  - '\A.+\nNOMBRE(?: \(.{1,20}\))? · '
  - '(?:^|\. )(?:En|Desde) NOMBRE,? (?:buscamos|estamos|necesitamos|seleccionamos|precisamos|queremos|somos)\b'
  - '(?:^|\. )(?:El |La )?NOMBRE(?:,| es una| somos una) (?:empresa|compañía|multinacional|consultora)\b'
  - '(?:^|\. )At NOMBRE,? we\b'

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

# Expresiones regulares para la revisión, en minúsculas y sin tildes.
pistas:
  enlaces: de|del|la|las|los|el|y|e|o|en|a|al|con|para|por|sin|y/o|no|i|d|l|and|of
  genericas: empresa|importante|compania|confidencial|nuestr[oa]|cliente|somos|actualmente|lider|sector
  sin_acabar: cursando|en curso|sin (?:terminar|acabar|finalizar)|incomplet\w+|actualidad|estudiante|ongoing|expected|in progress|present
  saludo: estimad\w+|hola|saludos|buen[oa]s|apreciad\w+|distinguid\w+|senor\w*|querid\w+|a la atencion|a quien corresponda
  resumen: (?!soy|cuento|experiencia)(?:[a-z/]+ ){1,5}con (?:mas de )?\w+ anos de experiencia
  despedida: atentamente|saludos?|cordialmente|gracias|afectuosamente
  puesto: puesto|vacante|plaza|posicion|oferta|candidatura
  # Lo que una frase puede añadir a los datos sin dejar de ser un calco.
  nexos: >-
    a|al|de|del|el|la|las|los|un|una|y|e|en|con|para|por|que|mi|mis|como|donde|alli|tambien|ademas|asi|soy|tengo|cuento|poseo|manejo|uso|utilizo|utilizando|usando|mediante|hablo|nivel|titulo|conocimientos|herramientas|estudios|idiomas|tareas|me (?:encarg|ocup)(?:o|e|aba)|reali(?:zo|ce|zaba|zando)|incluyendo
  ahora: actualmente|ahora|trabajo
  antes: antes|anteriormente|previamente|fui|trabaje|trabajaba
  eco: carta de presentacion en|solo (?:con )?mis datos|\d+ palabras|primera persona|huecos por rellenar|aqui tienes|como modelo de lenguaje|(?:mis datos|firma|asunto|reglas|nota)(?=:)|empresa que contrata
  niega: no (?:tengo|he|conozco|domino|hablo|cuento con|dispongo)|nunca he|sin experiencia|carezco|aprender|formarme
  domina: domino|dominio de|expert[oa] en|especialista en|conocimientos (?:\w+ )?(?:de|en)
  empleo: trabaj[eo]|trabajado|trabajaba|llevo|estuve|fui|mi (?:etapa|paso|experiencia|trabajo) (?:en|por|como)|vengo de|anos en|dirigi|lidere|experiencia (?:en|con)
  intencion: interesad[oa]|puesto de|unirme|incorporarme|sumarme|formar parte|aportar\w*|contribuir|gustaria|encantaria|interesa|atrae|encaja\w*|buscan?|ofrecen?|util(?:es)?|servicio de|candidatura|oferta|vacante|oportunidad|ilusion\w*|quiero|quisiera|deseo|valor para
  certificado: certificacion\w*|certificad[oa]s? (?:en|de|por|como)
  anos: anos?
  decadas: decadas?
  por_ciento: por ciento
  vacias: >-
    para|como|con|del|los|las|una|por|que|sus|este|esta|muy|mas|experiencia|conocimientos?|manejo|dominio|nivel|alto|medio|avanzado|minim\w+|anos?|meses|menos|imprescindible|valora\w*|deseable|requisitos?|necesari\w+|buen\w*|uso|trabaj\w+|puesto|similar\w*|previa|demostrable|capacidad|equipos?|sector|area|tener|herramientas?|empresas?|estudios|formacion|disponibilidad|seleccion|recursos|humanos|departamento|ustedes|curriculum|cv|entrevista|tiempo|todo|entre|sobre|oferta|persona\w*
