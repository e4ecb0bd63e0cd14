//! One puzzle, played out against the best defence.

use connect4_ai::{Choice, Limits, Negamax, Perfect, Score, Solver, Strategy, Thinking};
use connect4_coach::{Coach, Kind, puzzle::Puzzle};
use connect4_messages::{Message, message};
use connect4_rules::{Column, Game};

use super::wording;
use crate::{HintStage, Marks, Refusal};

/// A limit that no puzzle reaches. Without one, a player would settle for an estimate on a large
/// board, and every judgement here must be proved.
const PROOF_NODES: u64 = 1 << 50;
/// What the coach may spend, in one step, on the reason why a refutation works.
const REASON_NODES: u64 = 500_000;

/// How a puzzle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The user is to move.
    ToMove,
    /// A try is being judged.
    Judging,
    /// A try was wrong, and the board shows its refutation.
    Refuted,
    /// The game has ended as the puzzle asked.
    Solved,
}

/// What a search is for.
#[derive(Debug)]
enum Purpose {
    Hint,
    Reply,
    /// The next move of a refutation.
    Refutation,
}

#[derive(Debug)]
pub(super) struct Attempt {
    puzzle: Puzzle,
    solver: Solver,
    /// The game on the board.
    game: Game,
    phase: Phase,
    search: Option<(Purpose, Thinking<Choice>)>,
    /// The number of moves before the latest try.
    ply_of_try: usize,
    /// The game with a wrong try and perfect play after it.
    refutation: Game,
    remarks: Vec<Message>,
    has_had_idea: bool,
    /// The column that a hint has named for this move.
    hinted_column: Option<Column>,
    is_unaided: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, solver: Solver) -> Attempt {
        Attempt {
            solver,
            game: puzzle.game().clone(),
            phase: Phase::ToMove,
            search: None,
            ply_of_try: 0,
            refutation: puzzle.game().clone(),
            remarks: wording::introduction(&puzzle),
            has_had_idea: false,
            hinted_column: None,
            is_unaided: true,
            puzzle,
        }
    }

    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    pub fn remarks(&self) -> &[Message] {
        &self.remarks
    }

    pub const fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    pub const fn is_unaided(&self) -> bool {
        self.is_unaided
    }

    pub const fn hinted_column(&self) -> Option<Column> {
        self.hinted_column
    }

    pub fn next_hint(&self) -> Option<HintStage> {
        let has_idea = self.moves_played() == 0 && !self.has_had_idea;
        let stage = if has_idea { HintStage::Idea } else { HintStage::Column };
        (self.phase == Phase::ToMove).then_some(stage)
    }

    pub fn accepted_ply(&self) -> usize {
        match self.phase {
            Phase::Judging | Phase::Refuted => self.ply_of_try,
            Phase::ToMove | Phase::Solved => self.game.moves().len(),
        }
    }

    pub fn can_go_back(&self) -> bool {
        self.phase == Phase::Refuted && self.game.moves().len() > self.ply_of_try + 1
    }

    /// The cells and lines of the coach's reason, just after the puzzle's move has been found.
    pub fn marks(&self) -> Marks {
        if self.phase != Phase::ToMove || self.moves_played() != 2 {
            return Marks::default();
        }
        Marks { moves: Vec::new(), ..self.puzzle.explanation().marks().into() }
    }

    pub fn play(&mut self, column: Column) -> Result<(), Refusal> {
        if matches!(self.phase, Phase::Judging | Phase::Refuted) {
            return Err(Refusal::ComputersTurn);
        }
        let ply = self.game.moves().len();
        self.game.play(column).map_err(Refusal::IllegalMove)?;
        (self.ply_of_try, self.search, self.hinted_column) = (ply, None, None);
        self.remarks.clear();
        // A last disc that only fills the board was the one legal move, so it has kept the result.
        if self.game.is_over() {
            self.accept(None);
        } else {
            self.phase = Phase::Judging;
            self.start(Purpose::Reply, &self.game.clone());
        }
        Ok(())
    }

    pub fn hint(&mut self) {
        let Some(stage) = self.next_hint() else { return };
        self.is_unaided = false;
        if stage == HintStage::Idea {
            self.has_had_idea = true;
            self.remarks = vec![self.puzzle.explanation().idea().clone()];
        } else {
            self.start(Purpose::Hint, &self.game.clone());
        }
    }

    pub fn forward(&mut self) {
        self.show_refutation(self.game.moves().len() + 1);
    }

    pub fn back(&mut self) {
        self.show_refutation(self.game.moves().len().saturating_sub(1));
    }

    pub fn retry(&mut self) {
        if self.phase == Phase::Refuted {
            (self.game, self.phase) = (self.game.rewound(self.ply_of_try), Phase::ToMove);
            self.remarks = vec![message!("puzzle-try-again")];
        }
    }

    pub fn step(&mut self, nodes: u64) {
        let Some((purpose, thinking)) = self.search.take_if(|(_, thinking)| thinking.step(nodes))
        else {
            return;
        };
        let choice = thinking.finish();
        let column = choice.column();
        match purpose {
            Purpose::Hint => {
                (self.remarks, self.hinted_column) = (vec![wording::hint(column)], Some(column));
            }
            Purpose::Reply => self.judge(column, choice.score().expect("no limit cuts it short")),
            Purpose::Refutation => self.extend_refutation(column),
        }
    }

    /// The number of discs that have been added to the puzzle's position.
    fn moves_played(&self) -> usize {
        self.game.moves().len() - self.puzzle.game().moves().len()
    }

    fn start(&mut self, purpose: Purpose, game: &Game) {
        let (solver, limits) = (self.solver.clone(), Limits::none().with_nodes(PROOF_NODES));
        let thinking = match purpose {
            // Of equal defences, this player picks the one that leaves most ways to go wrong.
            Purpose::Reply => Perfect::new(solver).start_turn(game, &limits),
            Purpose::Hint | Purpose::Refutation => Negamax::new(solver).start_turn(game, &limits),
        };
        self.search = Some((purpose, thinking.expect("the game goes on")));
    }

    /// Judges the try by the `score` of the best `reply`.
    fn judge(&mut self, reply: Column, score: Score) {
        if (-score).verdict() >= self.puzzle.score().verdict() {
            return self.accept(Some((reply, score)));
        }
        self.is_unaided = false;
        self.remarks = vec![wording::wrong(&self.game, reply, score)];
        let (coach, limits) = (Coach::new(self.solver.clone()), Limits::none());
        let reason = self.game.position().and_then(|position| {
            let limits = limits.with_nodes(REASON_NODES);
            coach.explain_move(&position, self.game.to_move(), reply, &limits).ok()
        });
        // A win in one needs no reason.
        let reason = reason.filter(|reason| reason.kind() != Kind::Win);
        self.remarks.extend(reason.map(|reason| reason.text().clone()));
        self.refutation = self.game.clone();
        self.extend_refutation(reply);
    }

    /// Goes on after a right move, with the defence and its score unless the game is over.
    fn accept(&mut self, defence: Option<(Column, Score)>) {
        self.remarks = vec![wording::right(&self.game)];
        if self.moves_played() == 1 {
            self.remarks.push(self.puzzle.explanation().text().clone());
        }
        if let Some((reply, score)) = defence {
            self.remarks.push(wording::defence(&self.game, reply, score));
            self.game.play(reply).expect("a player's move is legal");
        }
        self.phase = if self.game.is_over() { Phase::Solved } else { Phase::ToMove };
        if self.phase == Phase::Solved {
            self.remarks
                .push(wording::solved(&self.puzzle, Message::verbatim(self.puzzle.theme().name())));
        }
    }

    fn extend_refutation(&mut self, column: Column) {
        self.refutation.play(column).expect("a player's move is legal");
        if !self.refutation.is_over() {
            return self.start(Purpose::Refutation, &self.refutation.clone());
        }
        self.remarks.extend(wording::line(&self.refutation.moves()[self.ply_of_try..]));
        self.phase = Phase::Refuted;
        self.show_refutation(self.ply_of_try + 2);
    }

    /// Shows the refutation after `ply` moves of the game, but never without the wrong try.
    fn show_refutation(&mut self, ply: usize) {
        if self.phase == Phase::Refuted {
            let ply = ply.clamp(self.ply_of_try + 1, self.refutation.moves().len());
            self.game = self.refutation.rewound(ply);
        }
    }
}
