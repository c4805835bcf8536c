"17.1":
  - codigo: |
      def tras_decidir(situacion, respuesta):
          if situacion != "pendiente":
              return situacion
          return "aprobada" if respuesta == "sí" else "rechazada"
    dice: arrepentirse
  - codigo: |
      def tras_decidir(situacion, respuesta):
          if respuesta != "sí":
              return "rechazada"
          return "aprobada" if situacion == "pendiente" else situacion
    dice: ya ocurrió
  - correcta: |
      def tras_decidir(situacion, respuesta):
          abierta = situacion in {"pendiente", "aprobada"}
          return {True: "aprobada", False: "rechazada"}[respuesta in ("sí", "si", True)] if abierta else situacion
"17.2":
  - codigo: |
      def con_filtro(preguntar):
          return lambda p: bool(p.vista) and len(p.vista.cambios) <= 3 and p.argumentos.get("estado") != "Obsoleto"
    dice: Apruebas sin un sí
  - codigo: |
      def con_filtro(preguntar):
          def aprobador(p):
              if p.vista is None or len(p.argumentos["archivos"]) > 3 or p.argumentos.get("estado") == "Obsoleto":
                  return "no"
              return preguntar(p)
          return aprobador
    dice: solo cambia tres
  - correcta: |
      def con_filtro(preguntar):
          def pasa(p):
              return p.vista and len(p.vista.cambios) < 4 and not any("Obsoleto" in c.despues for c in p.vista.cambios)
          return lambda p: bool(pasa(p)) and preguntar(p) == "sí"
  - equivalentes: ["L4: 'no' → 'noX'", "L6: 'no' → 'noX'"]
    porque: Todo lo que no es un sí rechaza.
"17.3":
  - codigo: |
      from uuid import uuid4
      def clave_para(llamada, anteriores):
          return str(uuid4())
    dice: pagaría dos veces
  - codigo: |
      def clave_para(llamada, anteriores):
          return next((p.clave for p in anteriores if p.llamada == llamada), str(llamada))
    dice: es otro pago
  - codigo: |
      from uuid import uuid4
      def clave_para(llamada, anteriores):
          return next((p.clave for p in anteriores if p.situacion == "incierta" and p.llamada[1]["factura"] == llamada[1]["factura"]), uuid4())
    dice: un pago distinto
  - codigo: |
      def clave_para(llamada, anteriores):
          return next((p.clave for p in anteriores if (p.llamada, p.situacion) == (llamada, "incierta")), len(anteriores) + 1)
    dice: Otro programa
  - correcta: |
      from uuid import uuid4
      def clave_para(llamada, anteriores):
          dudosas = [p.clave for p in anteriores if (p.llamada, p.situacion) == (llamada, "incierta")]
          return dudosas[-1] if dudosas else uuid4()
