//! The bitboard rules against the naive ones, over random sizes and lengths of line.

use connect4_rules::{
    Board, Cell, Cells, Color, Column, Direction, Game, Line, MoveError, Outcome, PlayError,
    has_won, longest_alignment, winning_lines,
};
use itertools::{Itertools, iproduct};

use crate::{
    games::{AnyLength, check},
    naive::Naive,
};

fn listed(cells: Cells) -> Vec<Cell> {
    cells.iter().collect()
}

#[test]
fn lines_are_found_on_any_heap_of_discs() {
    fn property(AnyLength(game): AnyLength, drops: Vec<(u8, bool)>) {
        let mut board = Board::new(game.size());
        for (column, red) in drops {
            let column = Column::new(usize::from(column) % game.size().width());
            // A full column refuses the disc, which is as good.
            let _ = board.drop_disc(column, if red { Color::Red } else { Color::Yellow });
        }
        let naive = Naive::of(&board);
        for cell in naive.cells() {
            let runs = Direction::ALL.map(|way| naive.get(cell).map(|c| naive.run(cell, c, way)));
            let lines = Direction::ALL.map(|way| Line::through(&board, cell, way));
            assert_eq!(lines.map(|line| line.map(|line| line.length())), runs);
            assert!(lines.iter().flatten().all(|line| line.cells().contains(&cell)));
            assert_eq!(
                longest_alignment(&board, cell),
                runs.into_iter().flatten().max().unwrap_or(0)
            );
        }
        for (color, way) in iproduct!(Color::ALL, Direction::ALL) {
            let wins = naive
                .discs(color)
                .into_iter()
                .any(|cell| naive.run(cell, color, way) >= naive.connect);
            let found = winning_lines(&board, color).find(|line| line.direction() == way);
            assert_eq!(
                found.map(|line| (line.color(), line.direction())),
                wins.then_some((color, way))
            );
            let cells = winning_lines(&board, color).flat_map(Line::cells).sorted().dedup();
            assert_eq!(cells.collect_vec(), naive.winning_cells(color));
            assert_eq!(has_won(&board, color), !naive.winning_cells(color).is_empty());
        }
    }
    check(400, property as fn(_, _));
}

#[test]
fn a_game_follows_the_rules_and_undoes_each_move() {
    fn property(AnyLength(whole): AnyLength) {
        let mut game = Game::with_starter(whole.size(), whole.starter());
        let (mut naive, mut earlier) = (Naive::of(game.board()), Vec::new());
        for &column in whole.moves() {
            let (mover, cell) = (game.to_move(), naive.landing(column.index()).unwrap());
            assert!(game.legal_moves().eq(naive.playable().into_iter().map(Cell::column)));
            earlier.push(game.clone());
            assert_eq!(game.play(column), Ok(cell));
            naive = naive.after(cell, mover);
            let full = naive.playable().is_empty().then_some(Outcome::Draw);
            let won = naive.makes_line(cell, mover).then_some(Outcome::Win(mover));
            assert_eq!(game.outcome(), won.or(full));
            assert_eq!((game.last_move(), game.to_move()), (Some(cell), mover.opponent()));
        }
        assert_eq!(listed(game.winning_cells()), naive.winning_cells(game.to_move().opponent()));
        let set_up = Game::from_board(*game.board(), game.to_move()).unwrap();
        assert_eq!((set_up.outcome(), set_up.starter()), (game.outcome(), whole.starter()));
        for column in (0..=whole.size().width()).map(Column::new) {
            let mut next = game.clone();
            let legal = !game.is_over() && naive.landing(column.index()).is_some();
            let played = next.play(column);
            assert_eq!(
                (game.can_play(column), played.is_ok(), next != game),
                (legal, legal, legal)
            );
            assert_eq!(played == Err(MoveError::GameOver), game.is_over());
        }
        for (before, &column) in earlier.iter().zip(whole.moves()).rev() {
            assert_eq!((game.undo(), &game), (Some(column), before));
        }
        assert_eq!(game.undo(), None);
    }
    check(500, property as fn(_));
}

#[test]
fn a_position_answers_as_the_naive_rules_do() {
    fn property(AnyLength(mut game): AnyLength) {
        if game.is_over() {
            game.undo();
        }
        let (position, naive) = (game.position().unwrap(), Naive::of(game.board()));
        let (mover, other) = (game.to_move(), game.to_move().opponent());
        assert_eq!(position.to_board(mover), *game.board());
        assert_eq!(position.move_count(), game.moves().len());
        assert_eq!(listed(position.mover_discs()), naive.discs(mover));
        assert_eq!(listed(position.opponent_discs()), naive.discs(other));
        assert_eq!(listed(position.playable_cells()), naive.playable());
        assert_eq!(listed(position.mover_threats()), naive.threats(mover));
        assert_eq!(listed(position.opponent_threats()), naive.threats(other));
        assert_eq!(position.can_win_next(), naive.can_win(mover));
        let safe = naive.playable().into_iter().filter(|&c| !naive.after(c, mover).can_win(other));
        assert_eq!(listed(position.non_losing_moves()), safe.collect_vec());

        for column in (0..=game.size().width()).map(Column::new) {
            let landing = naive.landing(column.index());
            let wins = landing.is_some_and(|cell| naive.makes_line(cell, mover));
            assert_eq!(position.can_play(column), landing.is_some());
            assert_eq!(position.is_winning_move(column), wins);
            let threats = landing.map(|cell| naive.after(cell, mover).threats(mover).len());
            assert_eq!(position.move_score(column), threats);
            match (position.after(column), landing) {
                (Ok(next), Some(cell)) if !wins => {
                    assert_eq!(
                        Naive::of(&next.to_board(other)).stacks,
                        naive.after(cell, mover).stacks
                    );
                    let mut by_cell = position;
                    assert_eq!((by_cell.play_cell(cell), by_cell), (Ok(()), next));
                }
                (Err(PlayError::Wins(_)), Some(_)) if wins => {}
                (Err(PlayError::Drop(_)), None) => {}
                unexpected => panic!("column {column} gave {unexpected:?}"),
            }
        }

        let mirror = Naive { stacks: naive.stacks.iter().rev().cloned().collect(), ..naive };
        assert_eq!(Naive::of(&position.mirrored().to_board(mover)).stacks, mirror.stacks);
        assert_eq!(position.key() == position.mirrored().key(), naive.stacks == mirror.stacks);
    }
    check(1200, property as fn(_));
}
