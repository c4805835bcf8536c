// La página de ofertas.
import { $, CORTADA, avisar, conOtroToken, enviar, mensajesDe, recordar, verCuota } from "./pagina.js";

const CAMPOS = ["oferta", "cv"];
const subidas = new Map(); // campo → {archivo, lectura}, hasta que su texto llega o se descarta
let ejecucion = null; // el id de la que corre
let analizado = null; // los textos a los que corresponde el resultado a la vista
let rechazado = false; // si el último Analizar no llegó a ejecutarse

const textos = () => JSON.stringify({ oferta: $("oferta").value, cv: $("cv").value });

// --- Los textos ---

function anotar(campo, texto, mal = false) {
  $(`nota-${campo}`).textContent = texto;
  $(`nota-${campo}`).classList.toggle("mal", mal);
  $(campo).ariaBusy = Boolean(subidas.get(campo)?.lectura);
  marcarSiCaduco();
}

// Lo último que hace la persona manda: escribir descarta el archivo que aún no se había leído.
function fijar(campo, texto, nota = "") {
  subidas.delete(campo);
  if ($(campo).value !== texto) $(campo).value = texto;
  anotar(campo, nota);
  recordar(campo, texto);
}

// Dice si el campo queda como la persona quería. Sin un token válido, el archivo se queda esperándolo.
function leer(campo) {
  const subida = subidas.get(campo);
  if (!subida) return true;
  const { archivo } = subida;
  const pedir = async () => {
    const { tope } = $("formulario").dataset;
    if (archivo.size > tope) throw new Error(`«${archivo.name}» es demasiado grande: el límite son ${tope / 2 ** 20} MB.`);
    return (await enviar("api/texto", archivo, { "X-Nombre": encodeURIComponent(archivo.name) })).json();
  };
  const acabar = ({ texto, avisos, error }) => {
    if (subidas.get(campo) !== subida) return leer(campo);
    subida.lectura = null;
    if (!error) {
      fijar(campo, texto, [`Leído de «${archivo.name}». Revísalo.`, ...avisos].join(" "));
    } else if (error.codigo !== 401) {
      subidas.delete(campo);
      anotar(campo, error.message + ($(campo).value ? " Arriba sigue el texto anterior." : ""), true);
    } else if (error.token !== $("token").value.trim()) {
      return leer(campo);
    } else {
      anotar(campo, `${error.message} En cuanto lo pongas, se leerá «${archivo.name}».`, true);
    }
    return !error;
  };
  subida.lectura ??= pedir().catch((error) => ({ error })).then(acabar);
  anotar(campo, `Leyendo «${archivo.name}»…`);
  return subida.lectura;
}

async function leerTodo() {
  while (subidas.size) if ((await Promise.all(CAMPOS.map(leer))).includes(false)) return false;
  return true;
}

// --- El resultado ---

function marcarSiCaduco() {
  const causa = rechazado ? "el último intento no se ejecutó" : (subidas.size || textos() !== analizado) && "has cambiado los textos";
  const aviso = analizado && causa ? `Resultado desactualizado: ${causa}.` : "";
  if ($("caducado").textContent !== aviso) $("caducado").textContent = aviso;
  $("salida").classList.toggle("ag-caducado", Boolean(aviso));
}

// Acerca lo nuevo, salvo que la persona se haya ido a otra parte de la página.
function acercar(elemento, block) {
  if ($("salida").contains(document.activeElement)) elemento.scrollIntoView({ block, behavior: "instant" });
}

function pintar({ informe, html, estado }) {
  $(informe ? "informe" : "traza").insertAdjacentHTML("beforeend", html);
  $("estado").textContent = estado ?? "En marcha…";
}

function enMarcha(id) {
  ejecucion = id;
  if (id || document.activeElement === $("detener")) $("salida").focus({ preventScroll: true });
  $("detener").hidden = !id;
  $("traza").classList.toggle("en-marcha", Boolean(id));
}

function sinFinal(textContent) {
  if ($("informe").hasChildNodes()) return;
  $("informe").append(Object.assign(document.createElement("p"), { className: "ag-aviso", role: "alert", textContent }));
  $("estado").textContent = "Interrumpida";
}

// Por si se recarga, guarda su id y su token mientras dura; después, sus mensajes.
async function seguir(respuesta, id = respuesta.headers.get("X-Ejecucion")) {
  const mensajes = [];
  recordar("resultado", JSON.stringify({ analizado, id, token: $("token").value }));
  $("titulo").textContent = "Tu resultado";
  $("pasos").open = true;
  $("traza").replaceChildren();
  $("informe").replaceChildren();
  enMarcha(id);
  acercar($("salida"), "start");
  for await (const mensaje of mensajesDe(respuesta)) {
    pintar(mensaje);
    mensajes.push({ informe: Boolean(mensaje.informe), html: mensaje.html, estado: mensaje.estado });
    if (mensaje.informe) recordar("resultado", JSON.stringify({ analizado, mensajes }));
    acercar($("detener"), "nearest");
  }
  enMarcha(null);
  sinFinal(CORTADA);
  acercar($("informe").querySelector(".ag-encaje, .ag-aviso"), "center");
}

async function recuperar() {
  const guardado = JSON.parse(recordar("resultado"));
  analizado = guardado.analizado;
  $("titulo").textContent = "Tu resultado";
  marcarSiCaduco();
  if (guardado.mensajes) return guardado.mensajes.forEach(pintar);
  $("token").value = guardado.token;
  await enviar(`api/oferta/${guardado.id}`).finally(verCuota).then((respuesta) => seguir(respuesta, guardado.id), (error) => {
    if ([401, 404].includes(error.codigo)) recordar("resultado", "");
    sinFinal(error.message);
  });
}

async function empezar() {
  if (!(await leerTodo())) {
    throw Object.assign(new Error("No se ha analizado nada: hay un archivo sin leer."), { codigo: subidas.size && 401 });
  }
  if (!$("formulario").reportValidity()) throw new Error("");
  const cuerpo = textos();
  const respuesta = await enviar("api/oferta", cuerpo, { Accept: "text/event-stream", "Content-Type": "application/json" });
  [analizado, rechazado] = [cuerpo, false];
  marcarSiCaduco();
  return respuesta;
}

async function ocupar(tarea) {
  if ($("analizar").ariaDisabled === "true") return; // con `disabled`, el botón perdería el foco
  $("analizar").ariaDisabled = true;
  avisar();
  await tarea().catch((error) => {
    avisar(error);
    rechazado = true;
    marcarSiCaduco();
  });
  $("analizar").ariaDisabled = false;
}

function detener() {
  navigator.sendBeacon("api/cancelar", ejecucion);
  $("estado").textContent = "Deteniendo…";
}

async function copiar({ target }) {
  if (!target.matches(".ag-carta button")) return;
  const carta = target.parentNode.querySelector("blockquote");
  try {
    await navigator.clipboard.writeText(carta.textContent);
    target.textContent = "Copiada";
  } catch { // sin HTTPS no hay portapapeles
    getSelection().selectAllChildren(carta);
    target.textContent = "Seleccionada: cópiala";
  }
}

async function mostrarMuestra() {
  const muestra = await (await fetch("api/muestra")).json();
  if (!muestra.flujo) throw new Error("Sin muestra");
  $("rellenar").hidden = false;
  $("rellenar").onclick = () => {
    const hayTexto = CAMPOS.some((campo) => ![muestra[campo], ""].includes($(campo).value));
    if (!hayTexto || confirm("¿Sustituir lo que has escrito?")) CAMPOS.forEach((campo) => fijar(campo, muestra[campo]));
  };
  if (analizado) return;
  for await (const mensaje of mensajesDe(new Response(muestra.flujo))) pintar(mensaje);
  $("estado").textContent = "Grabada, con datos ficticios. No gasta nada";
}

for (const campo of CAMPOS) {
  const entrada = document.querySelector(`input[data-campo=${campo}]`);
  entrada.addEventListener("change", () => {
    if (entrada.files.length) subidas.set(campo, { archivo: entrada.files[0] });
    entrada.value = ""; // para poder elegir otra vez el mismo
    leer(campo);
  });
  $(campo).addEventListener("input", () => fijar(campo, $(campo).value));
  $(campo).value ||= recordar(campo);
}
conOtroToken(leerTodo);
$("formulario").addEventListener("submit", () => ocupar(() => empezar().finally(verCuota).then(seguir)));
$("detener").addEventListener("click", detener);
$("informe").addEventListener("click", copiar);
if (recordar("resultado")) ocupar(recuperar);
mostrarMuestra().catch(() => analizado || ($("estado").textContent = "No se pudo cargar la muestra"));
