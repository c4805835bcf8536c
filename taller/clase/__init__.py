"""Para quien da clase: repartir el curso, validarlo y corregir las entregas."""
