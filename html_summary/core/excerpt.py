"""A summary with its formatting: the summary's own text, put back into its elements."""

from collections.abc import Callable
from functools import lru_cache
from itertools import islice

from turbohtml import Element, Node, Text, escape

from .html.addresses import resolve
from .html.visible import ROLES, SEPARATING
from .summary import read
from .text.cutting import Rule
from .text.whitespace import NBSP, PRINTING, as_written, one_line

DEFAULT_TAGS = frozenset(
    "p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd blockquote q cite pre code kbd samp var br a abbr"
    " b strong i em u mark small sub sup del ins s".split()
)
# The parser would move text around in half a table, so these go together.
_TABLE = frozenset({"table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th"})
_ATTRIBUTES = {
    "*": frozenset({"lang", "dir"}),
    "a": frozenset({"href", "title"}),
    "abbr": frozenset({"title"}),
    "ol": frozenset({"start", "reversed"}),
    "img": frozenset({"src", "alt", "width", "height"}),
    "td": frozenset({"colspan", "rowspan"}),
    "th": frozenset({"colspan", "rowspan"}),
}
_NAMES = {tag: sorted(names | _ATTRIBUTES["*"]) for tag, names in _ATTRIBUTES.items()}
# Longer values, such as inline images, would make an excerpt as large as its document.
_LONGEST_ATTRIBUTE = 8000
_VOID = frozenset({"img", "hr"})
# What bears on the excerpt without holding text.
_NOTED = _VOID | {"td", "th", "br", "pre"}

Chain = tuple[Element, ...]


def excerpt(html: str, rule: Rule, skip: str | None, tags: frozenset[str]) -> tuple[str, bool]:
    """Safe HTML, and whether any text was left out."""
    trail: list[Node] = []
    kept, tail, truncated = read(html, rule, skip, trail)
    tags, sanitize = _policy(tags)
    # Unwrapping can leave a nesting that HTML cannot express, such as <li> in <li>. The parser
    # then drops end tags, so words need spaces between blocks too.
    for between_blocks in ("", " "):
        written = _Writer(tags, between_blocks).write(trail, kept, tail, truncated)
        safe = sanitize(written)
        if safe == written:
            break
    return safe, truncated


@lru_cache(maxsize=16)
def _policy(tags: frozenset[str]) -> tuple[frozenset[str], Callable[[str], str]]:
    """The tags to keep, and a sanitiser that keeps no others."""
    from turbohtml.clean import OnDisallowed, Policy, Sanitizer  # It is slow to import.

    # The tree's root is one of the first two, and escaping means nothing in the others.
    tags -= {"body", "template", "xmp", "plaintext"}
    if not _TABLE.isdisjoint(tags):
        tags |= _TABLE
    return tags, Sanitizer(Policy(tags, _ATTRIBUTES, on_disallowed_tag=OnDisallowed.STRIP)).sanitize


class _Writer:
    """Opens an element only when there is something to put in it, so none is left empty."""

    def __init__(self, tags: frozenset[str], between_blocks: str) -> None:
        self.tags, self.between_blocks = tags, between_blocks
        self.html = ""
        self.open: Chain = ()
        self.chains: dict[Node | None, Chain] = {}
        # Since the last text: the number of <br>, and the whitespace in a <pre>.
        self.breaks, self.spacing = 0, ""
        self.has_pre = False

    def write(self, trail: list[Node], kept: str, tail: str, truncated: bool) -> str:
        at, data = 0, ""
        for node in trail if kept or not truncated else ():
            if type(node) is Text:
                data = node.data
                if self.has_pre or not data.isspace():
                    at = self.add_text(data, self.chain_of(node.parent), kept, at)
                    if truncated and at == len(kept):
                        break
            elif isinstance(node, Element) and (self.has_pre or node.tag in _NOTED):
                self.add_element(node, " " if at and data[-1:].isspace() else "")
        self.html += _escape(kept[at:] + tail)
        self.move((), "")
        return self.html

    def add_element(self, element: Element, gap: str) -> None:
        tag = element.tag
        if tag not in self.tags:
            # Some highlighters put each line of code in a block.
            if ROLES.get(tag) in SEPARATING and _is_in_pre(self.open) and element.closest("pre"):
                self.spacing = self.spacing if "\n" in self.spacing else "\n"
        elif tag == "br":
            self.breaks += 1
        elif tag == "pre":
            self.has_pre, self.spacing = True, ""
        elif tag in _NOTED and (tag != "img" or _has_usable_source(element)):
            self.move(self.chain_of(element), gap)

    def chain_of(self, node: Node | None) -> Chain:
        """The elements to keep, from the outermost to this one."""
        unknown = []
        while node not in self.chains and isinstance(node, Element):
            unknown.append(node)
            node = node.parent
        chain = self.chains.get(node, ())
        for element in reversed(unknown):
            chain = self.chains[element] = (*chain, element) if element.tag in self.tags else chain
        return chain

    def add_text(self, data: str, chain: Chain, kept: str, at: int) -> int:
        """Write a text node's share of the summary, and say where that ends."""
        verbatim = self.has_pre and _is_in_pre(chain)
        # Most text needs no tidying, and then it stands in the summary as it is.
        line = data.strip()
        if not _agrees(kept, at + kept.startswith(" ", at), line):
            line = one_line(data)
        if at == len(kept) or not PRINTING.search(line):
            self.spacing += data if verbatim else ""
            return at
        start, end = _share(kept, at, line)
        # A joiner on either side of the space stays with its word.
        left, gap, right = kept[at:start].partition(" ")
        text = kept[start:end]
        if not at:
            left, right = "", left
        elif gap and self.breaks:
            gap = "<br>" * min(self.breaks, 2)
        if verbatim:
            before, text, self.spacing = _with_spacing(self.spacing + data, text)
            if before and gap == " ":
                gap, right = "", before + right
            elif gap != " " and not right:
                right = before
        self.html += left
        self.move(chain, gap)
        self.html += _escape(right + text)
        self.breaks = 0
        return end

    def move(self, chain: Chain, gap: str) -> None:
        """Close and open elements to get inside the chain, with the gap in between."""
        if chain is self.open:
            self.html += gap
            return
        shared = 0
        for ours, theirs in zip(self.open, chain, strict=False):
            if ours is not theirs:
                break
            shared += 1
        closing = opening = ""
        for element in self.open[shared:]:
            closing = closing if element.tag in _VOID else f"</{element.tag}>{closing}"
        for element in chain[shared:]:
            opening += _start_tag(element)
        if gap:
            for element in self.open[shared:] + chain[shared:]:
                if ROLES.get(element.tag) in SEPARATING:
                    gap = self.between_blocks
                    break
        self.html += closing + gap + opening
        self.open = chain


def _is_in_pre(chain: Chain) -> bool:
    return any(element.tag == "pre" for element in chain)


def _has_usable_source(image: Element) -> bool:
    source = image.attr("src") or ""
    return len(source) <= _LONGEST_ATTRIBUTE and bool(resolve(source, None))


def _agrees(kept: str, start: int, line: str) -> bool:
    """Whether the summary goes on with the line, as far as the shorter of them goes."""
    return line.startswith(kept[start : start + len(line)])


def _share(kept: str, at: int, line: str) -> tuple[int, int]:
    """Where a text node's line starts and ends in the summary."""
    start = at + kept.startswith(" ", at)
    if _agrees(kept, start, line):
        return start, min(start + len(line), len(kept))
    # A no-break space or a joiner at the node's edge: match on the characters that print.
    first = PRINTING.search(kept, at)
    start = first.start() if first else at
    return start, _after(kept, start, line)


def _after(text: str, start: int, like: str) -> int:
    """The place in the text after as many printing characters as ``like`` has."""
    found = list(islice(PRINTING.finditer(text, start), len(PRINTING.findall(like))))
    return found[-1].end() if found else start


def _with_spacing(data: str, piece: str) -> tuple[str, str, str]:
    """The piece with the whitespace that it has in the source, and what is before and after."""
    data = as_written(data)
    start = len(data) - len(data.lstrip())
    if one_line(data) != piece:
        cut = data[start : _after(data, start, piece)]
        return data[:start], cut + piece[_after(piece, 0, piece) :] if cut else piece, ""
    end = len(data.rstrip())
    return data[:start], data[start:end], data[end:]


def _start_tag(element: Element) -> str:
    tag = element.tag
    written = ""
    if element.attrs:
        for name in _NAMES.get(tag, _NAMES["*"]):
            value = element.attr(name)
            if value is not None and len(value) <= _LONGEST_ATTRIBUTE:
                value = value if value.isprintable() else one_line(value)
                written += f' {name}="{_escape(value).replace(chr(34), "&quot;")}"'
    return f"<{tag}{written}>"


def _escape(text: str) -> str:
    return escape(text, False).replace(NBSP, "&nbsp;")
