# Las palabras que dan forma a un CV. La notación se explica en docs/empleo.md.
formato: 2

secciones:
  empleos: >-
    experiencia~, experience, (work|professional|relevant) (experience|history), employment, employment history, work, career, trayectoria, historial (laboral|profesional), (vida|antecedentes) laboral~, empleo~, trabajo~
  estudios: formacion, formacio, educacion, educacio, education, estudios, estudis, escolaridad, (datos|antecedentes) academicos, titulacion~, academic background, cursos, courses, training, certificaciones, certifications, certificados, certificates
  aparte: voluntariado, volunteer, volunteering, proyectos, projects, premios, awards, publicaciones, publications, intereses, interests, aficiones, hobbies
  objetivo: objetivo~, objectiu, objective~, (career|professional|) (goal|objective|aspiration)~, puesto (deseado|solicitado), empleo deseado, (desired|target) (position|role|job)
  otros: >-
    idiomas, idiomes, languages, language skills, habilidades, habilitats, skills, technical skills, competencias, competencies, aptitudes, conocimientos, informatica, herramientas, tecnologias, perfil, profile, resumen, summary, sobre mi, about me,
    otros, otros datos, hoja de vida, (datos|informacion) (personales|personal|de interes|adicional), contacto, contact, referencias, references, curriculum, curriculum vitae, cv, resume, europass, permiso de conducir
colas: >-
  y, e, i, de, and, laboral~, profesional~, professional, academic~, complementari~, reglada, formacion, training, tecnic~, personal~, linguistic~, digital~, interes, relevante, previa, cursos, certificaciones, trabajo, vitae, informatic~

negaciones: >-
  (sin|sense|ninguna|ningun|nula|nulo|cero) (experiencia|conocimiento~|coneixements|nociones|formacion|dominio|nivel|titulo), sin (carnet|carne|permiso|vehiculo|coche|licencia), carezco de, desconozco, me falta~,
  no (tengo|poseo|dispongo|cuento con|conozco|domino|manejo|hablo|se|uso|utilizo|tinc|parlo|figura|consta), (no|nunca|jamas|tampoco) (lo|la|los|las|) (he|haya) (usado|trabajado|utilizado|tocado|programado|manejado|tenido|estudiado), nunca (use|trabaje|utilice), tampoco, nada de,
  (quiero|quisiera|me gustaria|me encantaria|deseo|espero|ganas de|interes en|interes por|interesad~ en|dispuest~ a|pendiente de|por) (aprender|formarme|obtener|sacar|iniciarme), (me interesa|interesad~ en|interes en|interes por), ninguno, ninguna,
  no (prior|previous|professional|) (experience|knowledge), without (experience|knowledge), never (used|worked), (do not|don t|have not|haven t|not) (yet|) (have|know|speak|use|used|worked|familiar), (want|eager|keen|like|love|willing|hoping|plan) to learn, interested in, none, i lack,
  no driving,
  (sin|sense|ni) (el|la|) (tip|cap|adr|tarjeta|habilitacion|certificado|certificacion|titulacion|colegiacion|colegiar|tacografo|permis|cotxe|vehicle),
  no (estoy|estic), no (dispos(o|e)|conec|domino|he treballat|he fet servir), mai (no|) he,
  (no|nunca) he (hecho|llevado|soldado|conducido|obtenido|sacado|llegado a), no (conozco|se usar), (do not|don t) hold, no (hands on|practical|commercial) experience,
  (little|limited) to no, yet to (use|learn|work)
# Lo que se quiere, o aún no ha pasado, no se tiene.
deseos:
  lo que sigue: >-
    busco, buscando, en (busca|busqueda) de, aspiro, aspirante, aspiracion~, quiero, quisiera, querria, deseo, deseando, espero, pretendo, planeo, sueno con, me (gustaria|encantaria|propongo|veo), ganas de, con (la|el) (intencion|idea|deseo) de,
    (mi|mis) (objetivo|meta|sueno|ilusion|intencion|plan|proximo paso|siguiente paso)~, objetivo (profesional|laboral), futur~, interesad~ en, para (ser|llegar a ser|convertirme), voy a,
    cerco, vull, voldria, m agradaria, el meu (objectiu|somni),
    seek, seeks, seeking, (looking|searching|applying) (for|to|forward), aspir(e|es|ing|ation|ations), want, wants, wanting, wish, wishes, wishing, hope, hopes, hoping, hopefully, dream, dreams, dreaming, ambition~, desire, desired,
    (aim|aims|aiming|plan|plans|planning|intend|intends|eager|keen|willing|ready|open|excited|motivated|determined|going|trying|like|love) to, would, i (d|ll|will), (my|career|next|future|long term) (goal|aim|objective|plan|step|role|move)~,
    to become, (transitioning|moving|switching) (to|into), target (role|position), future, someday, one day, interested in
  toda la oracion: >-
    (es|son|seria) (mi|mis|el meu) (objetivo|meta|sueno|ilusion|aspiracion|objectiu|somni)~, (es|son) (lo que|el (puesto|trabajo) que) (busco|quiero|deseo), (is|are|would be) my (goal|aim|dream|ambition|objective|target|next|ideal)~, is (what|where) i (want|d|would|hope),
    (incorporacion|inicio|comienzo) (previst|estimad)~, proxima incorporacion, me incorporo, empiezo, incoming, starting in
# Lo que se hizo durante un tiempo corto que no se puede contar.
breves: >-
  (unos|pocos|varios|algunos|ultimos|primeros|par de|uns|darrers) (meses|mesos|dias), ultimo (mes|trimestre|semestre|ano), semanas, setmanes, (un|una) (semana|verano|trimestre|temporada), brevemente, breve, puntual~, puntualmente, ocasional~, ocasionalmente, recientemente, hace poco, al final,
  (few|several|last|final|first|couple of) (months|days), last (month|quarter|year), weeks, (a|one) (week|summer|quarter), brief, briefly, short, occasionally, recently
# Lo que una carta no cita: el sueldo, por qué se dejó un empleo, la salud y las referencias.
reservado: >-
  sueldo, salario, salary, despido, despedid~, motivo de (salida|retiro|baja|cese|separacion|egreso), reason for leaving,
  baja (por|medica), de baja, incapacidad, jefe inmediato, referencias, (referencia|reference) (personal|laboral)
sin_acabar: >-
  en curso, cursando, sin (terminar|finalizar|acabar), no (finalizad|terminad)~, incomplet~, inacabad~, trunc~, estudiante, in progress, ongoing, expected, unfinished, actualidad, abandonad~,
  en curs, cursant, estudiando, estudiant, sense acabar, a falta (de|del), pendiente (de|el|del) (tfg|tfm|proyecto), (tfg|tfm|proyecto) pendiente,
  (primer|segundo|tercer|cuarto|ultimo) curso, matriculad~, currently studying, not (completed|finished)
# Lo que un CV dice de un título, un permiso o un certificado que hoy no tiene.
estados:
  abandonado: abandonad~, abandone, abandonat, (la|lo|los) deje, deje (la carrera|los estudios|el grado|el ciclo), no (la|lo|los|) (termine|acabe|finalice), vaig deixar, dropped out, did not (finish|complete|graduate)
  caducado: caducad~, caducat~, caduco, vencid~, expirad~, expired, lapsed, (sin|sense|pendiente de|pendent de|por) renova(r|cion|cio), no (vigente|renovad~), retirad~, suspendid~, revoked, suspended
  pendiente: >-
    en (tramite|tramit|tramitacion|proceso|preparacion|curso|curs), preparando, preparandome, preparant, sacando, sacandome, traient, tramitando, cursando, cursant, estudiando, pendiente, pendent, a falta del, solicitad~, (solo|aprobado) el teorico, teorico aprobado,
    in progress, pending, (studying|preparing) for, working towards
someras: basic~, nociones, principiante, beginner, elemental, inicial, medio, intermedi~, intermediate, nivel (de|) usuario
# Lo que sigue a estas palabras es el oficio de otra persona.
otras_personas: (para|con|a|al|junto a|with|for|to) (el|la|los|las|the|) (director~|companer~|colega~|direccion|gerencia|equipo~|departamento~|dpto) (de|del|)
ayudantes: aux, auxiliar~, ayudante~, aprendiz, assistant
no_es_nombre: calle, avenida, avda, plaza, paseo, ciudad, provincia, buenos aires, pagina, page, foto, fotografia, documento, modelo, plantilla, carta, datos, universidad, senior, junior, s l, s a, sl, slu, sas, srl, ltda, ltd, inc, llc, gmbh
centros: sena, universidad, universitat, university, college, instituto, ies, escuela, facultad, school, curso, bootcamp, estudiante

ahora: actualidad, actualmente, actualitat, actual, presente, present, hoy, ahora, fecha, current, now, today, ongoing, en curso, avui
meses:
  1: enero, ene, gener, gen, january, jan
  2: febrero, feb, febrer, february
  3: marzo, mar, marc, march
  4: abril, abr, april, apr
  5: mayo, may, maig
  6: junio, jun, juny, june
  7: julio, jul, juliol, july
  8: agosto, ago, agost, august, aug
  9: septiembre, setiembre, sep, sept, set, setembre, september
  10: octubre, oct, october
  11: noviembre, nov, novembre, november
  12: diciembre, dic, desembre, des, december, dec
unidades:
  12: ano, anos, (ano|anos) y medio, any, anys, year, years, yr, yrs
  1: mes, meses, mesos, month, months
numeros:
  0.5: medio
  1: un, uno, one
  2: dos, two
  3: tres, three
  4: cuatro, quatre, four
  5: cinco, cinc, five
  6: seis, sis, six
  7: siete, seven
  8: ocho, eight
  9: nueve, nine
  10: diez, deu, ten
  12: doce, twelve
  15: quince
  20: veinte, twenty
