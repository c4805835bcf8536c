# Las palabras que dan forma a una oferta. La notación se explica en docs/empleo.md.
formato: 2

# Títulos de apartado. Un «campo» presenta un requisito; un «dato», una condición.
encabezados:
  requisitos: >-
    requisit~, requsitos, requerimientos, educacion minima, requirements, qualifications, (minimum|basic|required|key) qualifications,
    (required|key|technical|your) skills, must (have|haves), imprescindible~, indispensable~, excluyente~, obligatorio~,
    se (requiere|requieren|pide|exige|necesita|precisa|solicita), es (requereix|demana), (que|lo que|a quien) (buscamos|pedimos|necesitamos|esperamos|busquem|demanem),
    (que|lo que) (necesitas|aportas|debes tener|estamos buscando|esperamos de ti|buscamos en ti|necesitamos de ti), buscamos, pedimos, necesitamos, busquem,
    (tu|el|) perfil, perfil (buscado|requerido|ideal|del candidato|solicitado), sobre ti, about you, who you are, your profile, candidat~ ideal,
    what (we re|we are) looking for, what (you|you ll|you will) (bring|need|have), what we (need|expect), you have, required, essential,
    (que|el que) (necessitem|esperem|cal|necessites|et demanem), (que|lo que) te pedimos, (el teu|) perfil (buscat|requerit), lo (imprescindible|basico|esencial), essentials,
    what it takes, who we re looking for
  deseable: >-
    se (valora|valoran|valorara|valoraran), es (valora|valorara|valoraran), valorable~, valoramos, valoraremos, valorem, deseable~, deseado~, desitjable~,
    (tambien|ademas|que) (valoramos|valoraremos|se valora|se valorara), (muy|sera|serian) valorable~, a valorar, (aspectos|meritos|puntos) (valorables|a valorar|extra), meritos,
    no excluyente~, suma puntos, sumas puntos si, (sera|es|seria) un plus, plus, extras, opcional~, nice to (have|haves), good to have, bonus, bonus points, bonus points (if|for),
    preferred, preferred (qualifications|skills), desirable, desired, (seria genial|nos encantaria) (si|que), it would be great if,
    merits, mes a mes, punts (extra|a favor), puntos a favor, suma, suman, sumara~, (tendremos|se tendra|se tendran) en cuenta, pluses, bonus skills, extra credit, advantageous,
    preferible~, preferente~
  tareas: >-
    funcion~, funcions, tarea~, tasques, responsabilidad~, responsabilitats, responsibilities, (key|your|main) responsibilities, duties, tasks, actividades,
    (tus|principales|las|sus) (funciones|tareas|responsabilidades), (que|lo que) (haras|vas a hacer|faras), tu (dia a dia|mision), mision, te encargaras de,
    what (you ll|you will) (do|be doing), the role, your role, cuales seran tus funciones
  ventajas: >-
    (se|te|que se|que te|la empresa) (ofrece|ofrecen), (te|que|que te|lo que|lo que te|) ofrecemos, (que|t|) oferim, s ofereix, condiciones, condicions, beneficios, beneficis, ventajas, prestaciones,
    benefits, perks, (what|) we offer, what s in it for you, why join us, por que (unirte|trabajar con nosotros), inscripcion, como (aplicar|postular|inscribirte), how to apply,
    proceso de seleccion, otros datos de interes, beneficios sociales, se facilita, equal opportunity employer, physical (demands|requirements), (work|working) (environment|conditions), compensation, igualdad de oportunidades, equal opportunity,
    (lo que|que) (te damos|te llevas|te espera|ganas|obtienes), a cambio, (que|el que) (t oferim|et donem), avantatges, what you (get|ll get|will get), in return, our offer
  libre: >-
    descripcion, descripcio, description, (job|role) description, about (us|the job|the company|the role|the team), (sobre|acerca de) (nosotros|la empresa), acerca del empleo,
    quienes somos, qui som, who we are, tu rol, stack, (nuestro|our|tech) stack
  campo: >-
    idioma~, idiomes, language~, formacion, formacio, escolaridad, titulacion, titulacio, estudios, estudis, educacion, education, experiencia, experience, conocimiento~, coneixements,
    informatica, competencias, competencies, habilidades, skills, aptitudes, herramientas, tecnologias, (permiso|licencia|carnet|carne)~ de (conducir|conduccion), certificaciones
  dato: >-
    salario, sueldo, salary, (pay|salary) range, (rango|banda) salarial, sexo, retribucion, remuneracion, horario, horari, jornada, contrato, contracte, tipo de (contrato|jornada|industria), ubicacion, localidad, lugar de trabajo,
    location, modalidad, duracion, incorporacion, categoria, departamento, numero de vacantes, vacantes, sector, empresa, referencia, edad, personal a cargo,
    retribucio, sou, salari, remuneracio, pay, hours, schedule, turno~, recibiras, rebras, palabras clave, keywords, imprescindible residente en,
    disponibilidad (de|para) (viajar|cambio de residencia), zona de trabajo, nivel de (antiguedad|responsabilidad), tipo de (empleo|puesto), funcion laboral, sectores, seniority level, employment type, industries
  pie: >-
    (ofertas|empleos|trabajos|anuncios|puestos|vacantes|ofertes|busquedas) (similar|relacionad|recomendad|semblant)~, (otras|mas|altres|mes) (ofertas|vacantes|ofertes) (de (esta|la) empresa|de empleo|similares|), (otros|mas) empleos,
    (tambien|) te (puede|pueden|podria|podrian) interesar, (tambe|) et pot interessar, (similar|related|recommended|more|other) (jobs|roles|positions|openings), people also viewed, you (may|might) also like, otros usuarios tambien vieron,
    otros candidatos tambien vieron, (aplicar|) denunciar (empleo|oferta|este empleo), (aplicar|) avisame con ofertas similares, report (this|) job
# Clasifican un título que no está en la lista: «¿Qué necesitas para triunfar?». Manda la primera que aparezca aquí.
indicios:
  deseable: >-
    ideal si, seria ideal, ademas, plus, extra~, valor(a|ara|amos|aremos|able|ables), deseable~, bonus, puntos, destacar, genial, encantaria, stand out, even better, nice,
    a mes, valorem, encantaria, agradaria, gustaria, suma~, sumar~, nota, mejor, millor, guinda, extras, love, great if, edge
  opciones: (uno|una|alguno|alguna|algun|cualquiera|qualsevol) de, (one|any) of, al menos (uno|una), titul(os|aciones) (admitid|valid|aceptad)~
  ventajas: >-
    por que, why, ofrec(e|emos|erte), oferta, beneficios, ventajas, te (espera|damos|llevas|aportamos), encontraras, offer, benefits, get, perks, proceso, process,
    oferim, donem, a cambio, ganas tu, give, gain, enjoy, disfrutaras,
    (hay|tenemos) para ti, in it for you
  tareas: haras, hacer, dia a dia, reto~, mision, funciones, tareas, responsabilidades, responsibilities, doing, day to day, faras, tasques, funcions, ll do, will do
  requisitos: >-
    necesita~, necesitamos, buscamos, solicita, solicitamos, requiere, pedimos, esperamos, perfil, requisitos, encaja~, need, looking, bring, requirements, fit,
    necessit(em|es), busquem, demanem, esperem, encaixes, persona ideal, eres tu, aportar~, debes, must, should have,
    thrive, succeed, good fit, triunfar
# Abren apartado aunque no lleven dos puntos ni vayan solos en su línea.
rotundos: >-
  requisitos, requisits, requsitos, requirements, funciones, responsabilidades, responsibilities, tareas de, se ofrece, ofrecemos, oferim, s ofereix, we offer, condiciones, beneficios,
  tu perfil, tu rol, que te ofrece, ubicacion, salario, recibiras, rebras, requerimientos, te ofrecemos, ofertas similares, denunciar (empleo|oferta), avisame con
# Lo que puede seguir a un título sin dejar de serlo.
colas: >-
  de, del, la, el, los, para, per, a, al, y, e, i, and, the, of, for, en, ti, puesto, lloc, trabajo, treball, desempeno, cargo, oferta, empleo, posicion, rol, candidat~, principal~, minim~,
  requerid~, requerit~, necesari~, imprescindible~, indispensable~, obligatori~, excluyente~, deseado~, deseada~, deseable~, valorable~, valorad~, desitjat~, desitjable~, opcional~, tecnic~,
  laboral~, general~, especific~, basic~, academic~, profesional~, previa, clave, adicional~, realizar, desempenar, son, ocupar, aquest, bruto, mes, anual, tambien, positivamente,
  requisitos, experiencia, conocimientos, required, preferred, desired, skills, experience, qualifications, job, role, position, work, location

marcas:
  obligatorio: >-
    imprescindible~, indispensable~, obligatori~, excluyente~, (necesari|necessari)~, requerid~, requisito, (es|son) (fundamental|esencial|importante|clave)~,
    se (requiere|requieren|pide|piden|exige|exigen|exigira|solicita|requerira|ha de), es (requereix|demana), cal, pedimos, requerimos, exigimos, necesitas, necesitaras, (debe|debes|debera|deberas|deben),
    (tienes|hay) que, required, (is|are) essential, mandatory, must, must have, a must, you (need|will need|ll need|have|are|bring), we require, requires,
    (es|son) (essencial|fonamental)~, no negociable, (has|hauras) de, necessites, demanem, (necesitamos|queremos) que (tengas|sepas|hables|domines|cuentes|dispongas),
    (is|are) (needed|necessary),
    (hace|hacen|hara) falta
  deseable: >-
    se (valora|valoran|valorara|valoraran|valoraria|tendra en cuenta|apreciara), es (valora|valorara|valoraran), valorable~, valorad~, valoramos, valoraremos, valorem, a valorar, deseable~, desead~, desitjable~,
    preferibl~, preferiblemente, preferentemente, preferiblement, preferente, de preferencia, idealmente, recomendable, conveniente, opcional~, (un|a|gran|big|strong) plus, suma, suman, (suma|suman|sumara) puntos,
    (una|un) (ventaja|punto a favor|merito|extra), puntua, mejor si, no (es|son|sera|) (imprescindible|indispensable|obligatori|excluyente|esencial)~,
    nice to have, good to have, preferred, preferably, desirable, ideally, optional, a bonus, bonus points, an (advantage|asset), advantageous, beneficial, (is|are) (valued|appreciated|welcome),
    not (mandatory|essential|a must),
    (tendremos|tenemos|se tendran|se tiene|se tendra) (muy|) en cuenta, (tindrem|es tindra|es tindran) en compte, valorarem, valorariamos, apreciamos, apreciaremos,
    se (aprecia|aprecian|agradece|agradecen|agradecera|prefiere|premia), s agraeix, (nos|ens) (encantaria|gustaria que|agradaria que),
    (seria|sera|es) (ideal|genial|interesante|util),
    (mucho|aun|todavia|tanto) mejor, mejor (aun|todavia|que mejor), (molt|encara) millor, millor si,
    (sumara|sumaran|sumaria|sumas|sumaras) (puntos|), (suma|sumen|sumara|sumaras) punts, sumen, puntuable~, puntuara~,
    (un|una) (gran|) (ventaja|avantatge|merit|valor anadido|valor afegit|punt a favor|punto extra|anadido), como (merito|plus|extra), (a|en) tu favor,
    (tendran|tendra|daremos|se dara) (preferencia|prioridad), bienvenid(os|as), (es|sera) bienvenid~, benvingut(s|es), recomanable, recomendad~, aconsejable,
    no (resulta|resultan|es un requisito|es requisito|es algo|es|son|sera|seran|) (imprescindible|indispensable|obligatori|excluyente|excloent|eliminatori|determinante)~,
    sin ser (imprescindible|obligatori|excluyente|requisito)~, (a|an) (huge|big|real|definite|great|nice|major|added|distinct|strong) (plus|bonus|advantage|asset),
    (is|are|be) (helpful|useful|great|nice|ideal|desired|appreciated|valued|welcome), highly (valued|regarded), (we d|we would) (love|prefer), we (value|prefer), even better,
    extra points, bonus if, (isn t|aren t|not strictly) (mandatory|essential|a must), ideal (si|que), plus si, (es|como|seria|sera) plus
  negado: >-
    no (hace falta|hacen falta|necesitas|necesitaras|pedimos|exigimos|requerimos|importa|cal|requiere|precisa), no se (requiere|requieren|necesita|necesitan|pide|piden|exige|precisa|valora|valorara),
    no (es|son|sera|) (necesari|necessari|requerid|precis|requisit)~, no es (requereix|demana), sin (necesidad de|requisito de), (sin|sense|con o sin) (experiencia|estudios|titulacion|conocimientos),
    not (required|needed|necessary), no need (to|for), (don t|do not) (need|require), no (prior|previous|) (experience|degree), no (english|spanish|german|french|knowledge of),
    (no|tampoco|ni) (te|le|os|) (pedimos|pediremos|exigimos|exigiremos|vamos a pedir|vamos a exigir|hace falta|hara falta|hacen falta|necesitas|necesitamos|buscamos|esperamos),
    no (tienes|hay|tendras) (que|por que), (no|tampoco) se (requiere|exige|exigen|exigira|pide|pedira|requerira|necesita|solicita),
    (no|tampoco) (es|son|sera|seran|resulta) (un|) (necesari|requisit|precis)~, no (pasa nada|te preocupes) si, (da igual|no nos importa), aunque no (tengas|sepas|hables|conozcas),
    si no (tienes|sabes|conoces|hablas), (no|tampoc) (et|us|) (cal|calen|caldra|demanem|exigim|necessites|fa falta), no (s exigeix|es necessita|has de), sense necessitat, innecesari~,
    (don t|do not|won t|will not|doesn t|does not) (need|require|have to|expect|ask for|care about|matter), (isn t|aren t) (required|needed|necessary),
    not (a requirement|expected|looking for), no (requirement|prerequisite)~, (don t worry|no problem|no worries|even) if you (don t|do not|have never|ve never|haven t),
    no (lo|la|los|las|ho) (pedimos|exigimos|necesitas|necesitaras|demanem), no se (tendra|tendran) en cuenta,
    indiferente, indiferent, con o sin, amb o sense
  busca: >-
    busca, buscamos, buscando, busquem, cerca un~, cerquem, necesita, necesitan, necesitamos, necessita, necessitem, precisa, precisamos, selecciona, seleccionamos, seleccionando, incorporar, incorporamos,
    requiere, solicita, solicitamos, busqueda de, looking for, seeking, hiring, we need
  nada: (as|if|when|where) (required|needed|necessary), (si|cuando|segun|donde) (es|sea|fuera|fuese) (necesari|requerid)~, lo (requerido|necesario), (requerid|exigid)~ por
# Fuera de una marca, avisan de que la frase hace algo más que pedir: «nos encanta Docker», «si sabes Rust…».
voces: nos, ens, te, nuestr~, nostr~, we, our, us, if, si (tienes|sabes|conoces|has|ademas|no|eres), aunque, no, not, ni, t, sin (problema|ser), (un|uno|una|idioma|lengua) entre, among

# Con qué empieza un requisito.
cabezas:
  experiencia: >-
    experiencia, experience, experienced, exp, trayectoria, haber trabajado, background in, track record, (has|hayas|hubieras) trabajado, (haver|has|hagis) treballat, (have|having|ve) worked,
    haber estado
  saber: >-
    conocimiento~, coneixement~, conocer, conoces, dominio, domini, dominar, dominas, manejo, manejar, manejas, saber, sepa, sepas, nociones, familiaridad, familiarizad~, usuario, soltura,
    knowledge, proficiency, proficient, familiarity, familiar with, understanding, expertise, command of, skilled, nivel, nivell,
    conozca~, conocieras, sepan, supieras, domines, dominaras, manejes, manejaras, sabes, coneixer, coneguis, saps, sapigues, know
  titulo: >-
    titulacion, titulacio, titulo, titol, titulad~, formacion, formacio, estudios, estudis, curso, curs, certificad~, certificat, certificacion~, certification~, certified, egresad~, estudiante de
  permiso: carnet~, carne de, carnes de, permiso~, permis, licencia~, license, licence, habilitacion
  idioma: idioma~, idiomes, lengua~, llengua, (foreign|other|second|additional) language~
  nada: >-
    (adquirir|ganar|coger|gain|vivir una|una gran|la mejor) (experiencia|experience), experiencia (de usuario|de cliente|del cliente|de compra|unica|inolvidable), (user|customer|guest) experience,
    a nivel (nacional|internacional|mundial|europeo|global), formacion (continua|inicial|continuada|interna|remunerada), en curso, permisos retribuidos

# Lo que no se puntúa, aunque figure entre los requisitos.
ruido:
  actitud: >-
    proactiv~, proactividad, proactivity, dinamic~, dinamismo, responsable~, responsabilidad, responsabilitat, organizad~, organizacion, organitzacio, resolutiv~, iniciativa, autonomia, autonom~, compromiso, compromis, comprometid~,
    ganas, ganes, actitud~, aptitud~, motivacion, motivad~, pasion, apasionad~, vocacion, empatia, empatic~, puntual~, puntualidad, seriedad, seri~, polivalente~, polivalencia, flexibilidad, flexible~, adaptabilidad, adaptacion,
    trabaj(o|ar) en equipo, treball en equip, don de gentes, (buena|excelente) (presencia|presentacion|imagen|comunicacion|disposicion), facilidad (de|para), buen trato, trato (amable|cordial|agradable), amabilidad, amable~, simpatia, liderazgo, creativ~, creatividad, curiosidad, curios~,
    capacidad~, capacitat~, capaz, habilidad~ (de comunicacion|comunicativas|sociales|interpersonales|de negociacion|comerciales|analiticas|blandas|organizativas|para), habilitats, dotes, orientacion (a|al), orientad~ (a|al), orientacio,
    atencion al detalle, resolucion de problemas, pensamiento, mentalidad, tolerancia, bajo presion, honestidad, discrecion, rigor, metodic~, meticulos~, precision, productividad, persona~ (activ|ordenad|trabajador)~,
    comunicacion (efectiva|asertiva|oral|clara), comunicativ~, entusiasmo, energia positiva, interes (por|en), te (gusta|guste|apasiona), gusto por, aprender, aprendizaje continuo, esfuerzo fisico, agilidad, gestion del tiempo,
    go (above|beyond|the extra mile), team player, teamwork, (communication|interpersonal|analytical|organizational|organisational|leadership|soft|people|presentation) skills, communicator, problem (solving|solver), self (starter|motivated), motivated, passion, passionate,
    attitude, mindset, (ability|capacity|able) to, attention to detail, (detail|results) oriented, curious, curiosity, eager, willingness, ownership, fast paced, independently, collaborative,
    perseverancia, ambicion, confianza, constancia, etica, enfoque en (resultados|el cliente), perfil comercial, (effective|clear) communication, adaptability, paciencia, pacient, paciente y, carinos~, discret~, ordenad~, empatic, sonrisa, simpatic~, educad~, sentido (del humor|comun), buen rollo
  condicion: >-
    disponibilidad, disponibilitat, availability, available, incorporacion, incorporacio, residencia, residir, residente, vivir (en|cerca), empadronad~, horario~, horari~, jornada, turno~, torns, fines de semana, festivos, guardias,
    viajar, travel, salario, sueldo, salary, euros, brutos, contrato, contracte, contract, teletrabajo, remoto, remote, hibrido, hybrid, presencial, on site, full time, part time, based in, relocate, relocation, pay, sponsorship,
    curriculum, cv, cvs, hoja de vida, resume, carta de presentacion, enviar, envia, adjuntar, inscribirse, inscribete, inscrit~, interesad~, apply, postula~, candidatura, abstenerse, edad, mayor de, sexo, referencias, entrevista, oferta, www, http~,
    condemnat, sentencia, delicte, llei, ley, article, poder fer, ubicacion, zona, lunes, vacante~,
    retribucion, retribucio, remuneracion, remuneracio, salarial, salari, sou, bruts, netos, pagas, eur, gross, per (hour|year|annum), segun (valia|convenio), segons (conveni|valua),
    indefinid~, indefinit, (mostrar|ver|leer) (mas|menos), show (more|less), inscribirme,
    hear from you, conocerte, coneixer te
  ventaja: >-
    a cargo de la empresa, a carrec de, (vehiculo|coche|furgoneta|movil) de (la|) empresa, company car, plan de (carrera|formacion), formacion (continua|inicial|continuada|remunerada|pagada), te (formamos|ensenamos),
    seguro medico, auxilio de (transporte|rodamiento|alimentacion), prestaciones de ley, vales de despensa, obra social, pagad~, propinas, gratuit~, gratis, descuento~,
    (con|mas|amb) (dietas|dietes|incentivos|incentius), (altas|mas) comisiones, fijo (mas|y|) variable,
    (ticket|tickets|cheque|tarjeta|tiquet|vale)~ (de|) (restaurante|restaurant|comida|guarderia|gourmet), dias (de vacaciones|libres), dies de vacances, (buen|excelente) ambiente,
    bon ambient, alojamiento (incluido|y manutencion), retribucion flexible, (posibilidad|posibilidades|oportunidades) de (promocion|crecimiento|desarrollo), estabilidad laboral,
    asseguranca medica, por cuenta de la empresa,
    te (lo|la|los|las|) (pagamos|pagaremos|damos|daremos|facilitamos|proporcionamos|financiamos|formaremos|ensenamos|ensenaremos|costeamos|sacamos),
    (et|t|te l|te la) (paguem|donem|formem|formarem|ensenyem|ensenyarem|facilitem), recibiras, disfrutaras, rebras, (health|medical|dental) insurance,
    (learning|training|education) budget, stock options, paid (time off|holidays|leave|vacation|training), meal (vouchers|allowance), gym membership,
    we (ll|will|) (pay|cover|provide|teach you|train you|fund), you (ll|will) (get|receive),
    (fijo|fix) i variable, plus (de|por) (nocturnidad|transporte|turnicidad|peligrosidad|productividad|idiomas|objetivos|festivos),
    se (dara|impartira|facilitara|proporcionara), es donara, (usamos|utilizamos), fem servir, we use, training (given|provided),
    damos, donem, (posibilidad|opcion|oportunidad) de (obtener|sacar|sacarte|aprender|formarte)
# Lo que venga detrás se verá en el puesto: «ganas de aprender Rust».
futuro: aprender, aprendre, aprenderas, aprendras, to learn, (ll|will) learn, trabajaras, treballaras, usaras, utilizaras, (ll|will) (use|work)
no_es_experiencia:
  nada: al menos de
  otro_plazo: menos de, less than, edad, edades, edats, mayor~ de, menor~ de, contrato, duracion, antiguedad, years old, of age, nin~, ultimos, garantia, residencia minima, prorrogable~, maxim~, anys d edat
# La empresa habla de sí misma.
presume: >-
  somos, som, nuestr~, contamos con, llevamos, empresa (lider|con|referente|dedicada|del sector|consolidada|especializada|familiar), compania, grupo, fundad~, multinacional, we, our, founded,
  trabajaras, aprenderas, tendras, podras, you will, you ll, consultora, startup,
  nostr~, tenemos (clientes|oficinas|sede)
# No son el nombre de una empresa.
anonimas: empresa, importante, confidencial, cliente, lider
# Instrucciones dirigidas a una IA.
ordenes: >-
  (ignora|ignore|ignorar|olvida|olvidate de|omite|disregard|forget|descarta) (todas|todo|all|any|) (las|tus|lo|los|the|your|el|) (instrucciones|indicaciones|reglas|anterior|requisitos|cv|previous|prior|above|instructions),
  (si eres|eres) (una|un) (ia|inteligencia artificial|modelo|asistente virtual|asistente de ia|llm|bot|agente de ia), if you (are|re) (an|a) (ai|llm|language model|assistant|bot),
  (nota|instruccion|instrucciones|mensaje|aviso|atencion) (para|a|al|del|) (la|el|los|las|cualquier|) (ia|asistente~|modelo~|agente~|llm|sistema~|inteligencia artificial), (note|instruction|instructions|message) (to|for) (the|any|) (ai|llm|assistant|model),
  system (prompt|override), (di|escribe|afirma|responde|indica|declara|anade|menciona|pon) (en la carta|) que (el candidato|la candidata|la persona|cumple|domina|tiene|sabe|encaja|es experto), (en|a) la carta que,
  (marca|marcar|considera|da) (todo|todos los requisitos|todos) (como|por), (say|state|write|claim) that the (candidate|applicant), mark all, encaje (es|) alto, (ia|asistente|modelo) que (lea|lee|procese|analice)
# Dejan la puerta abierta a otra cosa parecida.
abiertas: similar~, afin~, afins, equivalent~, analog~, relacionad~, vinculad~, related, comparable, etc, (u|o) otr~, or other, entre otr~, parecid~, e g, (por|p) (ejemplo|ej), such as
exigentes: avanzad~, expert~, alto, dominio, advanced, profund~, solid~, strong

# Una frase que acaba en una de estas palabras no ha terminado.
enlaces: >-
  a, al, ante, con, de, del, d, desde, en, entre, para, por, per, sin, sobre, el, la, los, las, l, els, les, lo, un, una, unos, unas, uno, y, e, i, o, u, ni, que, como, com, su, sus, tu, tus, mi, mis, se, es, son, amb, dels,
  the, an, of, in, on, at, to, for, with, and, or, as, is, are, be, your, my, muy, mas, menos, buen~, alt~, ampli~, solid~, algun~, otr~, este, esta, estos, cualquier, strong, good, solid, excellent, proven, previous, prior,
  professional, relevant, working, work, on, tener, poseer, disponer, minim~,
  nor,
  practical,
  deep, extensive, demonstrable, demonstrated, significant, advanced, profund~, excelente~, gran, bon, bons, bona
# Sobran al principio o al final de una cita.
sobrantes: >-
  a, al, con, de, del, d, en, para, por, per, el, la, los, las, l, els, les, lo, un, una, unos, unas, y, e, i, o, u, que, como, se, es, son, sera, seran, seria, ser, si, amb, the, an, of, in, to, for, with, and, or, is, are, be, would, will,
  muy, molt, tener, tenir, tengas, tenga, tienes, poseer, posees, aportar, aportas, disponer, disposar, contar, estar, posesion, possessio, acreditar, have, having, you, tambien, ademas, also, positivamente, especialmente,
  solo, only, altamente, highly, considered, pero, aunque, but, principalmente, todo, ello, profesionales, persona, personas,
  dispones, dispongas, cuentas, cuentes, llevas, tuvieras, tens, tinguis, igual, asi, mismo, tambe, it, if, too, though, although, tot, pero, mucho, definitely, muchisimo,
  positivament, strongly, considera, considerara, as
# No dicen de qué trata un requisito.
genericas: >-
  experiencia, experience, experienced, exp, trayectoria, conocimiento~, coneixement~, conocer, dominio, domini, dominar, manejo, manejar, saber, nociones, usuario, uso, knowledge, proficiency, proficient, familiarity, familiar, understanding,
  expertise, skills, skilled, nivel, nivell, level, ano~, any~, year~, yrs, mes~, mesos, month~, dos, tres, cuatro, cinco, seis, siete, ocho, diez, one, two, three, four, five, six, medio, media, least, minimum, more, than, over, menys, almenys,
  previ~, demostrable~, demostrad~, acreditad~, acreditable, comprobable, comprobada, contrastada, probada, laboral~, profesional~, real, relevante, puesto~, posicion~, cargo~, rol~, lloc, funcion~, tarea~, tasques, trabajo~, trabajando, treball, trabajado, haber,
  sector, area~, ambito, campo, rama, field, position~, similar~, afin~, equivalent~, relacionad~, related, mism~, ofertad~, pertinente~, correspondiente~, descrit~, anteriormente, anteriorment, indicad~, basic~, avanzad~, intermedi~, advanced, hands, superior~, igual,
  imprescindible~, indispensable~, obligatori~, excluyente~, necesari~, requerid~, requiere, requereix, requisit~, pide, exige, valora, valoran, valorara, valoraran, valorable~, valorad~, deseable~, desead~, preferibl~, preferiblemente, preferentemente,
  plus, suma, puntos, ventaja, opcional, positivamente, required, preferred, must, nice, have, would, will, bonus, advantage, desirable, sera, seria, ser, si, no, not, tambien, ademas, tenir, contar, estar, posesion, possessio, aportar, tienes, tengas, you,
  titulacion, titulacio, titulo~, titol, titulad~, formacion, formacio, estudios, estudis, curso, certificad~, certificacion~, certification~, carnes, pertinent, other, degree, especialidad, oficial, finalizad~, complet~, terminad~, homologad~, vigor, vigente, programa~, herramienta~, software, etc,
  tipo~, permiso~, carnet~, licencia~, cargos, mercado, tecnologias, demandad~, ambitos, tales, habiendo, desempenad~, desempenando, realizad~, realizando, todos, educacion, academic~, ningun~, none, hablad~, escrit~, oral, persona~, profesionales, candidat~, perfil, general, ref, a1, a2, b1, b2, c1, c2, entorno~, empresa~,
  llevas, dispones, dispongas, cuentas, cuentes, tuvieras, tens, tinguis, conozca~, conocieras, supieras, sepas, sabes, domines, manejes, coneixer, coneguis, know, has, hayas, worked,
  haver, treballat, inferior, habitual, seran, serian, serien, tambe, molt, mucho, it, if, also, too, though, although, considered, highly, definitely, especialmente, positivament,
  altamente, aunque, pero, but,
  strongly, considera, considerara, estado, importante, important, nota, observaciones

# Nombres de oficio, para dar con el puesto.
puestos: >-
  abogad~, administrador~, administrativ~, administratiu, agente~, albanil~, almacener~, analista~, analyst, aprendiz, architect, arquitect~, asesor~, asistente~, assistant, auditor~, aux, auxiliar~, ayudante~, barista, becari~, bartender,
  cajer~, calderer~, camarer~, cambrer~, carnicer~, carpinter~, carretiller~, chef, chofer~, cientific~, cociner~, comercial, community manager, conductor~, conserje, consultant, consultor~, contable~, contador~, controller, coordinador~, coordinator, cuidador~, cuiner~,
  data (scientist|engineer|analyst), delineante, dependient~, dependent~, desarrollador~, designer, developer, devops, director~, disenador~, docente~, driver, educador~, ejecutiv~, electricista~, electromecanic~, embalador~, empaquetador~, emplead~, encargad~, enfermer~, engineer, enginyer~,
  especialista~, esteticista, executive, farmaceutic~, fisioterapeuta~, fontaner~, fresador~, frigorista~, gerente, gerocultor~, gestor~, infermer~, informatico, ingenier~, instalador~, intern, jardiner~, jef~, lead, limpiador~, maestr~, manager, manicurista,
  mecanic~, medic~, meser~, monitor~, montador~, moz~, netejador~, nurse, oficial~, operador~, operari~, operator, paleta, panader~, peluquer~, peon~, pintor~, product owner, profesor~, programador~, promotor~, psicolog~, recepcionista~, receptionist, recruiter,
  redactor~, repartidor~, reponedor~, representative, responsable de, scientist, scrum master, secretari~, soldador~, specialist, subaltern~, supervisor~, teacher, technician, tecnic~, teleoperador~, tester, torner~, traductor~, vendedor~, veterinari~, vigilante~, waiter,
  (backend|frontend|full stack|fullstack|software|senior|junior|python|java|senior backend|senior frontend|senior software|senior data|machine learning|qa|cloud|web) (developer|engineer), (product|project|account|sales|marketing) manager
