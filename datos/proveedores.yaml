# Lo que ofrece el panel de conexión. Sin nombres de modelos, que caducan: se le piden a cada servidor.
- nombre: El modelo del curso, en tu equipo
  url: http://127.0.0.1:11435/v1
  nota: Arráncalo antes en una terminal, con «python curso.py modelo». No necesita clave.
- nombre: El servidor de tu clase
  url: ""
  nota: Pega la dirección que te han dado, que acaba en /v1, y tu token como clave. El modelo lo pone el servidor.
- nombre: Tu propio Ollama
  url: http://127.0.0.1:11434/v1
  nota: No necesita clave. Elige un modelo que admita herramientas.
- nombre: DeepSeek
  url: https://api.deepseek.com/v1
  nota: &remoto Necesitas una clave suya. Recibirá todo lo que envíes, y cada llamada gasta cuota o saldo.
- nombre: Gemini
  url: https://generativelanguage.googleapis.com/v1beta/openai
  nota: *remoto
- nombre: Groq
  url: https://api.groq.com/openai/v1
  nota: *remoto
- nombre: Mistral
  url: https://api.mistral.ai/v1
  nota: *remoto
- nombre: OpenAI
  url: https://api.openai.com/v1
  nota: *remoto
- nombre: OpenRouter
  url: https://openrouter.ai/api/v1
  nota: *remoto
- nombre: Otro servidor
  url: ""
  nota: Cualquiera compatible con OpenAI, como llama.cpp o LM Studio. Su dirección suele acabar en /v1.
