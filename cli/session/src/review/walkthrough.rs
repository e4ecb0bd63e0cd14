//! Stepping through the line of a mistake, without changing the game.

use connect4_messages::{Message, list, message};
use connect4_rules::{Cell, Color, Column, Game, Move, Outcome, Position, Rules};
use itertools::{Itertools, chain};

use super::{ExplainedReview, wording};
use crate::{Comment, Marks, words};

/// Fewer discs than this are shown one by one, even where nothing happens.
const LEAST_SKIPPED: usize = 4;

/// A place in the line that shows why a move is a mistake. Discs that only fill columns take one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    /// The position before the mistake, and the moves of the line that are on the board.
    pub game: Game,
    /// What to draw on the board.
    pub marks: Marks,
    /// The game with the whole line.
    end: Game,
    /// The number of moves on the board at each step.
    stops: Vec<usize>,
    /// Whether the line starts with the better move, in place of the one played.
    is_alternative: bool,
    /// Whether the line is only what the network expects.
    is_estimated: bool,
}

impl Walkthrough {
    /// The line of the mistake of this index: its reason's, or else the one that punishes it. The
    /// board shows the mistake, or the position before it if the line starts with the better move.
    pub fn new(review: &ExplainedReview, index: usize) -> Option<Walkthrough> {
        let judged = review.moves().get(index);
        let judged = judged.filter(|it| it.is_mistake() || review.is_worth_a_look(it))?;
        let (start, played) = (judged.subject().to_game(judged.color()), judged.chosen());
        if let Some(comment) = review.comment(index).filter(|comment| !comment.line.is_empty()) {
            return Some(Walkthrough::of_comment(start, played, comment));
        }
        let swing = judged.swing().filter(|_| !judged.is_mistake());
        let expected = swing.map(|it| drops(it.line()));
        let line = [&[played], expected.as_deref().unwrap_or(judged.line())].concat();
        Some(Walkthrough {
            is_estimated: swing.is_some(),
            ..Walkthrough::of(start, played, &line, Marks::default())
        })
    }

    /// The line of a `comment` that has one, on the move `played` in a game of no moves.
    pub(crate) fn of_comment(start: Game, played: Move, comment: &Comment) -> Walkthrough {
        let is_estimated = comment.is_estimated();
        Walkthrough {
            is_estimated,
            ..Walkthrough::of(start, played, &drops(&comment.line), comment.marks())
        }
    }

    pub(crate) fn of(start: Game, played: Move, line: &[Move], marks: Marks) -> Walkthrough {
        let mut end = start;
        for &chosen in line {
            end.make(chosen).expect("a line holds only legal moves");
        }
        let (is_alternative, stops) = (line[0] != played, stops(&end, &marks));
        let game = end.rewound(usize::from(!is_alternative));
        Walkthrough { game, marks, end, stops, is_alternative, is_estimated: false }
    }

    /// The number of steps that have been taken.
    pub fn step(&self) -> usize {
        self.stops.partition_point(|&stop| stop < self.game.moves().len())
    }

    /// The number of steps in all.
    pub const fn steps(&self) -> usize {
        self.stops.len() - 1
    }

    /// Shows the board after so many steps, or after all if there are fewer.
    pub fn go_to(&mut self, step: usize) {
        self.game = self.end.rewound(self.stops[step.min(self.steps())]);
    }

    /// "Line, 3 of 7: Red 4.", and what that comes to.
    pub fn caption(&self) -> Message {
        let (game, kind, step, steps) = (&self.game, self.kind(), self.step(), self.steps());
        let Some(chosen) = game.history().next_back() else {
            return message!("walkthrough-start", kind, step, steps);
        };
        let (side, ply) = (game.to_move().opponent(), game.moves().len());
        let place = match self.filling(self.stops[step - 1], ply) {
            Some(filling) => message!("walkthrough-filling", kind, step, steps, filling),
            None => {
                message!("walkthrough-move", kind, step, steps, side, column = chosen.to_string())
            }
        };
        let is_new = |&&mark: &&(Cell, Color)| made_at(&self.end, mark) == Some(ply);
        let remark = match (game.outcome(), game.position(), self.marks.cells.iter().find(is_new)) {
            (Some(outcome), ..) => words::full_stop(words::ending(outcome)),
            (_, Some(next), _) if !next.can_win_next() && next.non_losing_moves().is_empty() => {
                message!("walkthrough-no-safe-move", side = game.to_move())
            }
            (.., Some(&(cell, side))) => message!("walkthrough-threat", side, cell),
            _ if step == steps && !self.is_estimated => message!("walkthrough-cut-short"),
            _ => return place,
        };
        list::sentences([place, remark])
    }

    /// The whole line in a sentence.
    pub fn moves(&self) -> Message {
        let steps = self.stops.iter().tuple_windows().map(|(&from, &to)| {
            let moves = self.end.history().take(to).skip(from).collect_vec();
            let spelled = wording::spell(self.end.rewound(from).to_move(), &moves);
            self.filling(from, to).map_or(Message::verbatim(spelled), |filling| {
                message!("walkthrough-skipped", filling)
            })
        });
        let line = list::join(steps, |first, second| message!("list-sentences", first, second));
        message!("walkthrough-line", kind = self.kind(), line)
    }

    /// "14 discs fill columns 1 and 7", if the step between these moves skips any.
    fn filling(&self, from: usize, to: usize) -> Option<Message> {
        let (line, after) = (&self.end.moves()[from..to], self.end.rewound(to));
        let is_full =
            |column: &&Column| after.board().column_height(**column) == after.size().height();
        let columns = line.iter().filter(is_full).copied().sorted().dedup().collect_vec();
        let (discs, count) = (line.len(), columns.len());
        (discs > 1)
            .then(|| message!("walkthrough-discs", discs, count, columns = list::and(columns)))
    }

    const fn kind(&self) -> &'static str {
        match (self.is_estimated, self.is_alternative) {
            (true, _) => "expected",
            (_, true) => "better",
            _ => "played",
        }
    }
}

fn drops(line: &[Column]) -> Vec<Move> {
    line.iter().copied().map(Move::Drop).collect()
}

/// The first moves, those that make a marked threat, and the last ones of a win.
fn stops(end: &Game, marks: &Marks) -> Vec<usize> {
    let length = end.moves().len();
    let ending = if matches!(end.outcome(), Some(Outcome::Win(_))) { 2 } else { 0 };
    let made = marks.cells.iter().filter_map(|&mark| made_at(end, mark));
    // Where discs can also leave, none only fills a column.
    let first = if end.is_over() && end.rules() != Rules::PopOut {
        marks.moves.len().max(2)
    } else {
        length
    };
    let needed = chain!(
        0..=first.min(length),
        made.flat_map(|ply| [ply.max(1) - 1, ply]),
        length.saturating_sub(ending)..=length
    );
    let steps = needed
        .sorted()
        .dedup()
        .tuple_windows()
        .flat_map(|(from, to)| if to - from < LEAST_SKIPPED { from + 1..=to } else { to..=to });
    chain([0], steps).collect()
}

/// After how many moves of `game` a side first threatens a cell.
fn made_at(game: &Game, (cell, side): (Cell, Color)) -> Option<usize> {
    (0..game.moves().len()).find(|&ply| {
        let game = game.rewound(ply);
        let threats = |it: Position| {
            if game.to_move() == side { it.mover_threats() } else { it.opponent_threats() }
        };
        game.position().is_some_and(|position| threats(position).contains(cell))
    })
}
