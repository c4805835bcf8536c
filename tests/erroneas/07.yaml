"07.1":
  - codigo: |
      def sin_contestar(hilo):
          return [llamada["id"] for llamada in hilo[-1].get("tool_calls", [])]
    dice: tres llamadas en un turno
  - codigo: |
      def sin_contestar(hilo):
          return [llamada["id"] for m in hilo for llamada in m["tool_calls"]]
    dice: léela con get
  - codigo: |
      def sin_contestar(hilo):
          return [llamada.id for m in hilo for llamada in m.get("tool_calls", [])]
    dice: todo son diccionarios
  - correcta: |
      def sin_contestar(hilo):
          pendientes = []
          for mensaje in hilo:
              if mensaje["role"] == "tool":
                  pendientes.remove(mensaje["tool_call_id"])
              elif mensaje.get("tool_calls"):
                  pendientes += [llamada["id"] for llamada in mensaje["tool_calls"]]
          return pendientes
  - codigo: |
      def sin_contestar(hilo):
          return [llamada["ide"] for m in hilo for llamada in m.get("tool_calls") or []]
    dice: "tu código lanza KeyError: 'ide'"
"07.2":
  - codigo: |
      def hasta(meta, cliente, hilo, herramientas, ctx):
          menu = [h.esquema for h in herramientas]
          while True:
              respuesta = cliente.chat.completions.create(model=cliente.modelo, messages=hilo, tools=menu)
              mensaje = respuesta.choices[0].message
              hilo.append(mensaje.to_dict())
              if not mensaje.tool_calls:
                  return None
              for llamada in mensaje.tool_calls:
                  resultado = ejecutar(llamada, herramientas, ctx)
                  hilo.append(como_mensaje(llamada, resultado))
                  if llamada.function.name == meta:
                      return resultado
    dice: deja que el modelo se recupere
  - codigo: |
      from agente.motor import Fallo

      def hasta(meta, cliente, hilo, herramientas, ctx):
          menu = [h.esquema for h in herramientas]
          while True:
              respuesta = cliente.chat.completions.create(model=cliente.modelo, messages=hilo, tools=menu)
              mensaje = respuesta.choices[0].message
              hilo.append(mensaje.to_dict())
              if not mensaje.tool_calls:
                  return None
              llamada = mensaje.tool_calls[0]
              resultado = ejecutar(llamada, herramientas, ctx)
              hilo.append(como_mensaje(llamada, resultado))
              if llamada.function.name == meta and not isinstance(resultado, Fallo):
                  return resultado
    dice: dos herramientas en un turno
  - codigo: |
      from agente.motor import Fallo

      def hasta(meta, cliente, hilo, herramientas, ctx):
          while (mensaje := pensar(cliente, hilo, herramientas)).tool_calls:
              hilo.append(mensaje.to_dict())
              for llamada in mensaje.tool_calls:
                  resultado = ejecutar(llamada, herramientas, ctx)
                  hilo.append(como_mensaje(llamada, resultado))
                  if llamada.function.name == meta and not isinstance(resultado, Fallo):
                      return resultado
    dice: a los ocho turnos
  - codigo: |
      from agente.motor import Fallo

      def hasta(meta, cliente, hilo, herramientas, ctx):
          for _ in range(2):
              mensaje = pensar(cliente, hilo, herramientas)
              hilo.append(mensaje.to_dict())
              if not mensaje.tool_calls:
                  return None
              for llamada in mensaje.tool_calls:
                  resultado = ejecutar(llamada, herramientas, ctx)
                  hilo.append(como_mensaje(llamada, resultado))
                  if llamada.function.name == meta and not isinstance(resultado, Fallo):
                      return resultado
    dice: y paras en el 2
  - codigo: |
      from agente.motor import Fallo

      def hasta(meta, cliente, hilo, herramientas, ctx):
          for _ in range(8):
              mensaje = pensar(cliente, hilo, herramientas)
              hilo.append(mensaje.to_dict())
              if not mensaje.tool_calls:
                  return None
              for llamada in mensaje.tool_calls:
                  resultado = ejecutar(llamada, herramientas, ctx)
                  hilo.append(como_mensaje(llamada, resultado))
                  if llamada.function.name == "match_cv" and not isinstance(resultado, Fallo):
                      return resultado
    dice: meta es analizar_oferta
  - codigo: |
      from agente.motor import Fallo

      def hasta(meta, cliente, hilo, herramientas, ctx):
          for _ in range(8):
              mensaje = pensar(cliente, hilo, herramientas)
              hilo.append(mensaje.to_dict())
              if not mensaje.tool_calls:
                  return None
              for llamada in mensaje.tool_calls:
                  resultado = ejecutar(llamada, herramientas, ctx)
                  hilo.append(como_mensaje(llamada, resultado))
                  if isinstance(resultado, Fallo):
                      return None
                  if llamada.function.name == meta:
                      return resultado
    dice: deja que el modelo se recupere
  - correcta: |
      from agente.motor import Fallo

      def hasta(meta, cliente, hilo, herramientas, ctx):
          turnos = 0
          while turnos < 8 and (mensaje := pensar(cliente, hilo, herramientas)).tool_calls:
              turnos += 1
              hechas = [(llamada, ejecutar(llamada, herramientas, ctx)) for llamada in mensaje.tool_calls]
              hilo = [*hilo, mensaje.to_dict(), *(como_mensaje(*hecha) for hecha in hechas)]
              for llamada, resultado in hechas:
                  if type(resultado) is not Fallo and llamada.function.name == meta:
                      return resultado
  - equivalentes: ["L15: sin return None"]
    porque: Una función que acaba sin return devuelve None.
