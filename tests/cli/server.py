"""A server on loopback that sends exactly the bytes it is given, rules of HTTP or not."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def reply(body=b"", *headers, status=200):
    """A whole response, whose body ends where the connection does."""
    head = "\r\n".join([f"HTTP/1.1 {status} Status", "Connection: close", *headers, "", ""])
    return head.encode("latin-1") + (body.encode() if isinstance(body, str) else body)


def redirect(to):
    return reply(b"", f"Location: {to}", "Content-Type: text/html; charset=koi8-r", status=302)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        self.server.headers[self.path] = self.headers
        response = self.server.routes.get(self.path, reply(status=404))
        try:
            for chunk in [response] if isinstance(response, bytes) else response:
                self.wfile.write(chunk)
        except ConnectionError:
            self.server.disconnected.set()

    do_CONNECT = do_GET

    def log_message(self, *args):
        pass


class Server(ThreadingHTTPServer):
    """A route gives bytes, or an iterator of bytes. /page is always there."""

    def __init__(self, routes):
        super().__init__(("127.0.0.1", 0), Handler)
        self.routes = {"/page": reply("<p>Hello</p>", "Content-Type: text/html")}
        self.routes |= {f"/{name.replace('_', '.')}": route for name, route in routes.items()}
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}"
        self.requests = []  # The paths, in order.
        self.headers = {}  # Those of the last request for each path.
        self.disconnected = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
