"""Las órdenes de `agente`, una por archivo. Cargan lo que necesitan al ejecutarse, no al importarse."""
