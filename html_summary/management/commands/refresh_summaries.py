from typing import Any

import django
from django.apps import apps
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connections, router
from django.db.models import Model

from html_summary.db.field import CachedField
from html_summary.db.refresh import batches, refresh

_BAR = 30


class Command(BaseCommand):
    help = "Stores the stale values of cached fields again, so that reading them is quick."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("labels", nargs="*", metavar="app[.Model]", help="default: all models")
        parser.add_argument("--database", choices=tuple(connections), help="default: the router's")
        parser.add_argument("--batch-size", type=int, default=250, help="default: %(default)s rows")
        parser.add_argument("--force", action="store_true", help="work out fresh rows too")
        parser.add_argument("--queue", help="with --enqueue, the name of the queue")
        mode = parser.add_mutually_exclusive_group()
        mode.add_argument("--check", action="store_true", help="only count; exit 1 if any is stale")
        mode.add_argument("--enqueue", action="store_true", help="hand the batches to task workers")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["batch_size"] < 1:
            raise CommandError(f"--batch-size must be 1 or more, not {options['batch_size']}.")
        if options["enqueue"] and django.VERSION < (6, 0):
            raise CommandError("--enqueue needs the tasks framework of Django 6.0 or later.")
        if options["queue"] and not options["enqueue"]:
            raise CommandError("--queue needs --enqueue.")
        databases: dict[type[Model], str] = {}
        for label in options["labels"] or [""]:
            databases |= self.allowed(label, options)
        stale = sum(self.handle_model(model, alias, options) for model, alias in databases.items())
        if options["check"] and stale:
            raise CommandError(f"Stale rows: {stale:,}.", returncode=1)

    def allowed(self, label: str, options: dict[str, Any]) -> dict[type[Model], str]:
        """The label's models that the routers allow, each with its database."""
        allowed, refusals = {}, []
        for model in _models(label):
            database = options["database"] or router.db_for_write(model)
            if router.allow_migrate_model(database, model):
                allowed[model] = database
            else:
                refusals.append(f"A router keeps {model._meta.label} out of database {database!r}.")
        if refusals and not allowed:
            raise CommandError(" ".join(refusals))
        if refusals and options["verbosity"] > 0:
            self.stdout.write("\n".join(refusals))
        return allowed

    def handle_model(self, model: type[Model], database: str, options: dict[str, Any]) -> int:
        label, verbose = model._meta.label, options["verbosity"] > 0
        total = model._base_manager.using(database).count() if self.stdout.isatty() else 0
        done = stale = 0
        force = options["force"]
        for first, last, size in batches(model, database, options["batch_size"]):
            if options["enqueue"]:
                _enqueue(options["queue"], label, database, first, last, force)
            else:
                store = not options["check"]
                stale += refresh(model, database, first, last, store=store, force=force)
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


def _models(label: str) -> list[type[Model]]:
    """The models whose tables hold the cached fields of those named."""
    try:
        if "." in label:
            named = [apps.get_model(label)]
        else:
            named = list((apps.get_app_config(label) if label else apps).get_models())
    except (LookupError, ValueError) as error:
        raise CommandError(error) from error
    owners = [f.model for m in named for f in m._meta.fields if isinstance(f, CachedField)]
    if label and not owners:
        raise CommandError(f"{label} has no cached field, such as a SummaryField.")
    return list(dict.fromkeys(owners))


def _enqueue(
    queue: str | None, label: str, database: str, first: Any, last: Any, force: bool
) -> None:
    from django.tasks.exceptions import InvalidTask

    from html_summary.db.tasks import refresh_batch

    try:
        task = refresh_batch.using(queue_name=queue)
    except InvalidTask as error:
        raise CommandError(error) from error
    task.enqueue(label, database, _for_json(first), _for_json(last), force)


def _for_json(key: object) -> object:
    if isinstance(key, tuple):
        return list(map(_for_json, key))
    return key if isinstance(key, int) else str(key)
