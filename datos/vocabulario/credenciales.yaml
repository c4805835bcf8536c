# Estudios y permisos. La notación se explica en docs/empleo.md.
formato: 2

# De menor a mayor: un nivel cumple los anteriores.
estudios:
  1: >-
    eso, e s o, graduad~ (escolar|en eso), graduat escolar, (educacion|ensenanza) secundaria, secundari~ (complet~|obligatoria|terminada), secundaria, estudi~ (primari~|basicos), egb, fp basica, certificado de escolaridad,
    secundaria obligatoria, (educacion|) basica (secundaria|primaria), educacion primaria completa, primaria (completa|terminada), ensenanza basica
  2: >-
    bachiller, bachillerato, batxillerat, bup, cou, preparatoria, high school, fp, f p, fp1, fpi, fp i, formacion profesional, formacio professional, ciclo~ formativo~, cicle formatiu, (ciclo|ciclo formativo|fp|) (de|) grado medio, ciclo medio, grau mitja, cfgm, c f g m,
    (educacion|ensenanza|nivel) medi(a|o) superior, (educacion|ensenanza) media, educacion profesional, prepa, cuarto medio, polimodal, tecnic~ (laboral|medio|de nivel medio|auxiliar en), (ser|titulo|formacion|estudios) (de|) tecnico,
    (fp|formacion profesional|formacio professional) (de|) primer (grado|grau), vocational training, carrera tecnica, tecnic~ en (cuidados|farmacia|instalaciones|cocina|gestion administrativa|emergencias|electromecanica)
  3: (ciclo|ciclo formativo|fp|formacion profesional|) (de|) grado superior, (ciclo|fp) superior, grau superior, cfgs, c f g s, ciclo formativo superior, tecnic~ (especialista|de nivel superior|superior universitari~|universitari~), fp2, fpii, fp ii, fp 2,
    (fp|formacion profesional|formacio professional) (de|) (segundo grado|segon grau), tecnic~ superior, tecnicatura, tecnolog(o|a|os), carrera tecnologica, terciario, tsu, associate degree
  4: >-
    grado, grado (en|universitario|de), grau en, graduad~ en, licenciatura, licenciad~, lic, llicenciatura, diplomatura, diplomad~ en, universitari~, carrera (de|en), estudios superiores, titulacion superior, magisterio, maestr(o|a) en,
    (ingenieria|enginyeria) (tecnica|superior|informatica|industrial|mecanica|electrica|electronica|civil|quimica|en|de telecomunicacion~|de caminos|de sistemas|aeronautica|agronoma|o), bachelor~, (bs|ba) (in|ms|or), bsc, b sc, b s, b a, beng, degree, pregrado, titulo profesional,
    arquitectura tecnica, arquitect~ tecnic~, aparejador~, ingenieria de (edificacion|la edificacion|minas|montes|materiales), grau (o|universitari), (university|college) degree,
    carrera (universitaria|profesional completa), titulacion universitaria, universidad carrera profesional, educacion superior, universitari~ de grado (medio|superior), profesional en, contador~ public~
  5: master, masters, maestria, msc, m sc, m s, mba, posgrado, postgrado, master s degree, masters degree, magister
  6: doctorado, doctorat, doctor~ en, phd, ph d
  nada: (experiencia|trayectoria|desarrollo|carrera|crecimiento|nivel|perfil|practica|formacion y experiencia) profesional en, (primer|segundo|tercer|en) grado, scrum master, master data, (alto|cierto|gran|buen|mayor) grado de, grado de (discapacidad|autonomia|responsabilidad|minusvalia), plan de carrera, (high|a) degree of, hospital universitario, sistema de formacion profesional
# Entre los estudios de un CV, o junto a un centro, estas palabras ya nombran un título.
en_estudios:
  2: tecnic~ (en|de|auxiliar)
  4: ingenieria, ingenier~, enginyeria, arquitectura, bs, ba

# Familia: rama: nombres. Una rama que se llama como su familia vale por todas las de esa familia.
ramas:
  stem:
    stem: stem, (carrera|titulacion|rama|area)~ (tecnic|cientific|cuantitativ)~, (quantitative|technical) (field|discipline)
    informatica: informatic~, computacion, computer (science|engineering), software, ingenieria (de|en) sistemas, sistemas (informaticos|microinformaticos|de informacion|computacionales), dam, daw, asir, smr, desarrollo de aplicaciones, information technology
    telecomunicaciones: telecomunicacion~, teleco, telecommunications, telematica
    matematicas: matematica~, mathematics, math~
    estadistica: estadistica, statistics
    datos: ciencia~ de datos, data science, big data, inteligencia artificial
    fisica: fisica~, physics
    industrial: industrial~, organizacion industrial
    mecanica: mecanic~, mechanical, mecanizado, fabricacion mecanica, mecatronica, electromecanica
    electricidad: electricidad, electric~, electrical, electrotecni~, electronica, instalaciones electricas, automatizacion, electromecanico
    quimica: quimic~, chemistry, chemical
    civil: civil, caminos, obras publicas, edificacion, arquitectura
    biologia: biologia, biotecnologia, bioquimica, biology, ambientales
  oficios:
    automocion: automocion, electromecanica de vehiculos, carroceria
    soldadura: soldadura, caldereria, construcciones metalicas
    climatizacion: climatizacion, frio, instalaciones (termicas|frigorificas)
    graficas: artes graficas, impresion
    estetica: estetica, peluqueria, imagen personal
    prevencion: prevencion de riesgos, prl
  empresa:
    administracion: ade, administracion y direccion de empresas, administracion (de empresas|y finanzas), empresariales, gestion administrativa, administrativ~, business (administration|management|studies), administracion, administracio
    economia: economia, economicas, economics, finanzas, finance, contabilidad, contaduria, accounting, administracion y finanzas y contabilidad
    marketing: marketing, mercadotecnia, publicidad, mercadeo, comercial~, comercio, comercio internacional
    laborales: relaciones laborales, recursos humanos, ciencias del trabajo, rrhh
    logistica: logistica, transporte
  derecho:
    derecho: derecho, abogacia, law, dret
  enfermeria:
    enfermeria: enfermeria, infermeria, nursing, due
  cuidados:
    auxiliar de enfermeria: (cuidados auxiliares|auxiliar) de enfermeria, tcae
    sociosanitaria: sociosanitari~, dependencia, geriatria
  medicina:
    medicina: medicina, medicine
  salud:
    farmacia: farmacia, pharmacy
    fisioterapia: fisioterapia, physiotherapy
    odontologia: odontologia, higiene bucodental
    nutricion: nutricion, dietetica
    veterinaria: veterinari~
  sociales:
    psicologia: psicologia, psychology
    trabajo social: trabajo social, educacion social, integracion social, sociologia
    educacion: magisterio, educacion (primaria|infantil|especial), pedagogia, profesorado, maestr(o|a)
    filologia: filologia, traduccion, estudios ingleses, linguistica
    comunicacion: periodismo, comunicacion, audiovisual
    diseno: diseno, bellas artes, design
  hosteleria:
    turismo: turismo, alojamientos, tourism, hosteleria
    cocina: cocina, gastronomia, restauracion, pasteleria

permisos:
  B: >-
    (carnet|carne|permiso|permis|licencia|registro)~ (de|) (conducir|conduir|conduccion|conduccio|manejo|coche), (driving|driver s|drivers|driver) (licence|license), brevete, licencia vigente
  C+E: c e
  si sigue una clase: (carnet|carne|permiso|permis|licencia)~ (de|) (tipo|clase|classe|)
  vehículo propio: >-
    (vehiculo|coche|moto|vehicle|cotxe|transporte|movilidad|auto|furgoneta) (propi~|particular), (disponibilidad|disponer|dispongo|disposar) de (vehiculo|coche|vehicle), (vehiculo|coche) para (acudir|acceder|llegar|desplaz(arse|arte|amientos)),
    own (car|vehicle|transport), vehiculo, coche, de (vehiculo|coche) (propio|particular), medios para desplazarse
  CAP: cap, certificado de aptitud profesional
  tacógrafo: tacografo, tacografo digital, tarjeta de tacografo
  ADR: adr
  carretillero: (carnet|carne|certificado|curso|licencia|permiso|titulo) (de|) (carretiller~|carretilla~|operador de carretilla~|carreto|toro|montacargas), forklift (licence|license)
  plataformas: pemp, (carnet|carne|curso) de plataforma~
  gruista: (carnet|carne) de (gruista|grua|puente grua|operador de grua)
  manipulador de alimentos: (manipulador~|manipulacion|manipulacio) (de|d) (alimentos|aliments), (carnet|carne|certificado) de manipulador~, food (handling|hygiene)
  PRL: prl, (curso|formacion) (basic~|) (de|en) prevencion, prevencion de riesgos, tpc, tarjeta profesional de la construccion, recurso preventivo
  instalador autorizado: (carnet|carne|certificado) de instalador~, instalador~ autorizad~
  gases fluorados: gases fluorados
  TIP: tip, habilitacion de vigilante, tarjeta de identidad profesional
  licencia de armas: (licencia|permiso|llicencia|permis) (de|d) (armas|armes)
  colegiación: colegiad~, colegiacion, (cedula|tarjeta|matricula) profesional, col (legiacio|legiat|legiada)
  discapacidad: (certificado|grado|certificat) de (discapacidad|minusvalia|discapacitat), discapacidad (reconocida|igual|del)
  antecedentes: delitos (sexuales|de naturaleza sexual), antecedentes penales, delictes (sexuals|de naturalesa sexual), antecedents penals
  trabajo: permiso de (trabajo|residencia), work (permit|authorization), right to work, (authorized|eligible|eligibility) to work, (documentacion|papeles) en regla
  socorrista: (titulo|carnet|curso) de (socorrista|socorrismo)
  fitosanitarios: (carnet|carne) de (aplicador|fitosanitario~)
  nada: (del|de|el|al|cada) (vehiculo|coche), cap de (sala|cuina|obra|equip|seccio|taller|torn|setmana|vendes|magatzem|partida|projecte), cap (experiencia|requisit), caps de setmana
# Quien tiene un permiso tiene también estos.
incluye:
  A: A2, A1, AM
  A2: A1, AM
  A1: AM
  B: AM
  B+E: B
  C1: B
  C: C1, B
  C1+E: C1, B+E, B
  C+E: C, C1, C1+E, B+E, B
  D1: B
  D: D1, B
  D+E: D, D1, D1+E, B+E, B
# Muchos CV los callan, o se obtienen en unos días: su ausencia es una duda.
se_callan: B, AM, vehículo, manipulador, PRL, discapacidad, antecedentes, trabajo, colegiación, tacógrafo
