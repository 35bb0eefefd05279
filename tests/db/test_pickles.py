"""What a release put in Django's cache opens in every later one.

Each release adds its own pickle, and none is ever made again:

    WRITE_PICKLE=1 pytest tests/db/test_pickles.py
"""

import os
import pickle
from pathlib import Path

import pytest

import html_summary as api
from tests.testapp.models import Article

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.filterwarnings("ignore:Pickled model instance's Django version"),
]
FOLDER = Path(__file__).parent / "pickles"
BODY = "<p>It is the barn owl &amp; it is <a href='/a'>here</a></p><img src='/owl.jpg' alt=Owl>"
SUMMARY, TAGS, TEXT = "It is the barn owl…", ["barn owl"], "It is the barn owl & it is here"


def cached_things():
    rows = Article.objects
    rows.create(pk=1, body=BODY)
    rows.create(pk=2, body="")
    rows.filter(pk=2).update(body=BODY)
    return {
        "instances": [*rows.order_by("pk"), *rows.defer("body").order_by("pk")],
        "values": [rows.get(pk=1).summary, rows.get(pk=1).tags, rows.get(pk=1).text],
        "rows of values": list(rows.values_list("summary", "tags", "text")),
        "a column of a query": rows.filter(summary="").query.where.children[0].lhs,
        "results": [api.summarize(BODY, 20), api.truncate_html(BODY, 20), api.first_image(BODY)],
        "links": api.links(BODY),
    }


def test_this_release_has_a_pickle():
    path = FOLDER / f"{api.__version__}.pickle"
    if os.environ.get("WRITE_PICKLE") and not path.exists():
        path.write_bytes(pickle.dumps(cached_things()))
    assert path.exists(), __doc__


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.pickle")), ids=lambda path: path.stem)
def test_a_pickle_opens_whole(path):
    # An instance with no source loads it, if its release worked the value out otherwise.
    Article.objects.bulk_create(Article(pk=key, body=BODY) for key in (1, 2))
    found = pickle.loads(path.read_bytes())
    rows = [(row.summary, row.tags, row.text) for row in found["instances"]]
    rows += [tuple(found["values"]), *found["rows of values"]]
    assert rows == [(SUMMARY, TAGS, TEXT)] * 7
    for summary, tags, text in rows:
        assert (summary.truncated, text.truncated, str(tags)) == (True, False, "barn owl")
        assert text.__html__() == "It is the barn owl &amp; it is here"
    assert found["a column of a query"].target == Article._meta.get_field("summary")
    summary, excerpt, image = found["results"]
    assert (summary, summary.truncated) == (SUMMARY, True)
    assert (excerpt.__html__(), excerpt.truncated) == (f"<p>{SUMMARY}</p>", True)
    assert (image.url, image.alt, found["links"][0].url) == ("/owl.jpg", "Owl", "/a")
