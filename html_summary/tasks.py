"""The task behind ``refresh_summaries --enqueue``."""

from typing import Any

import django
from django.apps import apps

from .db.refresh import refresh

# Celery imports the tasks module of every app, on any version of Django.
if django.VERSION >= (6, 0):
    from django.tasks import task

    @task
    def refresh_batch(label: str, database: str, first: Any, last: Any) -> int:
        return refresh(apps.get_model(label), database, first, last)
