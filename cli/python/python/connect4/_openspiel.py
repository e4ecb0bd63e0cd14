"""OpenSpiel's bots, as functions of a game."""

import contextlib
from typing import Any

from connect4._native import Game


def is_bot(strategy: object) -> bool:
    """Whether it is a bot, or a pair of them."""
    bots = strategy if isinstance(strategy, tuple | list) and len(strategy) == 2 else [strategy]
    return all(hasattr(bot, "step") and hasattr(bot, "restart_at") for bot in bots)


class Bots:
    """A bot for the first player and one for the second, which may be the same."""

    def __init__(self, strategy: Any) -> None:
        self._bots = strategy if isinstance(strategy, tuple | list) else [strategy] * 2
        self.name = f"OpenSpiel's {type(self._bots[0]).__name__}"
        # For each seat that has been tried, whether its bot can take up a game in progress.
        self._restarts: dict[int, bool] = {}

    def __call__(self, game: Game) -> object:
        state, seat = _state(game), game.ply % 2
        bot = self._bots[seat]
        if seat not in self._restarts:
            _check_seat(bot, state)
            self._restarts[seat] = False
            # A bot with nothing to forget may leave this out.
            with contextlib.suppress(RuntimeError):
                bot.restart_at(state)
                self._restarts[seat] = True
        elif self._restarts[seat]:
            bot.restart_at(state)
        return bot.step(state)


def _state(game: Game) -> Any:
    import pyspiel

    if len(game.moves) != game.ply:
        raise ValueError(f"OpenSpiel needs the moves of {game!r}, and no game reaches it")
    settings = {"columns": game.size[0], "rows": game.size[1], "x_in_row": game.connect}
    state = pyspiel.load_game("connect_four", settings).new_initial_state()
    for column in game.moves:
        state.apply_action(column)
    return state


def _check_seat(bot: Any, state: Any) -> None:
    """A bot that was made for the other player has no move, and OpenSpiel's own then crash."""
    if hasattr(bot, "player_id"):
        is_seated = bot.player_id() == state.current_player()
    else:
        is_seated = not bot.provides_policy() or bool(bot.get_policy(state))
    if not is_seated:
        raise ValueError(
            "this OpenSpiel bot plays only one side, and is needed for both: pass a pair, with the "
            "bot for player 0 and the bot for player 1"
        )
