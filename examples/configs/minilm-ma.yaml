# Modified attention on MiniLM-L6's weights, moved into DeBERTa's layers. It is not a DeBERTa checkpoint.
based_on: minilm-pt.yaml
architecture: deberta_from_bert
modified_attention: true
