//! What a seed gives, as version 0.1.0 gave it. Users keep seeds to repeat a match or a data set,
//! so neither a change here nor a newer random number generator may alter these.

use connect4_ai::{Level, Limits, Match, RandomPositions, Size, Solver, StrategyName};

/// The first game of `connect4 match NAME NAME --size SIZE --seed 7`.
fn self_play(name: &str, size: &str, solver: &Solver) -> String {
    let name: StrategyName = name.parse().unwrap();
    let pairing = Match::new(size.parse().unwrap(), 1, 7).pairings().next().unwrap();
    let [mut a, mut b] = pairing.seeds().map(|seed| name.build(solver, seed).unwrap());
    pairing.play(&mut a, &mut b, &Limits::none()).game().to_string()
}

#[test]
fn the_seeded_players_repeat_their_games() {
    let solver = Solver::new();
    for (name, moves) in [
        ("random", "2724767616242"),
        ("level:1", "272447643413743754"),
        ("level:2", "272444647414"),
        ("level:3", "2724446434437263376667323672271111"),
        ("level:4", "2724446434437233622766326376775555"),
        ("level:5", "2724444651155455546122221117767667763333"),
        ("level:6", "272444226446666742261135355555111133"),
        ("level:7", "272447554544551774333"),
        ("level:8", "2724425255715577444221453333337766"),
        ("level:9", "272422444114624772766677661555111555333"),
        ("level:10", "27244422437565473322775575656646611"),
    ] {
        assert_eq!(self_play(name, "7x6", &solver), moves, "{name}");
    }
}

#[test]
fn a_level_that_meets_its_node_limit_repeats_its_game() {
    assert_eq!(
        self_play("level:9", "15x7", &Solver::new()),
        "gjifgiiifggjjlmlfllijiijlfgfggfjlldmdbmmddboddodaabfbbmmnmjobbckkookkkkkannaaaaoohh"
    );
}

#[test]
fn samples_repeat_their_positions() {
    let sample = || RandomPositions::new(Size::STANDARD, 2..=20, 7);
    let random: Vec<_> = sample().take(3).map(|game| game.to_string()).collect();
    assert_eq!(random, ["2357214256161513", "3352274232", "65225532"]);

    let played = sample().played_by(Level::new(3, Solver::new(), !7).unwrap(), 4, Limits::none());
    let played: Vec<_> = played.take(3).map(|game| game.unwrap().to_string()).collect();
    assert_eq!(played, ["2357571514344534", "14254", "1615771176553"]);
}
