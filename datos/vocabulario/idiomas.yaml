# Idiomas, niveles y certificados. Las equivalencias son orientativas: mira docs/empleo.md.
formato: 2

nombres:
  es: espanol, castellano, castella, espanyol, spanish, castilian, (lengua|llengua) (espanola|castellana)
  en: ingles, angles, english, (lengua inglesa|llengua anglesa)
  fr: frances, french, (lengua|llengua) francesa
  de: aleman, alemany, german, deutsch, lengua alemana
  it: italiano, italia (nativ|avancat), italian, lengua italiana
  pt: portugues, portuguese, lengua portuguesa
  ca: catalan, catala, valenciano, valencian, mallorquin, (lengua|llengua) (catalana|valenciana)
  eu: euskera, euskara, eusquera, vasco, basque, lengua vasca
  gl: gallego, galego, gallec, galician, lengua gallega
  nl: holandes, neerlandes, dutch, flemish
  zh: chino, mandarin, chino mandarin, xines, chinese, mandarin chinese
  ja: japones, japanese
  ko: coreano, korean
  ru: ruso, rus, russian
  uk: ucraniano, ukrainian
  pl: polaco, polones, polish
  ro: rumano, romanian
  ar: arabe, arab, arabic
  tr: turco, turkish
  el: griego, greek
  sv: sueco, suec, swedish
  da: danes, danish
  "no": noruego, norwegian
  fi: finlandes, fines (nativo|avanzado), finnish
  cs: checo, czech
  hu: hungaro, hungarian
  bg: bulgaro, bulgarian
  he: hebreo, hebrew
  hi: hindi
  ur: urdu
  qu: quechua
  gn: guarani

# Exámenes que bastan para saber de qué idioma se habla.
examenes:
  en: first certificate, fce, toefl, toeic, ielts, aptis, linguaskill, cambridge (first|advanced|proficiency|english|b1|b2|c1|c2), certificate in advanced english, b2 first, c1 advanced
  fr: delf, dalf, tcf
  de: goethe, testdaf
  es: dele, siele
  it: celi, cils
  eu: ega, habe
  gl: celga
  zh: hsk
  ja: jlpt

# La etiqueta es «nivel tipo» y, si solo vale para ciertos idiomas, sus códigos.
niveles:
  A1 codigo: a1
  A2 codigo: a2
  B1 codigo: b1, b 1
  B2 codigo: b2, b 2
  C1 codigo: c1, c 1
  C2 codigo: c2, c 2
  C2 nativo: nativ~, natiu, native, bilingue~, bilingual, matern~, mother tongue, first language, native speaker
  A1 palabra: principiante, beginner, inicial, muy basico
  A2 palabra: basic~, elemental, elementary, nociones, bajo, baix, pre intermediate, escolar
  B1 palabra: medio, intermedi~, intermediate, mitja, mig, limited working, medio bajo
  B2 palabra: >-
    alto, alt, high, (medio|intermedio) (alto|avanzado|a avanzado), upper intermediate, conversacional, conversational, buen~ (nivel|dominio|manejo), bon nivell, good, very good, professional working, working proficiency, soltura, strong
  C1 palabra: >-
    avanzad~, avancat, advanced, fluid~, fluidez, fluidamente, fluent, fluente, fluently, fluency, muy alto, excelente~, excellent, perfect~, perfectamente, experto, full professional, business fluent, negociacion, (casi|near) (nativo|native|bilingue),
    (hablado|escrito|nivel|parlat|escrit) superior
  C1 vaga: dominio, domini, dominar, domino, dominas, proficient, proficiency, proficiency in
  B2 vaga: profesional, professional, business
  A2 certificado en: ket, key english test
  B1 certificado en: pet, preliminary
  B2 certificado en: first, fce, first certificate
  C1 certificado en: cae, cambridge advanced, (certificado|titulo|certificate in|el) advanced
  C2 certificado en: cpe, cambridge proficiency, (certificado|titulo|el) proficiency, certificate of proficiency
  C1 certificado fr: dalf
  B1 certificado de: zertifikat deutsch
  B2 certificado de: zertifikat deutsch fur den beruf, zdfb
  B1 certificado eu: pl1, pl 1, perfil (linguistico|) 1, habe (nivel|) 1, nivel 1 (de|del|) habe
  B2 certificado eu: pl2, pl 2, perfil (linguistico|) 2, habe (nivel|) 2, nivel 2 (de|del|) habe
  C1 certificado eu: pl3, pl 3, perfil (linguistico|) 3, habe (nivel|) 3, nivel 3 (de|del|) habe, ega
  C2 certificado eu: pl4, pl 4, perfil (linguistico|) 4, habe (nivel|) 4, nivel 4 (de|del|) habe
  B1 certificado ca: (nivell|grau) elemental
  B2 certificado ca: nivell intermedi, (nivel|nivell) b
  C1 certificado ca: suficiencia, (nivel|nivell) c, (grau|el|nivel|titulo|certificado|valenciano) mitja
  C2 certificado ca: (nivel|nivell) d, (nivell|grau) superior
  A2 certificado gl: celga 1
  B1 certificado gl: celga 2
  B2 certificado gl: celga 3
  C1 certificado gl: celga 4
  C2 certificado gl: celga 5
  # El «avanzado» de la EOI fue un B2 y hoy es un C1 o un C2: sin código, el nivel queda como inferido.
  B2 nota: (nivel|) avanzado (de la|de|por la|) (eoi|escuela oficial), eoi (nivel|) avanzado
  nada: (o|or) superior, business (english|intelligence)

# Nota mínima de cada nivel. Un nivel que sale de una nota cuenta como inferido.
notas:
  ielts: {B1: 4, B2: 5.5, C1: 7, C2: 8.5}
  toefl: {B1: 42, B2: 72, C1: 95}
  toeic: {A2: 225, B1: 550, B2: 785, C1: 945}

falsos_amigos:
  antes: >-
    (clase|curso|formacion|academia|leccion|profesor|profesora|docente|maestro|maestra|teacher|ensenanza)~ (gratuit~|particulares|semanales|online|bonificad~|) (de|en|d), classes d, impartir, ensenar, learn, aprender, aprenderas, free,
    corte, turno, horario, mercado~, cliente~, grupo, capital, origen, fabricante, banco, pais, gobierno, territorio, estado, sector, sistema, derecho, convenio, restaurante, bar, bazar, pan, estilo, servicio, colegio, liceo, instituto, publico,
    litoral, pirineo, norte, sur, nacionalidad, pasaporte, dni, permiso, contable, licitacion, proveedor, socio, equipo, hotel, jardin, cafe, (cv|curriculum|resume|carta|vitae) (en|in), a leading, leading, docencia de los grupos de,
    (playa|calle|carrer|avenida|avda|paseo|plaza|barrio|colonia|camino|puerto|parque|poligono|urbanizacion|cerro|villa|valle|rio|punta|hospital|club|casa) (de|del|de los|),
    (esta|estan|disponible|disponibles|redactad~|traducid~|available|translated) (en|al|in|into)
  despues: >-
    classes, lessons, courses, market~, company, companies, law, cuisine, restaurant, client~, customers, citizenship, passport, nationality, teacher, subsidiary, multinational, startup, bank, group, office, work permit, driving, tax, gaap
# Lo que sigue a estas palabras es otra clase de B1.
no_es_nivel: carnet~, carne, permiso~, permis, licencia~, licence, license, conducir, conduir, conduccion, sap, grupo~, grup, subgrupo, categoria, clase, tipo, vitamina, grados
conectores: y, e, i, o, u, and, or, de, del, d, en, in, el, como, bien
# Hacen creíble un idioma nombrado en el texto libre.
pistas: >-
  idioma~, idiomes, lengua~, llengua, language~, nivel, nivell, level, hablar, hablas, hable~, hablad~, parlar, speak, speaker, speaking, spoken, saber, sepa~, conocimiento~, coneixement~, knowledge, tecnico, leer, escribir, comunicarse, comunicarte, (con|en) (ingles|frances|aleman|catalan|euskera|italiano|portugues)
# Lo que puede haber entre un idioma y su nivel.
relleno: >-
  nivel~, nivell, level, idioma~, lengua~, llengua, language~, s, minim~, minimum, least, menos, como, partir, adelante, equivalent~, similar, superior, above, higher, hablad~, escrit~, leid~, parlat, oral, orales, spoken, written, verbal, both, tanto,
  hablar, hablo, hablas, hable, parlar, speak, speaks, speaker, speaking, escribir, comprension, expresion, interaccion, produccion, auditiva, lectora, lectura, escritura, conversacion, listening, reading, writing, production, interaction, understanding,
  certificad~, certificat, certificate, certificacion, certified, titulo, titulacion, diploma, acreditad~, acreditable, demostrable, oficial, examen, mcer, mcerl, cefr, marco, comun, europeo, cambridge, eoi, escuela, trinity, oxford, goethe, zertifikat, delf, dalf, dele,
  toefl, ielts, toeic, aptis, ibt, competencia, conocimiento~, coneixement~, knowledge, command, skills, communication, comunicacion, manejo, dominio, domini, proficiency, fluency, tecnic~, comercial, profesional, professional, working, full, completa, usuario, user,
  independiente, competente, independent, proficient, imprescindible, indispensable, obligatorio, excluyente, requerido, necesario, required, deseable, valorable, requiere, pide, valora, valorara, ser, debe, must, tengo, have, am, soy, muy, very,
  a1, a2, b1, b2, c1, c2, 1, 2, nativ~, natiu, native, bilingue, bilingual, matern~, mother, tongue~, basic~, elemental, elementary, bajo, medio, intermedi~, intermediate, upper, alto, avanzad~, advanced, fluid~, fluidez, fluent, excelente, conversacional, conversational, first, fce, cae, cpe

# Para saber en qué lengua está escrito un texto.
comunes_es: y, con, para, los, las, por, se, como, su, el, la, de, en, experiencia, anos, trabajo, requisitos, conocimientos, ingles, idiomas, formacion, buscamos, puesto, empresa, del, un, una, que, al
comunes_ca: >-
  i, amb, per, els, les, dels, als, l, el, la, de, en, experiencia, anys, treball, requisits, coneixements, angles, idiomes, formacio, busquem, lloc, empresa, del, un, una, que, al, d, cal, seva, seu, aquest, horari, catala, nivell, oferim, tasques, contracte
comunes_en: the, and, with, of, to, for, you, we, our, in, is, are, will, at, experience, years, skills, requirements, required, english, knowledge, languages, education, present, have, your
