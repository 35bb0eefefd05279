import pytest
from hypothesis import given
from hypothesis import strategies as st
from unicode_segmentation_rs import graphemes

from html_summary import summarize

OWLS = "<p>Owls hunt at night near barns</p>"


@pytest.mark.parametrize(
    ("html", "length", "summary"),
    [
        (OWLS, 29, "Owls hunt at night near barns"),
        (OWLS, 28, "Owls hunt at night near…"),
        (OWLS, 19, "Owls hunt at night…"),
        (OWLS, "18", "Owls hunt at…"),
        (OWLS, 3, "Ow…"),
        (OWLS, 1, "…"),
        (OWLS, 0, ""),
        (OWLS, -5, ""),
        ("Tea &amp; cake &amp; jam", 16, "Tea & cake & jam"),
        ("An extraordinarily cold day", 14, "An…"),
        (f"See {'x' * 30} now", 20, "See…"),
        (f"See {'x' * 31} now", 20, f"See {'x' * 15}…"),
        (f"Please see {'x' * 31}", 20, "Please see…"),
        ("It is 10&nbsp;km away", 10, "It is…"),
        ("Every&nbsp;space&nbsp;is&nbsp;unbreakable", 18, "Every\xa0space\xa0is…"),
        ("我们使用Python和Django开发网站", 18, "我们使用Python和Django…"),
        ("我们使用Python和Django开发网站", 9, "我们使用…"),
        ("Python和Django", 9, "Python和…"),
        ("one\u200btwo\u200bthree", 11, "one\u200btwo…"),
        (r"Use \( to open a group", 15, r"Use \( to open…"),
        (r"It is \(a + b\) wide", 14, "It is…"),
        (r"It is \[a + b\] wide, or so", 17, r"It is \[a + b\]…"),
        ("วันนี้อากาศดีมากเราจึงไปเดินเล่นที่สวน", 7, "วันนี้…"),
        ("figs, quinces, gooseberries", 20, "figs, quinces…"),
        ("It costs 1 200 000 euros", 16, "It costs…"),
        ("It costs $1 200 000 now", 16, "It costs…"),
        ("It costs 1 200 000 euros", 20, "It costs 1 200 000…"),
        ("Add 1 1/2 cups", 8, "Add…"),
        ("It is 1 ½ cups", 8, "It is…"),
        ("It costs 1 20 000 rupees", 14, "It costs…"),
        ("Row 12 34 56", 10, "Row 12 34…"),
        ("1,200,000 people", 6, "…"),
        ("価格は3万5000円です", 7, "価格は…"),
        ("1" * 99, 50, "1" * 49 + "…"),
        ("ልጁ፡ወደ፡ትምህርት፡ቤት", 10, "ልጁ፡ወደ…"),
        ("བཀྲ་ཤིས་བདེ་ལེགས་ཞུ", 8, "བཀྲ་ཤིས…"),
        ("one — two three", 8, "one…"),
        ("Il dit : « bonjour »", 13, "Il dit…"),
        ('He said "no" loudly', 15, 'He said "no"…'),
        ("It is over. Go home.", 14, "It is over…"),
        ("Is it over? Go home.", 14, "Is it over?…"),
        ("他说，「你好吗」再见", 5, "他说…"),
        ("今天下雨。明天晴", 6, "今天下雨…"),
        ("Linux の設定を初めから説明", 11, "Linux の設定を…"),
        ("한국어는 띄어쓰기를 합니다", 9, "한국어는…"),
        ("か\u3099き\u3099く\u3099け\u3099", 3, "か\u3099き\u3099…"),
        ("วันนี้อากาศดีมากเราจึงไป", 14, "วันนี้อากาศดีมาก…"),
        ("🇳🇴🇧🇷🇯🇵🇰🇪", 3, "🇳🇴🇧🇷…"),
        ("👩‍👩‍👧" * 5, 5, "👩‍👩‍👧" * 5),
        ("cafe\u0301 cafe\u0301 cafe\u0301", 10, "cafe\u0301 cafe\u0301…"),
        ("a \u2067bb cc dd ee\u2069", 10, "a \u2067bb cc\u2069…"),
        ("a \u2067bb cc dd ee\u2069", 9, "a \u2067bb\u2069…"),
    ],
)
def test_cut(html, length, summary):
    assert summarize(html, length) == summary


def test_a_huge_cluster_is_bounded():
    assert summarize("ok a" + "\u0301" * 100_000 + " b") == "ok…"


@given(
    st.lists(st.sampled_from([*"ab☀#가", *"\u200d\ufe0f\u20e3\u0301\u0600\u11a8🇳👩"]), min_size=1)
)
def test_a_word_is_split_between_clusters_wherever_they_are(characters):
    word = f"{'x' * 40}{''.join(characters)}{'x' * 40}"
    parts = graphemes(word, True)
    for length in range(39, len(parts) - 37):
        assert summarize(word, length, ellipsis="") == "".join(parts[:length])
