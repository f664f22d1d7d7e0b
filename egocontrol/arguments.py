"""tyro, with each of its complaints as one line."""

from collections.abc import Callable, Sequence

import tyro
from tyro import _errors as events  # not public, hence the exact version in requirements.txt

from egocontrol.errors import InputError


def call(command: Callable[..., object], program: str, arguments: Sequence[str]) -> None:
    with events.on_parse_error(_refuse):
        tyro.cli(command, prog=program, args=arguments, config=(tyro.conf.DisallowNone,))


def _refuse(event: events.ParseErrorEvent) -> None:
    match event:
        case (
            events.UnrecognizedArgs(tokens=[_, *_] as tokens)
            | events.MissingArgs(unrecognized_tokens=[_, *_] as tokens)
        ):
            cause = f"cannot use {' '.join(tokens)}"
        case events.MissingArgs(missing_arguments=missing):
            cause = f"missing {', '.join(each.arg.display_name() for each in missing)}"
        case events.MissingSubcommand(subcommand_spec=choices):
            cause = f"choose one of {', '.join(choices.parser_from_name)}"
        case events.InvalidChoice(argument=argument, value=value, choices=allowed):
            cause = f"{argument.display_name()} is one of {', '.join(allowed)}, not {value!r}"
        case events.BadValue(argument=argument, offending_value=None):
            cause = f"{argument.display_name()} needs a value"
        case events.InstantiationFailure(message=message, argument=None):
            raise InputError(message)
        case events.InstantiationFailure(message=message, argument=argument) if argument:
            cause = f"{argument.display_name()} takes {argument.lowered.metavar}"
        case _:
            cause = "these options do not go together"
    raise InputError(f"{cause}; see `{event.prog} --help`")
