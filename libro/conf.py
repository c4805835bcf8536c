"""La configuración de Sphinx. No se usa a mano: el libro se construye con `python curso.py libro`."""

import os

project = html_title = "Un agente, a mano"
language = "es"
extensions = ["myst_nb", "sphinx_external_toc", "sphinx_copybutton", "taller.libro.imprenta"]
external_toc_path = "_build/_toc.yml"
include_patterns = [
    "README.md",
    "CAMBIOS.md",
    "cuadernos/*.ipynb",
    "docs/*.md",
    "libro/*.md",
    "datos/README.md",
]
exclude_patterns = [".*", "_build"]

nb_execution_mode = "off"  # las pruebas ya garantizan que las salidas guardadas son las de ahora
myst_enable_extensions = ["colon_fence", "deflist", "html_image"]
myst_heading_anchors = 4

html_theme = "sphinx_book_theme"
html_static_path = ["estilo.css", "busqueda.js", "lupa.js"]
html_css_files = ["estilo.css"]
html_js_files = ["busqueda.js", "lupa.js"]
html_show_copyright = False
html_sourcelink_suffix = ""
html_theme_options = {"toc_title": "En esta página", "footer_content_items": [], "navbar_persistent": []}

# Sin una dirección pública, estos botones no llevarían a ninguna parte.
if _repositorio := os.environ.get("CURSO_REPOSITORIO"):
    html_theme_options |= {
        "repository_url": _repositorio,
        "repository_branch": "HEAD",
        "use_repository_button": True,
        "launch_buttons": {"binderhub_url": "https://mybinder.org", "notebook_interface": "jupyterlab"},
    }
