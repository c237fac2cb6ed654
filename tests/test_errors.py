import ast
import re

import pytest

from hf_kgabsa.errors import as_flags

# They read a command line, or start a program.
COMMAND_LINES = ("__main__.py", "settings.py", "hub.py", "category_model.py", "model_repos.py")


@pytest.mark.parametrize(
    "message, for_the_command",
    [
        ("Choose one with `text_column`.", "Choose one with --text-column."),
        ('Pass `date_order="dmy"` or `use_dev=True`.', "Pass --date-order dmy or --use-dev True."),
        ('It has no column "`part`"; see `part`.', 'It has no column "`part`"; see --part.'),
    ],
)
def test_an_option_becomes_its_flag_but_a_user_s_words_stay(message, for_the_command):
    assert as_flags(message) == for_the_command


def test_no_message_of_the_library_names_a_flag(root):
    named = []
    for path in (root / "hf_kgabsa").rglob("*.py"):
        if "cli" not in path.relative_to(root).parts and path.name not in (*COMMAND_LINES, "errors.py"):
            nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            texts = (node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
            named += [
                f"{path.name}:{node.lineno}" for node in texts if re.search(r"(?<![\w-])--[a-z]", str(node.value))
            ]
    assert not named, "Write an option as `text_column`; the command shows it as its flag"
