import gc
import io

import PIL.Image
import pytest
from django.core.cache import cache
from django.core.files.base import ContentFile
from django.core.files.images import ImageFile
from wagtail.documents.models import Document
from wagtail.images.models import Image
from wagtail.models import Collection, Locale, Page, Site

from tests.testapp import embeds


@pytest.fixture(autouse=True)
def home(db, settings, tmp_path):
    settings.MEDIA_ROOT, settings.ROOT_URLCONF = tmp_path, "tests.testapp.urls"
    cache.clear()
    embeds.fetched.clear()
    Locale.objects.create(language_code="en")
    Collection.add_root(name="Root")
    root = Page.add_root(title="Root", slug="root")
    page = root.add_child(instance=Page(title="Home", slug="home"))
    Site.objects.create(hostname="testserver", root_page=page, is_default_site=True)
    return page


@pytest.fixture
def shop(home):
    return home.add_child(instance=Page(title="Shop", slug="shop"))


@pytest.fixture
def new_image(home):
    def make(name):
        PIL.Image.new("RGB", (900, 600)).save(png := io.BytesIO(), "PNG")
        return Image.objects.create(title=name, file=ImageFile(png, name=f"{name}.png"))

    yield make
    gc.collect()  # So that Wagtail's unclosed files are not blamed on a later test.


@pytest.fixture
def menu(home):
    return Document.objects.create(title="Menu", file=ContentFile(b"Rye", name="menu.txt"))
