"""Writing what is stacked on one line: 1/2, 10⁶, x^n, √2."""

import re

SMALL_FORMS = {
    "sup": str.maketrans("0123456789+-−–=()ijkmnxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁱʲᵏᵐⁿˣʸᶻ"),
    "sub": str.maketrans("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎"),
}
# A short number, perhaps with signs: "6", "-3", "2+", "1/2".
is_number = re.compile(r"(?=\D{0,24}\d)[-+−–=()0-9.,/\s]{1,24}").fullmatch
# A sum of variables and numbers: "n", "-x", "2k+1". The letters of "1st" and "Mme" make none.
is_exponent = re.compile(
    r"(?=.{0,24}[a-z])(?!.{0,24}[a-z]{2})[-+−–()0-9/ ijkmnxyz]{1,24}"
).fullmatch

# What needs no brackets before a "/" or after a "_": "12.5", "x²", "max", "(a+b)", but not "2a".
# "²" passes for a letter too, so the bound keeps the search for where the letters end short.
_is_one_term = re.compile(r"√?(?:[\d.,]+|[^\W\d]{1,24}|.|\([^()]*\))[⁰¹²³⁴-⁹₀-₉′!]{0,24}").fullmatch
# What would fuse with a number or a letter before it: "1/2" and "³√8".
_starts_stacked = re.compile(r"[\w.]+/|[⁰¹²³⁴-⁹]+√").match
# What would fuse with a number or a letter after it: "1/2", "x^n" and "√2".
_ends_stacked = re.compile(r"[/^_√][^\W_]+\Z").search


def fraction(top: str, bottom: str) -> str:
    return f"{_grouped(top)}/{_tightly_grouped(bottom)}"


def root(of: str, degree: str = "") -> str:
    if degree and not degree.isdigit():
        return f"{_grouped(of)}^({fraction('1', degree)})"
    return f"{degree.translate(SMALL_FORMS['sup'])}√{_tightly_grouped(of)}"


def with_scripts(base: str, lowered: str = "", raised: str = "") -> str:
    """In small digits if possible, and else as TeX users type them."""
    if raised and base.endswith(tuple("⁰¹²³⁴⁵⁶⁷⁸⁹")):
        base = f"({base})"  # Or (2³)² would be 2³².
    elif base and not (base[0] == "(" and base[-1] == ")"):
        base = _grouped(base)
    for text, form in ((lowered, "sub"), (raised, "sup")):
        if is_number(text) or not text.strip("′″*°+-−"):
            base += text.translate(SMALL_FORMS[form])
        else:
            base += f"_{_grouped(text)}" if form == "sub" else f"^{_tightly_grouped(text)}"
    return base


def in_a_row(parts: list[str]) -> str:
    """The parts side by side, with a space where two would fuse: "2 1/2" and "x^n y"."""
    row: list[str] = []
    for part in filter(None, parts):
        if row and row[-1].endswith(("÷", "/")) and "/" in part:
            part = _grouped(part)
        is_touching = row and row[-1][-1].isalnum() and part[0].isalnum()
        if is_touching and (_starts_stacked(part) or _ends_stacked(row[-1][-20:])):
            row.append(" ")
        row.append(part)
    return "".join(row)


def _grouped(text: str) -> str:
    return text if _is_one_term(text) else f"({text})"


def _tightly_grouped(text: str) -> str:
    """Several letters get brackets too, since "1/xy" could be read as y/x."""
    return f"({text})" if len(text) > 1 and text[:2].isalpha() else _grouped(text)
