from django.db import migrations

import blog.markup
import html_summary.fields


class Migration(migrations.Migration):
    dependencies = [("blog", "0003_png_pictures")]

    operations = [
        migrations.AddField(
            model_name="post",
            name="image",
            field=html_summary.fields.FirstImageField(source="body", render=blog.markup.to_html),
        ),
        migrations.AlterField(
            model_name="post",
            name="keywords",
            field=html_summary.fields.KeywordsField(source="body", render=blog.markup.to_html),
        ),
    ]
