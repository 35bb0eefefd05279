from django.db import connection

OLD = "<p>old owl</p>"
NEW = "<p>new &amp; &lt;b&gt; é😀</p>"
TEXT = "new & <b> é😀"
SHOWN = "new &amp; &lt;b&gt; é😀"


def sql(statement, *parameters):
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        return [row[0] for row in cursor.fetchall()] if cursor.description else None


def stored(column="summary"):
    return sql(f"SELECT {column} FROM testapp_article ORDER BY id")
