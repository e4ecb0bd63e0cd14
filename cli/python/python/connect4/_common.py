"""What the modules of the package share."""

import os
from typing import Any, ClassVar, Literal, TypeAlias

Color: TypeAlias = Literal["red", "yellow"]
Rules: TypeAlias = Literal["standard", "popout", "cylinder"]
Size: TypeAlias = tuple[int, int] | str


class Stored:
    """A public class whose pickles every later release opens.

    A pickle names the class by its public name, and holds a version beside the attributes. A
    later version may add attributes, whose defaults then serve the older pickles.
    """

    _pickle_version: ClassVar[int] = 1

    def __init_subclass__(cls) -> None:
        cls.__module__ = "connect4"

    def __getstate__(self) -> tuple[int, dict[str, Any]]:
        return self._pickle_version, vars(self)

    def __setstate__(self, state: tuple[int, dict[str, Any]]) -> None:
        version, attributes = state
        if not 1 <= version <= self._pickle_version:
            raise ValueError(f"this pickle has version {version}: upgrade connect4 to open it")
        vars(self).update(attributes)


def seed_or_fresh(seed: int | None) -> int:
    """`seed`, or a new one that is short enough to type again."""
    return int.from_bytes(os.urandom(4), "little") if seed is None else seed
