// El botón de subir del panel. Jupyter corta la conexión con el kernel si un mensaje pasa de 10 MB,
// así que el tamaño se mira aquí y el archivo viaja a trozos.
const TROZO = 2 ** 20;

function render({ model, el }) {
  const entrada = Object.assign(document.createElement("input"), { type: "file", accept: model.get("acepta"), hidden: true });
  const boton = Object.assign(document.createElement("button"), {
    className: "jupyter-widgets jupyter-button widget-button",
    textContent: model.get("rotulo"),
    onclick: () => entrada.click(),
  });
  entrada.onchange = async () => {
    const [archivo] = entrada.files;
    entrada.value = ""; // para poder elegir otra vez el mismo
    if (!archivo) return;
    const id = Math.random();
    model.send({ id, paso: "empieza", nombre: archivo.name }); // antes de leerlo: un clic en Analizar llegará después
    if (archivo.size > model.get("tope")) return model.send({ id, paso: "grande" });
    const bytes = await archivo.arrayBuffer().catch(() => null);
    if (!bytes) return model.send({ id, paso: "ilegible" });
    for (let n = 0; n < bytes.byteLength; n += TROZO) model.send({ id, paso: "trozo" }, undefined, [bytes.slice(n, n + TROZO)]);
    model.send({ id, paso: "acaba" });
  };
  el.append(boton, entrada);
}

export default { render };
