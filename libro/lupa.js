// Cada figura es un botón que la abre a toda pantalla. Se cierra con otro toque o con Esc.
document.addEventListener("DOMContentLoaded", () => {
  const crear = (etiqueta, propiedades) => Object.assign(document.createElement(etiqueta), propiedades);
  const lupa = crear("dialog", { className: "lupa", ariaLabel: "Figura ampliada", onclick: () => lupa.close() });
  lupa.onkeydown = (tecla) => tecla.stopPropagation(); // o Sphinx se queda con el Esc
  document.body.append(lupa);
  for (const figura of document.querySelectorAll(".bd-article img:not(a img)")) {
    const boton = crear("button", { className: "ampliar", title: "Ampliar" });
    figura.replaceWith(boton);
    boton.append(figura);
    boton.onclick = () => {
      const grande = Object.assign(figura.cloneNode(), { tabIndex: 0 }); // con el foco, las flechas la mueven
      lupa.replaceChildren(grande, crear("button", { textContent: "Cerrar" }));
      lupa.showModal();
    };
  }
});
