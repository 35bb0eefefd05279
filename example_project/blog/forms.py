from django import forms

from html_summary import select

SAMPLE = """\
<style>.lead { color: teal }</style>
<h2>Fish &amp; chips</h2><p class="lead">The best fish &amp; chips on the coast come from a
<b>blue van</b> by the harbour<sup><a href="#note">1</a></sup>.</p><ul><li>Open Fridays</li><li>Cash
only</li></ul><script>track("view")</script><p>The blue van sells 10<sup>3</sup> portions on a
sunny day, so <a href="/map" onclick="track()">find the harbour</a> early.</p>"""


class PlaygroundForm(forms.Form):
    EXAMPLE = {"html": SAMPLE, "length": 90, "query": "harbour", "css": "li"}

    html = forms.CharField(label="HTML", widget=forms.Textarea({"rows": 6}), required=False)
    length = forms.IntegerField(min_value=0, max_value=5000)
    query = forms.CharField(required=False)
    css = forms.CharField(label="Selector")

    def clean_css(self):
        try:
            select("", self.cleaned_data["css"])
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error
        return self.cleaned_data["css"]
