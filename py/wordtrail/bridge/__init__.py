"""Python's end of the bridge to the page. Only JSON text and bytes cross it.

A request names a function in `OPS`, and its fields become that function's arguments. The function
returns the reply, or is a generator that yields until it has one; what it yields, if anything, is
sent as a partial reply. Every request about a board describes the whole puzzle, so a new worker
can take over from one that crashed.
"""

import gc
import json
import re
from collections.abc import Generator
from importlib import import_module
from time import perf_counter
from typing import Any

from wordtrail.bridge import session
from wordtrail.bridge.session import Job, Json
from wordtrail.errors import InputError

# The module that holds each op. It is imported when first used, which keeps start-up short.
OPS = {
    op: module
    for module, ops in {
        "reading": "read link tile",
        "pictures": "picture",
        "listing": "solve",
        "questions": "routes why missing diagonals rings heat hints clues covers",
        "export": "export",
        "practice": "roll guess review",
        "lessons": "lesson compare",
    }.items()
    for op in ops.split()
}

_jobs: dict[int, Job] = {}


def tune() -> None:
    """Searches make many objects and hardly a cycle, so the collector need seldom look."""
    gc.freeze()
    gc.set_threshold(20_000)


def keep_list(name: str, data: Any) -> None:
    """Take the long list that later puzzles will name, as UTF-8 with one entry a line."""
    session.keep_list(name, _bytes(data).decode().split("\n"))


def start(request: int, op: str, text: str, data: Any = None) -> None:
    _jobs[request] = _job(op, text, data)


def forget(request: int) -> None:
    _jobs.pop(request, None)


def step(request: int, seconds: float) -> tuple[str, bool, bytes | None]:
    """Work for about this long. Give any reply, whether it is the last, and its bytes."""
    job, deadline = _jobs[request], perf_counter() + seconds
    reply: Json
    try:
        while (partial := next(job)) is None and perf_counter() < deadline:
            pass
        return ("" if partial is None else _text({"partial": partial})), False, None
    except StopIteration as end:
        reply = {"result": end.value}
    except InputError as error:
        reply = {"error": str(error)}
    except MemoryError:
        reply = {"error": "That needs more memory than this browser will give."}
    forget(request)
    data = reply.get("result", {}).pop("bytes", None)
    return _text(reply), True, data


def _job(op: str, text: str, data: Any) -> Job:
    arguments = {_snake_case(name): value for name, value in json.loads(text).items()}
    if "puzzle" in arguments:
        arguments["session"] = session.session_for(arguments.pop("puzzle"))
    if data is not None:
        arguments["data"] = _bytes(data)
    reply = getattr(import_module(f"{__name__}.{OPS[op]}"), op)(**arguments)
    result: Json = (yield from reply) if isinstance(reply, Generator) else reply
    return result


def _snake_case(name: str) -> str:
    return re.sub("([A-Z])", r"_\1", name).lower()


def _bytes(data: Any) -> bytes:
    """From the page, bytes arrive as a proxy of a Uint8Array."""
    return data if isinstance(data, bytes) else bytes(data.to_bytes())


def _text(reply: Json) -> str:
    return json.dumps(reply, separators=(",", ":"))
