# Las reglas de estilo de la carta. Se piden al modelo y después se comprueban.
# `palabras.objetivo` y `reglas` viajan en la petición: si los cambias, las grabaciones dejan de coincidir.
formato: 2

# Del cuerpo, que es lo que escribe el modelo.
palabras: {objetivo: 120, minimo: 20, maximo: 220}

reglas:
  - Primera persona, frases completas y tono sobrio y natural, sin listas.
  - Cuenta hechos, sin elogios ni promesas. No hables de lo que me falta.

# Frases hechas que devuelven la carta. Dan igual las mayúsculas y las tildes; * es cualquier terminación.
topicos:
  - persona proactiva
  - soy proactiv*
  - apasionad* por
  - apasionad* de
  - candidat* ideal
  - candidat* perfect*
  - zona de confort
  - sinergi*
  - pensar fuera de la caja
  - orientad* a resultados
  - prestigiosa empresa
  - granito de arena
  - por medio de la presente
  - team player
  - passionate about
  - perfect fit
  - ideal candidate
  - perfect candidate
  - outside the box
  - results-driven
  - go-getter
  - synerg*
  - apassiona* per
  - gra de sorra
