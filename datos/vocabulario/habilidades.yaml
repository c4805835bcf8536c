# Habilidades por sector: «Nombre: formas de escribirlo > lo que demuestra». «=» es el propio nombre.
# Una herramienta ausente del CV falta; un área o una básica quedan en duda.
formato: 2

# También son palabras corrientes: piden mayúscula o la compañía de otra herramienta.
ambiguas: a3, office, c, r, go, swift, rust, spring, spark, express, access, teams, unity, sage, dart, ruby, chef, puppet, flask, hive, helm, sketch, slack, notion, rest, solid, lean, node, shell, vault, opera, presto, rails, apache, oracle, ml, ia, ai, bi, ux, qa, tig, mig, ios, elk, rag
presentan: en, con, de, in, with, of, lenguaje, lenguajes, programacion, y, o, and, or, valora, valorable, imprescindible, requisitos

# Sectores que se confunden: un área de uno no falta en un CV del otro, queda en duda.
vecinos:
  - [informatica, datos]
  - [instalaciones, industria]
  - [industria, automocion]
  - [industria, logistica]
  - [comercio, marketing]

# Tener todas las partes es tener el paquete.
paquetes:
  Office: [Excel, Word]

sectores:
  informatica:
    herramientas:
      Python: =, python3 > programación
      Java: =, j2ee, jee, jakarta ee > programación
      JavaScript: =, js, ecmascript, es6, java script > programación
      TypeScript: = > JavaScript
      C: = > programación
      C++: =, cpp > programación
      C#: =, c sharp, csharp > programación, .NET
      .NET: =, dotnet, net core, asp.net, entity framework > programación
      Go: =, golang > programación
      Rust: = > programación
      PHP: = > programación
      Ruby: = > programación
      Kotlin: = > programación
      Swift: =, swiftui > programación
      Objective-C: = > programación
      Scala: = > programación
      Dart: = > programación
      Perl: = > programación
      Elixir: = > programación
      Haskell: = > programación
      COBOL: = > programación
      ABAP: = > programación, SAP
      Solidity: = > programación
      Visual Basic: =, vb.net > programación
      Bash: =, shell, shell script(|ing)
      PowerShell: =
      HTML: =, html5
      CSS: =, css3
      Sass: =, scss > CSS
      Tailwind: =, tailwind css, tailwindcss > CSS
      Bootstrap: = > CSS
      jQuery: = > JavaScript
      React: =, reactjs, react js > JavaScript, HTML, CSS, frontend
      React Native: = > React, desarrollo móvil
      Redux: = > React
      Next.js: =, nextjs > React
      Angular: =, angularjs, angular js > JavaScript, HTML, CSS, frontend
      Vue: =, vuejs, vue js > JavaScript, HTML, CSS, frontend
      Nuxt: = > Vue
      Svelte: = > JavaScript, frontend
      Webpack: =
      Node.js: =, node, nodejs > JavaScript, backend
      Express: =, express js > Node.js
      NestJS: =, nest js > Node.js
      Django: = > Python, backend
      Flask: = > Python, backend
      FastAPI: = > Python, backend, API
      Spring: =, spring framework, spring mvc > Java, backend
      Spring Boot: =, springboot > Spring
      Hibernate: =, jpa > Java
      Maven: =
      Gradle: =
      Laravel: = > PHP, backend
      Symfony: = > PHP, backend
      Ruby on Rails: =, rails > Ruby, backend
      WordPress: =
      Drupal: =
      Shopify: = > comercio electrónico
      PrestaShop: = > comercio electrónico
      Magento: = > comercio electrónico
      Android: = > desarrollo móvil
      iOS: = > desarrollo móvil
      Flutter: = > Dart, desarrollo móvil
      Unity: =
      Unreal: =
      GraphQL: = > API
      gRPC: = > API
      SQL: = > bases de datos
      PL/SQL: =, plsql > SQL, Oracle
      PostgreSQL: =, postgres > SQL
      MySQL: =, mariadb > SQL
      SQL Server: =, mssql, t sql, transact sql > SQL
      Oracle: = > SQL
      SQLite: = > SQL
      NoSQL: = > bases de datos
      MongoDB: =, mongo > NoSQL
      Redis: = > NoSQL
      Cassandra: = > NoSQL
      DynamoDB: = > NoSQL, AWS
      Neo4j: = > NoSQL
      Elasticsearch: =, elastic search, elk, opensearch > NoSQL
      Firebase: =
      Kafka: =, apache kafka
      RabbitMQ: =
      AWS: =, amazon web services, ec2, aws lambda, amazon s3 > nube
      GCP: =, google cloud, google cloud platform, cloud run > nube
      Azure: =, microsoft azure > nube
      Docker: =, dockers, docker compose > contenedores
      Kubernetes: =, k8s > contenedores, DevOps
      EKS: = > Kubernetes, AWS
      GKE: = > Kubernetes, GCP
      AKS: = > Kubernetes, Azure
      OpenShift: = > Kubernetes
      Helm: = > Kubernetes
      Terraform: = > infraestructura como código
      CloudFormation: = > infraestructura como código, AWS
      Ansible: = > infraestructura como código
      Puppet: = > infraestructura como código
      Jenkins: = > CI/CD
      GitHub Actions: = > CI/CD, GitHub
      GitLab CI: = > CI/CD, GitLab
      Azure DevOps: = > CI/CD
      Argo CD: =, argocd > CI/CD
      Git: = > control de versiones
      GitHub: = > Git
      GitLab: = > Git
      Bitbucket: = > Git
      Linux: =, unix, ubuntu, debian, red hat, redhat, rhel, centos
      Windows Server: = > Windows, administración de sistemas
      Active Directory: =, directorio activo > administración de sistemas
      VMware: =, vsphere > virtualización
      Hyper-V: = > virtualización
      Nginx: =
      Prometheus: = > monitorización
      Grafana: = > monitorización
      Datadog: = > monitorización
      Zabbix: = > monitorización
      Nagios: = > monitorización
      Splunk: = > monitorización
      Cisco: =, ccna, ccnp > redes
      Fortinet: =, fortigate > redes, ciberseguridad
      Selenium: = > pruebas de software
      Cypress: = > pruebas de software
      Playwright: = > pruebas de software
      JUnit: = > pruebas de software, Java
      pytest: = > pruebas de software, Python
      Jest: = > pruebas de software
      JMeter: = > pruebas de software
      Postman: = > API
      Eclipse: =
      Tomcat: =
      SonarQube: =
      Power Apps: =, powerapps
      Power Automate: =
      Dynamics 365: =, microsoft dynamics > ERP, CRM
      ServiceNow: =
      ITIL: =
    areas:
      programación: =, programador~, programming, desarrollo (de software|de aplicaciones), desarrollador~, developer, software (development|engineer|engineering), ingenier~ de software
      desarrollo web: =, web development, (desarrollador|programador)~ web > programación
      backend: =, back end > desarrollo web
      frontend: =, front end > desarrollo web
      full stack: =, fullstack > backend, frontend
      desarrollo móvil: =, aplicaciones moviles, mobile development > programación
      API: =, apis, rest, restful, (api|apis) (rest|restful), (rest|restful) (api|apis), servicios web
      microservicios: =, microservices > backend
      bases de datos: =, base de datos, bbdd, database~, bases de datos relacionales, relational databases
      nube: cloud, la nube, cloud computing
      contenedores: contenedores (docker|de software), containers, containerization
      DevOps: =, sre
      CI/CD: =, integracion continua, continuous integration
      infraestructura como código: =, infrastructure as code, iac > DevOps
      control de versiones: =, version control
      virtualización: =, virtualization
      monitorización: =, observabilidad, observability
      redes: =, networking, tcp, tcp ip, vpn, lan, enrutamiento, routing
      ciberseguridad: =, cybersecurity, seguridad (informatica|perimetral|de la informacion), pentesting, siem, firewall~, owasp
      administración de sistemas: =, (administrador|tecnic)~ de sistemas, sysadmin
      soporte técnico: =, helpdesk, help desk, soporte a usuarios, microinformatica, (technical|it|user|desktop) support, soporte (informatico|de usuarios), suport (tecnic|a usuaris), service desk
      pruebas de software: testing, qa, tdd, (pruebas|tests|test) (unitari~|automatizad~|automatic~), unit (tests|testing), test automation
      arquitectura de software: =, patrones de diseno, design patterns, arquitectura hexagonal, ddd, clean code, (distributed systems|sistemas distribuidos)
  datos:
    herramientas:
      R: =, rstudio, tidyverse > análisis de datos
      MATLAB: =
      SAS: = > análisis de datos
      SPSS: = > análisis de datos
      Stata: = > análisis de datos
      pandas: = > Python, análisis de datos
      NumPy: = > Python
      Matplotlib: = > Python, visualización de datos
      scikit-learn: =, sklearn > Python, aprendizaje automático
      LightGBM: = > aprendizaje automático
      XGBoost: = > aprendizaje automático
      TensorFlow: = > aprendizaje profundo
      Keras: = > aprendizaje profundo, Python
      PyTorch: = > aprendizaje profundo, Python
      Hugging Face: =, huggingface > aprendizaje profundo
      LangChain: = > IA generativa
      OpenCV: = > visión artificial
      MLflow: = > MLOps
      SageMaker: = > AWS, aprendizaje automático
      Vertex AI: = > GCP, aprendizaje automático
      Spark: =, apache spark > big data
      PySpark: = > Spark, Python
      Hadoop: = > big data
      Hive: = > big data, SQL
      Databricks: = > Spark
      Airflow: =, apache airflow > ingeniería de datos
      dbt: = > SQL, ingeniería de datos
      Snowflake: = > SQL, almacén de datos
      BigQuery: =, big query > SQL, GCP, almacén de datos
      Redshift: = > SQL, AWS, almacén de datos
      Data Factory: =, azure data factory > Azure, ingeniería de datos
      Pentaho: = > ingeniería de datos
      PowerCenter: =, informatica powercenter > ingeniería de datos
      Alteryx: = > análisis de datos
      Teradata: = > SQL, almacén de datos
      MicroStrategy: = > visualización de datos
      Talend: = > ingeniería de datos
      SSIS: = > ingeniería de datos
      Power BI: =, powerbi, dax > visualización de datos
      Tableau: = > visualización de datos
      Looker: =, data studio > visualización de datos
      Qlik: =, qlikview, qlik sense > visualización de datos
    areas:
      ciencia de datos: =, data (science|scientist), cientific~ de datos > análisis de datos, aprendizaje automático
      análisis de datos: =, analista (de datos|bi|de business intelligence), bi analyst, data (analysis|analyst|analytics), analitica de datos
      ingeniería de datos: =, ingenier~ de datos, data (engineer|engineering|pipelines), etl, etls, pipelines de datos
      aprendizaje automático: =, machine learning, ml, modelos predictivos, inteligencia artificial
      aprendizaje profundo: =, deep learning, redes neuronales > aprendizaje automático
      lenguaje natural: nlp, pln, procesamiento (de|del) lenguaje natural, natural language processing > aprendizaje automático
      visión artificial: =, computer vision, vision por computador~ > aprendizaje automático
      IA generativa: =, llm, llms, generative ai, genai, rag
      MLOps: = > aprendizaje automático
      estadística: =, statistics, statistical
      series temporales: =, time series, forecasting
      big data: =
      almacén de datos: =, data (warehouse|warehousing|lake)
      informes de negocio: reporting, reportes, reporteria
      modelado de datos: =, (modelo|modelos) de datos, data (modeling|modelling)
      visualización de datos: =, business intelligence, bi, cuadros de mando, dashboards, data visualization
  general:
    herramientas:
      Excel: =, (microsoft|ms) excel, tablas dinamicas > hojas de cálculo
      VBA: =, macros > Excel
      Access: =
      Google Sheets: = > hojas de cálculo
      Jira: =
      Confluence: =
      Trello: =
      SharePoint: =
      MS Project: =, microsoft project > gestión de proyectos
      PMP: = > gestión de proyectos
      PRINCE2: = > gestión de proyectos
      Scrum: = > metodologías ágiles
      Kanban: = > metodologías ágiles
    basicas:
      Office: =, (microsoft|ms|paquete|paquet|pack|suite|manejo de|dominio de|conocimientos de) office, office (365|avanzado|basico|nivel), microsoft 365, o365 > Excel, Word, PowerPoint, Outlook
      ofimática: =, herramientas (ofimaticas|informaticas), (nociones|conocimientos|manejo) de informatica, informatica (basica|a nivel usuario|nivel usuario), google workspace
      hojas de cálculo: =, spreadsheets > ofimática
      Word: = > ofimática
      PowerPoint: =, power point > ofimática
      Outlook: = > ofimática
      Windows: =
      mecanografía: =
      metodologías ágiles: =, metodologia agil, agile
      gestión de proyectos: =, project (management|manager), (jef|director|gestor)~ de proyecto~, direccion de proyectos
      gestión de equipos: =, (liderando|liderar|lidere|coordine|dirigi|coordinacion de|direccion de|gestionando) (un|) equipo~, (team|people) management, (jef|responsable)~ de equipo, team lead
      atención al cliente: =, atencion (a clientes|al publico), atencio al (client|public), (cara al|trato con el) (publico|cliente), servicio al cliente, customer (service|support|care|success), (atendi|atender|atendiendo) (a|) (los|) clientes
      primeros auxilios: =, first aid
      nada: (excel|excels) (at|in), (back|front|home) office, word of mouth, go (to market|live|above|beyond|the extra), access to, spring (19|20|2020|2021|2022|2023|2024|2025|2026), c level, (react|reacts) (to|quickly), rest of, (caja de ahorros|caja rural|caja de cambios), (punto|puntos) de venta
  administracion:
    herramientas:
      SAP: =, s 4hana, sap (hana|fi|co|mm|sd|b1|business one) > ERP
      Navision: =, business central, dynamics nav > ERP
      Sage: =, sage (50|200), contaplus, facturaplus > ERP
      A3: =, a3 (nom|con|eco|erp|innuva|asesor), a3nom, a3con, a3erp, a3innuva > ERP
      Odoo: = > ERP
      Holded: = > ERP
      ContaSol: =, factusol > ERP
      CONTPAQi: =, contpaq > ERP
      QuickBooks: = > ERP
      Workday: =
      Meta4: =
      Siltra: =, sistema red > nóminas
    areas:
      ERP: =, erps
      administración: =, administrativ~, administratiu, administracio, administrative, secretari~, secretariado, gestion documental
      contabilidad: =, contable~, contador~, comptabilitat, accounting, accountant, bookkeeping, conciliacion~ bancaria~, asientos contables > administración
      facturación: =, facturas, facturacio, invoicing, billing, albaranes > administración
      fiscalidad: =, impuestos, fiscal, iva, irpf, tributari~
      finanzas: =, financier~, finance, financial, tesoreria, control de gestion, controller
      auditoría: =, auditor~, audit
      nóminas: =, nomina, payroll, seguros sociales, liquidacion de sueldos > recursos humanos
      recursos humanos: =, rrhh, rr hh, human resources
      selección de personal: =, reclutamiento, recruiting, recruiter, recruitment, talent acquisition > recursos humanos
      compras: =, purchasing, procurement, aprovisionamiento
      comercio exterior: =, comercio internacional, aduanas, incoterms, importacion, exportacion
      derecho: abogad~, asesoria juridica, derecho (laboral|mercantil|civil|penal), legislacion laboral
      protección de datos: =, rgpd, gdpr, lopd
      banca: =, banking
      seguros: =, insurance, aseguradora~
  comercio:
    herramientas:
      Salesforce: = > CRM
      HubSpot: = > CRM
      Zoho: = > CRM
      Zendesk: =
    areas:
      CRM: =, crms
      ventas: =, venta, vendes, vendedor~, comercial, comerciales, sales, account (manager|executive), captacion de clientes, promotor~, prospeccion
      venta en tienda: tienda, tiendas, dependient~, (vendedor~|ventas) de mostrador, retail, comercio, botiga, supermercado~ > ventas, atención al cliente
      caja: =, cajer~, cashier, arqueo~ > atención al cliente, TPV
      reposición: =, reponedor~, merchandising, escaparatismo
      telemarketing: =, teleoperador~, televenta, (call|contact) center > atención telefónica
    basicas:
      TPV: =, datafono
      atención telefónica: =, centralita > atención al cliente
  marketing:
    herramientas:
      Google Analytics: =, ga4 > marketing digital
      Google Ads: =, adwords > SEM
      Meta Ads: =, facebook ads > marketing digital
      Mailchimp: = > marketing digital
      Semrush: = > SEO
      SEO: = > marketing digital
      SEM: = > marketing digital
      Photoshop: = > diseño gráfico
      Illustrator: = > diseño gráfico
      InDesign: = > diseño gráfico
      Adobe Creative Suite: (paquete|suite) (de|) adobe, adobe (creative|suite) > Photoshop, Illustrator, InDesign
      Premiere: = > edición de vídeo
      After Effects: = > edición de vídeo
      Figma: = > UX
      Sketch: = > UX
      Canva: =
      Blender: =
    areas:
      marketing: =, mercadotecnia, mercadeo
      marketing digital: =, (digital|email|online|growth) marketing, marketing online > marketing
      redes sociales: =, rrss, social media, community manager > marketing digital
      comercio electrónico: =, ecommerce, e commerce
      redacción: copywriting, copywriter, redactor~, (redaccion|creacion) de contenido~
      diseño gráfico: =, disenador~ grafic~, graphic (design|designer), artes graficas
      edición de vídeo: =, video editing
      UX: =, ux ui, experiencia de usuario, user experience, usabilidad
  hosteleria:
    herramientas:
      Opera PMS: =, opera cloud > recepción
      Amadeus: =
    areas:
      hostelería: =, hostaleria, restauracion, restaurante~, hospitality, bar, bares, cafeteria~, catering
      sala y barra: camarer~, cambrer~, meser~, waiter, waitress, (servicio|jef~|personal) de (sala|mesas|barra), sala y barra, en (sala|barra), bandeja, maitre, comandas > hostelería, atención al cliente
      cocina: =, cociner~, cuiner~, cuina, chef, cook, kitchen, jef~ de partida, pinche > hostelería
      coctelería: =, cocteles, bartender, barman > hostelería
      barista: =, latte art > hostelería
      vinos: =, sumiller, sommelier
      pastelería: =, pasteler~, reposteria, obrador
      panadería: =, panader~, forner~
      escandallos: =, escandallo, escandall~, food cost
      APPCC: =, haccp, seguridad alimentaria, alergenos
      recepción: recepcionista~, receptionist, recepcion (de hotel|hotelera), en recepcion, front desk > atención al cliente
      hotelería: =, hotel, hoteles, hoteler~ > hostelería
      limpieza de habitaciones: =, camarer~ de pisos, housekeeping, gobernant~ > limpieza, hotelería
      carnicería: =, carnicer~
      charcutería: =, charcuter~
      pescadería: =, pescader~
  instalaciones:
    herramientas:
      KNX: = > domótica
      TIA Portal: =, step 7, simatic > PLC
      SCADA: = > automatización
    areas:
      electricidad: =, electricista~, electrician, electricitat, (instalacion|instalador|montaje|mantenimiento)~ electric~
      baja tensión: =, baixa tensio, rebt > electricidad
      media tensión: = > electricidad
      alta tensión: =, subestaciones > media tensión
      cuadros eléctricos: =, cuadrista, cableado > electricidad
      esquemas eléctricos: =, planos electricos > planos
      fotovoltaica: fotovoltaic~, (placas|paneles) solares, energia solar, autoconsumo
      domótica: =
      PLC: =, plcs, automatas > automatización
      automatización: automatizacion industrial, automatismos, robotica, variadores
      fontanería: =, fontaner~, plomer~, plomeria, lampista, plumber, plumbing
      climatización: =, aire acondicionado, frigorista~, frio industrial, refrigeracion, hvac, calefaccion, calderas, aerotermia
      telecomunicaciones: =, fibra optica, ftth
      mantenimiento: mantenimiento (industrial|preventivo|correctivo|de instalaciones|de edificios|de maquinaria), (tecnic|operari|oficial)~ de mantenimiento
      electromecánica: =, electromecanic~ > mantenimiento
      ascensores: =, ascensorista
  industria:
    herramientas:
      AutoCAD: = > CAD
      SolidWorks: =, solid works > CAD
      CATIA: = > CAD
      Inventor: = > CAD
      Solid Edge: = > CAD
      EPLAN: = > CAD, esquemas eléctricos
      ANSYS: = > elementos finitos
      Abaqus: = > elementos finitos
      Creo Parametric: =, ptc creo > CAD
      Siemens NX: = > CAD
      Mastercam: = > CNC
      Fanuc: = > CNC
      Heidenhain: = > CNC
      TIG: = > soldadura
      MIG/MAG: =, mig, semiautomatica > soldadura
      ISO 9001: = > calidad
      ISO 14001: =
      Six Sigma: =, seis sigma, (green|black) belt > mejora continua
    areas:
      elementos finitos: =, finite element~
      CAD: =, delineante, delineacion
      CNC: =, control numerico > mecanizado
      mecanizado: =, torner~, torno, fresador~
      soldadura: =, soldador~, soldar, welding, welder, electrodo
      calderería: =, calderer~, estructuras metalicas
      cerrajería: =, cerrajer~
      neumática: =
      hidráulica: =
      producción: operari~ de (produccion|fabrica|linea), (linea|cadena)~ de (produccion|montaje), envasado, fabrica, manufacturing, peon~ de (fabrica|produccion)
      calidad: (control|gestion|tecnic~|sistemas) de (la|) calidad, quality control, metrologia
      mejora continua: lean, lean manufacturing, kaizen, 5s
      laboratorio: =, hplc, microbiologia, gmp
    basicas:
      planos: =, croquis
      herramientas de mano: herramientas (manuales|de mano|electricas)
  automocion:
    areas:
      mecánica: mecanic~, mechanic, automocion, (reparacion|mantenimiento) de (vehiculos|automoviles|coches), taller mecanico
      diagnosis: = > mecánica
      chapa y pintura: =, chapista, carroceria
  construccion:
    herramientas:
      Revit: = > BIM
      Presto: =
      CYPE: =
      SketchUp: = > CAD
      ArcGIS: =, qgis, gis
    areas:
      BIM: =
      construcción: =, construccio, construction, obra, obras, edificacion, reformas
      albañilería: =, albanil~, paleta, alicatado~, solados > construcción
      encofrado: =, encofrador~, ferralla, ferrallista > construcción
      pintura: =, pintor~
      carpintería: =, carpinter~, ebanista, fuster
      pladur: =, yesero, escayolista > construcción
      maquinaria de obra: retroexcavadora, excavadora, maquinaria pesada, movimiento de tierras, gruista
      topografía: =, topograf~
  logistica:
    areas:
      logística: =, logistic~, cadena de suministro, supply chain
      almacén: =, almacenes, almacener~, almacenista, magatzem, warehouse, bodega, bodeguer~, carga y descarga, cargue y descargue > logística
      carretillas: =, carretilla, carretiller~, carretilla~ (elevadora|frontal|retractil)~, montacargas, forklift, autoelevador, transpaleta~ > almacén
      picking: =, preparacion de pedidos, preparador~ de pedidos, packing, radiofrecuencia > almacén
      inventarios: inventario~, (gestion|control) de (stock|stocks|existencias), sga, wms
      reparto: =, repartidor~, paqueteria, mensajer~ > conducción
      conducción: conductor~, chofer~, transportista
      conducción de camiones: camion, camiones, camioner~, trailer, truck > conducción
  salud:
    herramientas:
      ResiPlus: =
      Farmatic: =
      Gesden: =
    areas:
      enfermería: =, enfermer~, infermer~, infermeria, nurse, nursing
      auxiliar de enfermería: auxiliar~ de (enfermeria|clinica), tcae, cuidados auxiliares de enfermeria
      geriatría: =, gerocultor~, personas (mayores|dependientes), residencia~ de (mayores|ancianos), ayuda a domicilio, sociosanitari~, cuidador~
      urgencias: =, emergencias
      UCI: =, cuidados intensivos, cures intensives
      quirófano: =
      pediatría: =, pediatric~
      oftalmología: =, oftalmologic~
      odontología: =, odontologic~, dental, higienista
      fisioterapia: =, fisioterapeuta~
      farmacia: =, farmaceutic~
      medicina: =, medico de familia
      psicología: =, psicolog~
      veterinaria: veterinari~
  educacion:
    herramientas:
      Moodle: =
    areas:
      docencia: =, docente~, profesor~, maestr(o|a|os|as), ensenanza, formador~, teacher, teaching, (imparti|impartir|impartiendo) clases
      educación infantil: =, guarderia~, escuela~ infantil~, escola bressol, educador~ infantil
      tiempo libre: monitor~ de (ocio|tiempo libre|lleure|comedor), ocio y tiempo libre, campamentos
      intervención social: =, (trabajador|educador|integrador)~ social, trabajo social
  limpieza:
    areas:
      limpieza: =, limpiador~, neteja, netejador~, cleaning, cleaner, cristaler~, emplead~ de hogar
  seguridad:
    areas:
      vigilancia: =, vigilante~, seguridad privada, control de accesos, conserje, guardia de seguridad
  campo:
    areas:
      jardinería: =, jardiner~, poda
      agricultura: =, agricola~, tractorista, recoleccion, invernadero~
  belleza:
    areas:
      peluquería: =, peluquer~, barber~, barberia, estilista
      estética: =, esteticista~, depilacion
      manicura: =, manicuras, manicurista, pedicura~
