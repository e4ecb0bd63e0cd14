//! One position of a repertoire, with the result of each move.

use connect4_ai::Verdict;
use connect4_coach::repertoire::Repertoire;
use connect4_messages::{Message, list, message};
use connect4_rules::{Color, Column, Game};
use itertools::chain;

/// What the repertoire of one side says about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explored {
    /// What to play, or what to expect.
    pub advice: Message,
    /// Each legal move. There are none outside the repertoire.
    pub moves: Vec<ExploredMove>,
}

/// A move in the explorer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExploredMove {
    /// The move.
    pub column: Column,
    /// Its outcome for the side that plays it.
    pub verdict: Verdict,
    /// How many replies do worse than the best one.
    pub wrong_replies: usize,
    /// That it is the one to learn, or how often it is played, if the repertoire has it.
    pub role: Option<Message>,
}

impl Explored {
    /// The end of `game`, in the repertoire of `side`.
    pub fn of(side: Color, game: &Game) -> Explored {
        let Some(node) = game.position().and_then(|it| Repertoire::standard(side).node(&it)) else {
            return Explored { advice: message!("openings-outside"), moves: Vec::new() };
        };
        let advice = match node.answer() {
            Some(answer) => {
                let rule = node.rule().map(|rule| message!("openings-rule", rule = rule.name()));
                list::sentences(chain!(
                    [message!("openings-play", answer)],
                    super::drill::why(&node, None),
                    rule
                ))
            }
            None => message!("openings-replies", side = game.to_move()),
        };
        let explored = node.branches().iter().map(|branch| ExploredMove {
            column: branch.column,
            verdict: branch.verdict,
            wrong_replies: branch.wrong_replies,
            role: (branch.share > 0).then(|| {
                message!("openings-role", own = node.answer().is_some(), percent = branch.share)
            }),
        });
        Explored { advice, moves: explored.collect() }
    }
}
