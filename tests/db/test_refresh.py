import io
import os
import subprocess
import sys
from unittest import mock

import django
import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection, connections
from django.db.models import signals

import html_summary as api
from tests.testapp.models import Article, Note, Review, Version, Written

from .helpers import NEW, OLD, stored

pytestmark = pytest.mark.django_db
needs_tasks = pytest.mark.skipif(django.VERSION < (6, 0), reason="needs the tasks framework")


class Terminal(io.StringIO):
    def isatty(self):
        return True


def refresh(*arguments, output=io.StringIO):
    call_command("refresh_summaries", *arguments, stdout=(stdout := output()))
    return stdout.getvalue()


def stale_articles(count, database="default"):
    rows = Article.objects.using(database)
    rows.bulk_create(Article(title=str(n), body=OLD) for n in range(count))
    rows.update(body=NEW)


def test_check_counts_and_refresh_stores():
    stale_articles(7)
    Article.objects.create(body=OLD)
    before = stored()
    with pytest.raises(CommandError, match="Stale rows: 7") as raised:
        refresh("--check")
    assert (raised.value.returncode, stored()) == (1, before)

    listener = mock.Mock()
    signals.post_save.connect(listener, Article)
    assert (
        refresh("testapp.Article", "--batch-size=3") == "testapp.Article: 7 of 8 rows refreshed\n"
    )
    signals.post_save.disconnect(listener, Article)
    assert not listener.called
    assert "0 of 8 rows are stale" in refresh("testapp", "--check")
    assert [row.title for row in Article.objects.order_by("id")] == [*"0123456", ""]


@pytest.mark.parametrize(
    "enqueue", [[], pytest.param(["--enqueue"], marks=needs_tasks)], ids=["here", "enqueued"]
)
def test_other_kinds_of_key_and_model(enqueue, settings):
    settings.TASKS = {"default": {"BACKEND": "django.tasks.backends.immediate.ImmediateBackend"}}
    for number in range(5):
        Note.objects.create(text=OLD)
        Version.objects.create(name="ab"[number % 2], number=number, body=OLD)
        Review.objects.create(body=OLD)
    Note.objects.update(text=NEW)
    Version.objects.update(body=NEW)
    Review.objects.update(body=NEW)
    refresh("testapp.Note", "testapp.Version", "testapp.Review", "--batch-size=2", *enqueue)
    assert refresh("testapp", "--check").count("0 of 5 rows") == 3


def test_force_is_for_a_renderer_whose_output_has_changed():
    Written.objects.create(body="one"), Written.objects.create(body="two")
    with mock.patch("markdown.markdown", lambda text: text.replace("one", "1")):
        assert "0 of 2" in refresh("testapp.Written")
        with pytest.raises(CommandError, match="Stale rows: 1"):
            refresh("testapp.Written", "--force", "--check")
        assert "1 of 2" in refresh("testapp.Written", "--force")
    assert [row.summary for row in Written.objects.order_by("pk")] == ["1", "two"]


class KeepsArticlesOut:
    def allow_migrate(self, db, app_label, model_name=None, **hints):
        return model_name != "article"


def test_a_model_that_a_router_refuses(settings):
    settings.DATABASE_ROUTERS = [KeepsArticlesOut()]
    refusal = "A router keeps testapp.Article out of database 'default'."
    with pytest.raises(CommandError, match=refusal):
        refresh("testapp.Note", "testapp.Article", "--check")
    assert refusal in refresh("testapp", "--check")


@needs_tasks
@pytest.mark.parametrize(("option", "queue"), [([], "bulk"), (["--queue=mail"], "mail")])
def test_queues_of_other_names(option, queue, settings):
    from django.tasks import default_task_backend

    backend = "django.tasks.backends.dummy.DummyBackend"
    settings.TASKS = {"default": {"BACKEND": backend, "QUEUES": ["mail", "bulk"]}}
    stale_articles(1)
    with mock.patch.dict(sys.modules):
        sys.modules.pop("html_summary.db.tasks", None)
        refresh("testapp.Article", "--enqueue", *option)
        with pytest.raises(CommandError, match="'none' is not valid"):
            refresh("testapp.Article", "--enqueue", "--queue=none")
    assert [result.task.queue_name for result in default_task_backend.results] == [queue]


def test_a_progress_bar_on_a_terminal():
    stale_articles(2)
    assert f"[{'#' * 15:30}] 1/2\r" in refresh("testapp.Article", "--batch-size=1", output=Terminal)


@pytest.mark.django_db(databases=["default", "other"])
def test_another_database():
    stale_articles(1)
    stale_articles(2, "other")
    assert "2 of 2" in refresh("testapp.Article", "--database=other")
    assert "1 of 1" in refresh("testapp.Article")


def test_a_write_during_the_refresh_is_kept():
    stale_articles(1)
    summarise = api.summarize

    def write_meanwhile(html, **options):
        if html == NEW:
            Article(pk=Article.objects.values_list("pk").get()[0], body="newer").save()
        return summarise(html, **options)

    with mock.patch.object(api, "summarize", write_meanwhile):
        refresh("testapp.Article")
    assert stored()[0].endswith(":.newer")


def test_an_interruption_keeps_the_finished_batches():
    stale_articles(4)
    effects = [api.summarize(NEW)] * 2 + [KeyboardInterrupt]
    with (
        mock.patch.object(api, "summarize", side_effect=effects),
        pytest.raises(KeyboardInterrupt),
    ):
        refresh("testapp.Article", "--batch-size=2")
    assert "2 of 4 rows refreshed" in refresh("testapp.Article")


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("nowhere", "No installed app"),
        ("testapp.Nothing", "Nothing"),
        ("auth", "auth has no cached field"),
        ("--batch-size=0", "1 or more"),
        ("--queue=slow", "needs --enqueue"),
    ],
)
def test_bad_arguments(argument, message):
    with pytest.raises(CommandError, match=message):
        refresh(argument)


@pytest.mark.skipif(django.VERSION >= (6, 0), reason="has the tasks framework")
def test_enqueue_says_what_it_needs():
    with pytest.raises(CommandError, match=r"Django 6\.0"):
        refresh("--enqueue")


@pytest.mark.skipif(connection.vendor == "sqlite", reason="needs row locks")
@pytest.mark.django_db(transaction=True)
def test_a_row_that_a_writer_holds_is_passed_over():
    stale_articles(3)
    held = Article.objects.values_list("pk").earliest("pk")[0]
    writer = connections.create_connection("default")
    try:
        with writer.cursor() as cursor:
            cursor.execute("BEGIN")
            cursor.execute("UPDATE testapp_article SET title = 'held' WHERE id = %s", [held])
            refresh("testapp.Article")
    finally:
        writer.close()
    assert "1 of 3" in refresh("testapp.Article")


@pytest.mark.skipif(
    "django_tasks_db" not in settings.INSTALLED_APPS, reason="needs PostgreSQL and 6.0"
)
@pytest.mark.django_db(transaction=True)
def test_two_real_workers():
    from django_tasks_db.models import DBTaskResult

    stale_articles(3000)
    assert "3,000 rows enqueued" in refresh("testapp.Article", "--enqueue", "--batch-size=10")
    environment = {
        **os.environ,
        "TEST_DATABASE_NAME": connection.settings_dict["NAME"],
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    command = [
        sys.executable,
        "-m",
        "django",
        "db_worker",
        "--batch",
        "--no-startup-delay",
        "--no-reload",
    ]
    workers = [subprocess.Popen([*command, "-v0"], env=environment) for _ in range(2)]
    assert [worker.wait(120) for worker in workers] == [0, 0]
    assert len({task.worker_ids[0] for task in DBTaskResult.objects.all()}) == 2
    assert "0 of 3,000" in refresh("testapp.Article", "--check")
