"""As much of the Hugging Face hub's protocol as a download needs."""

import contextlib
import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

COMMIT = "c0ffee" + "0" * 34


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repos = {}
        self.requests = []
        self.downloads = []
        self.token = None
        # While `flowing` is clear, a download stops half way and sets `stalled`.
        self.flowing = threading.Event()
        self.flowing.set()
        self.stalled = threading.Event()
        self.abandoned = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        path = unquote(urlsplit(self.path).path)
        hub.requests.append(path)
        route = re.fullmatch(r"(?:/api/models)?/([^/]+/[^/]+)(?:/(\w+)/[^/]+/?(.*))?", path)
        authorised = not hub.token or self.headers["Authorization"] == f"Bearer {hub.token}"
        if not route or route[1] not in hub.repos or not authorised:
            self.reply(404, b"{}", {"X-Error-Code": "RepoNotFound"})
            return
        repo, action, name = route.groups()
        files = hub.repos[repo]
        if action == "resolve":
            self.send_file(name, files[name])
        elif action == "tree":
            tree = [
                {"type": "file", "path": name, "size": len(data), "oid": digest(data)}
                for name, data in files.items()
            ]
            self.reply(200, json.dumps(tree).encode())
        else:
            self.reply(200, json.dumps({"id": repo, "sha": COMMIT}).encode())

    def do_HEAD(self):
        self.do_GET()

    def send_file(self, name, data):
        hub = self.server
        headers = {"ETag": f'"{digest(data)}"', "X-Repo-Commit": COMMIT}
        if self.command == "GET":
            hub.downloads.append(name)
        if self.command == "HEAD" or hub.flowing.is_set():
            self.reply(200, data, headers)
            return
        self.reply(200, data, headers, sent=len(data) // 2)
        hub.stalled.set()
        self.connection.settimeout(60)
        with contextlib.suppress(ConnectionResetError):
            self.rfile.read(1)
        hub.abandoned.set()

    def reply(self, status, body, headers=None, sent=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body[:sent])

    def log_message(self, *_):
        pass


def digest(data):
    return hashlib.sha1(data).hexdigest()
