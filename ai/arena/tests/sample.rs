//! Listing and sampling positions.

use std::{collections::HashSet, iter, task::Poll};

use connect4_arena::{AllPositions, RandomPositions};
use connect4_rules::Board;
use connect4_strategies::{Choice, Column, Game, Limits, Position, Size, Strategy, StrategyError};
use itertools::Itertools;

fn boards(games: impl Iterator<Item = Game>) -> Vec<Board> {
    games.map(|game| *game.board()).collect()
}

/// The counts are those of Böck 2025, arXiv 2507.05267.
#[test]
fn the_standard_board_has_the_published_counts() {
    let totals = [1, 7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275, 558_186];
    let finished = [0, 0, 0, 0, 0, 0, 0, 728, 1892, 19_412];
    for (ply, expected) in totals.into_iter().zip(finished).enumerate() {
        let count = |(all, over), game: Game| (all + 1, over + u32::from(game.is_over()));
        assert_eq!(AllPositions::new(Size::STANDARD, ply).fold((0, 0), count), expected);
    }
}

#[test]
fn every_ply_of_4x4_is_what_a_breadth_first_search_finds() {
    assert_eq!(count_against_breadth_first_search("4x4"), 161_029);
    assert!(count_against_breadth_first_search("4x4c3") < 161_029);
}

fn count_against_breadth_first_search(size: &str) -> usize {
    let size: Size = size.parse().unwrap();
    let (mut level, mut total) = (vec![Game::new(size)], 0);
    for ply in 0..=size.area() + 1 {
        let listed = boards(AllPositions::new(size, ply));
        assert_eq!(listed.len(), level.len(), "ply {ply}");
        total += listed.len();
        let listed: HashSet<Board> = listed.into_iter().collect();
        assert!(level.iter().all(|game| listed.contains(game.board())), "ply {ply}");

        let children =
            level.iter().cartesian_product(size.columns()).filter_map(|(game, column)| {
                let mut child = game.clone();
                child.play(column).is_ok().then_some(child)
            });
        level = children.unique_by(|game| *game.board()).collect();
    }
    total
}

#[test]
fn the_list_is_sorted_and_narrows_to_unfinished_games_and_one_mirror_image() {
    let all = || AllPositions::new(Size::new(5, 4).unwrap(), 7);
    assert!(all().map(|game| game.to_string()).is_sorted());
    assert!(all().unfinished().eq(all().filter(|game| !game.is_over())));

    let half = boards(all().up_to_mirror());
    let pairs = half.iter().flat_map(|&board| [board, board.mirrored()].into_iter().dedup());
    let both = pairs.collect_vec();
    assert!(both.iter().all_unique());
    assert_eq!(both.len(), all().count());
}

#[test]
fn no_full_board_is_unfinished() {
    assert_eq!(AllPositions::new(Size::STANDARD, 42).unfinished().next(), None);
    assert_eq!(RandomPositions::new(Size::STANDARD, 42..=50, 0).next(), None);
}

#[test]
fn a_sample_is_seeded_distinct_and_covers_its_plies() {
    for (size, plies) in [("7x6", 2..=41), ("10x11", 80..=85)] {
        let size: Size = size.parse().unwrap();
        let sample = |seed| RandomPositions::new(size, plies.clone(), seed).take(800);
        assert!(sample(1).eq(sample(1)) && sample(1).ne(sample(2)));
        assert!(sample(1).all(|game| !game.is_over()));
        assert_eq!(boards(sample(1)).iter().unique().count(), 800);
        assert!(sample(1).map(|game| game.moves().len()).sorted().dedup().eq(plies));
    }
}

#[test]
fn a_sample_ends_with_the_positions_unless_it_may_repeat() {
    let sample = || RandomPositions::new(Size::STANDARD, 2..=2, 3);
    assert_eq!(sample().count(), 49);
    assert_eq!(sample().up_to_mirror().count(), 25);
    assert_eq!(sample().allow_repeats().take(500).count(), 500);
}

#[test]
fn nontrivial_positions_leave_a_real_choice() {
    let has_choice = |game: &Game| {
        let Some(position) = game.position() else { return false };
        let is_safe = |&column: &Column| position.after(column).is_ok_and(|p| !p.can_win_next());
        !position.can_win_next() && position.legal_moves().filter(is_safe).count() >= 2
    };
    for ply in [9, 14, 15] {
        let all = || AllPositions::new(Size::new(4, 4).unwrap(), ply);
        assert!(all().nontrivial().eq(all().filter(has_choice)), "ply {ply}");
    }
    let sample = || RandomPositions::new(Size::STANDARD, 20..=36, 1);
    assert_eq!(sample().nontrivial().take(200).filter(has_choice).count(), 200);
    assert!(sample().take(200).filter(has_choice).count() < 100);
}

#[test]
fn a_list_is_the_same_in_short_steps() {
    let all = || AllPositions::new(Size::new(4, 4).unwrap(), 16);
    let mut stepped = all();
    assert_eq!(stepped.next_within(7), Poll::Pending);
    let polls = iter::repeat_with(|| stepped.next_within(7));
    let answers =
        polls.filter_map(|poll| if let Poll::Ready(next) = poll { Some(next) } else { None });
    assert!(answers.while_some().eq(all()));
}

struct Always(Column);

impl Strategy for Always {
    fn choose(&mut self, _: &Position, _: &Limits) -> Result<Choice, StrategyError> {
        Ok(Choice::new(self.0))
    }
}

#[test]
fn a_strategy_plays_on_after_the_random_opening() {
    let sample = |column| {
        let strategy = Always(Column::new(column));
        RandomPositions::new(Size::STANDARD, 3..=3, 4).played_by(strategy, 1, Limits::none())
    };
    let games = sample(0).map(|game| game.unwrap().to_string()).sorted().collect_vec();
    assert_eq!(games, ["111", "211", "311", "411", "511", "611", "711"]);
    assert!(sample(7).next().unwrap().is_err());
}
