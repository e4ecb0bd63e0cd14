//! The referee, matches and grades.

use connect4_arena::{
    Forfeit, Grade, GradedMove, Match, Phase, RandomPositions, RefereedGame, Scoreboard, Tally,
};
use connect4_solver::Judgement;
use connect4_strategies::{
    Choice, Color, Column, Game, Greedy, Limits, Negamax, Outcome, Position, Random, Score, Size,
    Solver, StopToken, Strategy, StrategyError,
};
use itertools::Itertools;

/// Plays one column, legal or not.
struct Always(usize);

impl Strategy for Always {
    fn choose(&mut self, _: &Position, _: &Limits) -> Result<Choice, StrategyError> {
        Ok(Choice::new(Column::new(self.0)))
    }
}

struct Unwilling;

impl Strategy for Unwilling {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, StrategyError> {
        Greedy.choose(position, limits)
    }

    fn begin_game(&mut self, _: &Game) -> Result<(), StrategyError> {
        Err(StrategyError::other("not today"))
    }
}

fn solver() -> Solver {
    Solver::builder().memory(1 << 20).no_book().build().unwrap()
}

fn referee(red: &mut dyn Strategy, yellow: &mut dyn Strategy) -> RefereedGame {
    RefereedGame::play(Game::default(), red, yellow, &Limits::none())
}

#[test]
fn a_game_is_played_to_its_end() {
    let played = referee(&mut Always(0), &mut Always(1));
    assert_eq!(played.game().to_string(), "1212121");
    assert_eq!(played.outcome(), Outcome::Win(Color::Red));
    assert!(played.forfeit().is_none());
}

#[test]
fn an_illegal_move_forfeits() {
    let played = referee(&mut Always(0), &mut Always(0));
    assert_eq!(played.game().to_string(), "111111");
    assert_eq!(played.outcome(), Outcome::Win(Color::Yellow));
    let (loser, forfeit) = played.forfeit().unwrap();
    assert_eq!(
        (loser, forfeit.to_string().as_str()),
        (Color::Red, "illegal move: column 1 is full")
    );
}

#[test]
fn a_failure_forfeits() {
    let played = referee(&mut Greedy, &mut Unwilling);
    assert!(matches!(played.forfeit(), Some((Color::Yellow, Forfeit::Failed(_)))));
}

#[test]
fn each_opening_is_new_and_is_played_with_both_colours() {
    let pairings = Match::new(Size::STANDARD, 100, 1).pairings().collect_vec();
    assert_eq!(pairings.len(), 100);
    for (first, second) in pairings.iter().tuples() {
        assert_eq!(first.opening(), second.opening());
        assert_eq!((first.color_of_a(), second.color_of_a()), (Color::Red, Color::Yellow));
        let position = first.opening().position().unwrap();
        assert_eq!(position.move_count(), Match::DEFAULT_OPENING_PLIES);
        let shallow = Negamax::new(solver()).with_depth(4).choose(&position, &Limits::none());
        assert_eq!(shallow.unwrap().score(), None, "{} is decided", first.opening());
    }
    let keys = pairings.iter().map(|pairing| pairing.opening().position().unwrap());
    let keys = keys.map(|position| position.key().min(position.mirrored().key()));
    assert_eq!(keys.unique().count(), 50);
}

#[test]
fn openings_recur_once_all_are_used() {
    let openings = |plies| {
        let pairings =
            Match::new("7x7".parse().unwrap(), 24, 1).with_opening_plies(plies).pairings();
        pairings.map(|pairing| pairing.opening().short_notation()).counts()
    };
    assert_eq!(openings(0)["start"], 24);
    assert_eq!(openings(1).into_values().collect_vec(), [6; 4]);
    assert!(openings(1000).keys().all(|moves| moves.len() == 24));
}

#[test]
fn openings_are_drawn_where_the_book_knows_and_grow_once_they_are_used_up() {
    let (solver, pairings) = (Solver::new(), Match::new(Size::STANDARD, 600, 1).pairings());
    let openings =
        pairings.map(|pairing| pairing.opening().position().unwrap()).unique().collect_vec();
    assert!(openings.iter().all(|opening| solver.score(opening) == Score::DRAW));
    assert_eq!((openings.len(), openings[0].move_count(), openings[299].move_count()), (300, 4, 5));
}

#[test]
fn equal_deterministic_players_split_the_points() {
    let tally = Match::new(Size::STANDARD, 60, 3).play(&mut Greedy, &mut Greedy, &Limits::none());
    assert_eq!((tally.games(), tally.share()), (60, Some(0.5)));
}

#[test]
fn a_stopped_match_counts_no_unfinished_game() {
    let stop = StopToken::new();
    stop.stop();
    let limits = Limits::none().with_stop(stop);
    assert_eq!(Match::new(Size::STANDARD, 9, 1).play(&mut Greedy, &mut Greedy, &limits).games(), 0);
}

#[test]
fn elo_follows_the_logistic_curve_within_wilsons_interval() {
    let rounded = |tally: Tally| {
        let interval = tally.elo_interval().unwrap();
        [*interval.start(), tally.elo().unwrap(), *interval.end()].map(f64::round)
    };
    // Wilson's interval for 50 of 100 is 0.4038 to 0.5962, and for 100 of 100 starts at 0.9630.
    assert_eq!(rounded(Tally::new(50, 0, 50)), [-68.0, 0.0, 68.0]);
    assert_eq!(rounded(Tally::new(100, 0, 0)), [566.0, f64::INFINITY, f64::INFINITY]);
    assert_eq!(rounded(Tally::new(0, 0, 100)), [-f64::INFINITY, -f64::INFINITY, -566.0]);
    assert_eq!(rounded(Tally::new(0, 100, 0)), [-13.0, 0.0, 13.0]);
    assert_eq!((Tally::default().elo(), Tally::default().elo_interval()), (None, None));
}

#[test]
fn a_match_shows_forfeits_and_their_cause() {
    let play = |a: &mut dyn Strategy, b: &mut dyn Strategy| {
        Match::new(Size::STANDARD, 20, 1).play(a, b, &Limits::none())
    };
    let tally = play(&mut Always(7), &mut Greedy);
    assert_eq!(tally, play(&mut Always(7), &mut Greedy));
    assert_ne!(tally, Tally::new(0, 0, 20));
    assert_eq!((tally.forfeits(), tally.opponent_forfeits()), (20, 0));
    let cause = tally.forfeit_cause().unwrap();
    assert!(cause.starts_with("illegal move") && cause.contains('8'), "{cause}");
    assert_eq!(tally.to_string(), format!("won 0, drew 0, lost 20 (20 by forfeit: {cause})"));

    let tally = play(&mut Greedy, &mut Unwilling);
    assert_eq!(tally.to_string(), "won 20 (20 by forfeit: not today), drew 0, lost 0");
    assert_eq!((tally.forfeit_cause(), tally.opponent_forfeit_cause()), (None, Some("not today")));
}

#[test]
fn repeated_games_are_no_further_evidence() {
    let play = |games, plies| {
        let games = Match::new(Size::STANDARD, games, 1).with_opening_plies(plies);
        games.play(&mut Greedy, &mut Negamax::new(solver()).with_depth(2), &Limits::none())
    };
    let (repeated, once) = (play(100, 0), play(2, 0));
    assert_eq!((repeated.distinct_games(), repeated.distinct_pairs()), (2, 1));
    assert_eq!(repeated.elo_interval(), once.elo_interval());
    assert_eq!(play(101, 0).distinct_pairs(), 1);
    // There are four first moves, mirror images aside.
    assert_eq!(play(80, 1).elo_interval(), play(8, 1).elo_interval());
    assert_eq!((play(31, 4).distinct_games(), play(31, 4).distinct_pairs()), (31, 16));
}

#[test]
fn the_interval_of_a_match_is_over_its_pairs_in_any_order() {
    let games = Match::new(Size::STANDARD, 100, 3).pairings().map(|pairing| {
        let played = pairing.play(&mut Greedy, &mut Greedy, &Limits::none());
        (pairing, played)
    });
    let mut games = games.collect_vec();
    games.sort_by_key(|(pairing, _)| pairing.seeds());
    let mut scoreboard = Scoreboard::default();
    games.iter().for_each(|(pairing, played)| scoreboard.add(pairing, played));
    // Equal players split every pair, which tells as much as a draw.
    let tally = scoreboard.tally();
    assert!(tally.wins() > 40);
    assert_eq!(tally.elo_interval(), Tally::new(0, 50, 0).elo_interval());
}

#[test]
fn a_random_players_figures_are_those_of_every_legal_move() {
    let (solver, none) = (solver(), Limits::none());
    let games = RandomPositions::new("5x4".parse().unwrap(), 2..=19, 1).take(100).collect_vec();
    let (mut perfect, mut kept) = (0.0, Vec::new());
    for game in &games {
        let analysis = solver.analyze(&game.position().unwrap(), &none);
        let legal = analysis.iter().count() as f64;
        perfect += analysis.best_columns().count() as f64 / legal / 100.0;
        kept.push(analysis.weak().best_columns().count() as f64 / legal);
    }
    let total = Grade::of(&mut Greedy, games, &solver, &none).total();
    assert!((total.random_perfect_share().unwrap() - perfect).abs() < 1e-9);
    kept.retain(|&share| share < 1.0);
    assert_eq!(total.critical(), kept.len());
    let kept = kept.iter().sum::<f64>() / kept.len() as f64;
    assert!((total.random_kept_outcome_share().unwrap() - kept).abs() < 1e-9);
}

#[test]
fn a_position_with_moves_too_hard_to_judge_is_still_graded() {
    // Column 1 wins at once, and what the others lead to is out of reach.
    let game = Game::from_moves("9x7".parse().unwrap(), "151519").unwrap();
    let grade = Grade::of(&mut Greedy, [game], &solver(), &Limits::none());
    assert_eq!((grade.total().perfect(), grade.total().random_perfect_share()), (1, None));
    assert!(grade.to_string().contains("too hard to solve"), "{grade}");
}

#[test]
fn a_move_is_graded_beside_the_best() {
    let game = Game::from_moves("4x4".parse().unwrap(), "121212").unwrap();
    let grade =
        |column| GradedMove::of(&mut Always(column), &game, &solver(), &Limits::none()).unwrap();
    assert_eq!(grade(0).judgement(), Judgement::Best);
    let blunder = grade(3);
    assert_eq!(blunder.judgement(), Judgement::Blunder);
    assert_eq!(blunder.answer().unwrap(), (Column::new(3), Score::new(-5)));
    assert_eq!(blunder.best(), (Column::new(0), Score::new(5)));
    assert!(matches!(grade(4).answer(), Err(Forfeit::IllegalMove(_))));
}

#[test]
fn grades_tell_a_perfect_player_from_a_random_one() {
    let grade = |strategy: &mut dyn Strategy| {
        let games = RandomPositions::new("4x4".parse().unwrap(), 3..=15, 1).take(200);
        Grade::of(strategy, games, &solver(), &Limits::none())
    };
    let perfect = grade(&mut Negamax::new(solver()));
    assert_eq!((perfect.total().positions(), perfect.total().perfect()), (200, 200));
    assert!(perfect.worst().is_empty());
    assert!(Phase::ALL.iter().all(|&phase| perfect.phase(phase).positions() > 20));

    let random = grade(&mut Random::new(1));
    assert_eq!(perfect.total().kept_outcome(), random.total().critical());
    assert!(random.total().kept_outcome_share().unwrap() < 0.7);
    let verdicts_lost = random.worst().iter().map(|graded| {
        graded.best().1.verdict().value() - graded.answer().unwrap().1.verdict().value()
    });
    assert_eq!(random.worst().len(), 10);
    assert!(verdicts_lost.rev().is_sorted());

    let absent = grade(&mut Unwilling).total();
    assert_eq!((absent.forfeits(), absent.kept_outcome()), (200, 0));
}

#[test]
fn a_match_has_all_its_games_where_every_opening_is_decided() {
    for (size, plies) in [("7x6c3", 0), ("7x6c3", 2), ("7x6c3", 4), ("4x4c3", 8), ("9x6c5", 4)] {
        let size: Size = size.parse().unwrap();
        let pairings = Match::new(size, 20, 1).with_opening_plies(plies).pairings();
        let openings = pairings.map(|pairing| pairing.opening().clone()).collect_vec();
        assert_eq!(openings.len(), 20, "{size} after {plies}");
        assert!(openings.iter().all(|game| (game.size(), game.moves().len()) == (size, plies)));
    }
}
