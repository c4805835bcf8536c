// Sphinx saca cada extracto de todo [role=main], donde este tema pone también sus menús y sus índices.
document.addEventListener("DOMContentLoaded", () => {
  if (typeof Search === "undefined") return;
  Search.htmlToText = (html, ancla) => {
    const pagina = new DOMParser().parseFromString(html, "text/html");
    pagina.querySelectorAll(".headerlink, script, style").forEach((nodo) => nodo.remove());
    const seccion = ancla && pagina.getElementById(ancla.slice(1));
    return (seccion || pagina.querySelector("article.bd-article"))?.textContent ?? "";
  };
});

// La traducción de Sphinx deja en blanco el recuento, y trae erratas cuando no hay resultados.
Object.assign(Documentation.TRANSLATIONS, {
  "Search finished, found one page matching the search query.": [
    "Un resultado.", "${resultCount} resultados.", "${resultCount} resultados.",
  ],
  "Your search did not match any documents. Please make sure that all words are spelled correctly and that you've selected enough categories.":
    "No hay resultados. Revisa cómo está escrito, o prueba con menos palabras.",
});
