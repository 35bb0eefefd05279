import pytest

from html_summary import summarize

OWLS = "<p>Owls hunt at night near barns</p>"


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("Shut. Use the side door! It is on Mill Lane.", "Shut. Use the side door!"),
        ("We saw Dr. Watson and J. K. Smith at noon.", "We saw Dr. Watson and J. K…"),
        ('He said "Go." Then he went off to the pier.', 'He said "Go."'),
        ("今天下雨。明天晴。" + "后" * 30, "今天下雨。明天晴。"),
        ("1. Introduction to all of the things", "1. Introduction to all of the…"),
        ("Am 3. Oktober feiern wir den Tag.", "Am 3. Oktober feiern wir den…"),
        ("See x.org/?Q=1 for a long time to come.", "See x.org/?Q=1 for a long…"),
        ("It rained all day. 20 people came anyway.", "It rained all day."),
        ("Yes. Lane et al. Found it in ten summers.", "Yes."),
        ("Gut. Bis zum 25. Mai bleibt es geschlossen.", "Gut."),
        ("Gut. Am 9.11. (Freitag) um acht am Bahnhof.", "Gut."),
        ("It shut in 2019. Nobody has been there since.", "It shut in 2019."),
        ("Gut. Wir gehen z. B. Montag in den Wald.", "Gut."),
        ("It fits. Whole", "It fits. Whole"),
    ],
)
def test_whole_sentences(text, summary):
    assert summarize(text, 30, whole_sentences=True) == summary
