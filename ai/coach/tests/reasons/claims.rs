//! Every claim about random positions is checked again by brute force.

use std::collections::BTreeSet;

use connect4_coach::{Claim, Explanation, Kind, Mark, Unexplained};
use connect4_strategies::{Cell, Color, Column, Limits, Position, Size};
use fastrand::Rng;
use itertools::iproduct;

use crate::{
    coach,
    grid::{Grid, Side},
};

/// Positions with `empty` cells left, from games in which only the last move may lose at once.
fn positions(size: &str, empty: usize, count: usize) -> Vec<(Position, Grid)> {
    let (size, mut rng): (Size, _) = (size.parse().unwrap(), Rng::with_seed(7));
    let mut game = move || {
        (empty..size.area()).try_fold(
            (Position::new(size), Grid::new(size)),
            |(position, grid), _| {
                let is_careless =
                    position.move_count() + empty + 1 == size.area() && rng.u8(..8) == 0;
                let cells = if is_careless {
                    position.playable_cells()
                } else {
                    position.non_losing_moves()
                };
                let column = rng.choice(cells)?.column();
                Some((position.after(column).ok()?, grid.play(column)))
            },
        )
    };
    std::iter::repeat_with(&mut game).flatten().take(count).collect()
}

fn move_value(grid: &Grid, column: Column) -> i8 {
    if grid.wins(column) { 1 } else { -grid.play(column).value(None) }
}

fn marked_cells(why: &Explanation) -> Vec<(Side, Cell)> {
    let cell = |mark: &Mark| match *mark {
        Mark::Cell { cell, color } => Some((Side::from(color == Color::Yellow), cell)),
        _ => None,
    };
    why.marks().iter().filter_map(cell).collect()
}

/// Checks that the line is legal and ends the game, and that the numbered moves are its own.
/// Returns the grid before each move.
fn replay(grid: &Grid, why: &Explanation) -> Vec<Grid> {
    let mut grids = vec![grid.clone()];
    for (index, &column) in why.line().iter().enumerate() {
        let now = &grids[index];
        assert!(now.moves().contains(&column));
        assert_eq!(
            now.wins(column) || now.play(column).moves().is_empty(),
            index + 1 == why.line().len()
        );
        grids.push(now.play(column));
    }
    for mark in why.marks() {
        if let Mark::Move { number, cell, color } = *mark {
            assert_eq!(cell, grids[number - 1].landing(why.line()[number - 1]));
            assert_eq!(color, Color::ALL[usize::from(grids[number - 1].mover)]);
        }
    }
    grids.pop();
    grids
}

/// Checks the claim about the `good` move, and about the `played` one if there is a mistake.
fn check(grid: &Grid, why: &Explanation, good: Column, played: Option<Column>) {
    let (grids, line, kind) = (replay(grid, why), why.line(), why.kind());
    let (first, end) = (line[0], &grids[grids.len() - 1]);
    let is_allowed = Some(first) == played && kind != Kind::SpoiledThreat;
    let quiet_moves = if kind == Kind::Attack { 2 } else { 0 };
    let cells = marked_cells(why);
    assert!(!why.idea().to_string().contains(|c: char| c.is_ascii_digit()));
    match kind {
        Kind::Theory => unreachable!("more than eight discs have been played"),
        Kind::Win | Kind::MissedWin => assert!(grid.wins(first)),
        Kind::Danger => {
            assert!(grid.value(None) == -1 && end.mover != grid.mover && end.can_win());
            assert!(
                cells.iter().any(|&(side, cell)| grids.iter().any(|it| it.completes(side, cell)))
            );
        }
        Kind::WinningLine => {
            let (owner, threat) = cells[0];
            assert!(
                end.mover == owner
                    && end.can_win()
                    && grids.iter().any(|it| it.completes(owner, threat))
            );
            assert_eq!(move_value(grid, first), if is_allowed { -1 } else { 1 });
        }
        Kind::Block => assert!(grid.pass().wins(good)),
        Kind::UnblockedThreat | Kind::PlayedUnderThreat => {
            assert!(grid.play(first).can_win() && !grid.play(good).can_win())
        }
        Kind::Defence => assert!(grid.pass().attacks(0) && !grid.play(good).attacks(0)),
        Kind::EarlyBlock => {
            let others = grid.moves().into_iter().filter(|&other| other != good);
            assert!(others.clone().all(|other| move_value(grid, other) == -1));
            assert!(others.into_iter().any(|other| grid.play(other).value(Some(cells[0])) < 1));
        }
        Kind::AllowedDoubleThreat
        | Kind::DoubleThreat
        | Kind::StackedThreats
        | Kind::ForcingSequence
        | Kind::Attack
        | Kind::LateBlock
            if !why.claims().contains(&Claim::Needed(first, cells[0].1)) =>
        {
            if is_allowed {
                assert!(grid.play(first).attacks_with(line[1], quiet_moves));
                // These two are limited in length, so the better move may allow a longer one.
                let is_short = matches!(kind, Kind::AllowedDoubleThreat | Kind::Attack);
                assert!(is_short || !grid.play(good).attacks(0));
                assert!(kind != Kind::LateBlock || grid.pass().attacks_with(line[1], 0));
            } else {
                assert!(first == good && grid.attacks_with(good, quiet_moves));
                assert!(played.is_none_or(|played| !grid.attacks_with(played, 0)));
            }
            assert!(
                cells.iter().all(|&(side, cell)| side == end.mover && end.completes(side, cell))
            );
        }
        _ => {
            let (owner, threat) = cells[0];
            assert_eq!(owner != grid.mover, is_allowed);
            let (shown, other) = if is_allowed { (first, Some(good)) } else { (good, played) };
            let sign = if is_allowed { 1 } else { -1 };
            let result = |column, void| sign * grid.play(column).value(void);
            assert!(result(shown, Some((owner, threat))) < result(shown, None), "it is not needed");
            assert!(
                other.is_none_or(|other| sign * -move_value(grid, other) < result(shown, None))
            );
            assert!(grids.iter().any(|grid| grid.completes(owner, threat)));
            if matches!(
                kind,
                Kind::OddThreat | Kind::EvenThreat | Kind::Zugzwang | Kind::SpareMoves
            ) {
                let stuck = &grids[grids.len() - 2];
                assert!(!stuck.pass().can_win());
                assert!(stuck.moves().into_iter().all(|column| stuck.play(column).can_win()));
                assert_eq!((end.mover, end.landing(line[line.len() - 1])), (owner, threat));
            }
            match kind {
                Kind::OddThreat => assert_eq!((owner, threat.row().number() % 2), (0, 1)),
                Kind::EvenThreat => assert_eq!((owner, threat.row().number() % 2), (1, 0)),
                Kind::SpareMoves => assert!(grid.completes(owner, threat)),
                Kind::SpoiledThreat => assert_eq!(grid.play(first).landing(first), threat),
                Kind::Undercut => {
                    let (side, higher) = cells[1];
                    assert!(side != owner && grids[1].completes(side, higher));
                    assert!(higher.column() == threat.column() && higher.row() > threat.row());
                }
                Kind::ForbiddenColumn | Kind::LateBlock => {
                    let mut wins = grids[1].moves();
                    wins.retain(|&reply| move_value(&grids[1], reply) == 1);
                    assert_eq!(wins, [if kind == Kind::LateBlock { good } else { first }]);
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_brute_force_confirms_every_claim() {
    let (coach, limits, mut seen) = (coach(), Limits::none(), BTreeSet::new());
    let boards =
        [("7x6", 12, 150), ("6x4", 11, 100), ("5x5", 11, 40), ("5x4c3", 10, 20), ("7x6c5", 9, 30)];
    for (position, grid) in
        boards.into_iter().flat_map(|(size, empty, count)| positions(size, empty, count))
    {
        let color = Color::ALL[position.move_count() % 2];
        let values: Vec<_> =
            grid.moves().into_iter().map(|column| (column, move_value(&grid, column))).collect();
        let mistakes = iproduct!(&values, &values).map(|(&(good, high), &(played, low))| {
            (
                good,
                Some(played),
                high > low,
                coach.explain_mistake(&position, color, played, good, &limits),
            )
        });
        let moves = values.iter().map(|&(good, value)| {
            let is_best = values.iter().all(|&(_, other)| other <= value);
            (good, None, is_best, coach.explain_move(&position, color, good, &limits))
        });
        for (good, played, is_better, answer) in mistakes.chain(moves) {
            println!("{grid:?}, {good} against {played:?}: {answer:?}");
            match answer {
                Ok(why) => {
                    check(&grid, &why, good, played);
                    let kinds = if played.is_some() { Kind::MISTAKES } else { Kind::THEMES };
                    assert!(
                        kinds.contains(&why.kind())
                            || matches!(why.kind(), Kind::Danger | Kind::WinningLine)
                    );
                    seen.insert(why.kind());
                }
                Err(Unexplained::NotBetter) => assert!(!is_better),
                Err(other) => assert_eq!(other, Unexplained::NoneFound),
            }
        }
    }
    let kinds = Kind::MISTAKES.iter().chain(Kind::THEMES);
    let unseen: BTreeSet<_> = kinds.filter(|kind| !seen.contains(kind)).collect();
    assert_eq!(unseen, BTreeSet::from([&Kind::Theory]));
}
