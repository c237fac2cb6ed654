# A page that is not named here is listed at the end of "How to".
nav:
  - index.md
  - {glob: "*tutorial*", ignore_no_matches: true}
  - How to:
      - usage.md
      - input.md
      - large-files.md
      - knowledge-graphs.md
      - training.md
      - datasets.md
      - hub.md
      - {glob: "*", ignore_no_matches: true}
  - Reference:
      - reference.md
      - glossary.md
      - architecture.md
  - Results:
      - default-model.md
      - "*-results.md"
