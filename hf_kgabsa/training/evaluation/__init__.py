"""Scoring models against labels."""

from hf_kgabsa.training.evaluation.mentions import describe_machine, mean_f1, score, write_record

__all__ = ["describe_machine", "mean_f1", "score", "write_record"]
