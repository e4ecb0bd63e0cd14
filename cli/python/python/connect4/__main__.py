"""The ``connect4`` command, which ``python -m connect4`` runs too.

It is the same Rust code as the native binary. This module undoes what Python's start-up has done
to the process, so that the two behave alike.
"""

import contextlib
import os
import signal
import sys
from typing import NoReturn

from connect4._native import run_command

__all__: list[str] = []


def _restore_interrupt() -> None:
    """Python's handler only sets a flag, which the command would never look at."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def _restore_locale() -> None:
    """Python turns the C locale into UTF-8, but the game must not draw Unicode in that locale."""
    with contextlib.suppress(OSError), open("/proc/self/environ", "rb") as inherited:
        variables = inherited.read().split(b"\0")
        os.environ.pop("LC_CTYPE", None)
        for name, _, value in (os.fsdecode(variable).partition("=") for variable in variables):
            if name == "LC_CTYPE":
                os.environ[name] = value


def _fill_closed_streams() -> None:
    """Otherwise a file could take the number of a closed stream, and receive its messages."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)


def _main() -> NoReturn:
    _restore_interrupt()
    _fill_closed_streams()
    _restore_locale()
    run_command(["connect4", *sys.argv[1:]])


if __name__ == "__main__":
    _main()
