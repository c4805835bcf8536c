"""El CV, paso a paso: líneas, empleos y perfil."""
