formato: 2
nombre: inglés

# Lo que escribe el código. No marca el género de quien firma.
frases:
  saludo: Dear Hiring Team,
  saludo_a: Dear {empresa} team,
  apertura: I am writing to apply for the position of {puesto}.
  apertura_sin_puesto: I am writing to apply for the position you have advertised.
  apertura_con_titular: I am writing to apply for your opening “{puesto}”.
  citas: "These are the lines of my CV that bear most on the position:"
  otro_perfil: I am interested in this job and hope you will consider my background.
  cierre: My CV is attached, and I would be glad to tell you more in an interview. Thank you for your time and consideration.
  despedida: Kind regards,
  firma: "[Your name]"

# Solo son cifras delante de «años» o de «%».
ambiguas: [one]
numeros: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100,
  thousand: 1000, million: 1000000, millions: 2000000, dozen: 12, dozens: 24, hundreds: 200, thousands: 2000}

# Expresiones regulares, en minúsculas y sin tildes.
pistas:
  saludo: dear|hello|hi|good (?:morning|afternoon)|to whom|to the
  despedida: regards|sincerely|faithfully|best|thank you|thanks|yours
  anos: years?
  decadas: decades?
  por_ciento: per ?cent
