import pytest
from hypothesis import given

from html_summary import reading_time, strip_html, summarize, word_count
from tests.strategies import documents


@pytest.mark.parametrize(
    ("html", "count"),
    [
        (None, 0),
        ("<p>one</p><p>two</p><script>x y</script>", 2),
        ("It’s a well-known tale &amp; — more—or less, 3.5 %", 8),
        ("हिन्दी भाषा", 2),
        ("ልጁ፡ወደ፡ቤት፡ሄደ።", 4),
        ("ሰላም፡ለዓለም።ሰላም፣ነው", 4),
        ("<table><td class=linenos>1 2<td>make tea</table>", 2),
        ("བཀྲ་ཤིས་བདེ་ལེགས།", 4),
        ("<pre><span class=lineno>1 </span>make\n<span class=lineno>2 </span>tea</pre>", 2),
        ("<table><td class=gutter><pre>1\n2</pre><td><pre>make\ntea</pre></table>", 2),
        ("한국어는 띄어쓰기를", 2),
        ("我们用Python写。カフェ", 8),
        ("วันนี้อากาศดีมาก", 4),
    ],
)
def test_word_count(html, count):
    assert word_count(html) == count


@pytest.mark.parametrize(
    ("html", "minutes"),
    [
        ("", 0),
        ("word", 1),
        ("word " * 230, 1),
        ("word " * 231, 2),
        ("雨" * 1000, 2),
        ("雨" * 250 + " word" * 116, 2),
        ("วันนี้อากาศดีมาก" * 120, 2),
    ],
    ids=range(7),
)
def test_reading_time(html, minutes):
    assert reading_time(html) == minutes


def test_words_per_minute():
    assert reading_time("word " * 300, "100") == 3
    with pytest.raises(ValueError, match="words_per_minute must be 1 or more"):
        reading_time("", 0)


def test_plain_text_is_not_read_as_html():
    assert word_count(summarize("a &lt;b c&gt; d")) == 4


@given(documents)
def test_the_count_is_that_of_the_visible_text(html):
    assert word_count(html) == word_count(
        strip_html(html).replace("&", "&amp;").replace("<", "&lt;")
    )


def test_skip_leaves_code_out_of_a_reading_time():
    html = f"<p>Run it.</p><pre>{'word ' * 999}</pre>"
    assert (reading_time(html), reading_time(html, skip="pre")) == (5, 1)
