"""A page that shows what each filter makes of pasted HTML, beside Django's own."""

from typing import NamedTuple

from django import forms
from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.shortcuts import render
from django.template.defaultfilters import striptags, truncatechars, truncatechars_html
from django.views.decorators.csrf import csrf_exempt

from html_summary import LimitExceeded, select, strip_html

SAMPLE = """\
<style>.lead { color: teal }</style><img src="/open.gif" width="1" height="1">
<h2>Fish &amp; chips</h2><p class="lead">The best fish &amp; chips on the coast come from a
<b>blue van</b> by the harbour<sup><a href="#note">1</a></sup>.</p><ul><li>Open Fridays</li><li>Cash
only</li></ul><script>track("view")</script><p>The blue van sells 10<sup>3</sup> portions on a
sunny day, so <a href="https://example.org/map" onclick="track()">find the harbour</a> early.</p>
<img src="/photos/van.jpg" alt="The blue van" width="640" height="360">"""
EXAMPLE = {"html": SAMPLE, "length": 90, "query": "harbour", "css": "li"}


class PlaygroundForm(forms.Form):
    use_required_attribute = False  # So that the page explains an empty box, in its own words.

    html = forms.CharField(
        label="HTML",
        widget=forms.Textarea({"rows": 7, "spellcheck": "false"}),
        error_messages={"required": "Paste some HTML to see what the filters make of it."},
    )
    length = forms.IntegerField(min_value=0, max_value=5000)
    query = forms.CharField(required=False, widget=forms.TextInput({"dir": "auto"}))
    css = forms.CharField(label="Selector", required=False)

    def clean_css(self):
        if css := self.cleaned_data["css"]:
            try:
                select("", css)
            except ValueError as error:
                raise forms.ValidationError(str(error)) from error
        return css


class Outcome(NamedTuple):
    text: str = ""
    error: str = ""


# It changes nothing, so it needs no token, which a login in another tab would make invalid.
@csrf_exempt
def playground(request):
    try:
        data = request.POST
    except RequestDataTooBig:
        megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1_000_000
        notice = f"That is too large for the playground, which takes up to {megabytes} MB."
        context = {"form": PlaygroundForm(initial=EXAMPLE), "notice": notice}
        return render(request, "blog/playground.html", context, status=413)
    form = PlaygroundForm(data or EXAMPLE)
    context = {"form": form}
    if form.is_valid():
        html, length = form.cleaned_data["html"], form.cleaned_data["length"]
        stripped = _outcome(striptags, html)
        context |= form.cleaned_data
        context["notice"] = _limit_notice(html)
        context["django"] = {
            "striptags": stripped,
            "truncatechars": stripped._replace(text=truncatechars(stripped.text, length)),
            "truncatechars_html": _outcome(truncatechars_html, html, length),
        }
    return render(request, "blog/playground.html", context)


def _outcome(django_filter, *arguments):
    try:
        return Outcome(text=django_filter(*arguments))
    except Exception as error:  # Which one depends on the input, and on Python's version.
        return Outcome(error=f"Raises {type(error).__name__}. {error}")


def _limit_notice(html):
    """Past a limit a filter is silently empty, so a function is asked for the reason."""
    try:
        strip_html(html)
    except LimitExceeded as error:
        return f"The filters that read that far give nothing, since {error}."
    return None
