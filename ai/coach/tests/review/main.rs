//! The review of a game, against plain minimax and on worked games.

mod estimates;
mod oracle;
mod steps;
mod variants;

use std::{cell::RefCell, collections::HashSet, time::Duration};

use connect4_coach::{Coach, Kind, MoveReview, Review};
use connect4_solver::{Judgement, Solution};
use connect4_strategies::{Color, Column, Game, Limits, Score, Size, Solver, StopToken};
use itertools::Itertools;
use oracle::{Minimax, after, wins};
use quickcheck::{Arbitrary, Gen, QuickCheck};

thread_local! {
    static MINIMAX: RefCell<Minimax> = RefCell::default();
}

fn solver() -> Solver {
    Solver::builder_without_book().memory(1 << 16).build().unwrap()
}

/// A game that minimax can search: on 4x4, or set up with a dozen cells left. It may be unfinished.
#[derive(Clone, Debug)]
struct SmallGame(Game);

impl Arbitrary for SmallGame {
    fn arbitrary(g: &mut Gen) -> SmallGame {
        let sizes = ["4x4", "5x4", "4x5", "5x5", "6x4", "7x6", "6x5", "9x4", "9x7"];
        let sizes =
            [&sizes[..], &["4x4c3", "5x4c3", "6x5c5", "9x4c5", "4x7c6", "8x4c7", "8x4c8"]].concat();
        let size: Size = g.choose(&sizes).unwrap().parse().unwrap();
        let fresh = Game::with_starter(size, *g.choose(&Color::ALL).unwrap());
        let mut game = fresh.clone();
        while size.area() > 16 && size.area() - game.moves().len() > 12 {
            game = quiet_move(g, &game).map_or_else(|| fresh.clone(), |quiet| after(&game, quiet));
        }
        let mut game = Game::from_board(*game.board(), game.to_move()).unwrap();
        while !game.is_over() && u8::arbitrary(g) % 25 != 1 {
            let any = *g.choose(&game.legal_moves().collect_vec()).unwrap();
            let careful = quiet_move(g, &game).filter(|_| u8::arbitrary(g) % 4 != 1);
            game.play(careful.unwrap_or(any)).unwrap();
        }
        SmallGame(game)
    }
}

/// A move that neither wins nor loses at once.
fn quiet_move(g: &mut Gen, game: &Game) -> Option<Column> {
    let position = game.position()?;
    let columns = position.non_losing_moves().iter().map(|cell| cell.column());
    g.choose(&columns.filter(|&column| !position.is_winning_move(column)).collect_vec()).copied()
}

/// The game as it stood before each move.
fn history(game: &Game) -> Vec<Game> {
    let mut game = game.clone();
    let mut states = std::iter::from_fn(|| game.undo().map(|_| game.clone())).collect_vec();
    states.reverse();
    states
}

/// Checks all that `review` claims. If it `is_whole`, nothing may be left out either.
fn check(game: &Game, review: &Review, is_whole: bool, minimax: &mut Minimax) {
    let states = history(game);
    assert_eq!(review.moves().iter().map(column).collect_vec(), game.moves());
    let truths = (states.iter().zip(review.moves()))
        .map(|(state, judged)| check_move(state, judged, is_whole, minimax))
        .collect_vec();

    let turn = truths.iter().rposition(|&truth| truth == Judgement::Blunder);
    if is_whole || review.turning_point().is_some() {
        assert_eq!(review.turning_point(), turn.map(|index| &review.moves()[index]));
    }
    for side in Color::ALL {
        for ((state, judged), bounds) in
            states.iter().zip(review.moves()).zip(review.evaluation(side))
        {
            let score = minimax.of_move(state, column(judged));
            assert!(holds(bounds, if state.to_move() == side { score } else { -score }));
        }
        let own = states.iter().zip(&truths).filter(|(state, _)| state.to_move() == side);
        let own = own.map(|(_, truth)| *truth).collect_vec();
        if is_whole {
            let accuracy = review.accuracy(side);
            own.iter().counts().into_iter().for_each(|(&j, n)| assert_eq!(accuracy.count(j), n));
            let best = accuracy.count(Judgement::Best) as f64;
            assert_eq!(accuracy.share(), (!own.is_empty()).then(|| best / own.len() as f64));
            let (mut kept, mut points) = (0.0, 0.0);
            for (state, truth) in states.iter().filter(|state| state.to_move() == side).zip(&own) {
                let worth = if minimax.score(state) < Score::DRAW { 1.0 } else { 10.0 };
                points += worth;
                kept += match truth {
                    Judgement::Best => worth,
                    Judgement::Slower => worth - 1.0,
                    _ => 0.0,
                };
            }
            assert_eq!(accuracy.weighted(), (!own.is_empty()).then(|| kept / points));
        }
    }
}

/// The kind and the column of the coach's reason, if it is one of the four that need no search.
fn simple_reason(judged: &MoveReview) -> Option<(Kind, Column)> {
    let (coach, limits) = (Coach::new(solver()), Limits::none().with_nodes(0));
    let (color, played, better) = (judged.color(), column(judged), judged.better()?.dropped()?);
    let why =
        coach.explain_mistake(judged.subject().standard()?, color, played, better, &limits).ok()?;
    (why.kind() <= Kind::AllowedDoubleThreat).then(|| (why.kind(), why.column()))
}

fn holds(bounds: Solution, score: Score) -> bool {
    (bounds.lower_bound()..=bounds.upper_bound()).contains(&score)
}

/// Returns the true judgement.
fn check_move(
    game: &Game,
    judged: &MoveReview,
    is_whole: bool,
    minimax: &mut Minimax,
) -> Judgement {
    assert_eq!((judged.number(), judged.color()), (game.board().disc_count() + 1, game.to_move()));
    let (best, played) = (minimax.score(game), minimax.of_move(game, column(judged)));
    assert!(holds(judged.before(), best) && holds(judged.after(), played));
    let truth = match (played == best, played.verdict() == best.verdict()) {
        (true, _) => Judgement::Best,
        (_, true) => Judgement::Slower,
        _ => Judgement::Blunder,
    };
    assert!(judged.judgement() == truth || judged.judgement() == Judgement::Unknown && !is_whole);
    assert!(!judged.is_mistake() || played < best);

    assert!(oracle::reasons(game, column(judged)).is_empty() || judged.better().is_some());
    assert!(
        judged
            .better()
            .is_none_or(|better| minimax.of_move(game, better.dropped().unwrap()) > played)
    );

    let mut line = after(game, column(judged));
    for column in judged.line().iter().map(|it| it.dropped().unwrap()) {
        assert_eq!(minimax.of_move(&line, column), minimax.score(&line));
        line.play(column).unwrap();
    }
    if is_whole {
        assert_eq!((judged.before().score(), judged.after().score()), (Some(best), Some(played)));
        let mut columns = game.size().columns_from_center().filter(|&c| game.can_play(c));
        let central = columns.find(|&column| minimax.of_move(game, column) == best);
        assert_eq!(judged.better(), central.filter(|_| played < best).map(Into::into));
        assert!(if played < best { line.is_over() } else { judged.line().is_empty() });
    }
    truth
}

#[test]
fn all_that_a_review_says_is_true_with_any_limit_and_at_every_step() {
    fn property(SmallGame(game): SmallGame, nodes: u8) {
        MINIMAX.with_borrow_mut(|minimax| {
            let (limited, limits) = (solver(), Limits::none().with_nodes(nodes.into()));
            let mut thinking = Review::start(&game, &limited, &limits);
            check(&game, thinking.so_far(), false, minimax);
            while !thinking.is_finished() {
                thinking.step(1);
                check(&game, thinking.so_far(), false, minimax);
            }
            check(&game, &Review::of(&game, &solver(), &Limits::none()), true, minimax);
        });
    }
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(100, 5))
        .tests(300)
        .quickcheck(property as fn(_, _));
}

#[test]
fn reasons_are_true_and_none_is_missed_in_whole_games_on_any_board() {
    let (mut g, mut kinds) = (Gen::from_size_and_seed(100, 6), HashSet::new());
    for size in ["4x4", "5x5", "7x6", "8x7", "12x4", "10x9", "7x6c3", "9x6c5", "10x9c6"].repeat(40)
    {
        let mut game = Game::new(size.parse().unwrap());
        while !game.is_over() {
            let any = *g.choose(&game.legal_moves().collect_vec()).unwrap();
            let careful = quiet_move(&mut g, &game).filter(|_| u8::arbitrary(&mut g) % 4 != 1);
            game.play(careful.unwrap_or(any)).unwrap();
        }
        for (state, judged) in history(&game).iter().zip(Review::new(&game).moves()) {
            let reasons = oracle::reasons(state, column(judged));
            let reason = simple_reason(judged);
            assert!(reason.map_or(reasons.is_empty(), |r| reasons.contains(&r)), "{state}");
            assert!(!wins(state, column(judged)) || judged.judgement() == Judgement::Best);
            kinds.extend(reason.map(|(kind, _)| kind));
        }
    }
    assert_eq!(kinds.len(), 4, "the games must show every kind of reason");
}

#[test]
fn each_reason_in_a_worked_game() {
    let column = |number: usize| Column::new(number - 1);
    for (moves, reason) in [
        ("1212127", Some((Kind::MissedWin, column(1)))),
        ("121213", Some((Kind::UnblockedThreat, column(1)))),
        ("2113273754", Some((Kind::PlayedUnderThreat, column(4)))),
        ("4455", Some((Kind::AllowedDoubleThreat, column(3)))),
        // Against two threats no move is at fault.
        ("445531", None),
    ] {
        let review = Review::new(&Game::from_moves(Size::STANDARD, moves).unwrap());
        assert_eq!(simple_reason(review.moves().last().unwrap()), reason, "{moves}");
    }
}

#[test]
fn the_line_shows_that_one_block_is_not_enough() {
    let game = Game::from_moves(Size::STANDARD, "4455").unwrap();
    let review = Review::of(&game, &solver(), &Limits::none().with_nodes(10_000));
    assert_eq!(review.moves()[3].line().iter().join(" "), "3 2 6");
}

#[test]
fn what_is_not_solved_is_unknown_but_a_forced_block_is_best() {
    let game = Game::from_moves("10x9".parse().unwrap(), "121211").unwrap();
    for limits in [Limits::none().with_nodes(100), Limits::none().with_time(Duration::ZERO)] {
        let review = Review::of(&game, &solver(), &limits);
        let (block, opening) = review.moves().split_last().unwrap();
        assert!(opening.iter().all(|judged| judged.judgement() == Judgement::Unknown));
        assert_eq!((block.judgement(), block.after().verdict()), (Judgement::Best, None));
        assert_eq!(review.turning_point(), None);
        assert_eq!(review.accuracy(Color::Red).share(), None);
    }
}

#[test]
fn moves_are_judged_from_the_last_until_a_stop() {
    let game = Game::from_moves("10x9".parse().unwrap(), "1212131").unwrap();
    let stop = StopToken::new();
    let limits = Limits::none().with_nodes(50_000).with_stop(stop.clone());
    let mut thinking = Review::start(&game, &solver(), &limits);
    while thinking.so_far().pending() > 5 {
        thinking.step(1);
    }
    stop.stop();
    let review = thinking.finish();
    // The move that was being searched is given up.
    assert!((3..=5).contains(&review.pending()), "{}", review.pending());
    assert_eq!(review.moves()[5].line(), [Column::new(0).into()]);
}

#[test]
fn a_review_displays_a_line_for_each_move() {
    let game = Game::from_moves(Size::new(4, 4).unwrap(), "1212131").unwrap();
    let solver = Solver::builder_without_book().memory(1 << 20).build().unwrap();
    let text = Review::of(&game, &solver, &Limits::none()).to_string();
    let last_two: Vec<_> = text.lines().skip(5).collect();
    assert_eq!(last_two, ["6. Yellow 3: blunder, 1 is better", "7. Red 1: best"]);
}

fn column(judged: &MoveReview) -> Column {
    judged.chosen().dropped().unwrap()
}
