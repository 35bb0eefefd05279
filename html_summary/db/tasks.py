"""The task behind ``refresh_summaries --enqueue``, for Django 6.0 or later.

It is not in the app's own ``tasks`` module, which Celery would import when a worker starts.
"""

from typing import Any

from django.apps import apps
from django.tasks import default_task_backend, task

from .refresh import refresh

# A task cannot even be defined with a queue that its backend lacks.
_queues = default_task_backend.queues


@task(queue_name="default" if not _queues or "default" in _queues else min(_queues))
def refresh_batch(label: str, database: str, first: Any, last: Any, force: bool) -> int:
    return refresh(apps.get_model(label), database, first, last, force=force)
