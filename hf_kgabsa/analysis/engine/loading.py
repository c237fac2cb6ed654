"""Loading models and sources, with a plain message for each way in which that fails."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import torch
from huggingface_hub import try_to_load_from_cache
from safetensors import SafetensorError, safe_open
from transformers import AutoModel, AutoTokenizer

from hf_kgabsa.analysis.engine.delta import DELTA_FILE, load_delta
from hf_kgabsa.errors import InputError
from hf_kgabsa.hub_names import is_hub_id
from hf_kgabsa.knowledge.progress import Progress
from hf_kgabsa.knowledge.sources import Source
from hf_kgabsa.knowledge.sources.downloads import CONCEPTNET, NUMBERBATCH, fetch_resource
from hf_kgabsa.knowledge.sources.vectors import MINILM, SentenceEncoder
from hf_kgabsa.knowledge.sources.word_vectors import WordVectors
from hf_kgabsa.models import AAGCNConfig, AAGCNProcessor, KgDebertaConfig, KgPivotBertConfig, KgPivotBertProcessor
from hf_kgabsa.models.carried_files import SCORER_FILE
from hf_kgabsa.models.categorising import Categoriser
from hf_kgabsa.models.encoders import best_device
from hf_kgabsa.models.tagging import Tagger

DEFAULT_MODEL = Path(__file__).parents[2] / "default_model"
SHIPPED_TAGGERS = {name: DEFAULT_MODEL.with_name(f"{name}_model") for name in ("base", "default", "fast")}
CATEGORY_MODEL = DEFAULT_MODEL.with_name("category_model")
_TAGGERS = (KgPivotBertConfig.model_type, KgDebertaConfig.model_type)


def load_tagger(model: str | Path) -> Tagger:
    loaded = load_model(model, _TAGGERS)
    return Tagger(loaded, loaded.processor)


def load_model(model: str | Path, types: Sequence[str] = (*_TAGGERS, AAGCNConfig.model_type)) -> Any:
    """A whole checkpoint or a tagger's delta, with its processor, on the GPU if there is one."""
    if not Path(model, "config.json").is_file():  # A user's own folder of that name comes first.
        model = SHIPPED_TAGGERS.get(str(model), model)
    try:
        is_delta = Path(model, DELTA_FILE).is_file()
        loaded = _from_delta(Path(model)).model if is_delta else _from_checkpoint(str(model), types)
    except InputError:
        raise
    except OSError as error:
        raise InputError(
            f'The model "{model}" is neither a whole model folder nor a Hub model within reach; '
            "check its name and the connection, or leave it out to use the default."
        ) from error
    except (ValueError, RuntimeError, SafetensorError) as error:
        cause = str(error).splitlines()[0].rstrip(".")
        raise InputError(f'The model "{model}" cannot be used ({cause}); name a saved tagger.') from error
    return loaded.to(best_device())


def load_categoriser() -> Categoriser:
    with _downloading(*MINILM):
        model, tokenizer = load_delta(CATEGORY_MODEL), AutoTokenizer.from_pretrained(MINILM[0], revision=MINILM[1])
    return Categoriser(model.to(best_device()), AAGCNProcessor(tokenizer, names_apart=True))


def load_sentence_encoder() -> SentenceEncoder:
    with _downloading(*MINILM):
        return SentenceEncoder(*MINILM)


def load_vectors(name: str | None, may_download: bool, progress: Progress) -> SentenceEncoder | WordVectors:
    """`numberbatch`, a file of word vectors, or a sentence encoder: MiniLM unless another is named."""
    if name is None:
        return load_sentence_encoder()
    if Path(name).is_file():
        return WordVectors(Path(name), progress)
    if name.lower() == "numberbatch":
        return WordVectors(fetch_resource(NUMBERBATCH, may_download, progress), progress)
    try:
        return SentenceEncoder(name)
    except (OSError, ValueError, SafetensorError) as error:
        raise InputError(
            f'"{name}" is neither a file of word vectors nor a sentence encoder within reach; check its name.'
        ) from error


def load_source(name: str, may_download: bool, progress: Progress) -> Source:
    """`conceptnet`, or a file."""
    if name.lower() == "conceptnet" and not Path(name).is_file():
        return Source(fetch_resource(CONCEPTNET, may_download, progress), progress)
    return Source(Path(name), progress)


def _from_delta(folder: Path) -> Tagger:
    config = KgPivotBertConfig.from_pretrained(folder)
    with _downloading(config.backbone, config.backbone_revision):
        model = load_delta(folder)
        processor = KgPivotBertProcessor.from_backbone(config.backbone, config.backbone_revision)
    # The shipped taggers' vectors lie in one space, so one scorer serves them all.
    scorers = (DEFAULT_MODEL if folder in SHIPPED_TAGGERS.values() else folder).glob(SCORER_FILE)
    processor.take_up({file.name: file.read_bytes() for file in scorers})
    return Tagger(model, processor)


def _from_checkpoint(name: str, types: Sequence[str]) -> Any:
    settings, _ = KgPivotBertConfig.get_config_dict(name)
    if settings.get("model_type") not in types:
        raise ValueError(
            f"its type is {settings['model_type']}" if "model_type" in settings else "it has no config.json"
        )
    model, info = AutoModel.from_pretrained(
        name, trust_remote_code=False, dtype=torch.float32, use_safetensors=True, output_loading_info=True
    )
    if info["missing_keys"]:
        raise ValueError(f"it lacks the weight {min(info['missing_keys'])}")
    if model.processor is None:
        raise ValueError("it has no processor")
    return model


@contextmanager
def loading_backbone(name: str) -> Iterator[None]:
    """For an encoder that a user names."""
    try:
        with _naming_damage(name):
            yield
    except InputError:
        raise
    except OSError as error:
        raise InputError(
            f'The backbone "{name}" is neither a folder nor a Hub model within reach that has weights; '
            "check its name and the connection."
        ) from error
    except UnpicklingError as error:
        raise InputError(
            f'The pytorch_model.bin of "{name}" is damaged or holds more than weights, so it is not loaded; '
            "name a backbone that has safetensors weights."
        ) from error
    except (ValueError, RuntimeError, AttributeError, EOFError, SafetensorError) as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise InputError(f'The backbone "{name}" cannot be used ({cause}); name another.') from error


@contextmanager
def _downloading(backbone: str, revision: str | None) -> Iterator[None]:
    try:
        with _naming_damage(backbone, revision):
            yield
    except OSError as error:
        raise InputError(
            f"The backbone {backbone} is not in the cache and could not be downloaded; "
            "connect to huggingface.co once, or set HF_HOME to a cache that has it."
        ) from error


@contextmanager
def _naming_damage(model: str, revision: str | None = None) -> Iterator[None]:
    """The libraries' errors for a file that is cut short do not say which file it is."""
    try:
        yield
    except Exception as error:
        if Path(model).is_dir():
            folder, cure = Path(model), "copy or download it again"
        elif is_hub_id(model) and isinstance(
            config := try_to_load_from_cache(model, "config.json", revision=revision), str
        ):
            folder = Path(config).parent
            cure = f"fetch it again with: hf download {model} {{}} --revision {folder.name} --force-download"
        else:
            raise
        if file := next(filter(_is_damaged, sorted(folder.iterdir())), None):
            raise InputError(f"{file} is cut short or damaged; {cure.format(file.name)}.") from error
        raise


def _is_damaged(file: Path) -> bool:
    try:
        if file.suffix == ".json":
            json.loads(file.read_bytes())
        elif file.suffix == ".safetensors":
            safe_open(file, "pt")
    except (ValueError, SafetensorError):
        return True
    return False
