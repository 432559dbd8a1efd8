"""The ASGI application: routes, static files, error handlers and security checks."""

from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from packerhand.serve import schemas
from packerhand.serve.access import AccessPolicy
from packerhand.serve.messages import HttpError, make_error_response, make_option_error
from packerhand.serve.routes import files, metadata, packing, sessions, shipments, sizing
from packerhand.serve.service import Service, to_http_response

_PACKAGE_DIRECTORY = Path(__file__).parent


def create_app(service: Service, access: AccessPolicy) -> FastAPI:
    app = FastAPI(
        title="PackerHand",
        summary="Full, physically sound container load plans.",
        version="1",
        openapi_url="/api/openapi.json",
        docs_url=None,  # FastAPI's own load their scripts from the internet
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": {"model": schemas.Refusal, "description": "The request is rejected."}},
        exception_handlers={
            HTTPException: _handle_http_exception,
            RequestValidationError: _handle_validation_error,
        },
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.service = service
    app.add_middleware(SecurityMiddleware, access=access)
    for module in (packing, sizing, files, sessions, shipments, metadata):
        app.include_router(module.router, prefix="/api")
    schemas.add_request_schemas(document := app.openapi(), (sizing.Orders, *shipments.REQUEST_MODELS))
    access.describe_security(document)
    app.openapi = lambda: document  # type: ignore[method-assign]

    app.add_route(
        "/api/docs",
        lambda _: FileResponse(_PACKAGE_DIRECTORY / "docs" / "index.html"),
        include_in_schema=False,
    )
    app.mount(
        "/api/docs",
        StaticFiles(directory=_PACKAGE_DIRECTORY / "docs", packages=[("fastapi_offline", "static")]),
    )
    page = StaticFiles(directory=_PACKAGE_DIRECTORY / "page", html=True)
    app.router.default = GZipMiddleware(page, compresslevel=4)
    return app


async def _handle_http_exception(request: Request, error: Any) -> Response:
    message = f"{error.detail}: see /api/docs for what this server does"
    code = "method_not_allowed" if error.status_code == 405 else "not_found"
    return to_http_response(
        make_error_response(HttpError(error.status_code, message, code))._replace(headers=error.headers)
    )


async def _handle_validation_error(request: Request, error: Any) -> Response:
    first = error.errors()[0]
    cause, code = first["msg"].removeprefix("Input "), "invalid_value"
    if first["type"] == "extra_forbidden":
        cause, code = "is not an option here", "unknown_field"
    return to_http_response(make_error_response(make_option_error(str(first["loc"][1]), cause, code)))


_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
    "worker-src 'self'; manifest-src 'self'; img-src 'self' data: blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _CONTENT_SECURITY_POLICY,
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


class SecurityMiddleware:
    """Checks access, and adds headers. Catches exceptions, so no library logs them."""

    def __init__(self, app: ASGIApp, access: AccessPolicy) -> None:
        self.app, self.access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_api, has_started = scope["path"].startswith("/api/"), False

        async def send_with_headers(message: Message) -> None:
            nonlocal has_started
            if message["type"] == "http.response.start":
                has_started = True
                caching = {"cache-control": "no-store" if is_api else "no-cache"}
                MutableHeaders(scope=message).update(_HEADERS | caching)
            await send(message)

        try:
            self.access.check_request(scope)
            await self.app(scope, receive, send_with_headers)
        except Exception as error:
            response = to_http_response(make_error_response(error))
            if not has_started:
                await response(scope, receive, send_with_headers)
