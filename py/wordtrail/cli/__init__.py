"""The `wordtrail` command."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from wordtrail.api import OutOfTime
from wordtrail.cli.arguments import parse
from wordtrail.cli.commands import BAD_INPUT, UNDECIDED, Result
from wordtrail.errors import InputError

# What a shell reports when these signals end a program.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    # A large answer is a great many small lists, which the collector would walk again and again.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        options = parse(arguments)
        result: Result = options.run(options)
        output, status = result
        print(output, flush=True)
    except (InputError, OutOfTime) as error:
        print(f"wordtrail: {error}", file=sys.stderr)
        return BAD_INPUT if isinstance(error, InputError) else UNDECIDED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes again as it exits, which would print a second error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return status
