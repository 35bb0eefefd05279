"""The Django project that the benchmarks run in."""

import compileall
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command

urlpatterns = []


def set_up(database: dict[str, object]) -> None:
    # pip compiles what it installs. A checkout may have no bytecode, which slows each start-up.
    compileall.compile_dir(Path(__file__).parents[1] / "html_summary", quiet=1)
    contrib = ["admin", "auth", "contenttypes"]
    settings.configure(
        INSTALLED_APPS=[
            *(f"django.contrib.{app}" for app in contrib),
            "taggit",
            "wagtail",
            "html_summary",
            "benchmarks",
        ],
        DATABASES={"default": database},
        # Tables straight from the models, since Wagtail's migrations take seconds.
        MIGRATION_MODULES=dict.fromkeys([*contrib, "taggit", "wagtailcore"]),
        DEFAULT_AUTO_FIELD="django.db.models.AutoField",
        ROOT_URLCONF=__name__,
        STATIC_URL="/static/",
        TEMPLATES=[
            {"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}
        ],
    )
    django.setup()
    call_command("migrate", run_syncdb=True, verbosity=0)

    from django.contrib import admin
    from django.urls import path

    from .models import Plain

    admin.site.register(Plain)
    urlpatterns.append(path("", admin.site.urls))
