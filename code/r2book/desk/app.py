"""The desk's application: one request at a time, and none while a job runs."""

from flask import Flask, Response, g, request
from flask.typing import ResponseReturnValue

from r2book.desk import homework, students, written
from r2book.desk.rendering import page
from r2book.desk.state import Desk, Stale
from r2book.platforms.refusal import Refusal

MAX_UPLOAD_BYTES, MAX_UPLOADED_FILES = 4_000_000_000, 10_000
#: Only the desk's own script runs. A student's picture is shown from its data, and nothing else is.
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    "style-src 'self' 'unsafe-inline'; img-src data:; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_app(desk: Desk) -> Flask:
    app = Flask("r2book.desk")
    app.config.update(MAX_CONTENT_LENGTH=MAX_UPLOAD_BYTES, MAX_FORM_PARTS=MAX_UPLOADED_FILES)
    for module in (homework, students, written):
        app.register_blueprint(module.pages)

    @app.get("/progress")
    def progress() -> ResponseReturnValue:
        return {"job": desk.job and vars(desk.job)}

    @app.before_request
    def enter() -> ResponseReturnValue | None:
        if request.endpoint in ("static", "progress"):
            return None
        request.form  # noqa: B018  Receive an upload before taking the lock.
        desk.lock.acquire()
        g.desk = desk
        desk.follow_disk()
        if desk.job:
            desk.worker.join(0.15)  # A short job needs no page of its own.
        if job := desk.job:
            return page("progress", job=job) if request.method == "GET" else _refused("busy", 409)
        if not desk.classroom and request.endpoint != "homework.update":
            return page("broken")
        if request.blueprint != "homework" and not desk.last_written:
            return _refused("nothing_marked", 404)
        return None

    @app.teardown_request
    def leave(error: BaseException | None) -> None:
        if "desk" in g:
            desk.lock.release()

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(_HEADERS)
        # A cached script lets a page take keys at once. Its address changes with the token.
        static = request.endpoint == "static"
        response.headers["Cache-Control"] = "private, max-age=86400" if static else "no-store"
        return response

    app.register_error_handler(Stale, lambda error: _refused("stale", 409))
    app.register_error_handler(404, lambda error: _refused("not_found", 404))
    app.register_error_handler(Refusal, lambda error: _refused("refused", 400, error))
    return app


def _refused(key: str, status: int, refusal: Refusal | None = None) -> ResponseReturnValue:
    """What the teacher typed is shown again, so that it is not lost."""
    if "desk" not in g:
        return "", status
    typed = [
        request.form[name] for name in ("value", "reason", "comment") if request.form.get(name)
    ]
    return page("refused", key=key, refusal=refusal, typed=typed), status
