//! The coach's reasons, on chosen positions and on random ones.

mod claims;
mod grid;
mod sentences;

use connect4_coach::{Coach, Explanation, Kind, Kind::*, Mark, Unexplained, Unexplained::*};
use connect4_strategies::{Cell, Color, Column, Limits, Position, Size, Solver, StopToken};

/// The position before move 23 of a game that Red lost by playing column 4 here, and not 3.
const MOVE_23: &str = "6461546637634335545564";

/// A kind, a position where it holds, the mistake if there is one, and the good move. Then a near
/// miss, with one of the last two discs moved, and the answer to the same question there.
type Case = (Kind, &'static str, Option<usize>, usize, &'static str, Result<Kind, Unexplained>);

#[rustfmt::skip]
const CASES: &[Case] = &[
    (MissedWin, "121212", Some(3), 1, "121211", Err(NotBetter)),
    (UnblockedThreat, "12121", Some(3), 1, "12122", Ok(Theory)),
    (PlayedUnderThreat, "6461546637634335545564", Some(2), 3, "6461546637634335545562", Err(NotBetter)),
    (AllowedDoubleThreat, "445", Some(5), 3, "441", Ok(Theory)),
    (Theory, "4444", Some(1), 4, "4474", Err(NotBetter)),
    (ForcingSequence, "44445333357622176346217", Some(2), 6, "44445333357622176346212", Ok(EvenThreat)),
    (StackedThreats, "443555544242", Some(1), 5, "443555544241", Ok(WinningLine)),
    (WinningLine, "443555544241", Some(1), 5, "443555544242", Ok(StackedThreats)),
    (Attack, "44444345555366766", Some(7), 5, "44444345555366761", Ok(EvenThreat)),
    (LateBlock, "3433434334142455121116", Some(1), 6, "3433434334142455121112", Err(NotBetter)),
    (LateBlock, "6461546637634335545564", Some(4), 3, "6461546637634335545561", Err(NotBetter)),
    (SpoiledThreat, "6461546637634335545564", Some(7), 3, "6461546637634335545561", Err(NotBetter)),
    (ForbiddenColumn, "454455455433213243521222111677331", Some(7), 6, "454455455433213243521222111677337", Err(NotBetter)),
    (Undercut, "44443555524533237", Some(7), 3, "44443555524533231", Err(NotBetter)),
    (OddThreat, "5454454335445561223373", Some(3), 2, "5454454335445561223371", Err(NotBetter)),
    (EvenThreat, "45444413455", Some(5), 6, "45444413451", Err(NotBetter)),
    (Zugzwang, "44455454556235341117111777333", Some(3), 7, "44455454556235341117111777332", Err(NotBetter)),
    (SpareMoves, "3544445553333745", Some(4), 2, "3544445553333741", Ok(EvenThreat)),
    (Combination, "5455543445445377777", Some(2), 3, "5455543445445377773", Ok(StackedThreats)),
    (LastingThreat, "4544456456435552123222277117", Some(1), 7, "4544456456435552123222277116", Ok(SpareMoves)),
    (CounterThreat, "545444554553421", Some(7), 2, "545444554553422", Ok(EvenThreat)),
    (Win, "121212", None, 1, "121211", Ok(Theory)),
    (Block, "12121", None, 1, "12122", Ok(Theory)),
    (DoubleThreat, "4455", None, 3, "4453", Ok(Theory)),
    (Defence, "3433434334142455121116", None, 6, "3433434334142455121111", Ok(Danger)),
    (EarlyBlock, "333345442145655544", None, 3, "333345442145655541", Ok(CounterThreat)),
];

fn coach() -> Coach {
    Coach::new(Solver::new())
}

/// Asks about a mistake, or about the `good` move if there is none. Columns are counted from 1.
fn ask(
    size: Size,
    moves: &str,
    played: Option<usize>,
    good: usize,
    limits: &Limits,
) -> Result<Explanation, Unexplained> {
    let position = Position::from_moves(size, moves).unwrap();
    let (color, good) = (Color::ALL[moves.len() % 2], Column::new(good - 1));
    match played {
        Some(played) => {
            coach().explain_mistake(&position, color, Column::new(played - 1), good, limits)
        }
        None => coach().explain_move(&position, color, good, limits),
    }
}

fn kind(
    moves: &str,
    played: Option<usize>,
    good: usize,
    limits: &Limits,
) -> Result<Kind, Unexplained> {
    ask(Size::STANDARD, moves, played, good, limits).map(|why| why.kind())
}

#[test]
fn each_kind_holds_in_its_position_and_not_in_a_near_miss() {
    for &(expected, moves, played, good, near_miss, there) in CASES {
        let found = [moves, near_miss].map(|moves| kind(moves, played, good, &Limits::none()));
        assert_eq!(found, [Ok(expected), there], "{moves}");
    }
    assert!(
        Kind::MISTAKES
            .iter()
            .chain(Kind::THEMES)
            .all(|kind| CASES.iter().any(|case| case.0 == *kind))
    );
}

#[test]
fn a_late_block_shows_the_deciding_cell_and_its_line() {
    let why = ask(Size::STANDARD, MOVE_23, Some(4), 3, &Limits::none()).unwrap();
    assert!(why.text().to_string().starts_with("Red had to block in column 3: now Yellow takes that cell and threatens to complete the row from column 2 to column 5 at column 2 row 5."));
    let color = Color::Yellow;
    let marks = [
        Mark::Cell { cell: Cell::at(1, 4), color },
        Mark::Line { from: Cell::at(1, 4), to: Cell::at(4, 4), color },
        Mark::Move { number: 1, cell: Cell::at(3, 5), color: Color::Red },
        Mark::Move { number: 2, cell: Cell::at(2, 4), color },
    ];
    assert_eq!(why.marks(), marks);
    assert_eq!(MOVE_23.len() + why.line().len(), 38);
}

#[test]
fn theory_ends_with_the_eighth_disc() {
    let (solver, limits) = (Solver::new(), Limits::none());
    let seven = Position::from_moves(Size::STANDARD, "5455444").unwrap();
    let best = solver.best_move(&seven, &limits).unwrap().column().number();
    assert_eq!(kind("5455444", None, best, &limits), Ok(Theory));
    assert_eq!(kind("54554445", Some(5), 2, &limits), Ok(LateBlock));
}

#[test]
fn sentences_say_the_length_of_the_line() {
    let why = ask("9x6c5".parse().unwrap(), "12121212", None, 1, &Limits::none()).unwrap();
    assert_eq!(
        [why.text(), why.idea()].map(ToString::to_string),
        ["Column 1 makes five.", "You can make five now."]
    );
}

#[test]
fn limits_never_change_the_reason() {
    let within = |nodes| kind(MOVE_23, Some(4), 3, &Limits::none().with_nodes(nodes));
    let mut answers: Vec<_> = (0..10).map(|power| within(4u64.pow(power))).collect();
    answers.dedup();
    assert_eq!(answers, [Err(OutOfLimits), Ok(LateBlock)]);

    let stop = StopToken::new();
    stop.stop();
    let stopped = Limits::none().with_stop(stop);
    assert_eq!(kind(MOVE_23, Some(4), 3, &stopped), Err(OutOfLimits));
    assert_eq!(kind("445", Some(5), 3, &stopped), Ok(AllowedDoubleThreat));
}

#[test]
fn a_wrong_question_is_refused() {
    let limits = Limits::none();
    assert_eq!(kind(MOVE_23, Some(3), 4, &limits), Err(NotBetter));
    assert_eq!(kind(MOVE_23, None, 4, &limits), Err(NotBetter));
    assert_eq!(kind(MOVE_23, Some(6), 3, &limits), Err(Illegal(Column::new(5))));
    assert_eq!(kind(MOVE_23, None, 8, &limits), Err(Illegal(Column::new(7))));
}

fn text(moves: &str, played: Option<usize>, good: usize) -> String {
    ask(Size::STANDARD, moves, played, good, &Limits::none()).unwrap().text().to_string()
}

#[test]
fn a_block_is_forced_only_if_no_other_move_does_as_well() {
    let two_win = text("2132454555442554214711226666", Some(1), 6);
    assert!(
        !two_win.contains("had to") && two_win.ends_with("also there in column 7."),
        "{two_win}"
    );
}

#[test]
fn the_opening_names_every_right_column_and_its_tactics() {
    assert!(text("1", Some(1), 4).ends_with("Columns 2, 3, 4 and 6 keep the win."));
    assert_eq!(kind("445", None, 3, &Limits::none()), Ok(Defence));
}

#[test]
fn a_lost_position_is_told_its_danger() {
    assert_eq!(
        text("44556", None, 3),
        "Red threatens to win in columns 3 and 7, and Yellow can block only one."
    );
}

#[test]
fn a_large_board_gets_a_proved_tactic_or_else_an_estimate_that_says_so() {
    let (size, limits) = ("9x8".parse().unwrap(), Limits::none().with_nodes(100_000));
    assert_eq!(ask(size, "556", None, 7, &limits).map(|why| why.kind()), Ok(Defence));
    assert_eq!(ask(size, "55", Some(1), 5, &limits), Err(OutOfLimits));
    let (position, [played, good]) =
        (Position::from_moves(size, "55").unwrap(), [0, 4].map(Column::new));
    let why = coach().explain_estimate(&position, Color::Red, Some(played), good, &limits).unwrap();
    assert!(
        why.kind() == Estimate
            && why.claims().is_empty()
            && why.text().to_string().contains("estimate")
    );
}
