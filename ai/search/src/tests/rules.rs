//! Each pruning rule alone, on every quiet position below random endgames.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Mutex,
};

use connect4_rules::Position;

use super::oracle::{Endgame, Minimax, check};
use crate::{
    geometry::{self, Geometry, Task},
    key::{Key, Live},
    node::{Node, Settled},
    pairing::{self, Prospect},
    tactics,
    trades::{self, Trade},
    word::Word,
};

/// How often each rule fired, at even and at odd heights.
static FIRINGS: Mutex<BTreeMap<&str, [u64; 2]>> = Mutex::new(BTreeMap::new());

const RULES: [&str; 14] = [
    "forced ending",
    "stacked threats",
    "second disc",
    "no line left",
    "unreachable cells",
    "shared key",
    "pairing: draw",
    "pairing: waiter wins",
    "pairing: late line",
    "pairing: one flip",
    "pairing: two flips",
    "trade: playable pair",
    "trade: over two spares",
    "trade: over one spare",
];

struct Audit<'a> {
    minimax: &'a Minimax,
    fired: Vec<&'static str>,
}

impl Task for Audit<'_> {
    type Output = Vec<&'static str>;

    fn run<G: Geometry>(mut self, geometry: G) -> Self::Output {
        let mut scores_by_key = HashMap::new();
        for (position, score) in self.minimax.scored() {
            let start = Node::new(&geometry, position);
            match start.settle(&geometry) {
                Settled::Over(forced) => self.fire("forced ending", forced == score, position),
                Settled::Quiet { node, moves } if node.empties == start.empties => {
                    self.audit_tactics(&geometry, &node, moves, position, score);
                    self.audit_pairing(&geometry, &node, position, score);
                    let live = Live::new(&geometry, &node);
                    if !live.mover.any() || !live.waiter.any() {
                        let sound =
                            (live.mover.any() || score <= 0) && (live.waiter.any() || score >= 0);
                        self.fire("no line left", sound, position);
                    }
                    let key = Key::new(&geometry, &node, &live);
                    if let Some(twin) =
                        scores_by_key.insert((key.mover.into(), key.waiter.into()), score)
                    {
                        self.fire("shared key", twin == score, position);
                        if node.reachable(&geometry) != node.empty(&geometry) {
                            self.fire("unreachable cells", twin == score, position);
                        }
                    }
                }
                Settled::Quiet { .. } => {}
            }
        }
        self.fired
    }
}

impl Audit<'_> {
    fn fire(&mut self, rule: &'static str, sound: bool, position: &Position) {
        assert!(sound, "{rule} is wrong on {position:?}");
        self.fired.push(rule);
    }

    fn audit_tactics<G: Geometry>(
        &mut self,
        geometry: &G,
        node: &Node<G::Word>,
        moves: G::Word,
        position: &Position,
        score: i32,
    ) {
        assert!((node.worst_case()..=node.best_case()).contains(&score), "{position:?}");
        if tactics::has_stacked_win(node, moves) {
            self.fire("stacked threats", score == node.best_case(), position);
        }
        if node.best_case() > 0 {
            let wins = tactics::wins_with_second_disc(geometry, node, moves);
            self.fire("second disc", wins == (score == node.best_case()), position);
        }
    }

    /// A bound is wrong exactly if it is offered for a target that the position reaches, or lies
    /// under the score.
    fn audit_pairing<G: Geometry>(
        &mut self,
        geometry: &G,
        node: &Node<G::Word>,
        position: &Position,
        score: i32,
    ) {
        for target in node.worst_case() + 1..=node.best_case().min(1) {
            let sound = |bound| score <= bound && bound < target;
            let Some(bound) = pairing::bound_below(geometry, node, target) else { continue };
            assert!(sound(bound), "pairing gives {bound} for {target} on {position:?}");
            if node.empties % 2 == 1 {
                self.fired.push("pairing: one flip");
                continue;
            }
            let claimed = node.empty(geometry) & geometry.even() & !node.playable(geometry);
            match pairing::prospect(geometry, node, claimed, target) {
                Prospect::AtMost(bound) => {
                    self.fired.push(if bound == 0 {
                        "pairing: draw"
                    } else {
                        "pairing: waiter wins"
                    });
                    let open = geometry.up_to(node.waiter_threats & claimed) & node.empty(geometry);
                    if geometry.cells_of(geometry.lines_in(node.mover | open & !claimed)).any() {
                        self.fired.push("pairing: late line");
                    }
                }
                Prospect::Line(line) => {
                    let rules =
                        ["trade: playable pair", "trade: over two spares", "trade: over one spare"];
                    let offers = trades::offers(node.playable(geometry), geometry.even(), line);
                    for (rule, trade) in rules.into_iter().zip(offers) {
                        let bound = |trade: Trade<_>| trade.bound(geometry, node, claimed, target);
                        if let Some(bound) = trade.and_then(bound) {
                            self.fire(rule, sound(bound), position);
                        }
                    }
                }
                Prospect::Unclear => self.fired.push("pairing: two flips"),
            }
        }
    }
}

#[test]
fn no_rule_contradicts_minimax_and_each_fires_at_both_parities_of_height() {
    fn property(Endgame(position): Endgame, portable: bool) {
        let mut minimax = Minimax::default();
        minimax.score(&position);
        let fired = geometry::run(
            position.size(),
            portable,
            Audit { minimax: &minimax, fired: Vec::new() },
        );
        let mut firings = FIRINGS.lock().unwrap();
        for rule in fired {
            firings.entry(rule).or_default()[position.size().height() % 2] += 1;
        }
    }
    check(600, property as fn(Endgame, bool));

    let firings = FIRINGS.lock().unwrap();
    println!("{firings:?}");
    for rule in RULES {
        assert!(
            firings.get(rule).is_some_and(|counts| counts.iter().all(|&count| count >= 10)),
            "{rule} hardly fired"
        );
    }
}
