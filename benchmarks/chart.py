"""A bar chart of ratios, as SVG."""

from html import escape
from math import log2

_LEFT, _STEP, _ROW = 400, 52, 24


def svg(title: str, ratios: dict[str, float]) -> str:
    height = _ROW * len(ratios) + 70
    parts = [f'<text x="12" y="22" font-weight="bold">{escape(title)}</text>']
    for power in range(-1, 8):
        x = _LEFT + power * _STEP
        colour = "#555" if power == 0 else "#e4e4e4"
        parts.append(f'<path d="M{x} 36V{height - 28}" stroke="{colour}"/>')
        parts.append(f'<text x="{x}" y="{height - 12}" text-anchor="middle">{2**power:g}x</text>')
    for row, (name, ratio) in enumerate(ratios.items()):
        y, width = 42 + row * _ROW, log2(ratio) * _STEP
        colour = "#0b6b5d" if ratio >= 1 else "#a4452c"
        parts.append(f'<text x="12" y="{y + 12}">{escape(name)}</text>')
        parts.append(
            f'<path d="M{_LEFT} {y + 8}h{width:.0f}" stroke="{colour}" stroke-width="14"/>'
        )
        parts.append(f'<text x="{_LEFT + max(width, 0) + 6:.0f}" y="{y + 12}">{ratio:.1f}x</text>')
    size = f'width="820" height="{height}"'
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    )
    return "\n".join([opening, f'<rect {size} fill="#fff"/>', *parts, "</svg>\n"])
