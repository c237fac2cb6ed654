import pytest

from hf_kgabsa import InputError
from hf_kgabsa.data.public import theme_sets, upstream
from hf_kgabsa.data.public.theme_sets import CATEGORIES, load_theme_set


def loaded(name, split):
    return [(review.text, set(review.labels)) for review in load_theme_set(name, split)]


def quads(text, *labels):
    return f"{text}####{[['NULL', category, polarity, 'x'] for category, polarity in labels]}\n"


def test_hotels_merge_across_files_and_name_an_attribute_before_its_entity(put):
    first = quads("a", ("rooms prices", "negative"), ("hotel general", "positive"), ("service general", "conflict"))
    put("roast/hotels/quads/train.txt", first + quads("b", ("hotel cleanliness", "neutral")))
    put("roast/hotels/quads/dev.txt", quads("a", ("room_amenities quality", "positive")))
    put("roast/hotels/quads/test.txt", quads("c", ("food_drinks quality", "positive")) + quads("d"))
    assert loaded("hotels", "dev") == [
        ("a", {("price", "negative"), ("rooms", "positive")}),
        ("c", {("food", "positive")}),
    ]
    assert loaded("hotels", "test") == [("b", {("cleanliness", "neutral")}), ("d", set())]


def test_shoes_leave_out_catch_all_categories(put):
    labels = [("cost/value", "negative"), ("performance#general", "positive"), ("appearance#general", "positive")]
    for split in ("train", "dev", "test"):
        put(f"shoes/{split}.txt", quads("a", *labels))
    assert loaded("shoes", "dev") == [("a", {("price", "negative"), ("looks", "positive")})]
    assert loaded("shoes", "test") == []


def test_fast_food_has_only_complaints_and_old_line_ends(put):
    rows = b'policies_violated,review\r"MissingFood\rOrderProblem\rCost",a\rna,b\r,caf\x92\r'
    put("fast_food/McDonalds-Yelp-Sentiment-DFE.csv", rows)
    assert loaded("fast_food", "dev") == [
        ("a", {("wrong order", "negative"), ("price", "negative")}),
        ("caf\x92", set()),
    ]
    assert loaded("fast_food", "test") == [("b", set())]


def test_a_patients_polarity_is_the_sign_of_its_criticality(put):
    rows = ["Listening,a,-4", "Medication ,a ,1", "Food,a,0", "Cleanliness,a,-9", "Activities,a,NA", "General,a,3"]
    put("patients/text_data.csv", "\n".join(["subcategory,feedback,criticality", *rows]))
    assert loaded("patients", "dev") == [("a", {("communication", "negative"), ("medication", "positive")})]


def test_a_large_split_is_sampled_from_the_whole_file(put):
    put(
        "patients/text_data.csv", "\n".join(["subcategory,feedback,criticality", *(f"Food,{n},1" for n in range(6000))])
    )
    rows = [int(text) for text, _ in loaded("patients", "test")]
    assert len(set(rows)) == 1000
    assert all(row % 2 for row in rows)
    assert sum(row > 3000 for row in rows) == pytest.approx(500, abs=50)


def test_apps_take_as_many_long_reviews_from_each_file(put, monkeypatch):
    monkeypatch.setattr(theme_sets, "SPLIT_SIZE", 2)
    seven = " w" * 7
    put("apps/negative10k.txt", "\n".join([seven, f"b{seven}", "", f"b{seven}", *(f"{x}{seven}" for x in "cdefg")]))
    put("apps/positive10k.txt", f"p{seven}\nq{seven}\n")
    assert [(r.text[0], r.rating) for r in load_theme_set("apps", "dev")] == [("c", 1), ("e", 1), ("p", 5)]
    assert [(r.text[0], r.rating) for r in load_theme_set("apps", "test")] == [("b", 1), ("d", 1), ("q", 5)]


def test_there_is_no_train_split():
    with pytest.raises(InputError, match="dev, test"):
        load_theme_set("shoes", "train")


@pytest.mark.parametrize("name, size", [("hotels", 948), ("shoes", 558), ("fast_food", 759), ("patients", 1000)])
def test_the_published_files_give_disjoint_splits_with_every_category(data_dir, name, size):
    dev, test = load_theme_set(name, "dev"), load_theme_set(name, "test")
    assert len(dev) == len(test) == size
    assert len({review.text for review in dev + test}) == 2 * size
    assert {category for review in test for category, _ in review.labels} == set(CATEGORIES[name])


def test_a_file_is_sought_in_its_upstreams_folder():
    assert upstream.url_of("roast/hotels/quads/dev.txt").endswith("/ROAST_Data/English/hotels/quads/dev.txt")
