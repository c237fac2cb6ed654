"""`kgabsa publish`."""

from __future__ import annotations

import sys
from argparse import Namespace

from hf_kgabsa.cli.terminal import say
from hf_kgabsa.errors import InputError
from hf_kgabsa.publishing.model_cards import files_with_own_words
from hf_kgabsa.publishing.repo_folders import find_repos, repo_files
from hf_kgabsa.publishing.upload import PaidPlanNeeded, repo_id_of, require_token, upload


def publish(arguments: Namespace) -> None:
    repos = {repo: repo_id_of(repo, arguments.namespace) for repo in find_repos(arguments.path)}
    if not arguments.dry_run:
        require_token()
    revealing = [repo.path / name for repo in repos if repo.kind == "model" for name in files_with_own_words(repo.path)]
    for path in revealing:
        say(
            f"Warning: {path} holds words taken from your text, and whoever can see the repo can read them.", sys.stderr
        )
    for repo in (repo for repo in repos if not (repo.path / "README.md").exists()):
        say(f"Warning: {repo.path} has no README.md, so its repo will have no card.", sys.stderr)
    if revealing and not arguments.dry_run and sys.stdin.isatty():
        say("Upload them? [y/N]")
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise InputError("Nothing was uploaded; read those files, and run the command again when they may go.")
    unpaid = []
    for repo, repo_id in repos.items():
        if arguments.dry_run:
            files = repo_files(repo.path, repo.kind)
            size = sum(path.stat().st_size for path in files.values()) / 1e6
            say(f"Would upload the {'private ' * arguments.private}{repo.kind} {repo_id}, {size:.1f} MB:")
            say(f"  {', '.join(files)}")
            continue
        try:
            changed = upload(repo, arguments.namespace, arguments.private, [other.name for other in repos])
            say(f"{'Published' if changed else 'Already up to date:'} the {repo.kind} {repo_id}")
        except PaidPlanNeeded as error:
            unpaid.append(str(error))
    if unpaid:
        raise InputError(" ".join(unpaid + ["The other repos are published."] * (len(unpaid) < len(repos))))
