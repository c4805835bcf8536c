// La caja de mensajes del panel. El texto viaja en el mismo envío: el valor de un Text de ipywidgets
// puede llegar al kernel después que el clic, y entonces el mensaje saldría sin sus últimas letras.
function render({ model, el }) {
  const crear = (etiqueta, propiedades) => Object.assign(document.createElement(etiqueta), propiedades);
  const caja = crear("textarea", { rows: 2, placeholder: "Escribe, y pulsa Intro", ariaLabel: "Mensaje" });
  const boton = (textContent, clase, onclick) =>
    crear("button", { textContent, onclick, className: `jupyter-widgets jupyter-button widget-button ${clase}` });
  const enviar = boton("Enviar", "mod-primary", () => {
    if (caja.value.trim()) model.send({ enviar: caja.value });
    caja.value = "";
    caja.focus();
  });
  const detener = boton("Detener", "", () => { model.send({ detener: true }); caja.focus(); });
  caja.onkeydown = (tecla) => {
    if (tecla.key !== "Enter" || tecla.isComposing) return;
    tecla.preventDefault();
    // JupyterLab se come los saltos de línea que se teclean dentro de una celda.
    if (tecla.shiftKey) caja.setRangeText("\n", caja.selectionStart, caja.selectionEnd, "end");
    else enviar.click();
  };
  const repasar = () => { detener.disabled = !(enviar.disabled = model.get("ocupada")); };
  model.on("change:ocupada", repasar);
  model.on("msg:custom", ({ devuelto }) => { caja.value = devuelto + caja.value; });
  repasar();
  el.classList.add("ag-mensaje");
  el.dataset.lmSuppressShortcuts = "true"; // aquí, Mayús+Intro es otra línea y no ejecuta la celda
  el.append(caja, enviar, detener);
}

export default { render };
