from django.db import migrations, models

import blog.markup
import html_summary.fields


class Migration(migrations.Migration):
    dependencies = [("blog", "0001_initial")]

    operations = [
        migrations.RenameField(model_name="post", old_name="tags", new_name="keywords"),
        migrations.AlterField(
            model_name="post",
            name="body",
            field=models.TextField(
                help_text="HTML if it starts with a tag, and Markdown otherwise."
            ),
        ),
        migrations.AlterField(
            model_name="post",
            name="summary",
            field=html_summary.fields.SummaryField(source="body", render=blog.markup.to_html),
        ),
        migrations.AlterField(
            model_name="post",
            name="keywords",
            field=html_summary.fields.KeywordsField(
                source="body", count=4, render=blog.markup.to_html
            ),
        ),
        migrations.AddField(
            model_name="post",
            name="text",
            field=html_summary.fields.PlainTextField(source="body", render=blog.markup.to_html),
        ),
    ]
