"""The example project, with the test models and Wagtail. TEST_DATABASE picks the database."""

import os

import django
from config.settings import *  # noqa: F403
from config.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "taggit", "wagtail", "tests.testapp"]
del HTML_SUMMARY  # noqa: F821
LANGUAGES = [("en", "English"), ("de", "German")]
LANGUAGE_CODE = "en"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

_DATABASES = {
    "sqlite": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"},
    "postgresql": {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": os.environ.get("TEST_DATABASE_NAME", "summaries"),
        "USER": "postgres",
        "HOST": "127.0.0.1",
        "PORT": os.environ.get("POSTGRESQL_PORT"),
    },
    "mariadb": {
        "ENGINE": "django.db.backends.mysql",
        "NAME": "summaries",
        "USER": "root",
        "HOST": "127.0.0.1",
        "PORT": os.environ.get("MARIADB_PORT"),
    },
}
DATABASES = {
    "default": _DATABASES[os.environ.get("TEST_DATABASE", "sqlite")],
    "other": dict(_DATABASES["sqlite"]),
}

if os.environ.get("TEST_DATABASE") == "postgresql" and django.VERSION >= (6, 0):
    INSTALLED_APPS.append("django_tasks_db")
    TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}
