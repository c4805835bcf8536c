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
