//! Each pruning rule alone, on every quiet position below random endgames.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Mutex,
};

use connect4_rules::{Position, Size};

use super::oracle::{Endgame, Minimax, check, with_empty_columns};
use crate::{
    geometry::{self, Geometry, Task},
    inverses::{self, MAX_CHANGES, Plan},
    key::{Key, Live},
    lines,
    node::{Forced, Node},
    pairing::{self, Outlook},
    tactics,
    word::Word,
};

/// How often each rule fired: with lines of four at even and at odd heights, and with shorter and
/// with longer lines.
static FIRINGS: Mutex<BTreeMap<&str, [u64; 4]>> = Mutex::new(BTreeMap::new());

const RULES: [&str; 15] = [
    "forced ending",
    "stacked threats",
    "second disc",
    "no line left",
    "unreachable cells",
    "shared key",
    "claimeven: draw",
    "claimeven: opponent wins",
    "aftereven",
    "one odd threat",
    "two odd threats",
    "baseinverse",
    "highinverse",
    "before",
    "several inverses",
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
            match start.play_forced_moves(&geometry) {
                Forced::GameOver(forced) => self.fire("forced ending", forced == score, position),
                Forced::Quiet { node, moves } if node.empties == start.empties => {
                    self.audit_tactics(&geometry, &node, moves, position, score);
                    self.audit_pairing(&geometry, &node, position, score);
                    let live = Live::new(&geometry, &node);
                    if !live.mover.any() || !live.opponent.any() {
                        let sound =
                            (live.mover.any() || score <= 0) && (live.opponent.any() || score >= 0);
                        self.fire("no line left", sound, position);
                    }
                    let key = Key::new(&geometry, &node, &live);
                    if let Some(twin) =
                        scores_by_key.insert((key.mover.into(), key.opponent.into()), score)
                    {
                        self.fire("shared key", twin == score, position);
                        if node.reachable(&geometry) != node.empty(&geometry) {
                            self.fire("unreachable cells", twin == score, position);
                        }
                    }
                }
                Forced::Quiet { .. } => {}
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

    /// A bound is wrong exactly if it is offered for a beta that the position reaches, or lies
    /// under the score.
    fn audit_pairing<G: Geometry>(
        &mut self,
        geometry: &G,
        node: &Node<G::Word>,
        position: &Position,
        score: i32,
    ) {
        for beta in node.worst_case() + 1..=node.best_case().min(1) {
            let sound = |bound| score <= bound && bound < beta;
            let plan = Plan::new(geometry, node, Word::ZERO);
            if node.empties % 2 == 0
                && let Outlook::OpenLine(line) = plan.outlook(geometry, node, beta)
                && plan.mend(geometry, node, line, beta, 1).is_none()
                && let Some(bound) = plan.mend(geometry, node, line, beta, MAX_CHANGES)
            {
                self.fire("several inverses", sound(bound), position);
            }
            let Some(bound) = pairing::bound_below(geometry, node, beta) else { continue };
            assert!(sound(bound), "pairing gives {bound} for {beta} on {position:?}");
            if node.empties % 2 == 1 {
                self.fired.push("one odd threat");
                continue;
            }
            let claimed = pairing::claims(geometry, node, Word::ZERO);
            match pairing::outlook(geometry, node, claimed, beta) {
                Outlook::AtMost(bound) => {
                    self.fired.push(if bound == 0 {
                        "claimeven: draw"
                    } else {
                        "claimeven: opponent wins"
                    });
                    let open =
                        geometry.up_to(node.opponent_threats & claimed) & node.empty(geometry);
                    if lines::cells(geometry, lines::within(geometry, node.mover | open & !claimed))
                        .any()
                    {
                        self.fired.push("aftereven");
                    }
                }
                Outlook::OpenLine(line) => {
                    let rules = ["baseinverse", "highinverse", "before"];
                    let playable = node.playable(geometry);
                    let offers = inverses::against(playable, playable & geometry.even(), line);
                    for (rule, change) in rules.into_iter().zip(offers) {
                        let outlook = |it| plan.with(geometry, it).outlook(geometry, node, beta);
                        if let Some(Outlook::AtMost(bound)) = change.map(outlook) {
                            self.fire(rule, sound(bound), position);
                        }
                    }
                }
                Outlook::Unclear => self.fired.push("two odd threats"),
            }
        }
    }
}

#[test]
fn no_rule_contradicts_minimax_and_each_fires_on_every_kind_of_board() {
    fn property(Endgame(position): Endgame, portable: bool) {
        let mut minimax = Minimax::default();
        minimax.score(&position);
        let fired = geometry::run(
            position.size(),
            portable,
            Audit { minimax: &minimax, fired: Vec::new() },
        );
        let mut firings = FIRINGS.lock().unwrap();
        let kind = match position.size().connect() {
            4 => position.size().height() % 2,
            3 => 2,
            _ => 3,
        };
        for rule in fired {
            firings.entry(rule).or_default()[kind] += 1;
        }
    }
    check(1200, property as fn(Endgame, bool));

    let firings = FIRINGS.lock().unwrap();
    println!("{firings:?}");
    for rule in RULES {
        let [even, odd, shorter, longer] = firings.get(rule).copied().unwrap_or_default();
        assert!(even.min(odd).min(longer) >= 10, "{rule} hardly fired");
        // With lines of three, games end before these come up.
        let is_late_rule = matches!(rule, "no line left" | "highinverse" | "several inverses");
        assert!(shorter > 0 || is_late_rule, "{rule} never fired with lines of three");
    }
}

/// The endgames above seldom have empty columns side by side, which is where changes combine.
#[test]
fn several_inverses_hold_on_low_boards_with_empty_columns() {
    let (mut rng, mut firings) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..150 {
        let size = Size::new(rng.usize(6..=13), 4).unwrap();
        let position = with_empty_columns(&mut rng, size);
        let mut minimax = Minimax::default();
        minimax.score(&position);
        let fired = geometry::run(size, false, Audit { minimax: &minimax, fired: Vec::new() });
        firings += fired.iter().filter(|&&rule| rule == "several inverses").count();
    }
    assert!(firings > 100, "{firings}");
}
