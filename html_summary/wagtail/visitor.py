"""A block as an anonymous visitor would see it, though its page is not known.

Django takes a missing variable for false. With an empty context, this would show its second branch:

    {% if page.is_paid %}Log in.{% else %}{{ value }}{% endif %}

So the reader is an anonymous user, and whatever else a template may ask about is an `_Unknown`.
The block is rendered once for each way of answering its questions, and is used only if it always
shows the same.
"""

import re
from collections.abc import Iterator
from typing import Any

from django.contrib.auth.context_processors import PermWrapper
from django.db import OperationalError
from django.template import TemplateDoesNotExist, TemplateSyntaxError
from django.utils.html import conditional_escape

import html_summary as api

from ..core.html.source import Need, as_block
from ..core.story.paywalls import SECRET_ELEMENT
from ..core.text.sentences import GAP
from ..filters import logger
from .blocks import CONTAINERS, kind_of, renders_itself
from .templates import Variables, root_of, template_names, variables_of

# Enough for four independent questions.
_MOST_RENDERINGS = 16
# Code that walks up from the page to the root would otherwise never get there.
_LONGEST_PATH = 10_000
# These have nothing to do with a missing page. To hide them would cache a text with a hole in it.
_OTHER_FAULTS = (OperationalError, OSError, TemplateSyntaxError)
# What an unknown value prints, until it is known whether that is in a tag or in the text.
_BLANK = "\x1a"
_TAG_OR_BLANK = re.compile(f"<[^<>]*>|{_BLANK}")


class _Undecidable(BaseException):
    """Not an Exception, which Django's ``and``, ``not`` and ``==`` would take for false."""


def as_a_visitor_sees(block: Any, raw: Any, need: Need) -> str:
    """The block's HTML, or a mark that it was withheld, if it depends on the page."""
    try:
        renderings = _renderings(block, raw)
        first = next(renderings)
        if all(
            other == first or _shown(other, need) == _shown(first, need) for other in renderings
        ):
            return _TAG_OR_BLANK.sub(_filled_in, first) if _BLANK in first else first
        reason = "what it shows depends on that"
    except _OTHER_FAULTS:
        raise
    except (Exception, _Undecidable) as error:
        # Any other template may be named after the page, or be in a branch that no page takes.
        if isinstance(error, TemplateDoesNotExist) and str(error) in template_names(block, raw):
            raise
        reason = repr(error)
    logger.warning("The block %r is left out, since its page is not known: %s", block.name, reason)
    return "" if need is Need.MARKUP else SECRET_ELEMENT


def _filled_in(found: re.Match[str]) -> str:
    """So "It costs {{ page.price }} euros" shows that something is missing."""
    return GAP if found[0] == _BLANK else found[0].replace(_BLANK, "")


def _renderings(block: Any, raw: Any) -> Iterator[str]:
    """One for each way of answering the questions that the block asks."""
    value = block.to_python(raw)
    if not renders_itself(block) and kind_of(block) not in CONTAINERS:
        yield _html(block, value, None)
        return
    variables = variables_of(block, raw)
    if variables.uses_fragment_cache:
        raise _Undecidable("{% cache %} would store this rendering for real visitors")
    pending: list[dict[str, bool]] = [{}]
    for _ in range(_MOST_RENDERINGS):
        answers = pending.pop()
        given = len(answers)
        yield _html(block, value, _context(variables, answers))
        # Each question that was new got a "no". Later, try "yes" to it after the same answers.
        asked = list(answers.items())
        for index in range(given, len(asked)):
            question = asked[index][0]
            pending.append({**dict(asked[:index]), question: True})
        if not pending:
            return
    raise _Undecidable("it asks too much about the page")


def _html(block: Any, value: object, context: dict[str, Any] | None) -> str:
    # A CharBlock gives its text as it is, and leaves the escaping to its stream.
    return str.__str__(conditional_escape(block.render(value, context=context)))


def _shown(html: str, need: Need) -> tuple[object, ...]:
    """What the caller will read of it. A class or a heading's level may differ freely."""
    html = as_block(html.replace(_BLANK, ""))
    return (
        Need.TEXT in need and api.strip_html(html).split(),
        Need.LINKS in need and api.links(html),
        Need.IMAGES in need and api.select(html, "img, video, iframe"),
    )


def _context(variables: Variables, answers: dict[str, bool]) -> dict[str, Any]:
    from django.contrib.auth.models import AnonymousUser  # Only once the apps are loaded.

    # For anything but a preview, {% wagtailcache %} would store this rendering for real visitors.
    unguessable = {*variables.unguessable, "request.is_preview"}
    names = {root_of(path) for path in variables.paths} | {"page"}
    context = {name: _Unknown(name, unguessable, answers) for name in names}
    # Jinja2's `is defined` never touches the value, so that question is answered here.
    for name in sorted(names & unguessable):
        if answers.setdefault(f"{name} is missing", False):
            del context[name]
    request = _Request("request", unguessable, answers)
    request.user = AnonymousUser()
    return {**context, "request": request, "user": request.user, "perms": PermWrapper(request.user)}


class _Unknown:
    """Stands for any value. It prints as a blank, and answers questions from a shared dict."""

    def __init__(self, path: str, unguessable: set[str], answers: dict[str, bool]) -> None:
        self._path, self._unguessable, self._answers = path, unguessable, answers

    def _part(self, suffix: str) -> "_Unknown":
        path = self._path + suffix
        if path in self._unguessable:
            raise _Undecidable(f"it depends on {path}")
        if len(path) > _LONGEST_PATH:
            raise _Undecidable("it asks too much about the page")
        return _Unknown(path, self._unguessable, self._answers)

    def _answer(self, question: str = "") -> bool:
        return self._answers.setdefault(self._path + question, False)

    def __getattr__(self, name: str) -> "_Unknown":
        # Python, Wagtail and the template engines look for these, to learn how to treat a value.
        if name.startswith("_") or name in ("do_not_call_in_templates", "alters_data"):
            raise AttributeError(name)
        return self._part(f".{name}")

    def __call__(self, *args: object, **kwargs: object) -> "_Unknown":
        """Django calls each value that it looks up."""
        return self._part(f"({args}, {kwargs})" if args or kwargs else "")

    def __repr__(self) -> str:
        return f"<{self._path}>"

    def __str__(self) -> str:
        return _BLANK

    def __bool__(self) -> bool:
        return self._answer()

    def __len__(self) -> int:
        return int(self._answer())

    def __iter__(self) -> Iterator["_Unknown"]:
        return iter([self._part("[0]")] * len(self))

    def __contains__(self, item: object) -> bool:
        return self._answer(f" holds {item!r}")

    def __eq__(self, other: object) -> bool:
        return self._answer(f" == {other!r}")

    def __lt__(self, other: object) -> bool:
        return self._answer(f" < {other!r}")

    def __gt__(self, other: object) -> bool:
        return self._answer(f" > {other!r}")

    def __le__(self, other: object) -> bool:
        return not self > other

    def __ge__(self, other: object) -> bool:
        return not self < other


class _Request(_Unknown):
    """A request of which only the user is known."""

    user: object
    # Wagtail keeps the site here. With none, {% pageurl %} gives what it gives with no request.
    _wagtail_site = None

    def __call__(self, *args: object, **kwargs: object) -> "_Request":
        return self

    def __bool__(self) -> bool:
        return True
