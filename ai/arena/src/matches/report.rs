//! A match's games and results, in words and as JSON.

use std::time::Duration;

use connect4_rules::text::{self, count, printable};
use connect4_strategies::{Color, Outcome, Rules, Size};
use serde_json::{Value, json};

use super::stopwatch::Timing;
use crate::{Played, Scoreboard, Sprt, Tally};

/// Adds up the games of a match between A and B.
#[derive(Debug)]
pub struct MatchReport {
    /// A, then B.
    sides: [Side; 2],
    size: Size,
    rules: Rules,
    seed: u64,
    scoreboard: Scoreboard,
    test: Option<Sprt>,
}

#[derive(Debug)]
struct Side {
    name: String,
    timing: Timing,
}

impl MatchReport {
    /// A report with no games yet, on the strategies of these `names`.
    pub fn new(names: [String; 2], size: Size, seed: u64) -> MatchReport {
        let side = |name| Side { name, timing: Timing::default() };
        MatchReport {
            sides: names.map(side),
            size,
            rules: Rules::Standard,
            seed,
            scoreboard: Scoreboard::default(),
            test: None,
        }
    }

    /// Names the `rules` of the games.
    #[must_use]
    pub fn under(self, rules: Rules) -> MatchReport {
        MatchReport { rules, ..self }
    }

    /// Adds what `test` makes of the results.
    #[must_use]
    pub fn with_test(self, test: Option<Sprt>) -> MatchReport {
        MatchReport { test, ..self }
    }

    /// The [decision](Sprt::decision) of its test, which waits for a pair of games to be complete.
    pub fn decision(&self) -> Option<bool> {
        self.test?.decision(self.tally()).filter(|_| self.tally().games().is_multiple_of(2))
    }

    /// Counts one more game.
    pub fn add(&mut self, played: &Played) {
        self.scoreboard.add(&played.pairing, &played.game);
        for (side, timing) in self.sides.iter_mut().zip(played.timings) {
            side.timing.add(timing);
        }
    }

    /// A's results so far.
    pub const fn tally(&self) -> &Tally {
        self.scoreboard.tally()
    }

    /// The results so far, for the progress bar.
    pub fn standing(&self) -> String {
        let tally = self.scoreboard.tally();
        format!("+{} ={} -{}", tally.wins(), tally.draws(), tally.losses())
    }

    /// Says how many games were distinct, if some were not. `opening` is what the front end calls
    /// the length of the openings.
    pub fn repeats_message(&self, opening: &str) -> Option<String> {
        let tally = self.scoreboard.tally();
        let (games, distinct, pairs) =
            (tally.games(), tally.distinct_games(), tally.distinct_pairs());
        let mut message = format!("games repeat: {} in {games}", count(distinct, "distinct game"));
        if pairs < games.div_ceil(2) {
            let pairs = count(pairs, "distinct pair");
            message += &format!(", so the interval rests on {pairs}: raise {opening}");
        }
        (distinct < games).then_some(message)
    }

    /// A and B, each with its number of forfeits.
    fn sides(&self) -> [(&Side, usize); 2] {
        let ([a, b], tally) = (&self.sides, self.scoreboard.tally());
        [(a, tally.forfeits()), (b, tally.opponent_forfeits())]
    }

    /// Says who forfeited the game and why, if anyone did.
    pub fn forfeit_message(&self, played: &Played) -> Option<String> {
        let (loser, reason) = played.game.forfeit()?;
        let (number, name) = (played.pairing.number(), self.name(loser, played));
        Some(format!("game {number}: {name} forfeits: {reason}"))
    }

    /// The object for one game that `docs/bots.md` describes.
    pub fn game_to_json(&self, played: &Played) -> Value {
        let winner = match played.game.outcome() {
            Outcome::Win(winner) => Some(winner),
            Outcome::Draw => None,
        };
        let color_of_a = played.pairing.color_of_a();
        json!({
            "game": played.pairing.number(),
            "red": self.name(Color::Red, played),
            "yellow": self.name(Color::Yellow, played),
            "size": self.size.to_string(),
            "rules": self.rules.name(),
            "opening": played.pairing.opening().short_notation(),
            "moves": played.game.game().short_notation(),
            "winner": winner.map(text::side),
            "result": winner.map_or("draw", |winner| if winner == color_of_a { "win" } else { "loss" }),
            "forfeit": played.game.forfeit().map(|(_, reason)| reason.to_string()),
        })
    }

    /// An infinite Elo difference becomes `null`.
    pub fn to_json(&self) -> Value {
        let [a, b] = self.sides().map(|(side, forfeits)| {
            json!({
                "strategy": side.name,
                "forfeits": forfeits,
                "mean_move_seconds": side.timing.mean().as_secs_f64(),
                "longest_move_seconds": side.timing.longest.as_secs_f64(),
            })
        });
        let tally = self.scoreboard.tally();
        json!({
            "games": tally.games(),
            "wins": tally.wins(),
            "draws": tally.draws(),
            "losses": tally.losses(),
            "share": tally.share(),
            "elo": tally.elo(),
            "elo_interval": tally.elo_interval().map(|interval| [*interval.start(), *interval.end()]),
            "size": self.size.to_string(),
            "rules": self.rules.name(),
            "seed": self.seed,
            "a": a,
            "b": b,
            "distinct_games": tally.distinct_games(),
            "distinct_pairs": tally.distinct_pairs(),
            "sprt": self.test.map(|test| {
                json!({ "llr": test.log_likelihood_ratio(tally), "accepted": self.decision() })
            }),
        })
    }

    /// The page that people read. `opening` is as for [`MatchReport::repeats_message`].
    pub fn to_words(&self, opening: &str) -> String {
        let MatchReport { sides: [a, b], size, rules, seed, scoreboard, test } = self;
        let tally = scoreboard.tally();
        let games = count(tally.games(), "game");
        let (wins, draws, losses) = (tally.wins(), tally.draws(), tally.losses());
        let percent = 100.0 * tally.share().unwrap_or_default();
        let mut lines = vec![
            format!(
                "{} against {}: {games} on {size}{}, seed {seed}",
                a.name,
                b.name,
                rules.variant().map(|it| format!(" {it}")).unwrap_or_default()
            ),
            format!("Wins {wins}, draws {draws}, losses {losses}: {percent:.1}% of the points"),
        ];
        lines.extend(elo_in_words(tally));
        lines.extend(test.map(|Sprt { worse, better }| match self.decision() {
            Some(true) => format!("SPRT: accepts {better:+} Elo over {worse:+}"),
            Some(false) => format!("SPRT: accepts {worse:+} Elo over {better:+}"),
            None => "SPRT: undecided; it needs more games".to_owned(),
        }));
        for (side, forfeits) in self.sides() {
            let (mean, longest) = (millis(side.timing.mean()), millis(side.timing.longest));
            let forfeits = match forfeits {
                0 => String::new(),
                forfeits => format!(", {}", count(forfeits, "forfeit")),
            };
            lines.push(format!("{}: {mean} a move, longest {longest}{forfeits}", side.name));
        }
        lines.extend(self.repeats_message(opening).map(|message| format!("Note: {message}")));
        printable(&lines.join("\n"))
    }

    /// The name of the strategy that had `color` in a game.
    pub fn name(&self, color: Color, played: &Played) -> &str {
        &self.sides[usize::from(color != played.pairing.color_of_a())].name
    }
}

fn elo_in_words(tally: &Tally) -> Option<String> {
    let (elo, (lower, upper)) = (tally.elo()?, tally.elo_interval()?.into_inner());
    Some(match (lower.is_finite(), upper.is_finite()) {
        (true, true) => {
            format!("Elo difference {elo:+.0}, 95% interval {lower:+.0} to {upper:+.0}")
        }
        (true, false) => format!("Elo difference at least {lower:+.0} (95% interval)"),
        (false, _) => format!("Elo difference at most {upper:+.0} (95% interval)"),
    })
}

fn millis(time: Duration) -> String {
    format!("{:.2} ms", 1000.0 * time.as_secs_f64())
}
