"""The commands. Each module here is one: it has a `PURPOSE`, `add_arguments` and `run`."""

import json

DONE, FAILED, BAD_INPUT, UNDECIDED = 0, 1, 2, 3

Result = tuple[str, int]
"""The text to print, if any, and the exit status."""


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
