"""Serving the desk on loopback, to the one browser that has its address."""

import contextlib
import logging
import secrets
import signal
import socket
import webbrowser
from collections.abc import Callable, Iterable
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.exceptions import Forbidden
from werkzeug.serving import make_server

from r2book.desk.app import create_app
from r2book.desk.state import Desk
from r2book.grading.classroom import RunOptions
from r2book.grading.mark.marker import Isolation
from r2book.grading.record.folder import open_folder
from r2book.messages import LANGUAGES, text
from r2book.platforms.refusal import Refusal


def guarded(app: WSGIApplication, token: str, port: int) -> WSGIApplication:
    """The token starts every path. A cookie would also go to every other port of this computer."""
    hosts = [f"{name}:{port}" for name in ("127.0.0.1", "localhost")]

    def guard(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        given, _, rest = environ["PATH_INFO"][1:].partition("/")
        host = environ.get("HTTP_HOST")
        if (
            host not in hosts
            or environ.get("HTTP_ORIGIN", f"http://{host}") != f"http://{host}"
            or environ.get("HTTP_SEC_FETCH_SITE", "none") not in ("none", "same-origin")
            or not secrets.compare_digest(given.encode(errors="replace"), token.encode())
        ):
            words = " ".join(text("desk.forbidden", lang) for lang in LANGUAGES)
            return Forbidden(words)(environ, start_response)
        return app(environ | {"SCRIPT_NAME": f"/{token}", "PATH_INFO": f"/{rest}"}, start_response)

    return guard


def serve(
    out: Path,
    lang: str | None,
    isolation: Isolation,
    port: int,
    browse: bool,
    show: Callable[[str], None],
) -> None:
    """Until Ctrl-C. The folder's outputs are then brought up to date."""
    try:
        listening = socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        raise Refusal("port", port=port, reason=error) from error
    with listening, open_folder(out) as store:
        desk, token = Desk(out, store, lang, isolation), secrets.token_urlsafe(24)
        port = listening.getsockname()[1]
        app = guarded(create_app(desk), token, port)
        server = make_server("127.0.0.1", port, app, threaded=True, fd=listening.fileno())
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        address = f"http://127.0.0.1:{port}/{token}/"
        words = (text("desk.serving", each) for each in ([lang] if lang else LANGUAGES))
        show("\n".join([*words, address]))
        if browse:
            webbrowser.open(address)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
        with desk.lock:
            if not desk.job and not desk.outputs_are_current:
                desk.apply(RunOptions())
