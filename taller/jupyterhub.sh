#!/bin/sh
# El servidor de una persona en JupyterHub (c.Spawner.cmd). La primera vez le hace su copia del curso.
set -e
origen=$(cd "$(dirname "$0")/.." && pwd)
if [ ! -d "$HOME/curso" ]; then
    copia=$(mktemp -d "$HOME/.curso.XXXXXX")
    cp -R "$origen/." "$copia"
    jupyter trust "$copia"/cuadernos/*.ipynb  # Jupyter esconde parte de las salidas de un cuaderno sin firmar
    mv "$copia" "$HOME/curso"
fi
# Su copia va antes que el paquete instalado: lo que cambie en agente/ le afecta solo a ella.
export PYTHONPATH="$HOME/curso" JUPYTER_CONFIG_PATH="$origen/taller/jupyter"
exec jupyterhub-singleuser "$@"
