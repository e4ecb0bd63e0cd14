"""The agents of Kaggle and the bots of OpenSpiel as strategies, and Kaggle's submissions."""

import platform
import sys
import tarfile

import pytest
from test_environments import connectx, package

import connect4
from connect4 import Bot, grade, match, read

AGENT = """\
from __future__ import annotations

import connect4

bot = connect4.Bot("level:6", seed=1)


def agent(observation, configuration):
    return bot(observation, configuration)
"""
on_kaggles_machine = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="Kaggle's is Linux"
)


def test_an_agent_is_shown_what_kaggle_would_show():
    ours, theirs = [], []

    def spy(seen):
        def agent(observation, configuration):
            seen.append((observation.board, observation["mark"], dict(configuration)))
            return observation.board.index(0)

        return agent

    match(spy(ours), spy(ours), 1, opening=0, size=(8, 5), connect=5)
    connectx(columns=8, rows=5, inarow=5).run([spy(theirs)] * 2)
    assert [step[:2] for step in ours] == [step[:2] for step in theirs]
    assert ours[0][2].items() <= theirs[0][2].items()


def test_the_starter_has_the_first_mark_whatever_its_colour():
    def agent(observation, configuration):
        return connect4.Solver().best_move(read(observation, configuration))

    assert grade(agent, ["445:r", "4455:y", "445"]).perfect == 3


def test_an_agents_file_plays(tmp_path):
    (path := tmp_path / "mine.py").write_text(AGENT)
    result = match(str(path), "random", 10, seed=1)
    assert result.wins == 10
    assert str(result).startswith("mine.py against random")
    assert grade(path, ["12121"]).perfect == 1
    with pytest.raises(FileNotFoundError):
        match("missing.py", "random")


def test_openspiels_bots_play_both_sides():
    pyspiel = package("pyspiel")
    rules, rollouts = pyspiel.load_game("connect_four"), pyspiel.RandomRolloutEvaluator(1, 1)
    searcher = pyspiel.MCTSBot(rules, rollouts, 1.4, 200, 100, True, 1, False)
    pair = [pyspiel.make_uniform_random_bot(player, 1) for player in (0, 1)]
    assert match(searcher, pair, 6, seed=1).wins == 6
    assert grade(searcher, ["121212"]).perfect == 1
    with pytest.raises(ValueError, match="pass a pair"):
        match(pair[0], "random", 2)


@on_kaggles_machine
@pytest.mark.parametrize("is_file", [False, True])
def test_a_submission_is_tried_and_holds_the_package(is_file, tmp_path):
    package("kaggle_environments")
    (tmp_path / "mine.py").write_text(AGENT)
    path = tmp_path / "submission.tar.gz"
    report = connect4.write_submission(tmp_path / "mine.py" if is_file else Bot("perfect"), path)
    assert "won as the first player and won as the second" in report
    with tarfile.open(path) as archive:
        assert {"main.py", "connect4/__init__.py"} <= set(archive.getnames())


@on_kaggles_machine
def test_an_agent_that_needs_what_is_not_packed_is_not_written(tmp_path):
    package("kaggle_environments")

    def agent(observation, configuration):
        return read(observation, configuration).legal_moves[0]

    (path := tmp_path / "submission.tar.gz").write_text("earlier")
    with pytest.raises(ValueError, match="name 'read' is not defined"):
        connect4.write_submission(agent, path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]
