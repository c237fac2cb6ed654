# BERT-PT on the schedule for a CPU. As in the authors' files, a false training mark gets either pivot token.
based_on: bert-pt-cpu.yaml
decoys: authors
