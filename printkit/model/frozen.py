"""`@frozen`, which declares a value that is never changed once it is made.

It stands for `@dataclass(frozen=True)`. That compiles six methods for each class, and a build
loads nearly two hundred classes, so it was a quarter of all loading. Here only `__init__` is
compiled, and it is the type checker that refuses a change to a field.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def frozen(cls: type[T], /) -> type[T]: ...


@overload
def frozen(*, eq: bool = True, slots: bool = False) -> Callable[[type[T]], type[T]]: ...


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, eq: bool = True, slots: bool = False) -> Any:
    """Makes the class a dataclass. Without `eq`, an instance is equal only to itself."""

    def declared(cls: Any) -> Any:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or dataclass would spend long making one up
        cls = dataclass(cls, eq=False, repr=False, slots=slots)
        if "__repr__" not in vars(cls):
            cls.__repr__ = _fields_shown
        if eq:
            _compare_by_fields(cls)
        return cls

    return declared(cls) if cls else declared


def _fields_shown(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _compare_by_fields(cls: Any) -> None:
    names = [each.name for each in fields(cls) if each.compare]
    compared = attrgetter(*names) if names else type

    def equals(self: object, other: object) -> bool:
        if type(self) is not type(other):
            return NotImplemented  # type: ignore[no-any-return]
        return self is other or compared(self) == compared(other)

    cls.__eq__ = equals
    cls.__hash__ = lambda self: hash(compared(self))
