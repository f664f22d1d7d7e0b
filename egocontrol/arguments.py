"""tyro, with each of its complaints as one line."""

from collections.abc import Callable, Sequence
from inspect import signature
from typing import Annotated, get_origin

import tyro
from tyro import _errors as events  # not public, hence the exact version in requirements.txt

from egocontrol.errors import InputError

type Many[T] = Annotated[tuple[T, ...], tyro.conf.arg(help_behavior_hint="")]
"""An option that takes several values, and is empty by default."""


def call(command: Callable[..., object], program: str, arguments: Sequence[str]) -> None:
    with events.on_parse_error(_refuse):
        tyro.cli(command, prog=program, args=_gathered(command, arguments), config=(tyro.conf.DisallowNone,))


def _gathered(command: Callable[..., object], arguments: Sequence[str]) -> list[str]:
    """`--motion a --motion b` is `--motion a b`. tyro would keep only b."""
    lists: dict[str, list[str]] = {
        f"--{name.replace('_', '-')}": []
        for name, parameter in signature(command).parameters.items()
        if get_origin(parameter.annotation) in (tuple, Many)
    }
    groups = [group := list[str]()]
    for argument in arguments:
        option, _, value = argument.partition("=")
        if (gathered := lists.get(option.replace("_", "-"))) is not None:
            if not gathered:
                gathered.append(option)
                groups.append(gathered)
            group = gathered
            group += [value] if value else []
        elif argument.startswith("--"):
            groups.append(group := [argument])
        else:
            group.append(argument)
    return [argument for group in groups for argument in group]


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
