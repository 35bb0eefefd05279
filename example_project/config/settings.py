"""Settings for a demo on this machine only."""

import secrets
from pathlib import Path

BASE_DIR = Path(__file__).resolve().parent.parent

_key_file = BASE_DIR / ".secret-key"
if not _key_file.exists():
    _key_file.touch(0o600)
    _key_file.write_text(secrets.token_urlsafe(50))
SECRET_KEY = _key_file.read_text()
DEBUG = True

INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "html_summary",
    "blog",
]
HTML_SUMMARY = {"LENGTH": 160}

MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    },
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        # Its own templates first, and then the base that both engines share.
        "DIRS": [BASE_DIR / "blog/jinja2", BASE_DIR / "blog/templates"],
        "OPTIONS": {"extensions": ["html_summary.jinja.HtmlSummaryExtension"]},
    },
]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": BASE_DIR / "db.sqlite3"}}
# For the playground: editors paste images inline, and those are large.
DATA_UPLOAD_MAX_MEMORY_SIZE = 10_000_000
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
ROOT_URLCONF = "config.urls"
STATIC_URL = "static/"
