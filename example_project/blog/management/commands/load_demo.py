import tomllib
from datetime import date, timedelta
from pathlib import Path

from blog.models import Post
from django.contrib.auth.models import User
from django.core.management import call_command
from django.core.management.base import BaseCommand
from django.utils.crypto import salted_hmac

EMPTY_IMAGE = '<img alt="">'


class Command(BaseCommand):
    help = "Adds the posts and the admin user, where they are missing."

    def handle(self, *args, **options):
        self.add_posts()
        # Search reads the cached text, which rows from before a migration or an update() lack.
        call_command("refresh_summaries", "blog", verbosity=0)
        self.add_admin()

    def add_posts(self):
        posts = tomllib.loads((Path(__file__).parents[2] / "posts.toml").read_text("utf-8"))
        for age, (slug, values) in enumerate(posts.items()):
            picture = values.pop("picture", None)
            published = date(2026, 12, 19) - timedelta(days=9 * age)
            Post.objects.get_or_create(slug=slug, defaults={"published": published, **values})
            if picture:
                unedited = Post.objects.filter(slug=slug, body=values["body"])
                unedited.update(body=with_picture(values["body"], picture))

    def add_admin(self):
        # From the generated secret key, so that it is the same each time on this machine.
        password = salted_hmac("demo", "admin", algorithm="sha256").hexdigest()[:16]
        admin = User.objects.filter(username="admin").first()
        admin = admin or User.objects.create_superuser("admin", password=password)
        if admin.check_password(password):
            self.stdout.write(f"Log in at /admin/ as admin, with the password {password}")
        else:
            self.stdout.write(
                "Log in at /admin/ as admin, with the password that you chose."
                " If it is lost, the login page says how to set another."
            )


def with_picture(body, picture):
    return body.replace(EMPTY_IMAGE, picture) if EMPTY_IMAGE in body else f"{picture}\n{body}"
