import pytest

from html_summary import read_page, strip_html, summarize, truncate_html

POWER = "<msup><mn>10</mn><mn>6</mn></msup>"


def assert_reads(html, text):
    html, text = f"<p>Take {html} now.</p>", f"Take {text} now."
    assert strip_html(html) == summarize(html) == strip_html(truncate_html(html)) == text


@pytest.mark.parametrize(
    ("mathml", "text"),
    [
        ("<mfrac> <mn>1</mn> <mn>2</mn> </mfrac>", "1/2"),
        ("<mn>2</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>", "2 1/2"),
        (
            "<mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mrow><mn>2</mn><mi>c</mi></mrow></mfrac>",
            "(a+1)/(2c)",
        ),
        ("<mo>(</mo><mfrac linethickness=0><mi>n</mi><mi>k</mi></mfrac><mo>)</mo>", "(n, k)"),
        ("<mn>2</mn><mstyle><mfrac><mn>1</mn><mn>2</mn></mfrac></mstyle>", "2 1/2"),
        ("<mfrac><mn>1</mn><mrow><mi>x</mi><mi>y</mi></mrow></mfrac>", "1/(xy)"),
        ("<msup><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><mn>2</mn></msup>", "(a+b)²"),
        ("<mn>2</mn><mroot><mn>8</mn><mn>3</mn></mroot>", "2 ³√8"),
        ("<mroot><mi>y</mi><mi>n</mi></mroot>", "y^(1/n)"),
        (f"<msup>{POWER}<mn>2</mn></msup>", "(10⁶)²"),
        ("<msup><mrow><mn>2</mn><mi>x</mi></mrow><mn>2</mn></msup>", "(2x)²"),
        ("<mn>1</mn><mo>÷</mo><mfrac><mn>1</mn><mn>2</mn></mfrac>", "1÷(1/2)"),
        ("<mn>2</mn><mo>&#x2062;</mo><mn>3</mn>", "2×3"),
        ("<mfrac linethickness=0.0pt><mn>5</mn><mn>2</mn></mfrac>", "5, 2"),
        ("<apply><plus/><cn>1</cn><cn>2</cn></apply>", "…"),
        (POWER, "10⁶"),
        ("<msup><mi>x</mi><mi>n</mi></msup><mi>y</mi>", "x^n y"),
        ("<msup><mi>f</mi><mo>′</mo></msup>", "f′"),
        ("<msubsup><mi>x</mi><mi>i</mi><mn>2</mn></msubsup>", "x_i²"),
        ("<msub><mi>H</mi><mn>2</mn></msub>", "H₂"),
        ("<msqrt><mn>2</mn></msqrt>", "√2"),
        ("<msqrt><mi>x</mi><mo>+</mo><mn>1</mn></msqrt>", "√(x+1)"),
        ("<mroot><mn>8</mn><mn>3</mn></mroot>", "³√8"),
        ("<mover><mi>x</mi><mo>^</mo></mover>", "x\u0302"),
        ("<mi>sin</mi><mo>&#x2061;</mo><mi>x</mi>", "sin x"),
        (
            "<mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr><mtr><mtd><mn>3</mn></mtd></mtr></mtable>",
            "1 2; 3",
        ),
        ("<semantics><mi>s</mi><annotation>tex</annotation></semantics>", "s"),
        ("<mrow>" * 490 + "<mi>s</mi>" + "</mrow>" * 490, "s"),
    ],
    ids=lambda value: value[:30],
)
def test_mathml(mathml, text):
    assert_reads(f"<math>{mathml}</math>", text)


@pytest.mark.parametrize(
    "html",
    [
        f"<span class=katex><span class=katex-mathml><math>{POWER}</math></span><span class=katex-html aria-hidden=true>106</span></span>",
        f"<mjx-container class=MathJax><mjx-math aria-hidden=true>106</mjx-math><mjx-assistive-mml><math>{POWER}</math></mjx-assistive-mml></mjx-container>",
        f'<span class=MathJax_Preview>10^6</span><span class=MathJax data-mathml="<math>{POWER}</math>"><nobr>106</nobr></span><script type=math/tex>10^6</script>',
        f'<span class=mwe-math-element><span style="display:none"><math>{POWER}</math></span><img alt="10^6"></span>',
    ],
    ids=["KaTeX", "MathJax 3", "MathJax 2", "MediaWiki"],
)
def test_a_formula_appears_once(html):
    assert_reads(html, "10⁶")


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ('10<span style="vertical-align:super">6</span>', "10⁶"),
        ("3<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>5", "3 1/2 5"),
        ('<img class="equation_image" alt="x^2" src="/l.png">', "x^2"),
        ("<script type=math/tex>x^2</script>", "x^2"),
        (r'<span class=mwe-math-element><img alt="{\displaystyle x^2}"></span>', "x^2"),
        ('<img class="latex" alt="x^2" src="/l.png">', "x^2"),
        (
            '<mjx-container><mjx-math data-latex="x^2"><mjx-mi data-latex=x>x</mjx-mi>2</mjx-math></mjx-container>',
            "x^2",
        ),
        (
            "<span class=MathJax_Preview>[math]</span><span class=MathJax>x2</span><script type=math/tex>x^2</script>",
            "x^2",
        ),
        ("<span class=MathJax_Preview>x^2</span>", "x^2"),
        # Only drawn: the glyphs of a cube root, of a matrix, and of nothing that we know.
        (
            "<span class=katex><span class=katex-html aria-hidden=true><span class=root>3</span>8</span></span>",
            "…",
        ),
        (
            "<mjx-container><mjx-mtable><mjx-c class=mjx-c31></mjx-c><mjx-c class=mjx-c00></mjx-c></mjx-mtable></mjx-container>",
            "…",
        ),
        (
            "<mjx-container><svg><g data-mml-node=mfrac><path data-c=31 /></g></svg></mjx-container>",
            "…",
        ),
        pytest.param(f"<math><mtext>{'a' * 10_001}</mtext></math>", "…", id="too long"),
        ("<defs class=katex>a</defs>", "a"),
    ],
)
def test_a_formula_without_mathml(html, text):
    assert_reads(html, text)


def test_what_follows_a_formula_is_read_as_usual():
    html = "<math><mi>x</mi><annotation>tex</annotation></math><script>leak()</script><li>a<li>b"
    assert strip_html(html) == "x\na\nb"


def test_a_displayed_formula_is_set_apart_by_spaces():
    assert summarize(f"so<math display=block>{POWER}</math>holds") == "so 10⁶ holds"


def test_a_displayed_formula_of_mathjax_2_appears_once():
    html = '<div class=MathJax_Display><span class=MathJax>x2</span></div><script type="math/tex; mode=display">x^2</script>'
    assert strip_html(html) == summarize(html) == "x^2"


def test_a_pages_article_keeps_its_formula():
    html = f"<p>Take <math>{POWER}</math> and 2<sup>8</sup> now.</p>"
    assert read_page(html).article == html
