"""A web server for a folder, which is also a proxy that refuses and records all other hosts."""

import re
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

# The browser itself calls its maker about forms and updates. That is refused like all the rest.
CHROMIUMS_OWN = re.compile(r"\.(google|googleapis|gstatic|gvt1)\.com[:/]")


class Handler(SimpleHTTPRequestHandler):
    """The browser's proxy, so it hears every request, workers' too. It serves only the site."""

    def parse_request(self):
        if not super().parse_request():
            return False
        self.server.requests.append(self.path)
        if not self.path.startswith(self.server.origin + "/"):
            self.send_error(HTTPStatus.FORBIDDEN)
            return False
        self.path = self.path.removeprefix(self.server.origin)
        return True

    def log_message(self, *_):
        pass


class Gateway(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.folder = folder
        self.origin, self.requests = f"http://127.0.0.1:{self.server_port}", []

    def other_hosts(self):
        refused = [request for request in self.requests if not request.startswith(self.origin)]
        return [request for request in refused if not CHROMIUMS_OWN.search(request)]


@contextmanager
def running_gateway(folder):
    with Gateway(folder) as gateway:
        Thread(target=gateway.serve_forever).start()
        try:
            yield gateway
        finally:
            gateway.shutdown()
