formato: 1
nombre: catalán

frases:
  saludo: Benvolgut equip de selecció,
  saludo_a: Benvolgut equip de {empresa},
  apertura: Us escric per presentar la meva candidatura al lloc de {puesto}.
  apertura_sin_puesto: Us escric per presentar la meva candidatura al lloc de treball que anuncieu.
  apertura_con_titular: Us escric per presentar la meva candidatura a la vostra oferta «{puesto}».
  resumen: Soc {resumen}.
  empleo_actual: Actualment treballo com a {cargo}
  empleo_pasado: He treballat com a {cargo}
  empleo_anterior: Abans vaig ser {cargo}
  empleo_simultaneo: Alhora soc {cargo}
  en_empresa: "{empleo} a {empresa}"
  con_logro: "{empleo}, on {logro}"
  otro_logro: També {logro}.
  tareas: "D'aquesta feina en destaco: {lista}."
  con_tareas: "{empleo}, amb tasques com ara {lista}"
  habilidades: Tinc coneixements de {lista}.
  citas: Del meu currículum en destaco {lista}.
  otro_perfil: M'interessa aquesta feina i voldria que tinguéssiu en compte el meu perfil.
  titulo: Pel que fa als estudis, tinc el títol de {titulo}.
  permiso: "Altres dades d'interès per al lloc: {lista}."
  idiomas: Parlo {lista}.
  idioma_nativo: "{idioma} a nivell natiu"
  idioma_con_nivel: "{idioma} amb nivell {nivel}"
  cierre: Us adjunto el meu currículum i m'agradaria ampliar aquestes dades en una entrevista. Gràcies pel vostre temps i la vostra atenció.
  despedida: Atentament,
  conjuncion: i

ejemplo: >-
  Actualment treballo com a cuiner a Casa Olmo, on m'encarrego de l'elaboració de menús i de les comandes a proveïdors.
  Hi vaig reduir les minves un 10 %. Abans vaig ser ajudant a Bar Tejo, on m'ocupava de la preparació d'esmorzars.
  Faig servir Excel i tinc el títol de Tècnic en Cuina.

verbo: >-
  vaig|porto|atenc|gestiono|coordino|dirigeixo|preparo|faig|superviso|organitzo|elaboro|m'(?:ocupo|encarrego)

idiomas: {es: castellà, en: anglès, ca: català, fr: francès, de: alemany, it: italià, pt: portuguès, eu: basc,
  gl: gallec, nl: neerlandès, zh: xinès, ja: japonès, ru: rus, ar: àrab, pl: polonès, ro: romanès, sv: suec}

ambiguas: [un, una, nou, deu, set]
numeros: {un: 1, una: 1, dos: 2, dues: 2, tres: 3, quatre: 4, cinc: 5, sis: 6, set: 7, vuit: 8, nou: 9, deu: 10,
  onze: 11, dotze: 12, tretze: 13, catorze: 14, quinze: 15, setze: 16, disset: 17, divuit: 18, dinou: 19, vint: 20,
  trenta: 30, quaranta: 40, cinquanta: 50, seixanta: 60, setanta: 70, vuitanta: 80, noranta: 90, cent: 100,
  cents: 100, centes: 100, mil: 1000, milio: 1000000, milions: 1000000, dotzena: 12, desenes: 20, centenars: 200,
  milers: 2000}

pistas:
  saludo: benvolgu\w+|hola|bon dia|bona tarda|senyor\w*|distingi\w+|apreciat\w*|a l.atencio
  resumen: (?!soc|compto|experiencia)(?:[a-z/]+ ){1,5}amb (?:mes de )?\w+ anys d.experiencia
  despedida: atentament|salutacions?|salutacio|cordialment|gracies
  puesto: lloc|vacant|placa|posicio|oferta|candidatura
  nexos: a|al|de|del|dels|d|l|el|la|els|les|un|una|i|en|amb|per|que|com|on|hi|tambe|soc|tinc|faig servir|parlo|nivell|titol|m.(?:encarrego|ocupo|ocupava)
  ahora: actualment|ara|treballo
  antes: abans|anteriorment|vaig (?:ser|treballar)
  eco: aqui tens|(?:assumpte|signatura)(?=:)
  niega: no (?:tinc|he|conec|domino|parlo)|mai he|sense experiencia|aprendre|formar-me
  domina: domino|domini de|experta? en|coneixements (?:de|en)
  empleo: treballo|treballat|vaig (?:treballar|ser|estar)|porto|meva (?:etapa|experiencia|feina) (?:a|com)|anys a
  intencion: unir-me|incorporar-me|formar part|aportar|contribuir|agradaria|interessa|encaixa|busqueu|candidatura
  certificado: certificacio\w*|certifica(?:t|da) (?:en|de|per)
  anos: anys?
  decadas: decad(?:a|es)
  por_ciento: per cent
  vacias: >-
    per|amb|dels?|els|les|una|que|com|experiencia|coneixements?|domini|nivell|anys?|minim\w*|valora\w*|imprescindible|treball\w*|feina|lloc|equips?|seleccio|recursos|humans|empresa|curriculum|cv|entrevista|temps|estudis|formacio|oferta
