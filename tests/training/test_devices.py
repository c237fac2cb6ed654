"""Machines with several GPUs, as far as torch can be made to report them."""

import pytest
import torch
from accelerate.state import AcceleratorState, PartialState
from transformers import TrainingArguments

from hf_kgabsa import processes
from hf_kgabsa.training.trainer import OneDeviceArguments, precision_arguments


@pytest.fixture
def chosen_gpus(monkeypatch):
    """Reports four GPUs, and gives the list of those that were chosen."""
    chosen = []
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 4)
    monkeypatch.setattr(torch.cuda, "set_device", chosen.append)
    monkeypatch.setattr(PartialState, "default_device", torch.device("cpu"))
    monkeypatch.setattr("transformers.training_args.is_torch_mps_available", lambda: False)
    yield chosen
    AcceleratorState._reset_state(reset_partial_state=True)


def test_one_process_trains_on_one_gpu_with_the_batch_that_was_asked_for(chosen_gpus, tmp_path):
    stock, ours = (kind(tmp_path, per_device_train_batch_size=16) for kind in (TrainingArguments, OneDeviceArguments))
    assert (stock.n_gpu, stock.train_batch_size) == (4, 64)
    assert (ours.n_gpu, ours.train_batch_size) == (1, 16)


def test_each_launched_process_takes_its_own_gpu_when_it_joins(chosen_gpus, monkeypatch):
    monkeypatch.setenv("LOCAL_RANK", "2")
    monkeypatch.setenv("WORLD_SIZE", "4")
    monkeypatch.setattr(torch.distributed, "init_process_group", lambda *arguments, **options: None)
    processes.join()
    assert chosen_gpus == [2]


@pytest.mark.parametrize("precision, used", [("fp32", "no"), ("auto", "bf16")])
def test_a_precision_that_is_asked_for_wins_over_the_launcher_s(monkeypatch, tmp_path, precision, used):
    monkeypatch.setenv("ACCELERATE_MIXED_PRECISION", "bf16")
    assert OneDeviceArguments(tmp_path, **precision_arguments(precision)).mixed_precision == used
