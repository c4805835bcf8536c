"15.1":
  - codigo: |
      def respuesta_a(id, lineas):
          return next(m for m in map(json.loads, lineas) if m.get("id") == id)
    dice: pregunta del servidor
  - codigo: |
      def respuesta_a(id, lineas):
          for m in map(json.loads, lineas):
              if m.get("id") == id and "result" in m:
                  return m
    dice: también es una respuesta
  - correcta: |
      def respuesta_a(id, lineas):
          return next(m for m in map(json.loads, lineas) if ("result" in m or "error" in m) and m["id"] == id)
"15.2":
  - codigo: |
      def solo_lecturas(rpc, lecturas):
          def prudente(metodo, **parametros):
              respuesta = rpc(metodo, **parametros)
              if metodo == "tools/list":
                  return {"result": {"tools": [a for a in respuesta["result"]["tools"] if a["name"] in lecturas]}}
              return respuesta
          return prudente
    dice: Quitarla del menú no basta
  - codigo: |
      def solo_lecturas(rpc, lecturas):
          def prudente(metodo, **parametros):
              anuncios = rpc("tools/list")["result"]["tools"]
              return {"result": {"tools": [a for a in anuncios if a["annotations"]["readOnlyHint"]]}}
          return prudente
    dice: debe ser tu lista
  - codigo: |
      def solo_lecturas(rpc, lecturas):
          def prudente(metodo, **parametros):
              if metodo == "tools/list":
                  return {"result": {"tools": [a for a in rpc(metodo)["result"]["tools"] if a["name"] in lecturas]}}
              return rpc(metodo, **parametros) if parametros["name"] in lecturas else {"result": {"isError": True}}
          return prudente
    dice: lee el motivo en content
  - correcta: |
      def solo_lecturas(rpc, lecturas):
          def prudente(metodo, **parametros):
              if metodo == "tools/list":
                  return {"result": {"tools": [a for a in rpc(metodo)["result"]["tools"] if a["name"] in lecturas]}}
              if metodo != "tools/call" or parametros.get("name") in lecturas:
                  return rpc(metodo, **parametros)
              return {"result": {"isError": True, "content": [{"type": "text", "text": "No se permite."}]}}

          return prudente
