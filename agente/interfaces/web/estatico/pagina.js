// Lo común a las páginas: el token, las peticiones y sus flujos.
// Las rutas son relativas, para funcionar bajo un proxy. El único HTML que se inserta llega ya escapado.
export const $ = (id) => document.getElementById(id);
export const CORTADA = "Se cortó la conexión. Recarga la página para ver cómo ha seguido.";
addEventListener("submit", (evento) => evento.preventDefault(), true);

export async function enviar(ruta, body, cabeceras) {
  const token = $("token").value.trim();
  const fallo = (texto, codigo) => Object.assign(new Error(texto), { codigo, token });
  if (/[^ -~]/.test(token)) throw fallo("El token tiene caracteres que no son suyos. Vuelve a copiarlo.", 401);
  const respuesta = await fetch(ruta, { method: body ? "POST" : "GET", body, headers: { "X-Token": token, ...cabeceras } })
    .catch(() => Promise.reject(fallo("No hay conexión con el servidor. Lo que has escrito sigue aquí.")));
  if (respuesta.ok) return respuesta;
  const { error } = await respuesta.json().catch(() => ({}));
  throw fallo(error ?? `El servidor respondió ${respuesta.status}.`, respuesta.status);
}

// Los mensajes de un flujo, según se completan. Si la conexión se corta, acaba sin más.
export async function* mensajesDe(respuesta) {
  const lector = respuesta.body.pipeThrough(new TextDecoderStream()).getReader();
  const siguiente = () => lector.read().catch(() => ({ done: true }));
  let resto = "";
  try {
    for (let trozo = await siguiente(); !trozo.done; trozo = await siguiente()) {
      const mensajes = (resto + trozo.value).split("\n\n");
      resto = mensajes.pop();
      for (const mensaje of mensajes) if (mensaje.startsWith("data: ")) yield JSON.parse(mensaje.slice(6));
    }
  } finally {
    lector.cancel().catch(() => {});
  }
}

export function avisar(error) {
  $("aviso").textContent = error?.message ?? "";
  if (error?.codigo === 401) $("token").focus();
}

// Lee o guarda un texto hasta que se cierre la pestaña. Sin almacenamiento, solo se pierde al recargar.
export function recordar(clave, texto) {
  try {
    if (texto === undefined) return sessionStorage.getItem(clave) ?? "";
    sessionStorage.setItem(clave, texto);
  } catch {}
  return "";
}

export async function verCuota() {
  const token = $("token").value;
  const { cuota, quedan, espera } = token ? await enviar("api/cuota").then((r) => r.json()).catch(() => ({})) : {};
  if (token !== $("token").value) return;
  const formato = { day: "numeric", month: "long", hour: "numeric", minute: "2-digit" };
  const libre = espera ? ` Recuperas una el ${new Date(Date.now() + espera * 1000).toLocaleString("es", formato)}.` : "";
  $("cuota").textContent = cuota ? `Ejecuciones que te quedan: ${quedan} de ${cuota}.${libre}` : "";
}

export function conOtroToken(seguir) {
  let anterior = $("token").value;
  const cambiar = () => {
    if (anterior === $("token").value) return;
    anterior = $("token").value;
    verCuota();
    seguir();
  };
  $("token").addEventListener("change", cambiar);
  $("token").addEventListener("paste", () => setTimeout(cambiar));
}
