site_name: hf-kgabsa
site_description: Aspect-based sentiment analysis with knowledge graphs
site_dir: build/site
use_directory_urls: false

theme:
  name: material
  font: false
  features: [content.code.copy, navigation.sections]

validation:
  links:
    anchors: warn

hooks: [docs/repository_links.py]
exclude_docs: |
  *.py
  __pycache__/

plugins:
  - search
  - awesome-nav
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            docstring_options: {warn_missing_types: false, warn_unknown_params: false, returns_named_value: false, returns_multiple_items: false}
            # The last line's members serve other modules of the package, and may change.
            filters:
              - "!^_"
              - "^__(init|call)__$"
              - "!^(place|anchors|lost_text|pieces|category_scorer)$"
            merge_init_into_class: true
            separate_signature: true
            show_source: false

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}
