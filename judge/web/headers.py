"""The headers on every answer: what a browser may load, embed and keep."""

import secrets
from pathlib import PurePosixPath

from flask import Flask, Response, g, request

_POLICY = (
    "default-src 'none'; script-src 'self'{nonce}{wasm}; style-src 'self'{nonce}; "
    "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)
# A worker obeys the policy that came with its own script, so no page has to allow WebAssembly.
_RUNS_WASM = "/static/vendor/ruff-worker.js"
_ALWAYS = (
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
    # Under "no-referrer", browsers send `Origin: null` with our own forms.
    ("Referrer-Policy", "same-origin"),
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Permissions-Policy", "camera=(), microphone=(), geolocation=()"),
)
# `mimetypes` asks the system, and some Windows registries call .js text/plain, which browsers
# refuse to run.
_STATIC_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
}


def install(app: Flask) -> None:
    app.context_processor(lambda: {"csp_nonce": _nonce()})
    app.after_request(_add_headers)


def _nonce() -> str:
    nonce: str = g.setdefault("csp_nonce", secrets.token_urlsafe(16))
    return nonce


def _add_headers(response: Response) -> Response:
    nonce = g.get("csp_nonce")
    policy = _POLICY.format(
        nonce=f" 'nonce-{nonce}'" if nonce else "",
        wasm=" 'wasm-unsafe-eval'" if request.path == _RUNS_WASM else "",
    )
    response.headers.extend((*_ALWAYS, ("Content-Security-Policy", policy)))
    if request.endpoint == "static" and response.status_code < 400:
        # Flask sends a .gz file with the Content-Encoding that has the browser unpack it.
        if mimetype := _STATIC_TYPES.get(PurePosixPath(request.path.removesuffix(".gz")).suffix):
            response.mimetype = mimetype
    else:
        # A kept copy would show a hint or the editorial after a recall check has hidden it.
        response.headers["Cache-Control"] = "no-store"
    return response
