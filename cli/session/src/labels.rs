//! What a diagram can say on its discs, over its columns and under its board.

use connect4_ai::{Analysis, Estimate};
use connect4_messages::{Message, list, message};
use connect4_rules::{Cell, Column, Game, Move, Row, Size};
use itertools::chain;

use crate::{scores::wording, words};

/// What the discs do not show: the rules unless they are the standard ones, the length of a line unless it
/// is four, and whose turn it is if that is wanted. "Connect 5. Red to move".
pub fn caption(game: &Game, with_state: bool) -> Message {
    let connect = game.size().connect();
    let parts = chain!(
        game.rules().variant().map(words::rules),
        (connect != Size::STANDARD.connect()).then(|| message!("caption-connect", connect)),
        with_state.then(|| words::state(game))
    );
    list::join(parts, |first, second| message!("caption-pair", first, second))
}

/// The cell of each disc that a known move dropped, with the number of that move.
pub fn move_numbers(game: &Game) -> impl Iterator<Item = (Cell, usize)> {
    let (mut replay, mut numbered) = (game.rewound(0), Vec::<(Cell, usize)>::new());
    for chosen in game.history() {
        let cell = replay.make(chosen).expect("it has been played");
        if let Move::Pop(column) = chosen {
            numbered.retain(|it| Some(it.0) != cell);
            for (above, _) in numbered.iter_mut().filter(|it| it.0.column() == column) {
                *above = Cell::new(column, Row::new(above.row().index() - 1));
            }
        } else {
            numbered.extend(cell.zip(Some(replay.ply())));
        }
    }
    numbered.into_iter().rev()
}

/// For each legal move, its score and under that its meaning: `+2`, `win in 18`. One whose outcome is
/// not proved gets its `estimate`, if it has one.
pub fn scores(
    analysis: &Analysis,
    estimate: impl Fn(Column) -> Option<Estimate>,
) -> impl Iterator<Item = (Column, String)> {
    let position = analysis.subject();
    analysis.iter().map(move |(column, solution)| {
        let score = solution.score().map(|score| (score.value(), score.moves_to_win(position)));
        let verdict = solution.verdict().map(|verdict| verdict.to_string());
        let label = match score {
            Some((value, Some(moves))) => {
                format!("{value:+}\n{}", message!("label-verdict-in", verdict, moves))
            }
            Some((value, None)) => format!("{value}\n{}", message!("verdict", verdict)),
            None if verdict.is_some() => format!("?\n{}", message!("verdict", verdict)),
            None => match estimate(column) {
                Some(it) => format!("{}\n{}", wording::about(it), message!("label-estimate")),
                None => format!("?\n{}", message!("label-unknown")),
            },
        };
        (column, label)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn move_numbers_fall_with_their_discs() {
        let game = Game::from_moves(Size::STANDARD, "popout:4 4 4 3 p4 4").unwrap();
        let numbered = move_numbers(&game)
            .map(|(cell, number)| (cell.column().index(), cell.row().index(), number));
        assert_eq!(Vec::from_iter(numbered), [(3, 2, 6), (2, 0, 4), (3, 1, 3), (3, 0, 2)]);
    }
}
