# BERT-PT with that optimiser. As in the authors' files, a false training mark gets either pivot token.
based_on: [bert-pt.yaml, bert-authors.yaml]
show_marks: true
decoys: authors
