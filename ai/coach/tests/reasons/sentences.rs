//! What the English says about seeded games is held to a solver that the coach has not touched.

use std::collections::BTreeSet;

use connect4_coach::{Claim, Explanation, Mark};
use connect4_strategies::{
    Color, Column, Game, Level, Limits, Position, Score, Size, Solver, Strategy,
    Verdict::{Draw, Loss, Win},
};
use itertools::Itertools;

use crate::coach;

struct Truth {
    position: Position,
    scores: Vec<(Column, Score)>,
}

impl Truth {
    fn score(&self, column: Column) -> Score {
        self.scores.iter().find(|(own, _)| *own == column).unwrap().1
    }

    fn best(&self) -> Score {
        self.scores.iter().map(|&(_, score)| score).max().unwrap()
    }

    fn keepers(&self) -> Vec<Column> {
        let keeps = |(_, score): &&(Column, Score)| score.verdict() == self.best().verdict();
        self.scores.iter().filter(keeps).map(|&(column, _)| column).collect()
    }

    fn holds(&self, claim: &Claim) -> bool {
        match claim {
            Claim::Outcome(column, verdict) => self.score(*column).verdict() == *verdict,
            Claim::Kept(verdict, columns) => {
                (self.best().verdict(), self.keepers()) == (*verdict, columns.clone())
            }
            Claim::Better(column, other) => self.score(*column) > self.score(*other),
            Claim::Best(column) => self.score(*column) == self.best(),
            // The brute force of `claims` checks this one.
            Claim::Needed(..) => true,
        }
    }

    /// Each phrase that says more than the board shows, and whether it would be true.
    fn phrases(
        &self,
        why: &Explanation,
        played: Option<Column>,
        good: Option<Column>,
    ) -> Vec<(&'static str, bool)> {
        let [low, high] = [played, good].map(|column| column.map(|it| self.score(it)));
        let [worse, better] = [low, high].map(|score| score.map(Score::verdict));
        let (before, is_only) = (self.best().verdict(), Vec::from_iter(good) == self.keepers());
        let mut end =
            Game::from_position(&self.position, Color::ALL[self.position.move_count() % 2]);
        for &column in why.line() {
            end.play(column).unwrap();
        }
        let cells = why.marks().iter().filter_map(|mark| match *mark {
            Mark::Cell { cell, .. } => Some(cell),
            _ => None,
        });
        let cells = cells.collect_vec();
        let is_filled =
            |index: usize| cells.get(index).is_some_and(|&it| end.board().get(it).is_some());
        let ends_in_threat = cells.first().copied() == end.last_move();
        vec![
            ("had to block", is_only && before > Loss && worse == Some(Loss)),
            ("This lets", before > Loss && worse == Some(Loss)),
            ("winning anyway", before == Loss),
            ("no move saves", before == Loss),
            ("wins against any move", before == Loss),
            ("The danger", before == Loss),
            ("After this,", worse == Some(Loss)),
            ("won sooner", worse == Some(Win) && high > low),
            ("would have won by", better == Some(Win) && worse < better),
            ("would have won:", better == Some(Win) && worse < better),
            ("would have won with", better == Some(Win) && worse < better),
            ("would have won.", better == Some(Win) && worse < better),
            (", and won", better == Some(Win) && worse < better),
            ("held the draw", better == Some(Draw) && worse == Some(Loss)),
            ("holds the draw", better == Some(Draw)),
            (" wins: ", better == Some(Win)),
            ("held out longer", better == Some(Loss) && high > low),
            ("holds out longest", before == Loss && high == Some(self.best())),
            ("No other column wins", is_only && before == Win),
            ("Every other column loses", is_only && before == Draw),
            ("Every other move loses", is_only && before == Draw),
            ("Only column", self.keepers().len() == 1 && before > Loss),
            ("was also there", self.keepers().len() > 1 && before > Loss),
            ("loses instead", worse == Some(Loss) && better > worse),
            ("only draws", worse == Some(Draw) && better == Some(Win)),
            ("decides the game", worse == Some(Loss)),
            ("saves the game.", worse == Some(Draw) || before == Loss),
            ("never reached", !is_filled(cells.len().saturating_sub(1))),
            ("has to play under the threat", ends_in_threat),
            ("shuts", !is_filled(0)),
            ("uses it to force a block", is_filled(0) && !ends_in_threat),
        ]
    }
}

/// The positions of a game between two weak levels, from the last, for as long as they are quick.
fn turns(size: Size, seed: u64, most_empty: usize, solver: &Solver) -> Vec<(Position, Column)> {
    let mut level = Level::new(2 + (seed % 4) as u8, solver.clone(), seed).unwrap();
    let (mut game, mut turns) = (Game::new(size), Vec::new());
    while let Some(position) = game.position().filter(|_| !game.is_over()) {
        let column = level.choose(&position, &Limits::none()).unwrap().column();
        turns.push((position, column));
        game.play(column).unwrap();
    }
    turns.retain(|(position, _)| size.area() - position.move_count() <= most_empty);
    turns
}

#[test]
fn every_sentence_is_true_and_agrees_with_its_line() {
    let (coach, limits, mut seen) = (coach(), Limits::none(), BTreeSet::new());
    let solver = Solver::builder().memory(16 << 20).threads(1).build().unwrap();
    let soak: u64 = std::env::var("CONNECT4_SOAK").map_or(1, |it| it.parse().unwrap());
    let boards = [
        ("7x6", 500, 20),
        ("7x6", 12, 42),
        ("6x5", 500, 18),
        ("5x4", 500, 14),
        ("8x5", 250, 18),
        ("7x7", 150, 20),
        ("5x4c3", 100, 18),
        ("7x6c5", 50, 14),
    ];
    for (size, games, most_empty) in boards {
        for (position, played) in (0..soak * games)
            .flat_map(|seed| turns(size.parse().unwrap(), seed, most_empty, &solver))
        {
            let analysis = solver.analyze(&position, &limits);
            let scores =
                analysis.iter().map(|(column, it)| (column, it.score().unwrap())).collect();
            let truth = Truth { position, scores };
            let good = position
                .size()
                .columns_from_center()
                .find(|&it| position.can_play(it) && truth.score(it) == truth.best())
                .unwrap();
            if truth.score(played) == truth.best() {
                continue;
            }
            let color = Color::ALL[position.move_count() % 2];
            let answers = [
                (
                    coach.explain_mistake(&position, color, played, good, &limits),
                    Some(played),
                    Some(good),
                ),
                (coach.explain_move(&position, color, good, &limits), None, Some(good)),
                (coach.refute(&position, color, played, &limits), Some(played), None),
            ];
            for (why, played, good) in answers {
                let Ok(why) = why else { continue };
                let (text, place) =
                    (why.text().to_string(), format!("{position}: {played:?}, {good:?}"));
                assert!(why.claims().iter().all(|claim| truth.holds(claim)), "{place}\n{why:?}");
                assert!(
                    good.is_some() || !text.contains("would have") && Some(why.line()[0]) == played
                );
                let [low, high] = [played, good].map(|it| it.map(|it| truth.score(it).verdict()));
                if (low, high) == (Some(Loss), Some(Win)) && position.move_count() >= 8 {
                    let has_both = text.contains("loses instead")
                        || text.contains("won") && !text.starts_with("Column");
                    assert!(has_both, "{place}\n{text}");
                }
                for (phrase, is_true) in truth.phrases(&why, played, good) {
                    assert!(is_true || !text.contains(phrase), "{phrase:?} in {place}\n{text}");
                    seen.extend(text.contains(phrase).then_some(phrase));
                }
            }
        }
    }
    assert!(seen.len() >= 28, "{seen:?}");
}
