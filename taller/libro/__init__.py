"""Publicar el curso: el libro, las fotos de sus widgets y los enlaces de Binder."""
