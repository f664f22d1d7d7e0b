"""The `egocontrol` command. It imports only the subcommand that was asked for."""

import ast
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import egocontrol
from egocontrol.errors import InputError
from egocontrol.messages import describe

COMMANDS = {path.stem: path for path in sorted(Path(__file__).with_name("commands").glob("[a-z]*.py"))}


def main(arguments: Sequence[str] | None = None) -> int:
    """Any failure is one line on stderr. Under PYTHONDEVMODE=1 it keeps its traceback."""
    for stop in signal.Signals:
        if stop.name in ("SIGTERM", "SIGHUP") and signal.getsignal(stop) == signal.SIG_DFL:  # not under nohup
            signal.signal(stop, signal.default_int_handler)  # unwinding removes partial files
    try:
        _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        print("egocontrol: interrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:  # as in `egocontrol --help | head`
        return 141
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        print(f"egocontrol: {describe(error)}", file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    return 0


def _run(arguments: list[str]) -> None:
    name, *rest = arguments or ["--help"]
    if name in ("-h", "--help"):
        print(_overview())
    elif name == "--version":
        from importlib.metadata import version

        print(version("egocontrol"))
    elif name in COMMANDS:
        from egocontrol.arguments import call

        call(getattr(import_module(f"egocontrol.commands.{name}"), name), f"egocontrol {name}", rest)
    else:
        raise InputError(f"{name!r} is not a command; the commands are {', '.join(COMMANDS)}")


def _overview() -> str:
    lines = [
        f"  {name:<10}{ast.get_docstring(ast.parse(path.read_bytes()))}" for name, path in COMMANDS.items()
    ]
    return "\n".join(
        [
            "usage: egocontrol COMMAND ...\n",
            f"{egocontrol.__doc__}\n",
            *(line.splitlines()[0] for line in lines),
            "\n`egocontrol COMMAND --help` lists a command's options.",
        ]
    )
