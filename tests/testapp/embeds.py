fetched = []


class Finder:
    """Stands in for a video site, so that no test opens a connection."""

    def accept(self, url):
        return True

    def find_embed(self, url, max_width=None, max_height=None):
        fetched.append(url)
        return {"type": "video", "html": "<iframe></iframe>", "title": "", "width": 1, "height": 1}
