//! Playing the lines of a repertoire against the usual replies.

use connect4_ai::Verdict;
use connect4_coach::repertoire::Node;
use connect4_messages::{Message, message};
use connect4_rules::{Color, Column, Game, Size};
use fastrand::Rng;
use itertools::chain;

use super::Cards;
use crate::{
    Refusal,
    progress::{Deed, Entry, Progress, Recall},
};

/// More new positions than this in one sitting are forgotten by the next.
const NEW_IN_SITTING: usize = 12;

/// How a [`Drill`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The user is to find the move.
    Asking,
    /// The move has been told, and the user is to play it.
    Told(Column),
    /// The line has been played to its end.
    LineDone,
    /// Nothing is due, and the sitting has had its new positions.
    Done,
}

/// A sitting at one side's repertoire. Each line starts from the empty board, and leads through a position
/// that is due or new. Times are in seconds since 1970.
#[derive(Debug)]
pub struct Drill {
    /// The side that the user plays.
    pub side: Color,
    /// The game on the board.
    pub game: Game,
    /// What it waits for.
    pub stage: Stage,
    /// The sentences about the latest request.
    pub remarks: Vec<Message>,
    /// What is remembered.
    pub cards: Cards,
    /// The answers so far, for the front end to take and keep.
    pub entries: Vec<Entry>,
    /// The moves to the position that this line is for.
    target: Vec<Column>,
    new_left: usize,
    rng: Rng,
}

impl Drill {
    /// A sitting after the drills of `progress`, with its first line.
    pub fn new(side: Color, progress: &Progress, seed: u64, now: u64) -> Drill {
        let mut drill = Drill {
            side,
            game: Game::default(),
            stage: Stage::Done,
            remarks: Vec::new(),
            cards: Cards::new(side, progress),
            entries: Vec::new(),
            target: Vec::new(),
            new_left: NEW_IN_SITTING,
            rng: Rng::with_seed(seed),
        };
        drill.next_line(now);
        drill
    }

    /// Begins the next line. After the end of a sitting, it goes on with more new positions.
    pub fn next_line(&mut self, now: u64) {
        if self.stage == Stage::Done {
            self.new_left = NEW_IN_SITTING;
        }
        let nodes = self.cards.repertoire.nodes();
        // The deepest position that is due takes those before it along. New ones come parents first.
        let due = (0..nodes.len()).rfind(|&index| self.cards.is_due(index, now));
        let target = due.or((0..nodes.len()).find(|&index| self.is_wanted(index, now)));
        let Some(game) = target.map(|index| nodes[index].game()) else {
            let counts = self.cards.counts(now);
            self.remarks = vec![message!("openings-done", more = counts.seen < counts.all)];
            return self.stage = Stage::Done;
        };
        self.target = if self.rng.bool() { game.mirrored() } else { game.clone() }.moves().to_vec();
        (self.game, self.remarks) = (Game::new(Size::STANDARD), Vec::new());
        self.reply(now);
    }

    fn is_wanted(&self, index: usize, now: u64) -> bool {
        self.cards.is_due(index, now) || self.cards.is_new(index) && self.new_left > 0
    }

    fn node(&self) -> Option<Node> {
        self.cards.repertoire.node(&self.game.position()?)
    }

    /// The repertoire's move, if the user is to play.
    fn answer(&self) -> Result<(Node, Column), Refusal> {
        let node = self.node().filter(|_| matches!(self.stage, Stage::Asking | Stage::Told(_)));
        let answer = node.as_ref().and_then(Node::answer);
        node.zip(answer).ok_or(Refusal::ComputersTurn)
    }

    /// Tells the move. The position counts as forgotten.
    pub fn tell(&mut self, now: u64) {
        if let Ok((node, answer)) = self.answer() {
            self.grade(&node, Recall::Wrong, now);
            self.remarks = chain([message!("openings-play", answer)], why(&node, None)).collect();
            self.stage = Stage::Told(answer);
        }
    }

    /// Tries `column`. Only the repertoire's move goes on the board.
    ///
    /// # Errors
    /// If it is not the user's move, or the column cannot be played.
    pub fn play(&mut self, column: Column, now: u64) -> Result<(), Refusal> {
        let (node, answer) = self.answer()?;
        let mut game = self.game.clone();
        game.play(column).map_err(Refusal::IllegalMove)?;
        let mut mirror = self.game.clone();
        mirror.play(answer).map_err(Refusal::IllegalMove)?;
        if game.board() != mirror.board() && game.board() != mirror.mirrored().board() {
            let verdict = node.branch(column).map_or(Verdict::Loss, |branch| branch.verdict);
            let keeps = verdict == node.verdict() && verdict > Verdict::Loss;
            self.grade(&node, if keeps { Recall::Other } else { Recall::Wrong }, now);
            let was_lost = node.verdict() == Verdict::Loss;
            let fault =
                message!("openings-other", column, verdict = verdict.to_string(), keeps, was_lost);
            let remarks = chain(
                [fault, message!("openings-play", answer)],
                why(&node, Some(column)).filter(|_| !keeps),
            );
            (self.remarks, self.stage) = (remarks.collect(), Stage::Told(answer));
            return Ok(());
        }
        let is_fresh = self.grade(&node, Recall::Right, now);
        self.remarks =
            chain([message!("puzzle-right", column)], why(&node, None).filter(|_| is_fresh))
                .collect();
        self.remarks.extend(node.rule().map(|rule| message!("openings-rule", rule = rule.name())));
        self.game = game;
        self.reply(now);
        Ok(())
    }

    /// Notes the first answer to a position, unless it is right and comes before its time. Returns whether
    /// it did.
    fn grade(&mut self, node: &Node, recall: Recall, now: u64) -> bool {
        let Some(index) = self.cards.repertoire.index(&node.position()) else { return false };
        let is_new = self.cards.is_new(index);
        let counts = self.stage == Stage::Asking
            && (recall != Recall::Right || is_new || self.cards.is_due(index, now));
        if counts {
            self.new_left = self.new_left.saturating_sub(is_new.into());
            self.cards.answer(index, recall, now);
            self.entries.push(Entry {
                time: now,
                deed: Deed::Drill { recall, game: self.game.to_string() },
            });
        }
        counts
    }

    /// Plays the opponent's move towards the target. Beyond that, it is a usual one that leads to a position
    /// that is due or new.
    fn reply(&mut self, now: u64) {
        self.stage = Stage::Asking;
        if self.game.to_move() == self.side {
            return;
        }
        let repertoire = self.cards.repertoire;
        let leads_to = |column| repertoire.index(&self.game.position()?.after(column).ok()?);
        let mut target = Game::new(Size::STANDARD);
        let steps = self.target.iter().take(self.game.moves().len() + 1);
        steps.for_each(|&column| drop(target.play(column)));
        let on_way = target
            .position()
            .and_then(|it| repertoire.index(&it))
            .filter(|_| self.game.moves().len() < self.target.len());
        let branches = self.node().map(|node| node.branches().to_vec()).unwrap_or_default();
        let is_open = |column| {
            leads_to(column).is_some_and(|index| {
                on_way.map_or_else(|| self.is_wanted(index, now), |it| it == index)
            })
        };
        let weighted = branches
            .iter()
            .filter(|it| is_open(it.column))
            .flat_map(|it| vec![it.column; it.share.into()]);
        let weighted: Vec<_> = weighted.collect();
        match self.rng.choice(weighted) {
            Some(reply) => {
                self.remarks.push(message!("puzzle-defence", side = self.game.to_move(), reply));
                self.game.play(reply).expect("a branch is legal");
            }
            None => self.stage = Stage::LineDone,
        }
    }

    /// What is happening, without a full stop.
    pub fn headline(&self) -> Message {
        let index = self.game.position().and_then(|it| self.cards.repertoire.index(&it));
        message!(match self.stage {
            Stage::Asking if index.is_some_and(|index| self.cards.is_new(index)) => "openings-new",
            Stage::Asking => "your-move",
            Stage::Told(_) => "openings-told",
            Stage::LineDone => "openings-line-done",
            Stage::Done => "openings-all-done",
        })
    }
}

pub(super) fn why(node: &Node, played: Option<Column>) -> Option<Message> {
    if node.verdict() == Verdict::Loss {
        let wrong = node.branch(node.answer()?)?.wrong_replies;
        return Some(message!("openings-trap", side = node.game().to_move(), wrong));
    }
    node.explanation(played).map(|explanation| explanation.text().clone())
}
