"""The library's results as Django's templates want them."""

from django.utils.safestring import SafeString
from markupsafe import Markup

from .conf import site_defaults
from .core.results import PlainText, SafeHtml, TextList
from .filters import Engine
from .safe import Escaped, EscapedList


class DjangoHtml(SafeHtml, SafeString):
    pass


class DjangoText(Escaped, SafeString):
    pass


class DjangoPlainText(PlainText):
    safe_type = SafeString


class DjangoPlainList(TextList):
    item_type = DjangoPlainText


class _Line(Markup, SafeString):
    """A list as it prints. Markup's methods keep it safe through a filter such as |lower."""


class DjangoList(EscapedList):
    item_type = DjangoText

    def __str__(self) -> str:
        return _Line(super().__str__())


ENGINE = Engine(DjangoHtml, DjangoText, DjangoList, DjangoPlainText, site_defaults)
