from django.shortcuts import get_object_or_404, render

from .models import Post
from .search import search


def post_list(request, engine="django"):
    return render(request, "blog/list.html", {"posts": Post.objects.all()}, using=engine)


def post(request, slug):
    post = get_object_or_404(Post, slug=slug)
    context = {
        "post": post,
        "url": request.build_absolute_uri(post.get_absolute_url()),
        "others": Post.objects.filter(language=post.language).exclude(pk=post.pk)[:2],
    }
    return render(request, "blog/post.html", context)


def search_results(request):
    query = request.GET.get("q", "").strip()
    return render(request, "blog/search.html", {"posts": search(query), "query": query})
