//! What a seed gives. Users keep seeds to repeat a match or a data set, so neither a refactoring nor
//! a newer random number generator may alter these. Other weights of the network do, and the changelog
//! must then say so.

use connect4_arena::{Match, RandomPositions};
use connect4_strategies::{Level, Limits, Size, Solver, StrategyName};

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
        ("random", "61157676162426"),
        ("mcts", "6115155251446246476576544622777323"),
        ("level:1", "6115634355523454462"),
        ("level:2", "61156343555235563713477446422"),
        ("level:3", "61156343555235563713474"),
        ("level:4", "611566454554145446111375622332322233677777"),
        ("level:5", "61156663453552343313446"),
        ("level:6", "611566655544145647446775712221122277"),
        ("level:7", "6115555675337336376466117125771322"),
        ("level:8", "611555567567513311164633336222442224447777"),
        ("level:9", "611566555551331114333366627777774422222444"),
        ("level:10", "611555351325576777741133331466644746422222"),
    ] {
        assert_eq!(self_play(name, "7x6", &solver), moves, "{name}");
    }
}

#[test]
fn a_level_that_meets_its_node_limit_repeats_its_game() {
    assert_eq!(
        self_play("level:9", "15x7", &Solver::new()),
        "15x7:gjifigggiiddfddnjlmjljffcaebcgmmnddmmmmlljjlingfjhniiaaaabdbbffagannlnlbbbcc"
    );
}

#[test]
fn samples_repeat_their_positions() {
    let sample = || RandomPositions::new(Size::STANDARD, 2..=20, 7);
    let random: Vec<_> = sample().take(3).map(|game| game.to_string()).collect();
    assert_eq!(random, ["2357214256161513", "3352274232", "65225532"]);

    let played = sample().played_by(Level::new(3, Solver::new(), !7).unwrap(), 4, Limits::none());
    let played: Vec<_> = played.take(3).map(|game| game.unwrap().to_string()).collect();
    assert_eq!(played, ["2357373551663337", "14253", "1615445343533"]);
}
