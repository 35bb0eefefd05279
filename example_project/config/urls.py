from blog import views
from blog.feeds import LatestPosts
from blog.playground import playground
from django.contrib import admin
from django.urls import path

urlpatterns = [
    path("", views.post_list),
    path("jinja/", views.post_list, {"engine": "jinja2"}),
    path("posts/<slug:slug>/", views.post, name="post"),
    path("search/", views.search_results),
    path("playground/", playground),
    path("feed/", LatestPosts()),
    path("admin/", admin.site.urls),
]
