"05.1":
  - codigo: |
      def contestar(mensaje):
          llamada = mensaje.tool_calls[0]
          return [mensaje_tool(llamada, despachar(llamada.function.name, llamada.function.arguments))]
    dice: Había tres llamadas
  - codigo: |
      def contestar(mensaje):
          return [mensaje_tool(c, despachar(c.function.name, c.function.arguments)) for c in mensaje.tool_calls]
    dice: no pide nada
  - codigo: |
      def contestar(mensaje):
          return [
              mensaje_tool(c, despachar_ingenuo(c.function.name, c.function.arguments))
              for c in mensaje.tool_calls or []
          ]
    dice: tumba las demás
  - correcta: |
      def contestar(mensaje):
          mensajes = []
          if mensaje.tool_calls is not None:
              for llamada in mensaje.tool_calls:
                  texto = json.dumps(despachar(llamada.function.name, llamada.function.arguments))
                  mensajes.append({"role": "tool", "tool_call_id": llamada.id, "content": texto})
          return mensajes
"05.2":
  - codigo: |
      from difflib import get_close_matches

      def desconocida(nombre, nombres):
          return fallo("herramienta_desconocida", f"Prueba con {get_close_matches(nombre, nombres, n=1, cutoff=0)}.")
    dice: Si ninguna se parece
  - codigo: |
      from difflib import get_close_matches

      def desconocida(nombre, nombres):
          return fallo("herramienta_desconocida", ", ".join(get_close_matches(nombre, nombres) or nombres))
    dice: solo la más parecida
  - correcta: |
      from difflib import SequenceMatcher

      def desconocida(nombre, nombres):
          parecido, mejor = max((SequenceMatcher(None, nombre, otro).ratio(), otro) for otro in nombres)
          detalle = f"¿Querías {mejor}?" if parecido > 0.8 else f"No existe {nombre}. Hay: {sorted(nombres)}"
          return {"hecho": False, "error": "herramienta_desconocida", "detalle": detalle}
