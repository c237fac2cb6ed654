import torch
from torch.nn.functional import normalize

from hf_kgabsa.models.category_scorer import CategoryScorer
from hf_kgabsa.training.default_model.category_lessons import read_headings
from hf_kgabsa.training.default_model.category_scorer import Bag, fit_scorer


def test_the_scorer_learns_a_heading_that_likeness_misses_and_survives_saving():
    torch.manual_seed(0)
    names, vectors = ["staff", "soup", "service"], normalize(torch.randn(3, 64), dim=-1)
    staff, soup = (vectors[row].expand(1, 3, -1) for row in (0, 1))
    bags = [Bag(staff, ["staff", "service"], ""), Bag(soup, ["soup"], "")] * 320
    phrases = vectors[:, None].expand(-1, 2, -1)
    scorer = CategoryScorer.from_bytes(fit_scorer(bags, names, phrases).to_bytes())
    assert (scorer(torch.cat([staff, soup]), phrases) > 0).tolist() == [[True, False, True], [False, True, False]]


def test_each_topic_has_one_line_of_headings(root):
    file = root / "examples/category_labels/headings.txt"
    headings = read_headings(file)
    assert len(headings) == len(file.read_text().splitlines()) and "comfort" in headings["legroom"]
