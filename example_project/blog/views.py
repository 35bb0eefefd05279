from django.shortcuts import get_object_or_404, render

from .models import Post
from .search import search


def post_list(request, engine="django"):
    # All that a card shows is cached, so this one query leaves the bodies in the database.
    posts = Post.objects.public().defer("body")
    if tag := request.GET.get("tag", ""):
        posts = [post for post in posts if tag.casefold() in _folded_tags(post)]
    return render(request, "blog/list.html", {"posts": posts, "tag": tag}, using=engine)


def post(request, slug):
    # Editors can look at a post before its date.
    may_preview = request.user.has_perm("blog.view_post")
    post = get_object_or_404(Post if may_preview else Post.objects.public(), slug=slug)
    context = {
        "post": post,
        "url": request.build_absolute_uri(post.get_absolute_url()),
        "others": _related(post)[:2],
    }
    return render(request, "blog/post.html", context)


def search_results(request):
    query = request.GET.get("q", "").strip()
    posts = search(Post.objects.public(), query) if query else []
    return render(request, "blog/search.html", {"posts": posts, "query": query})


def _related(post):
    """The posts that share a tag with it: the most shared first, and then the newest."""
    tags = _folded_tags(post)
    others = Post.objects.public().exclude(pk=post.pk).defer("body", "text")
    shared = {other: len(tags & _folded_tags(other)) for other in others}
    return sorted(filter(shared.get, shared), key=shared.get, reverse=True)


def _folded_tags(post):
    """A free keyword has the case that it has in its post."""
    return {tag.casefold() for tag in post.tags}
