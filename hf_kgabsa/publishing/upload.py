"""Uploading a repo's folder to the Hub in one commit. The token is huggingface_hub's to find and to send."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx2
from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token
from huggingface_hub.errors import HfHubHTTPError, HFValidationError, OfflineModeIsEnabled
from huggingface_hub.utils import validate_repo_id

from hf_kgabsa import __version__
from hf_kgabsa.errors import InputError
from hf_kgabsa.publishing.repo_folders import NAMESPACE, RepoFolder, repo_files

# Files that an earlier upload made, and that would mislead if they outlived it. Anything else on the Hub stays.
_OURS = re.compile(
    r".*-[\da-f]{12}\.parquet|hf_kgabsa-.*\.whl|model.*\.safetensors.*|graph\.yaml|aspect_weights\.json|parser\..*"
)
_CURES = {
    401: "did not accept the token; run hf auth login, or set HF_TOKEN to a valid one",
    402: "asks for a paid plan, which a Gradio Space needs; upgrade the account, or run app.py on your own machine",
    403: "refused; use a token with write access, and a namespace that is yours",
    429: "is limiting the rate of requests; wait a few minutes and run the same command, which skips what is done",
}


class PaidPlanNeeded(InputError):
    """It concerns one repo, so the others can still go."""


def repo_id_of(repo: RepoFolder, namespace: str) -> str:
    repo_id = f"{namespace}/{repo.name}"
    try:
        validate_repo_id(repo_id)
    except HFValidationError as error:
        raise InputError(
            f'"{repo_id}" cannot name a repo; use only letters, digits and -_. in the namespace and the folder.'
        ) from error
    return repo_id


def require_token() -> None:
    if not get_token():
        raise InputError("There is no Hub token; run hf auth login, or set HF_TOKEN to one with write access.")


def upload(repo: RepoFolder, namespace: str, private: bool, beside: Collection[str] = ()) -> bool:
    """Returns whether anything changed. `beside` names the repos that go to the same namespace."""
    api, repo_id, kind = HfApi(), repo_id_of(repo, namespace), repo.kind
    files: dict[str, Path | bytes] = {**repo_files(repo.path, kind)}
    if "README.md" in files:
        files["README.md"] = _renamed((repo.path / "README.md").read_text("utf-8"), repo_id, namespace, beside).encode()
    with _explained(repo_id):
        sdk = "gradio" if kind == "space" else None
        api.create_repo(repo_id, repo_type=kind, private=private or None, exist_ok=True, space_sdk=sdk)
        before: Any = api.repo_info(repo_id, repo_type=kind)
        if private and not before.private:
            raise InputError(f"{repo_id} is already public; make it private in its settings, or leave out `private`.")
        there = (file.rfilename for file in before.siblings or ())
        stale = [CommitOperationDelete(name) for name in there if name not in files and _OURS.fullmatch(name)]
        added = [CommitOperationAdd(name, content) for name, content in files.items()]
        message = f"Publish with hf-kgabsa {__version__}"
        return api.create_commit(repo_id, [*stale, *added], commit_message=message, repo_type=kind).oid != before.sha


def _renamed(card: str, repo_id: str, namespace: str, beside: Collection[str]) -> str:
    """A card's snippet must load the repo where it now is."""
    card = re.sub(r'^repo = ".*"$', f"repo = {json.dumps(repo_id)}", card, flags=re.MULTILINE)
    return re.sub(
        rf"(?<![\w/-]){NAMESPACE}/([\w-]+)", lambda m: f"{namespace}/{m[1]}" if m[1] in beside else m[0], card
    )


@contextmanager
def _explained(repo_id: str) -> Iterator[None]:
    """The messages are ours alone: a server's or a library's might repeat the token."""
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError, RuntimeError, httpx2.HTTPError, OfflineModeIsEnabled) as error:
        refusal = next((e for e in (error, error.__cause__) if isinstance(e, HfHubHTTPError)), None)
        if refusal is None:
            cause = f"could not be reached ({type(error).__name__}); check the connection, the token and HF_HUB_OFFLINE"
        elif (status := refusal.response.status_code) == 400 and isinstance(error, ValueError):
            cause = "rejected the header of README.md; correct it"
        else:
            cause = _CURES.get(status, f"answered with status {status}; try again later")
        is_unpaid = refusal is not None and refusal.response.status_code == 402
        raise (PaidPlanNeeded if is_unpaid else InputError)(f"{repo_id} was not published: the Hub {cause}.") from None
