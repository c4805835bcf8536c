# Las reglas de estilo de la carta. Se piden al modelo y después se comprueban.
# `palabras.objetivo` y `reglas` viajan en la petición: si los cambias, las grabaciones dejan de coincidir.
formato: 1

# El objetivo es para el cuerpo, que escribe el modelo; el mínimo y el máximo, para la carta entera.
palabras: {objetivo: 90, minimo: 45, maximo: 250}

reglas:
  - Primera persona, frases completas y tono sobrio, sin listas.
  - Cuenta solo hechos, sin elogios, deseos ni conclusiones.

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
