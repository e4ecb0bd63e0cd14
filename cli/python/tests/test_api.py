"""The public names, their docstrings and their types."""

import doctest
import inspect
import subprocess
import sys

import pytest

import connect4

PUBLIC = [name for name in connect4.__all__ if not name.startswith("_")]


def test_the_public_names_are_exactly_those_listed():
    names = {name for name in vars(connect4) if not name.startswith("_")}
    assert names - {"envs"} == set(PUBLIC)


@pytest.mark.parametrize("name", PUBLIC)
def test_every_public_name_has_a_docstring(name):
    item = getattr(connect4, name)
    if isinstance(item, int):
        assert name in connect4.__doc__
    assert item.__doc__
    if inspect.isclass(item):
        members = [member for member in vars(item) if not member.startswith("_")]
        # A field with a default is described among the attributes of its class.
        members = [member for member in members if member not in item.__doc__]
        assert [member for member in members if not getattr(item, member).__doc__] == []


def test_the_stubs_match_the_module(tmp_path):
    allowed = tmp_path / "allowed"
    allowed.write_text("connect4._native.__all__\n")
    command = [sys.executable, "-m", "mypy.stubtest", "--allowlist", allowed, "connect4._native"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize("name", PUBLIC)
def test_the_examples_in_a_docstring_hold(name):
    text = inspect.getdoc(getattr(connect4, name))
    session = doctest.DocTestParser().get_doctest(text, dict(vars(connect4)), name, name, 0)
    assert doctest.DocTestRunner().run(session).failed == 0
