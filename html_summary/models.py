"""A mixin that gives a model a cached ``summary``."""

from typing import Any, ClassVar

from django.db import models

from .fields import SummaryField


class _MixinField(SummaryField):
    """Takes its source and length from the model, and is a plain SummaryField in migrations."""

    def contribute_to_class(self, cls: Any, name: str, private_only: bool = False) -> None:
        # django-simple-history copies the field, as it is by then, to a model with no mixin.
        if hasattr(cls, "summary_source"):
            self.source = cls.summary_source
            self.options = SummaryField(self.source, cls.summary_length).options
        super().contribute_to_class(cls, name, private_only)

    def deconstruct(self) -> Any:
        name, _, args, kwargs = super().deconstruct()
        return name, "html_summary.fields.SummaryField", args, kwargs

    def clone(self) -> Any:
        return SummaryField(**self.deconstruct()[3])


class SummaryMixin(models.Model):
    summary_source: ClassVar[str] = "body"
    summary_length: ClassVar[int | None] = None

    summary = _MixinField("body")

    class Meta:
        abstract = True
