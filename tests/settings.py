"""The example project, with the test models and Wagtail. TEST_DATABASE picks the database."""

import os

import django
import wagtail
from config.settings import *  # noqa: F403
from config.settings import INSTALLED_APPS

_WAGTAIL = "admin users images embeds documents snippets search api.v2"
_WAGTAIL += " contrib.table_block contrib.typed_table_block"
if wagtail.VERSION >= (8, 0):
    _WAGTAIL += " api.v3"
INSTALLED_APPS = [
    *INSTALLED_APPS,
    "django_tables2",
    "taggit",
    "wagtail",
    *(f"wagtail.{name}" for name in _WAGTAIL.split()),
    "tests.testapp",
]
WAGTAIL_SITE_NAME = "Tests"
WAGTAILADMIN_BASE_URL = "http://testserver"
WAGTAILEMBEDS_FINDERS = [{"class": "tests.testapp.embeds.Finder"}]
WAGTAILSEARCH_BACKENDS = {"default": {"BACKEND": "wagtail.search.backends.database.fallback"}}
MEDIA_URL = "/media/"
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
        # Not the character set's default, so that text which has lost its collation clashes.
        "OPTIONS": {"collation": "utf8mb4_unicode_ci"},
        "TEST": {"CHARSET": "utf8mb4", "COLLATION": "utf8mb4_unicode_ci"},
    },
}
DATABASES = {
    "default": _DATABASES[os.environ.get("TEST_DATABASE", "sqlite")],
    "other": dict(_DATABASES["sqlite"]),
}

if os.environ.get("TEST_DATABASE") == "postgresql":
    INSTALLED_APPS.append("django.contrib.postgres")
if os.environ.get("TEST_DATABASE") == "postgresql" and django.VERSION >= (6, 0):
    INSTALLED_APPS.append("django_tasks_db")
    TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}
