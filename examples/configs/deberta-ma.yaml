# DeBERTa-MA: modified attention.
based_on: deberta-pt.yaml
modified_attention: true
