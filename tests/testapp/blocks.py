import markdown
from django.utils.safestring import mark_safe
from wagtail import blocks
from wagtail.contrib.table_block.blocks import TableBlock
from wagtail.contrib.typed_table_block.blocks import TypedTableBlock
from wagtail.documents.blocks import DocumentChooserBlock
from wagtail.embeds.blocks import EmbedBlock
from wagtail.images.blocks import ImageBlock, ImageChooserBlock


class Figure(blocks.StructBlock):
    image = ImageChooserBlock()
    title = blocks.CharBlock(required=False)
    caption = blocks.RichTextBlock(required=False)

    class Meta:
        template = "blocks/figure.html"


class Notice(blocks.StructBlock):
    colour = blocks.CharBlock()
    text = blocks.TextBlock()

    class Meta:
        template = "blocks/notice.html"


class Card(blocks.StructBlock):
    image = ImageChooserBlock(required=False)
    size = blocks.ChoiceBlock([("wide", "Wide")], required=False)
    columns = blocks.IntegerBlock(required=False)
    anchor = blocks.CharBlock(required=False, search_index=False)
    heading = blocks.CharBlock(required=False)
    text = blocks.RichTextBlock(required=False)


class Column(blocks.StreamBlock):
    text = blocks.RichTextBlock()
    image = ImageChooserBlock()
    video = EmbedBlock()


class Markdown(blocks.TextBlock):
    def render_basic(self, value, context=None):
        return mark_safe(markdown.markdown(value))


class ForMembers(blocks.CharBlock):
    def render_basic(self, value, context=None):
        return value if context["request"].user.is_authenticated else ""


BLOCKS = [
    ("line", blocks.CharBlock()),
    ("text", blocks.RichTextBlock()),
    ("framed_text", blocks.RichTextBlock(template="blocks/framed.html")),
    ("html", blocks.RawHTMLBlock()),
    ("quote", blocks.BlockQuoteBlock()),
    ("markdown", Markdown()),
    ("for_members", ForMembers()),
    ("image", ImageChooserBlock()),
    ("picture", ImageBlock()),
    ("figure", Figure()),
    ("gallery", blocks.ListBlock(Figure())),
    ("video", EmbedBlock()),
    ("document", DocumentChooserBlock()),
    ("page", blocks.PageChooserBlock()),
    ("notice", Notice()),
    ("card", Card()),
    ("cards", blocks.ListBlock(Card())),
    ("items", blocks.ListBlock(blocks.CharBlock())),
    ("column", Column()),
    ("framed_column", Column(template="blocks/framed_column.html")),
    ("table", TableBlock()),
    ("typed_table", TypedTableBlock([("text", blocks.RichTextBlock()), ("image", ImageBlock())])),
]
