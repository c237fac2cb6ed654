"""A MkDocs hook. The pages link to files outside docs/, which the repository has and the site lacks."""

from __future__ import annotations

import logging
import re
from pathlib import Path
from typing import Any

_LINK = re.compile(r"\[([^\]]+)\]\((\.\./[^)#]*)[^)]*\)")


def on_page_markdown(markdown: str, page: Any, config: Any, **_: Any) -> str:
    """Keeps only the text of such a link, and warns if its file does not exist."""

    def shown(link: re.Match[str]) -> str:
        target = (Path(page.file.abs_src_path).parent / link[2]).resolve()
        if target.is_relative_to(Path(config.docs_dir).resolve()):
            return link[0]
        if not target.exists():
            logging.getLogger("mkdocs.hooks").warning("%s links to %s, which is missing.", page.file.src_uri, link[2])
        return link[1]

    return _LINK.sub(shown, markdown)
