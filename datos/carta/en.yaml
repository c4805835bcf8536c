formato: 1
nombre: inglés

frases:
  saludo: Dear Hiring Team,
  saludo_a: Dear {empresa} team,
  apertura: I am writing to apply for the position of {puesto}.
  apertura_sin_puesto: I am writing to apply for the position you have advertised.
  apertura_con_titular: I am writing to apply for your opening “{puesto}”.
  resumen: I am a {resumen}.
  empleo_actual: My current role is {cargo}
  empleo_pasado: I have held the role of {cargo}
  empleo_anterior: An earlier role was {cargo}
  empleo_simultaneo: I also hold the role of {cargo}
  en_empresa: "{empleo} at {empresa}"
  con_logro: "{empleo}, where I {logro}"
  otro_logro: I also {logro}.
  tareas: "Highlights of that work include: {lista}."
  con_tareas: "{empleo}, which covered: {lista}"
  habilidades: My skills include {lista}.
  citas: From my CV, I would highlight {lista}.
  otro_perfil: I am interested in this job and hope you will consider my background.
  titulo: As for my education, I completed my {titulo}.
  permiso: "I also hold the following: {lista}."
  idiomas: I speak {lista}.
  idioma_nativo: "{idioma} at native level"
  idioma_con_nivel: "{idioma} at {nivel} level"
  cierre: My CV is attached, and I would be glad to tell you more in an interview. Thank you for your time and consideration.
  despedida: Kind regards,
  conjuncion: and

ejemplo: >-
  I currently work as a cook at Casa Olmo, where I prepare menus and handle supplier orders. There I cut waste by 10%.
  Before that, I was an assistant at Bar Tejo, where I prepared breakfasts. I use Excel and hold a vocational diploma
  in cookery.

verbo: >-
  (?!advanced|detailed|distributed|embedded)\w{2,}ed|built|rebuilt|led|cut|ran|wrote|made|won|grew|drove|set|taught|sold|oversaw

idiomas: {es: Spanish, en: English, ca: Catalan, fr: French, de: German, it: Italian, pt: Portuguese, eu: Basque,
  gl: Galician, nl: Dutch, zh: Chinese, ja: Japanese, ru: Russian, ar: Arabic, pl: Polish, ro: Romanian, sv: Swedish}

ambiguas: [one]
numeros: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100,
  thousand: 1000, million: 1000000, millions: 2000000, dozen: 12, dozens: 24, hundreds: 200, thousands: 2000}

pistas:
  saludo: dear|hello|hi|good (?:morning|afternoon)|to whom|to the
  resumen: (?!i\b|an?\b)(?:[a-z-]+ ){1,5}with (?:over |more than )?[\w+]+ years\W? (?:of )?experience
  despedida: regards|sincerely|faithfully|best|thank you|thanks|yours
  puesto: position|role|post|vacancy|opening|job
  nexos: i|am|a|an|the|of|in|at|to|for|by|with|and|as|that|which|where|there|also|my|use|using|have|hold|speak|level|skills|include
  ahora: currently|now|work
  antes: before|previously|earlier|was|worked
  eco: here is (?:a|the|your)|as an ai|language model|first person|(?:subject|facts|signature)(?=:)
  niega: (?:have|do) not(?! only)|haven.t|don.t|have never|no experience|learn|pick up
  domina: expert in|expertise in|proficient (?:in|with)|skilled in|knowledge of|mastered
  empleo: i work|worked|i was|i spent|i led|my (?:time|years|role|work|experience) (?:at|as)|years at|while at
  intencion: join\w*|bring|contribute|would|interest\w*|apply|fits?|match\w*|useful|looking for|excited|drawn|admire|opportunity|position|vacancy|opening
  certificado: certified|certifications?|certificates?
  anos: years?
  decadas: decades?
  por_ciento: per ?cent
  vacias: >-
    the|and|with|for|from|that|this|your|our|least|experience|knowledge|level|strong|good|solid|years?|required|must|have|skills?|ability|work\w*|teams?|tools?|similar|role|plus|using|hiring|manager|sir|madam|cv|resume|interview|time|degree|i|above
