import csv

import pytest

from hf_kgabsa import DomainGraph
from hf_kgabsa.analysis.report.tables import write_aspects, write_categories, write_groups, write_trends
from hf_kgabsa.analysis.summary import summarise
from hf_kgabsa.data.results import Result
from hf_kgabsa.data.review_files import Review
from hf_kgabsa.models.categorising import Verdict
from hf_kgabsa.models.graph import Theme
from hf_kgabsa.models.spans import Mention, Span


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t=", "\r=", " \n=", "\0=", "＝", "\t", "\r", '=","='])
def test_no_cell_of_any_table_is_a_formula(tmp_path, start):
    text = f"{start}bed(1)"
    whole = Span(0, len(text))
    review = Review(1, text, text, text, date="2024-01-05")
    result = Result(review, [Mention(whole, "negative", (whole,))], {text: Verdict("negative", 1, whole)})
    summary = summarise([result], DomainGraph((Theme(text, ("bed",)),)))
    for write in (write_aspects, write_groups, write_categories, write_trends):
        write(summary, tmp_path / "table.csv")
        with (tmp_path / "table.csv").open(encoding="utf-8", newline="") as file:
            cells = [cell for row in csv.reader(file) for cell in row]
        assert f"'{text}" in cells
        assert all(cell[0].isalnum() or cell[0] == "'" for cell in cells if cell)
