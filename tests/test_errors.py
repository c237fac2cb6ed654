import ast
import re

import pytest

from hf_kgabsa.errors import as_flags
from hf_kgabsa.training.settings import TASKS

FLAG = r"--[a-z][a-z-]*"
# They read a command line of their own.
COMMAND_LINES = ("__main__.py", "settings.py", "hub.py", "category_model.py", "category_scorer.py")


@pytest.mark.parametrize(
    "message, for_the_command",
    [
        ("Choose one with `text_column`.", "Choose one with --text-column."),
        ('Pass `date_order="dmy"` or `use_dev=True`.', "Pass --date-order dmy or --use-dev true."),
        ('It has no column "`part`"; see `part`.', 'It has no column "`part`"; see --part.'),
    ],
)
def test_an_option_becomes_its_flag_but_a_user_s_words_stay(message, for_the_command):
    assert as_flags(message) == for_the_command


def test_no_message_of_the_library_names_one_of_our_flags(root):
    flags = set(re.findall(FLAG, (root / "hf_kgabsa/cli/main.py").read_text("utf-8")))
    flags |= {f"--{name.replace('_', '-')}" for task in TASKS.values() for name in task.__dataclass_fields__}
    named = []
    for path in (root / "hf_kgabsa").rglob("*.py"):
        if "cli" not in path.relative_to(root).parts and path.name not in COMMAND_LINES:
            nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            texts = (node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
            named += [f"{path.name}:{node.lineno}" for node in texts if flags & set(re.findall(FLAG, str(node.value)))]
    assert not named, "Write an option as `text_column`; the command shows it as its flag"
