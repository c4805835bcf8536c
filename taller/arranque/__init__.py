"""Lo que hace `python curso.py` antes de que haya nada instalado. Solo biblioteca estándar."""
