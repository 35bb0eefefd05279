"""Sources other than plain HTML. However the row is read, the result is the same."""

from unittest import mock

import pytest
from django.core.management import call_command

import html_summary as api
from tests.testapp.models import Marked, Secret, Tracked, Written

pytestmark = pytest.mark.django_db


def every_read(model, name="summary", source="body"):
    rows = model.objects
    found = [rows.get(), rows.defer(source).get(), rows.only("pk").get()]
    return {*(getattr(row, name) for row in found), rows.values_list(name, flat=True).get()}


def test_markdown_is_not_rendered_for_a_fresh_row():
    Written.objects.create(body="**Bold** & true.")
    with mock.patch("markdown.markdown", None):
        assert every_read(Written) == {"Bold & true."}
        assert Written.objects.defer("summary").get().summary == "Bold & true."
        Written.objects.get().save()
    Written.objects.update(body="[New](/x) words.")
    assert every_read(Written) == {"New words."}


def test_json_with_a_renderer():
    data = {"version": 2.5, "blocks": [{"html": '<p>Früh\t"😀" \\</p>', "é": None, "id": 1}]}
    Written.objects.create(data=data)
    with mock.patch.object(api, "strip_html", None):
        assert every_read(Written, "text", "data") == {'Früh "😀" \\'}
    assert Written.objects.filter(text='Früh "😀" \\').exists()
    Written.objects.update(data={"blocks": [{"html": "<p>New</p>"}]})
    assert every_read(Written, "text", "data") == {"New"}


@pytest.mark.parametrize("number", [1e-05, -1.5e-300, 1e16, 1.25e300, -0.0, 100.0, 10**30])
def test_json_with_a_number_is_fresh_once_it_is_saved(number):
    Written.objects.create(data={"n": [number], "blocks": [{"html": '"1e-05" \\'}]})
    assert Written.objects.filter(text='"1e-05" \\').exists()
    call_command("refresh_summaries", "testapp.Written", "--check", verbosity=0)


def test_a_null_source_is_not_rendered():
    Written.objects.create(data=None)
    assert every_read(Written, "text", "data") == {""}


@pytest.mark.parametrize(
    ("model", "body", "source"),
    [
        (Secret, "<p><b>Bold</b> words.</p>", "body"),
        (Marked, "**Bold** words.", "body"),
        (Marked, "**Bold** words.", "_body_rendered"),
    ],
)
def test_a_field_that_stores_something_else(model, body, source):
    model.objects.create(body=body)
    with mock.patch.object(api, "summarize", None):
        assert every_read(model, source=source) == {"Bold words."}
    call_command("refresh_summaries", model._meta.label, "--check", verbosity=0)


def test_ckeditor_5():
    Tracked.objects.create(content="<p>One.</p>")
    assert Tracked.check() == []
    assert every_read(Tracked, source="content") == {"One."}
