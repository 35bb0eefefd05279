import pytest

from html_summary import keywords


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("이 책을 읽을 수 있다. 책의 표지가 좋고 표지는 도서관에서 볼 수 있다.", "책|표지|도서관"),
        ("TypeScript를 배웠다. TypeScript로 서버를 만든다. React에서도 쓴다.", "TypeScript|서버|React"),
        ("학생들에게는 3개의 사과를 주었다.", "학생|사과"),
        ("그것은 가장 새로운 것이기 때문에 지금 사용하는 중이다.", ""),
    ],
)  # fmt: skip
def test_particles_verbs_and_bound_nouns_stay_out(text, expected):
    assert set(keywords(text)) == set(filter(None, expected.split("|")))


@pytest.mark.parametrize("noun", ["고양이", "제주도", "전문가", "디자인", "사회주의", "바다"])
def test_a_noun_that_ends_like_a_particle_or_a_verb_stays_whole(noun):
    assert keywords(f"{noun}, {noun}. {noun}에 있다.") == [noun]
