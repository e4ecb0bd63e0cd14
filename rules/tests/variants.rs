//! PopOut and the cylinder.

use connect4_rules::{Cell, Color, Column, Game, Move, MoveError, Outcome, Rules, Size};
use fastrand::Rng;
use itertools::iproduct;
use quickcheck::{Gen, QuickCheck};

const POP_FIRST: Move = Move::Pop(Column::new(0));

fn grid(text: &str) -> Game {
    Game::from_grid(text, None).unwrap()
}

fn moves(text: &str) -> Game {
    Game::from_moves(Size::STANDARD, text).unwrap()
}

fn check(property: fn(u64) -> bool) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(300).quickcheck(property);
}

/// Each state of a random game.
fn random_states(rules: Rules, seed: u64) -> Vec<Game> {
    let mut rng = Rng::with_seed(seed);
    let size = rng.choice(["4x4", "7x6", "5x4c3", "4x6c5", "16x4"]).unwrap().parse().unwrap();
    let first = Game::empty(rules, size).begun_by(Color::ALL[rng.usize(..2)]);
    let next = |game: &Game| game.after(rng.choice(Vec::from_iter(game.options()))?).ok();
    std::iter::successors(Some(first), next).collect()
}

#[test]
fn a_pop_lets_its_column_fall_and_takes_only_ones_own_disc() {
    assert_eq!(moves("popout:4 4 p4").to_grid(), "7/7/7/7/7/3y3 y");
    let game = moves("popout:1");
    assert_eq!(game.after(POP_FIRST), Err(MoveError::NoOwnDisc(Column::new(0))));
    assert_eq!(game.after(Move::Draw), Err(MoveError::NotFull));
    assert_eq!(moves("12").after(POP_FIRST), Err(MoveError::NotPopOut));
    assert_eq!(moves("cylinder:12").after(POP_FIRST), Err(MoveError::NotPopOut));
}

#[test]
fn a_pop_that_completes_both_lines_wins_and_one_that_completes_only_the_other_loses() {
    let both = grid("popout:4/r3/yrrr/ryyy r").after(POP_FIRST).unwrap();
    assert_eq!((both.outcome(), both.winning_cells().len()), (Some(Outcome::Win(Color::Red)), 4));
    let other = grid("popout:4/4/yrr1/ryyy r").after(POP_FIRST).unwrap();
    assert_eq!(other.outcome(), Some(Outcome::Win(Color::Yellow)));
}

#[test]
fn on_a_full_board_the_player_pops_or_takes_the_draw() {
    let full = grid("popout:ryry/ryry/yryr/yryr r");
    assert_eq!(Vec::from_iter(full.options().map(|it| it.to_string())), ["p2", "p4", "draw"]);
    assert_eq!(full.after(Move::Draw).unwrap().outcome(), Some(Outcome::Draw));
}

#[test]
fn the_third_occurrence_of_a_position_is_a_draw() {
    assert_eq!(moves("popout:1 2 p1 p2 1 2 p1").outcome(), None);
    assert_eq!(moves("popout:1 2 p1 p2 1 2 p1 p2").outcome(), Some(Outcome::Draw));
    // A game that has lost its moves still knows its positions.
    let cut = moves("popout:1 2 p1 p2 1 2 p1").without_moves();
    assert_eq!(cut.after(Move::Pop(Column::new(1))).unwrap().outcome(), Some(Outcome::Draw));
}

#[test]
fn a_game_reads_back_from_its_text_and_its_numbers_and_is_undone_move_by_move() {
    check(|seed| {
        let states = random_states([Rules::PopOut, Rules::Cylinder][seed as usize % 2], seed);
        let (last, size) = (states.last().unwrap(), states[0].size());
        let numbers = Vec::from_iter(last.history().map(|it| it.index(size)));
        let numbered = Game::from_zero_based_moves(size, &format!("{}:{numbers:?}", last.rules()));
        states.iter().enumerate().all(|(ply, state)| last.rewound(ply) == *state)
            && Game::from_moves(size, &last.to_string()).as_ref() == Ok(last)
            && numbered.unwrap().begun_by(last.starter()) == *last
            && last.mirrored().mirrored() == *last
    });
}

#[test]
fn a_line_on_the_cylinder_is_one_on_any_turn_of_the_board() {
    check(|seed| {
        random_states(Rules::Cylinder, seed).iter().all(|game| {
            let (size, mover) = (game.size(), game.to_move().opponent());
            let directions = [(1, 0), (0, 1), (1, 1), (1, -1)];
            let has_line =
                iproduct!(0..size.width(), 0..size.height(), directions).any(|(x, y, (dx, dy))| {
                    let cell = |step: usize| {
                        Cell::at(
                            (x + step * dx) % size.width(),
                            y.wrapping_add_signed(dy * step as isize),
                        )
                    };
                    let cells =
                        std::collections::HashSet::<_>::from_iter((0..size.connect()).map(cell));
                    cells.len() == size.connect()
                        && cells.iter().all(|&it| game.board().get(it) == Some(mover))
                });
            has_line == (game.outcome() == Some(Outcome::Win(mover)))
        })
    });
}

#[test]
fn a_list_with_pops_has_one_move_in_each_word() {
    assert_eq!(moves("popout:44p4"), moves("popout:[4, 4, P4]"));
    let error = Game::from_moves(Size::STANDARD, "popout:44 p4").unwrap_err();
    assert_eq!(error.to_string(), "move 1 is not one column, a pop such as p4, or `draw`");
}
