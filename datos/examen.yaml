# El examen de entrada del juez (`agente/empleo/examen.py`): una oferta ficticia, tan revuelta como las reales.
oferta: >-
  Hotel Brisamar, con 40 años de experiencia y certificado ISO 14001, incorpora recepcionista de noche.
  En tu día a día llevarás la facturación, con buen manejo de las reclamaciones, y es fundamental que cierres
  la caja al acabar. Sin el bachillerato no podremos considerarte. El alemán da puntos, igual que conocer Opera.
  Requisitos del puesto Turno de 23 a 7 h Salario según convenio Dos años en recepción Coche propio no necesario
  Qué ofrecemos Curso obligatorio de socorrismo a cargo de la empresa y clases de francés.
  Abstenerse quienes no dominen Excel.
# Palabras que han de salir entre los obligatorios, y palabras que no.
exige: [bachillerato, dos años, excel]
no_exige: [40 años, "14001", facturación, reclamaciones, caja, alemán, opera, salario, coche, socorrismo, francés]
