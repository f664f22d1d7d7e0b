"""Values that are saved in a project file, or sent between Python and the browser."""

import re
import secrets
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field

type Name = Annotated[str, Field(max_length=255)]
type Id = Annotated[str, Field(pattern=r"^[0-9a-f]{8,64}$")]


class Record(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, json_schema_serialization_defaults_required=True
    )

    def __hash__(self) -> int:
        """By content, mappings included, so that a record can key a cache."""
        return hash(self.model_dump_json())


class Stored(Record):
    """A file that belongs to a project. Its content never changes."""

    id: Id
    name: Name

    @classmethod
    def new(cls, name: str) -> Self:
        return cls(id=secrets.token_hex(16), name=name)

    @property
    def safe_name(self) -> str:
        """The name's end, as any disk takes it."""
        return re.sub(r"[^\w .,()+-]", "_", self.name)[-60:].strip(". ") or "file"


def stored_in(value: object) -> set[Stored]:
    """Every file that a record mentions, at any depth."""
    if isinstance(value, Stored):
        return {value}
    parts = vars(value).values() if isinstance(value, Record) else value if isinstance(value, tuple) else ()
    return {file for part in parts for file in stored_in(part)}


def first_fault(faults: Sequence[Mapping[str, Any]]) -> str:
    """Of a validation's errors."""
    fault = faults[0]
    place = ".".join(str(step) for step in fault["loc"])
    return f"{place}{': ' if place else ''}{fault['msg'].removeprefix('Value error, ')}"[:300]
