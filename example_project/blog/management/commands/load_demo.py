import tomllib
from datetime import date, timedelta
from pathlib import Path

from blog.models import Post
from django.contrib.auth.models import User
from django.core.management.base import BaseCommand
from django.utils.crypto import salted_hmac


class Command(BaseCommand):
    help = "Adds the posts and the admin user, where they are missing."

    def handle(self, *args, **options):
        posts = tomllib.loads((Path(__file__).parents[2] / "posts.toml").read_text("utf-8"))
        for age, (slug, values) in enumerate(posts.items()):
            published = date(2026, 12, 19) - timedelta(days=9 * age)
            Post.objects.get_or_create(slug=slug, defaults={"published": published, **values})
        # From the generated secret key, so that it is the same each time on this machine.
        password = salted_hmac("demo", "admin", algorithm="sha256").hexdigest()[:16]
        if not User.objects.filter(username="admin").exists():
            User.objects.create_superuser("admin", password=password)
        self.stdout.write(f"Log in at /admin/ as admin, with the password {password}")
