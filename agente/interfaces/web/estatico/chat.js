// La página de chat. La conversación vive en el servidor: aquí solo queda su id, en la dirección.
import { $, CORTADA, avisar, conOtroToken, enviar, mensajesDe, recordar, verCuota } from "./pagina.js";

let numero = 0; // los mensajes que lleva
let propuesta = null; // el id de la que está a la vista
let recienLlegada = null; // durante medio segundo no se aprueba: ese toque iba para la anterior
let mirando = null; // la petición cuya respuesta se está pintando; si llega otra, esta se abandona

const ruta = (accion = "") => `api/chat/${encodeURIComponent(location.hash.slice(1))}${accion && "/"}${accion}`;
const olvidar = () => history.replaceState(null, "", location.pathname);
const ordenar = (accion, datos = {}) => enviar(ruta(accion), JSON.stringify(datos), { "Content-Type": "application/json" });

// --- Lo que se ve ---

function ponerAlDia() {
  const enfocado = document.activeElement;
  $("decision").hidden = propuesta === null || Boolean(mirando);
  $("aprobar").disabled = Boolean(recienLlegada || $("motivo").value.trim()); // «sí, pero solo 10» no es un sí
  $("enviar").hidden = Boolean(mirando);
  $("detener").hidden = !mirando;
  $("nueva").hidden = !numero;
  $("ejemplos").hidden = Boolean(numero || mirando);
  $("charla").classList.toggle("en-marcha", Boolean(mirando));
  $("estado").textContent = mirando ? "El agente trabaja…" : propuesta === null ? "" : "Si envías otro, la propuesta se retira";
  // En un móvil, enfocar el mensaje abriría el teclado.
  if (enfocado.closest("[hidden]") && matchMedia("(pointer: fine)").matches) $("texto").focus({ preventScroll: true });
}

function pintar({ tipo, texto, html }) {
  const abajo = innerHeight + scrollY > document.documentElement.scrollHeight - 120;
  const escrito = $("escribe").lastChild;
  escrito.textContent = tipo === "trozo" ? escrito.textContent + texto : "";
  $("escribe").hidden = !escrito.textContent;
  $("charla").insertAdjacentHTML("beforeend", html);
  if (abajo || tipo === "inicio") scrollTo({ top: document.documentElement.scrollHeight, behavior: "instant" });
}

function preguntar(listo) {
  if (listo.propuesta !== propuesta) {
    $("motivo").value = "";
    clearTimeout(recienLlegada);
    recienLlegada = setTimeout(() => ((recienLlegada = null), ponerAlDia()), 500);
  }
  ({ numero, propuesta } = listo);
  $("propuesta").innerHTML = listo.html;
  ponerAlDia();
  if (propuesta === null) return;
  // El foco va a la vista previa y no a Aprobar: una tecla pulsada de más no decide nada.
  if (!$("texto").value) $("decision").focus({ preventScroll: true });
  $("decision").scrollIntoView({ block: "start", behavior: "instant" });
}

function vaciar() {
  mirando = null;
  $("charla").replaceChildren();
  $("escribe").hidden = true;
  preguntar({ numero: 0, propuesta: null, html: "" });
}

function escribir(texto) {
  $("texto").value = texto;
  recordar("mensaje", texto);
}

// --- Hablar con el servidor ---

// Pinta la respuesta según llega. Lanza un error si se rechaza, o si se corta antes del final.
async function seguir(peticion, alAceptarse) {
  mirando = peticion;
  ponerAlDia();
  try {
    const respuesta = await peticion;
    if (mirando === peticion) alAceptarse();
    for await (const mensaje of mensajesDe(respuesta)) {
      if (mirando !== peticion) return;
      if (mensaje.tipo === "listo") {
        mirando = null;
        return preguntar(mensaje);
      }
      pintar(mensaje);
    }
    throw new Error(CORTADA);
  } catch (error) {
    if (mirando !== peticion) return;
    mirando = null;
    ponerAlDia();
    throw error;
  }
}

async function cargar() {
  avisar();
  if (!location.hash || !$("token").value) return vaciar();
  await seguir(enviar(ruta()), () => {
    $("charla").replaceChildren();
    $("escribe").lastChild.textContent = "";
  }).catch((error) => {
    if (error.codigo) vaciar();
    avisar(error);
  });
}

async function actuar(accion, datos, alAceptarse = () => {}) {
  avisar();
  try {
    await seguir(ordenar(accion, datos), alAceptarse);
  } catch (error) {
    if ([404, 409].includes(error.codigo)) await cargar(); // otra pestaña se adelantó
    else if (error.codigo && !numero) olvidar(); // no llegó a abrirse
    avisar(error);
  }
  verCuota();
}

function mandar(texto) {
  if (mirando || !texto.trim()) return;
  if (!location.hash) history.replaceState(null, "", `#${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`);
  actuar("mensaje", { texto, numero }, () => {
    if ($("texto").value === texto) escribir("");
  });
}

function decidir(aprobar) {
  if (!mirando && propuesta !== null) actuar("decision", { propuesta, aprobar, motivo: $("motivo").value });
}

const detener = () => mirando?.then(() => ordenar("detener")).catch(avisar);

function empezarOtra() {
  if (!confirm("¿Cerrar esta conversación? No podrás volver a ella.")) return;
  ordenar("cerrar").catch(() => {}); // si no llega, el servidor la cerrará cuando necesite su sitio
  olvidar();
  avisar();
  vaciar();
}

// --- Los mandos ---

// El segundo clic de un doble clic caería sobre lo que haya aparecido debajo: Detener, u otra propuesta.
addEventListener("click", (clic) => {
  if (clic.detail < 2 || !clic.target.closest("button")) return;
  clic.preventDefault();
  clic.stopPropagation();
}, true);
addEventListener("keydown", ({ key }) => key === "Escape" && detener());
addEventListener("hashchange", cargar);

for (const textContent of JSON.parse($("ejemplos").dataset.ejemplos)) {
  const onclick = () => mandar(textContent);
  $("ejemplos").append(Object.assign(document.createElement("button"), { className: "boton", textContent, onclick }));
}
$("texto").addEventListener("input", () => recordar("mensaje", $("texto").value));
$("texto").addEventListener("keydown", (tecla) => {
  if (tecla.key !== "Enter" || tecla.shiftKey || tecla.isComposing) return;
  tecla.preventDefault();
  mandar($("texto").value);
});
$("redactar").addEventListener("submit", () => mandar($("texto").value));
$("acceso").addEventListener("submit", () => $("texto").focus());
$("motivo").addEventListener("input", ponerAlDia);
$("decision").addEventListener("submit", () => decidir(false));
$("aprobar").addEventListener("click", () => decidir(true));
$("detener").addEventListener("click", detener);
$("nueva").addEventListener("click", empezarOtra);
$("token").addEventListener("input", () => recordar("token", $("token").value));

$("token").value ||= recordar("token");
conOtroToken(cargar);
$("texto").value ||= recordar("mensaje");
verCuota();
cargar();
if (location.hash && !$("token").value) avisar({ message: "Pon tu token para volver a esta conversación.", codigo: 401 });
