from collections.abc import Iterator
from typing import Any

import django
from django.apps import apps
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connections, router
from django.db.models import Model

from html_summary.db.refresh import batches, refresh
from html_summary.fields import CachedField

_BAR = 30


class Command(BaseCommand):
    help = "Stores stale summaries and keywords again, so that reading them is quick."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("labels", nargs="*", metavar="app[.Model]", help="default: all models")
        parser.add_argument("--database", choices=tuple(connections), help="default: the router's")
        parser.add_argument("--batch-size", type=int, default=250, help="default: %(default)s rows")
        mode = parser.add_mutually_exclusive_group()
        mode.add_argument("--check", action="store_true", help="only count; exit 1 if any is stale")
        mode.add_argument("--enqueue", action="store_true", help="hand the batches to task workers")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["batch_size"] < 1:
            raise CommandError(f"--batch-size must be 1 or more, not {options['batch_size']}.")
        if options["enqueue"] and django.VERSION < (6, 0):
            raise CommandError("--enqueue needs the tasks framework of Django 6.0 or later.")
        stale = 0
        for model in dict.fromkeys(_models(options["labels"])):
            database = options["database"] or router.db_for_write(model)
            if router.allow_migrate_model(database, model):
                stale += self.handle_model(model, database, options)
        if options["check"] and stale:
            raise CommandError(f"Stale rows: {stale:,}.", returncode=1)

    def handle_model(self, model: type[Model], database: str, options: dict[str, Any]) -> int:
        label, verbose = model._meta.label, options["verbosity"] > 0
        total = model._base_manager.using(database).count() if self.stdout.isatty() else 0
        done = stale = 0
        for first, last, size in batches(model, database, options["batch_size"]):
            if options["enqueue"]:
                from html_summary.tasks import refresh_batch

                refresh_batch.enqueue(label, database, _for_json(first), _for_json(last))
            else:
                stale += refresh(model, database, first, last, store=not options["check"])
            done += size
            if total and verbose:
                bar = "#" * min(_BAR * done // total, _BAR)
                self.stdout.write(f"\r{label} [{bar:{_BAR}}] {done:,}/{total:,}", ending="")
                self.stdout.flush()
        if verbose:
            found = f"{stale:,} of {done:,} rows {'are stale' if options['check'] else 'refreshed'}"
            outcome = f"{done:,} rows enqueued" if options["enqueue"] else found
            self.stdout.write(f"\n{label}: {outcome}" if total else f"{label}: {outcome}")
        return stale


def _models(labels: list[str]) -> Iterator[type[Model]]:
    """The models whose tables hold the cached fields of those named."""
    for label in labels or [""]:
        try:
            if "." in label:
                named = [apps.get_model(label)]
            else:
                named = list((apps.get_app_config(label) if label else apps).get_models())
        except (LookupError, ValueError) as error:
            raise CommandError(error) from error
        owners = [f.model for m in named for f in m._meta.fields if isinstance(f, CachedField)]
        if label and not owners:
            raise CommandError(f"{label} has no SummaryField or KeywordsField.")
        yield from owners


def _for_json(key: object) -> object:
    if isinstance(key, tuple):
        return list(map(_for_json, key))
    return key if isinstance(key, int) else str(key)
