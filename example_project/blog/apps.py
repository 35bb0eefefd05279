from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.db.models import CharField, TextField

from .words import Words, add_to_sqlite


class BlogConfig(AppConfig):
    name = "blog"

    def ready(self):
        connection_created.connect(add_to_sqlite)
        CharField.register_lookup(Words)
        TextField.register_lookup(Words)
