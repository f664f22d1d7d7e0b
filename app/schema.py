"""Prints the routes' JSON schema, from which `make bundle` generates the page's types."""

import json
from typing import Any, get_type_hints

from fastapi.routing import APIRoute
from pydantic import create_model

from egocontrol.app.failures import Failure
from egocontrol.app.page import ROUTERS
from egocontrol.records import Record


def schema() -> dict[str, Any]:
    routes = [route for router in ROUTERS for route in router.routes if isinstance(route, APIRoute)]
    calls: dict[str, Any] = {route.path.lstrip("/"): _call(route) for route in routes}
    everything = create_model(
        "Server", __base__=Record, routes=create_model("Routes", __base__=Record, **calls), failure=Failure
    )
    return everything.model_json_schema(mode="serialization")


def _call(route: APIRoute) -> type[Record]:
    hints = get_type_hints(route.endpoint) | {"return": None}
    body: Any = next(
        (hint for hint in hints.values() if isinstance(hint, type) and issubclass(hint, Record)), None
    )
    name = route.path.title().replace("/", "") + "Call"
    return create_model(name, __base__=Record, body=(body, ...), reply=(route.response_model, ...))


if __name__ == "__main__":
    print(json.dumps(schema()))
