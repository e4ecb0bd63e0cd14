//! One position of a repertoire.

use std::fmt;

use connect4_rules::{Color, Column, Game, Position, Size};
use connect4_strategies::Verdict;
use itertools::Itertools;

use super::Rule;
use crate::{
    Claim, Explanation, Kind,
    claim::Claims,
    discs::Discs,
    finding::{Case, Finding, Story},
    wording::explain,
};

const VERDICTS: [(Verdict, char); 3] =
    [(Verdict::Win, 'W'), (Verdict::Draw, 'D'), (Verdict::Loss, 'L')];

/// A position, with all its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub(super) game: Game,
    pub(super) branches: Vec<Branch>,
    pub(super) is_own: bool,
    pub(super) rule: Option<Rule>,
}

/// A move of a [`Node`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The move.
    pub column: Column,
    /// Its outcome for the side that plays it.
    pub verdict: Verdict,
    /// How many replies do worse than the best one.
    pub wrong_replies: usize,
    /// How often it is played, in percent, by a model of middling players. The repertoire's own move has
    /// 100, and a move that it leaves out has 0.
    pub share: u8,
}

impl Node {
    /// Moves that lead to it.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Its position.
    pub fn position(&self) -> Position {
        self.game.position().expect("an opening goes on")
    }

    /// Each legal move, from the left.
    pub fn branches(&self) -> &[Branch] {
        &self.branches
    }

    /// The branch of `column`, if that can be played.
    pub fn branch(&self, column: Column) -> Option<Branch> {
        self.branches.iter().copied().find(|branch| branch.column == column)
    }

    /// The outcome for the side to move.
    pub fn verdict(&self) -> Verdict {
        self.branches.iter().map(|branch| branch.verdict).max().expect("an opening has moves")
    }

    /// The move to learn, if it is the turn of the repertoire's side.
    pub fn answer(&self) -> Option<Column> {
        self.branches.iter().find(|it| self.is_own && it.share > 0).map(|it| it.column)
    }

    /// The rule that gives the answer here, and keeps the outcome against the usual replies for as long as
    /// a repertoire goes. The line ends at such a node.
    pub const fn rule(&self) -> Option<Rule> {
        self.rule
    }

    /// What speaks for the answer, and against a move that was `played` in its place.
    pub fn explanation(&self, played: Option<Column>) -> Option<Explanation> {
        let (position, mut claims) = (self.position(), Claims::default());
        let (start, verdict) = (Discs::of(&position), self.verdict());
        self.branches.iter().for_each(|it| claims.add(Claim::Outcome(it.column, it.verdict)));
        let kept = self.branches.iter().filter(|it| it.verdict == verdict).map(|it| it.column);
        claims.add(Claim::Kept(verdict, kept.collect()));
        let good = start.landing(self.answer()?);
        let played = played.and_then(|it| self.branch(it)).filter(|it| it.verdict < verdict);
        let played = played.map(|branch| start.landing(branch.column));
        let main = Finding::new(Kind::Theory, Story::Achieved, Vec::new(), vec![good]);
        let case = Case {
            main,
            other: None,
            played,
            other_line: Vec::new(),
            good: Some(good),
            claims,
            is_complete: true,
        };
        Some(explain(case, &position, Color::ALL[position.move_count() % 2]))
    }

    pub(super) fn mirrored(&self) -> Node {
        let size = self.game.size();
        let mirror = |it: &Branch| Branch {
            column: Column::new(size.width() - 1 - it.column.index()),
            ..*it
        };
        let branches = self.branches.iter().rev().map(mirror).collect();
        Node { game: self.game.mirrored(), branches, ..*self }
    }

    pub(super) fn parse(line: &str) -> Option<Node> {
        let mut words = line.split(' ');
        let game = Game::from_moves(Size::STANDARD, words.next()?).ok()?;
        let turn = words.next()?;
        let branch = |(column, word): (Column, &str)| {
            let (verdict, _) =
                VERDICTS.into_iter().find(|&(_, letter)| word.starts_with(letter))?;
            let (wrong, share) = word[1..].split_once(':').unwrap_or((&word[1..], "0"));
            Some(Branch {
                column,
                verdict,
                wrong_replies: wrong.parse().ok()?,
                share: share.parse().ok()?,
            })
        };
        let branches = game.legal_moves().zip(words).map(branch).collect::<Option<_>>()?;
        Some(Node { game, branches, is_own: turn != "reply", rule: turn.parse().ok() })
    }
}

/// The moves, then `reply`, `learn` or a rule, and for each legal column its outcome, its wrong replies
/// and any share, such as `W5:100`.
impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turn = self.rule.map_or(if self.is_own { "learn" } else { "reply" }, Rule::name);
        let word = |it: &Branch| {
            let letter =
                VERDICTS.iter().find(|(own, _)| *own == it.verdict).map_or('?', |own| own.1);
            let share = if it.share > 0 { format!(":{}", it.share) } else { String::new() };
            format!("{letter}{}{share}", it.wrong_replies)
        };
        write!(f, "{} {turn} {}", self.game, self.branches.iter().map(word).join(" "))
    }
}
