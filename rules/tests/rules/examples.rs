//! Worked examples, published counts, and faults that other programs have shipped.

use std::collections::HashSet;

use connect4_rules::{
    Board, Cell, Cells, Color, Column, Direction, Game, GameSetupError, Outcome, Position, Size,
    has_won, longest_alignment, winning_lines,
};
use itertools::Itertools;

use crate::games::standard;

/// Yellow starts this game, and red is to move.
const YELLOW_STARTS: &str = "215263333464474744667";

/// A staircase of yellow discs over `columns`, with a red disc on each step.
fn staircase(columns: [usize; 4]) -> Board {
    let mut board = Board::default();
    for (steps, column) in columns.into_iter().map(Column::new).enumerate() {
        for color in vec![Color::Yellow; steps].into_iter().chain([Color::Red]) {
            board.drop_disc(column, color).unwrap();
        }
    }
    board
}

#[test]
fn a_win_is_found_in_its_own_direction_only() {
    let boards = [
        (staircase([6, 5, 4, 3]), Direction::LeftDiagonal),
        (staircase([0, 1, 2, 3]), Direction::RightDiagonal),
        (*standard("1122334").board(), Direction::Horizontal),
        (*standard("1212121").board(), Direction::Vertical),
    ];
    for (board, direction) in boards {
        assert!(winning_lines(&board, Color::Red).map(|line| line.direction()).eq([direction]));
        assert!(has_won(&board, Color::Red) && !has_won(&board, Color::Yellow));
    }
    let uneven = GameSetupError::Counts { red: 4, yellow: 6 };
    assert_eq!(Game::from_board(boards[0].0, Color::Red), Err(uneven));
}

#[test]
fn alignments_and_the_only_win_of_a_game_that_yellow_starts() {
    let mut game = Game::with_starter(Size::STANDARD, Color::Yellow);
    game.play_moves(YELLOW_STARTS).unwrap();
    assert_eq!(game.to_grid(), "3r3/3y3/2yy1r1/2ry1yy/1ryr1yr/ryrryyr r");
    assert!(game.legal_moves().map(Column::number).eq([1, 2, 3, 5, 6, 7]));

    assert_eq!(game.play(Column::new(4)), Ok(Cell::at(4, 1)));
    let alignment = |column, row| longest_alignment(game.board(), Cell::at(column, row));
    assert_eq!([alignment(0, 0), alignment(6, 0), alignment(5, 1)], [3, 2, 3]);
    assert_eq!([alignment(0, 1), alignment(7, 0)], [0, 0]);
    let position = game.position().unwrap();
    let wins = position.legal_moves().filter(|&column| position.is_winning_move(column));
    assert_eq!(wins.map(Column::number).collect_vec(), [5]);
}

#[test]
fn the_starter_alternates_from_game_to_game() {
    let second = standard("44533").rematch();
    assert_eq!(second, Game::with_starter(Size::STANDARD, Color::Yellow));
    assert_eq!(second.rematch(), Game::default());
}

#[test]
fn bitboards_and_keys() {
    for (moves, mover, mask, key) in [
        ("45", 2097152, 270532608, 272629760),
        ("435353344644", 832700416, 35230302208, 36063002624),
        ("4353533446444", 34397601792, 35297411072, 69695012864),
    ] {
        let position = Position::from_moves(Size::STANDARD, moves).unwrap();
        assert_eq!((position.mover_discs().bits(), position.occupied().bits()), (mover, mask));
        assert_eq!(position.key(), key);
    }
    assert_eq!(Cells::column(Size::STANDARD, Column::new(2)).bits(), 0b111111 << 14);
}

#[test]
fn wins_that_other_programs_have_missed() {
    for (moves, winner, cells) in [
        ("211131416572345677654327654322345677654321", Color::Yellow, 4),
        ("7172737", Color::Red, 4),
        ("76655454414", Color::Red, 4),
        ("112244553", Color::Red, 5),
    ] {
        let game = standard(moves);
        assert_eq!(game.outcome(), Some(Outcome::Win(winner)), "{moves}");
        assert!(game.winning_cells().len() >= cells, "{moves}");
    }
}

/// For each number of discs, the distinct positions and how many of those are finished.
fn counts(size: Size) -> impl Iterator<Item = (usize, usize)> {
    let mut open = HashSet::from([Position::new(size)]);
    (0..size.area()).map(move |_| {
        let (mut next, mut won) = (HashSet::new(), HashSet::new());
        for position in &open {
            for cell in position.playable_cells() {
                match position.after(cell.column()) {
                    Ok(after) => next.insert(after),
                    Err(_) => {
                        won.insert((position.mover_discs().with(cell), position.opponent_discs()))
                    }
                };
            }
        }
        open = next;
        (open.len() + won.len(), won.len())
    })
}

/// The counts are from Markus Böck, arXiv 2507.05267.
/// The number of ways to play so many more moves. A game that is won goes no further.
fn perft(game: &mut Game, depth: usize) -> u64 {
    if depth == 0 {
        return 1;
    }
    let columns = game.legal_moves().collect_vec();
    let count = |column| {
        game.play(column).unwrap();
        let count = perft(game, depth - 1);
        game.undo();
        count
    };
    columns.into_iter().map(count).sum()
}

#[test]
fn perft_counts_every_move_order() {
    let counts = (1..=8).map(|depth| perft(&mut Game::default(), depth)).collect_vec();
    assert_eq!(counts, [7, 49, 343, 2401, 16_807, 117_649, 823_536, 5_673_234]);
}

#[test]
fn positions_are_as_many_as_published() {
    let (totals, finished): (Vec<_>, Vec<_>) = counts(Size::STANDARD).take(8).unzip();
    assert_eq!(totals, [7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
    assert_eq!(finished, [0, 0, 0, 0, 0, 0, 728, 1892]);
    assert_eq!(total("4x4"), 161_029);
}

#[test]
#[ignore = "takes half a minute"]
fn positions_are_as_many_as_published_in_their_millions() {
    let deeper = counts(Size::STANDARD).skip(8).take(2).collect_vec();
    assert_eq!(deeper, [(558_186, 19_412), (1_662_623, 44_225)]);
    assert_eq!([total("5x4"), total("4x5")], [3_945_711, 1_706_255]);
}

fn total(size: &str) -> usize {
    1 + counts(size.parse().unwrap()).map(|(total, _)| total).sum::<usize>()
}
