"09.1":
  - codigo: |
      def sin_avanzar(aciertos, tope):
          return aciertos.count(False) >= tope
    dice: no iban seguidos
  - codigo: |
      def sin_avanzar(aciertos, tope):
          return not any(aciertos[-tope:])
    dice: no llegaría a empezar
  - correcta: |
      def sin_avanzar(aciertos, tope):
          return aciertos[-tope:] == [False] * tope
"09.2":
  - codigo: |
      mis_limites = Limites(turnos=11)
    dice: se corta por «turnos»
  - codigo: |
      mis_limites = Limites(turnos=12, repeticiones=1)
    dice: se corta por «repeticion»
  - codigo: |
      mis_limites = Limites(turnos=13)
    dice: cabe en menos de 13
  - codigo: |
      mis_limites = Limites(turnos=12, repeticiones=3)
    dice: baja repeticiones
  - correcta: |
      mis_limites = Limites(turnos=5 * 2 + 2, tokens=30_000, segundos=120)
  - equivalentes: ["L2: sin repeticiones=2"]
    porque: Dos es el valor de fábrica.
"09.3":
  - codigo: |
      def ultimos(hilo, n):
          return hilo[: peticiones(hilo)[0]] + hilo[peticiones(hilo)[-n] :]
    dice: deben quedar todos
  - codigo: |
      def ultimos(hilo, n):
          return recortar(hilo, n)
    dice: y queda «system tool assistant»
  - codigo: |
      def ultimos(hilo, n):
          return recortar(hilo, 2 * n)
    dice: con n = 1 debe quedar «system user
  - codigo: |
      def ultimos(hilo, n):
          return hilo[:1] + hilo[peticiones(hilo)[-n:][0] :]
    dice: y queda «user user
  - codigo: |
      def ultimos(hilo, n):
          del hilo[peticiones(hilo)[0] : peticiones(hilo)[-n:][0]]
          return hilo
    dice: modificado el hilo original
  - correcta: |
      def ultimos(hilo, n):
          hilo = list(hilo)
          while len(inicios := peticiones(hilo)) > n:
              del hilo[inicios[0] : inicios[1]]
          return hilo
