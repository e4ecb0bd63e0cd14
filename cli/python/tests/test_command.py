"""The installed command. Rust tests what it says; these test what Python could come between."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
from subprocess import PIPE

import pytest

import connect4

COMMAND = shutil.which("connect4", path=sysconfig.get_path("scripts"))
MODULE = [sys.executable, "-m", "connect4"]

on_unix = pytest.mark.skipif(os.name != "posix", reason="needs signals and a shell")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
both_ways = pytest.mark.parametrize("command", [[COMMAND], MODULE], ids=["script", "module"])


def run(*words, **options):
    return subprocess.run(words, capture_output=True, text=True, timeout=60, **options)


def shell(script, *words, **options):
    return run("sh", "-c", script, "sh", *words, **options)


def solving(*launcher):
    """A `solve` that has given one answer, and waits for more input."""
    words = [*launcher, COMMAND, "solve", "--memory", "16M"]
    process = subprocess.Popen(words, stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0)
    process.stdin.write(b"44533\n")
    assert process.stdout.readline() == b"44533 2\n"
    return process


@both_ways
def test_it_answers_from_the_book(command):
    done = run(*command, "analyze", "--time", "0s", "44533")
    assert (done.returncode, done.stdout, done.stderr) == (0, "44533 -4 -2 2 2 -2 -2 -2\n", "")


@both_ways
def test_it_knows_its_name_and_version(command):
    assert "Usage: connect4 solve " in run(*command, "solve", "--help").stdout
    assert run(*command, "--version").stdout == f"connect4 {connect4.__version__}\n"


@both_ways
def test_a_mistyped_command_gets_a_suggestion(command):
    done = run(*command, "slove")
    assert done.returncode == 2
    assert "unrecognized subcommand 'slove'" in done.stderr
    assert "'solve'" in done.stderr


def test_a_refused_position_gives_status_1():
    done = run(COMMAND, "solve", "48")
    assert done.returncode == 1
    assert done.stderr.startswith("connect4: ")


@on_linux
def test_a_file_name_need_not_be_utf8(tmp_path):
    assert run(COMMAND, "solve", "44533", "--output", b"caf\xe9", cwd=tmp_path).returncode == 0
    assert os.listdir(bytes(tmp_path)) == [b"caf\xe9"]


@on_unix
def test_ctrl_c_ends_it_by_the_signal():
    # The tests themselves may be a background job, which ignores the signal.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        process = solving()
    finally:
        signal.signal(signal.SIGINT, previous)
    with process:
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == -signal.SIGINT
        assert process.stderr.read() == b""


@on_unix
def test_an_ignored_ctrl_c_stays_ignored():
    with solving("sh", "-c", "trap '' INT; exec \"$@\"", "sh") as process:
        process.send_signal(signal.SIGINT)
        assert process.communicate(b"4\n", timeout=60) == (b"4 -1\n", b"")
        assert process.returncode == 0


def test_a_closed_pipe_is_no_error():
    with solving() as process:
        process.stdout.close()
        process.stdin.write(b"4\n")
        process.stdin.close()
        assert process.wait(timeout=60) == 0
        assert process.stderr.read() == b""


@on_unix
def test_messages_for_a_closed_stream_stay_out_of_files(tmp_path):
    arguments = [COMMAND, "solve", "44533", "48", "--output"]
    run(*arguments, "open", cwd=tmp_path)
    shell('exec "$@" <&- >&- 2>&-', *arguments, "closed", cwd=tmp_path)
    assert (tmp_path / "open").read_text().startswith("44533 2\n")
    assert (tmp_path / "closed").read_text() == (tmp_path / "open").read_text()


@on_linux
@both_ways
def test_it_restarts_itself_under_a_memory_cap(command):
    done = shell('ulimit -v 500000; exec "$@"', *command, "solve", "--memory", "16M", input="4\n")
    assert (done.returncode, done.stdout, done.stderr) == (0, "4 -1\n", "")


def test_it_plays_a_match_against_itself_as_an_engine():
    engine = f"cmd:{shlex.join([COMMAND, 'engine', '--strategy', 'level:3'])}"
    done = run(COMMAND, "match", engine, "random", "--games", "2", "--seed", "1", "--json")
    assert (done.returncode, done.stderr) == (0, "")


@on_linux
@pytest.mark.parametrize("locale", [{}, {"LC_CTYPE": "C"}, {"LC_CTYPE": "C.UTF-8"}])
def test_the_locale_is_the_users(locale, tmp_path):
    # An engine inherits the environment that the game itself goes by.
    engine = "cmd:/bin/sh -c 'echo ${LC_CTYPE-unset} >seen'"
    run(COMMAND, "match", engine, "random", "--games", "2", env=locale, cwd=tmp_path)
    assert (tmp_path / "seen").read_text().strip() == locale.get("LC_CTYPE", "unset")


def test_it_does_not_import_numpy():
    imported = run(sys.executable, "-X", "importtime", "-m", "connect4", "solve", "4").stderr
    assert "connect4._native" in imported
    assert "numpy" not in imported


@on_linux
def test_the_library_leaves_signals_alone():
    script = """
import signal
def handlers():
    with open("/proc/self/status") as status:
        return [line for line in status if line.startswith(("SigIgn", "SigCgt"))]
before = handlers(), signal.getsignal(signal.SIGINT)
import connect4, connect4.__main__
assert (handlers(), signal.getsignal(signal.SIGINT)) == before
"""
    done = run(sys.executable, "-c", script)
    assert (done.returncode, done.stderr) == (0, "")
