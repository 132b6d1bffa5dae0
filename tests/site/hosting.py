"""A plain file server, for the browser edition's tests and its benchmark."""

from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class StaticHost:
    """A careless one knows only the types of pages and scripts. With `is_cut`, it drops every connection."""

    def __init__(self, folder, is_careless=False):
        self.folder, self.is_careless, self.is_cut, self.asked = folder, is_careless, False, []

    def __enter__(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *given):
                super().__init__(*given, directory=host.folder)

            def do_GET(self):
                if not host.is_cut:
                    host.asked.append(self.path)
                    del self.headers["If-Modified-Since"]  # Two versions can be written within a second.
                    super().do_GET()

            def guess_type(self, path):
                is_known = not host.is_careless or path.endswith((".html", ".js"))
                return super().guess_type(path) if is_known else "text/plain"

            def end_headers(self):
                self.send_header("X-Content-Type-Options", "nosniff")
                self.send_header("Cache-Control", "no-store" if host.is_careless else "max-age=600")
                super().end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # A page that is closed hangs up.
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


def wait_until_kept(page):
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
