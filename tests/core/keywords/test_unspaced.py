from html_summary import keywords


def test_chinese_that_is_said_once_is_cut_between_words():
    assert {"举办", "活动"} <= set(keywords("图书馆本周六举办旧书交换活动。欢迎大家参加旧书交换。"))


def test_thai_is_cut_between_words():
    assert set(keywords("นักเรียนในโรงเรียนและครูของมหาวิทยาลัย")) == {
        "นักเรียน",
        "โรงเรียน",
        "ครู",
        "มหาวิทยาลัย",
    }


def test_lao_terms_are_what_the_text_repeats():
    assert keywords("ນະຄອນຫຼວງວຽງຈັນເປັນເມືອງໃຫຍ່ ຂ້ອຍມັກວຽງຈັນ ວຽງຈັນງາມ", 1) == ["ວຽງຈັນ"]


def test_the_script_tells_the_language():
    """自分 is a stop word in Japanese alone."""
    assert keywords("自分の緑茶を飲む。") == ["緑茶"]
