"""The preview's web server, and the watch on the book's files."""

import contextlib
import html
import json
import signal
import tempfile
import threading
from collections.abc import Collection
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import watchfiles

from r2book.paths import CONTENT, PACKAGE
from r2book.publishing.cache import inputs
from r2book.publishing.cache.store import prune_all
from r2book.publishing.errors import BuildError
from r2book.publishing.node import WEB
from r2book.publishing.serve.supervisor import Supervisor
from r2book.publishing.settings import Settings, pack_name

_EVENTS = ".events"
_RELOAD = (WEB / "reload.js").read_text(encoding="utf-8")
_ERROR_PAGE = (
    '<!DOCTYPE html><link rel="icon" href="data:,">'
    '<body><pre style="white-space: pre-wrap">{}</pre></body>'
)
#: Changes this close together are one save, such as an editor's writing and renaming.
_SAVE_MILLISECONDS = 15


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    editions: dict[str, Supervisor]


class _Handler(SimpleHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        editions = self.server.editions
        path = unquote(urlsplit(self.path).path)
        path = f"{path}index.html" if path.endswith("/") else path
        folder, _, file = path[1:].partition("/")
        packs = {f"/pdf/{pack_name(lang)}": each for lang, each in editions.items()}
        edition = editions.get(folder) or packs.get(path) or next(iter(editions.values()))
        try:
            if path in packs:
                self._send(path, edition.pack())
            elif folder not in editions:
                self._send_shared(path, edition)
            elif not file:
                self._start(HTTPStatus.MOVED_PERMANENTLY, {"Location": f"/{folder}/"})
            elif file == _EVENTS:
                self._send_events(edition)
            else:
                content, version = edition.read(file)
                self._send(path, content, _reloader(edition, version))
        except BuildError as error:
            page = _ERROR_PAGE.format(html.escape(str(error))).encode()
            status = HTTPStatus.OK if path.endswith(".html") else HTTPStatus.SERVICE_UNAVAILABLE
            self._send("error.html", page, _reloader(edition, edition.status.version, True), status)

    do_HEAD = do_GET

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # the browser has gone on to another page
            super().handle()

    def _send_shared(self, path: str, edition: Supervisor) -> None:
        if path == "/offline.js":
            self._send(path, b"")  # a service worker that keeps nothing
            return
        self.directory = str(edition.shared)
        file = Path(self.translate_path(quote(path)))
        # Only a page waits for its edition: the scripts of the other editions' pages are here too.
        version = edition.read("")[1] if path.endswith(".html") or not file.is_file() else ""
        self._send(path, file.read_bytes() if file.is_file() else None, _reloader(edition, version))

    def _send_events(self, edition: Supervisor) -> None:
        """The edition's status now, and whenever it changes."""
        self._start(HTTPStatus.OK, {"Content-Type": "text/event-stream"})
        sent = ""
        while self.command == "GET":
            with edition.changed:
                # It is also sent now and then, which ends this thread if nobody is listening.
                edition.changed.wait_for(lambda old=sent: edition.status.version != old, 30)  # type: ignore[misc]
                status = edition.status
            if sent := status.version:
                self.wfile.write(f"data: {json.dumps(status._asdict())}\n\n".encode())

    def _send(
        self, path: str, content: bytes | None, script: str = "", status: int = HTTPStatus.OK
    ) -> None:
        if content is None:
            status, content = HTTPStatus.NOT_FOUND, _ERROR_PAGE.format("Not found").encode()
        kind = self.guess_type(path)
        if kind == "text/html":
            content = content.replace(b"</body>", f"{script}</body>".encode())
        kind += "; charset=utf-8" * kind.startswith("text/")
        self._start(status, {"Content-Type": kind, "Content-Length": str(len(content))})
        if self.command == "GET":
            self.wfile.write(content)

    def _start(self, status: int, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in {"Cache-Control": "no-store", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth showing to an author."""


def _reloader(edition: Supervisor, version: str, failed: bool = False) -> str:
    facts = f'data-events="/{edition.lang}/{_EVENTS}" data-version="{version}"'
    return f"<script {facts}{' data-failed=1' * failed}>{_RELOAD}</script>"


def _announce(server: _Server) -> None:
    for edition in server.editions.values():
        with contextlib.suppress(BuildError):
            edition.read("")
    print(f"Serving http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)", flush=True)


def _is_code(path: Path) -> bool:
    return path.is_relative_to(PACKAGE) and not path.is_relative_to(PACKAGE / "content")


def _watch(editions: Collection[Supervisor]) -> None:
    """Any other file that a page uses is found by its supervisor, up to half a second later."""
    folders = [path for path in (CONTENT / "book", CONTENT / "exercises", PACKAGE) if path.exists()]
    timing: dict[str, Any] = {"step": _SAVE_MILLISECONDS, "rust_timeout": 200}
    settings = ""
    for changes in watchfiles.watch(*folders, yield_on_timeout=True, **timing):
        # A watch on a single file is lost when an editor replaces the file, so these are read.
        before = settings
        settings = "".join(inputs.state(str(CONTENT / n)) for n in ("_toc.yml", "_config.yml"))
        for edition in editions:
            if not before:  # only now, so that an edit made during the first build is not missed
                edition.start()
            elif changes or settings != before:
                edition.note_save(of_code=any(_is_code(Path(name)) for _, name in changes))


def _listening(port: int) -> _Server:
    try:
        return _Server(("127.0.0.1", port), _Handler)
    except OSError as error:
        raise BuildError(f"Port {port}: {error.strerror}. Choose another --port.") from None


def serve(out: Path, settings: Settings, port: int) -> None:
    """Serve until interrupted. The preview's own files are under ``out`` for that long."""
    for number in signal.SIGINT, signal.SIGTERM:  # a shell's background job starts ignoring SIGINT
        signal.signal(number, signal.default_int_handler)
    out.mkdir(parents=True, exist_ok=True)
    with (
        _listening(port) as server,
        tempfile.TemporaryDirectory(prefix=".preview-", dir=out) as folder,
    ):
        editions = {lang: Supervisor(lang, settings, Path(folder)) for lang in settings.languages}
        server.editions = editions
        threading.Thread(target=server.serve_forever, daemon=True).start()
        threading.Thread(target=_announce, args=[server], daemon=True).start()
        try:
            _watch(editions.values())
        finally:
            for edition in editions.values():
                edition.stop()
            for edition in filter(Supervisor.is_alive, editions.values()):
                edition.join()
            prune_all()
