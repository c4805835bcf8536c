# Los dos modelos con que se grabó el curso, ambos con licencia Apache-2.0. Los prepara `python curso.py modelo`.
# De cada uno, un GGUF de 8 bits ya hecho y, por si no se puede descargar, los pesos de los que sale.
grande:
  nombre: smollm3-3b-q8
  modelfile: Modelfile.3b
  gguf:
    repositorio: ggml-org/SmolLM3-3B-GGUF
    revision: 4965cb60b150737b68a0408c36aeefb65078f894
    archivos: [SmolLM3-Q8_0.gguf]
    gigas: 3.3
  pesos:
    repositorio: HuggingFaceTB/SmolLM3-3B
    revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79
    archivos:
      - chat_template.jinja
      - config.json
      - generation_config.json
      - special_tokens_map.json
      - tokenizer.json
      - tokenizer_config.json
      - model.safetensors.index.json
      - model-00001-of-00002.safetensors
      - model-00002-of-00002.safetensors
    gigas: 6.2
pequeno:
  nombre: smollm2-1.7b-q8
  modelfile: Modelfile
  gguf:  # de un tercero: el de sus autores es de 4 bits
    repositorio: bartowski/SmolLM2-1.7B-Instruct-GGUF
    revision: 1f03464768bfcc0319fc50da8ff5fb20b6417ba2
    archivos: [SmolLM2-1.7B-Instruct-Q8_0.gguf]
    gigas: 1.8
  pesos:
    repositorio: HuggingFaceTB/SmolLM2-1.7B-Instruct
    revision: 31b70e2e869a7173562077fd711b654946d38674
    archivos:
      - config.json
      - generation_config.json
      - special_tokens_map.json
      - tokenizer.json
      - tokenizer_config.json
      - model.safetensors
    gigas: 3.4
