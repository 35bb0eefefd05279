from django.shortcuts import get_object_or_404, render

from html_summary import snippet

from .forms import PlaygroundForm
from .models import Post


def post_list(request, engine="django"):
    return render(request, "blog/list.html", {"posts": Post.objects.all()}, using=engine)


def post(request, slug):
    post = get_object_or_404(Post, slug=slug)
    others = Post.objects.filter(language=post.language).exclude(pk=post.pk)[:2]
    return render(request, "blog/post.html", {"post": post, "others": others})


def search(request):
    query = request.GET.get("q", "")
    # Twenty posts need no index. A real site would ask its database or search engine.
    posts = [post for post in Post.objects.all() if "<mark>" in snippet(post.body, query)]
    return render(request, "blog/search.html", {"posts": posts, "query": query})


def playground(request):
    form = PlaygroundForm(request.POST or PlaygroundForm.EXAMPLE)
    values = form.cleaned_data if form.is_valid() else {}
    return render(request, "blog/playground.html", {"form": form, **values})
