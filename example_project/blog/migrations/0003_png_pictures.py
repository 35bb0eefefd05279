import re

from django.contrib.staticfiles import finders
from django.db import migrations


def use_png(apps, schema_editor):
    """The demo's pictures were SVG, which link previews do not show."""
    posts = apps.get_model("blog", "Post").objects.using(schema_editor.connection.alias)
    for pk, body in posts.values_list("pk", "body"):
        body = re.sub(r"/static/blog/pictures/([\w-]+)\.svg", png_if_there_is_one, body)
        posts.filter(pk=pk).update(body=body)


def png_if_there_is_one(address):
    png = f"blog/pictures/{address[1]}.png"
    return f"/static/{png}" if finders.find(png) else address[0]


class Migration(migrations.Migration):
    dependencies = [("blog", "0002_markdown_and_search")]

    operations = [migrations.RunPython(use_png, migrations.RunPython.noop)]
