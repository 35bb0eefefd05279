import tomllib
from datetime import date, timedelta
from pathlib import Path

from blog.models import Post
from django.contrib.auth.models import User
from django.core.management import call_command
from django.core.management.base import BaseCommand
from django.db import transaction
from django.utils.crypto import salted_hmac


class Command(BaseCommand):
    help = "Fills a new database with posts and an admin user."

    @transaction.atomic
    def handle(self, *args, **options):
        # From the generated secret key, so that it is the same each time on this machine.
        password = salted_hmac("demo", "admin", algorithm="sha256").hexdigest()[:16]
        # A user shows that this has run before, so a post that is missing was deleted or renamed.
        if not User.objects.exists():
            User.objects.create_superuser("admin", password=password)
            if not Post.objects.exists():
                self.add_posts()
        # After a migration or an update(), cached fields are worked out on each read until this.
        call_command("refresh_summaries", "blog", verbosity=0)

        admin = User.objects.filter(username="admin").first()
        if admin and admin.check_password(password):
            self.stdout.write(f"Log in at /admin/ as admin, with the password {password}")
        else:
            self.stdout.write(
                "Log in at /admin/ with the name and the password that you chose."
                " If the password is lost, the login page says how to set another."
            )

    def add_posts(self):
        posts = tomllib.loads((Path(__file__).parents[2] / "posts.toml").read_text("utf-8"))
        for age, (slug, values) in enumerate(posts.items()):
            values.setdefault("published", date(2026, 12, 19) - timedelta(days=9 * age))
            Post.objects.create(slug=slug, **values)
