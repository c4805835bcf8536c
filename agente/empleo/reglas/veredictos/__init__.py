"""Última etapa: cada requisito frente al perfil."""
