"""Primera etapa: qué nombra un texto, sea una oferta, un CV o una carta."""
