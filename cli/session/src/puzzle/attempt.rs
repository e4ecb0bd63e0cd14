//! One puzzle, played out against the best defence.

use connect4_ai::{Choice, Limits, Negamax, Perfect, Score, Solver, Strategy, Thinking, Verdict};
use connect4_coach::{Coach, puzzle::Puzzle};
use connect4_messages::{Message, message};
use connect4_rules::{Column, Game, Move};

use super::wording;
use crate::{HintStage, Marks, Refusal, progress::Deed, review::Walkthrough};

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
pub(super) enum Purpose {
    Hint,
    Reply,
    /// The next move of a refutation.
    Refutation,
}

/// A puzzle, and what the user has made of it.
#[derive(Debug)]
pub struct Attempt {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The game on the board.
    pub game: Game,
    /// The column that a hint has named for this move.
    pub hinted_column: Option<Column>,
    /// Whether there has been no wrong try and no hint so far.
    pub is_unaided: bool,
    pub(super) phase: Phase,
    pub(super) remarks: Vec<Message>,
    pub(super) search: Option<(Purpose, Thinking<Choice>)>,
    solver: Solver,
    /// The number of moves before the latest try.
    ply_of_try: usize,
    /// The game with a wrong try and perfect play after it.
    refutation: Game,
    /// The marks of the reason why that try fails.
    refutation_marks: Marks,
    has_had_idea: bool,
    result: Option<Verdict>,
}

impl Attempt {
    pub(super) fn new(puzzle: Puzzle, solver: Solver) -> Attempt {
        Attempt {
            solver,
            game: puzzle.game().clone(),
            phase: Phase::ToMove,
            search: None,
            ply_of_try: 0,
            refutation: puzzle.game().clone(),
            refutation_marks: Marks::default(),
            remarks: wording::introduction(&puzzle),
            has_had_idea: false,
            result: None,
            hinted_column: None,
            is_unaided: true,
            puzzle,
        }
    }

    /// What a hint would give now, if anything.
    pub fn next_hint(&self) -> Option<HintStage> {
        let has_idea = self.moves_played() == 0 && !self.has_had_idea;
        let stage = if has_idea { HintStage::Idea } else { HintStage::Column };
        (self.phase == Phase::ToMove).then_some(stage)
    }

    /// The result for the user's rating, once the puzzle's move is found or help was needed for it.
    pub fn deed(&self) -> Option<Deed> {
        let (rating, game) = (self.puzzle.rating(), self.puzzle.game().to_string());
        self.result.map(|result| Deed::Puzzle { rating, result, game })
    }

    /// The number of moves of the game before a try that is not accepted.
    pub fn accepted_ply(&self) -> usize {
        match self.phase {
            Phase::Judging | Phase::Refuted => self.ply_of_try,
            Phase::ToMove | Phase::Solved => self.game.moves().len(),
        }
    }

    /// Whether the refutation on the board has a move that can be taken off.
    pub fn can_go_back(&self) -> bool {
        self.phase == Phase::Refuted && self.game.moves().len() > self.ply_of_try + 1
    }

    /// The cells and lines of the coach's reason, for a wrong try or the puzzle's move.
    pub(super) fn marks(&self) -> Marks {
        let marks = match self.phase {
            Phase::Refuted => self.refutation_marks.clone(),
            Phase::ToMove if self.moves_played() == 2 => self.puzzle.explanation().marks().into(),
            _ => return Marks::default(),
        };
        Marks { moves: Vec::new(), ..marks }
    }

    pub(super) fn play(&mut self, column: Column) -> Result<(), Refusal> {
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

    pub(super) fn hint(&mut self) {
        let Some(stage) = self.next_hint() else { return };
        self.is_unaided = false;
        self.result.get_or_insert(Verdict::Loss);
        if stage == HintStage::Idea {
            self.has_had_idea = true;
            self.remarks = vec![self.puzzle.explanation().idea().clone()];
        } else {
            self.start(Purpose::Hint, &self.game.clone());
        }
    }

    pub(super) fn retry(&mut self) {
        if self.phase == Phase::Refuted {
            (self.game, self.phase) = (self.game.rewound(self.ply_of_try), Phase::ToMove);
            self.remarks = vec![message!("puzzle-try-again")];
        }
    }

    pub(super) fn step(&mut self, nodes: u64) {
        let Some((purpose, thinking)) = self.search.take_if(|(_, thinking)| thinking.step(nodes))
        else {
            return;
        };
        let choice = thinking.finish();
        let column = choice.column();
        match purpose {
            Purpose::Hint => {
                self.remarks = vec![wording::hint(column)];
                self.hinted_column = Some(column);
            }
            Purpose::Reply => self.judge(column, choice.score().expect("no limit cuts it short")),
            Purpose::Refutation => self.extend_refutation(&[column]),
        }
    }

    fn tried(&self) -> Column {
        self.game.moves()[self.ply_of_try]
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
        self.result.get_or_insert(Verdict::Loss);
        let (before, tried) = (self.game.rewound(self.ply_of_try), self.tried());
        let (coach, limits) =
            (Coach::new(self.solver.clone()), Limits::none().with_nodes(REASON_NODES));
        let reason = before
            .position()
            .and_then(|position| coach.refute(&position, before.to_move(), tried, &limits).ok());
        self.refutation = self.game.clone();
        // The board must show the line that the reason speaks of, which need not be the quickest.
        let Some(reason) = reason.filter(|reason| reason.line().len() > 1) else {
            self.remarks = vec![wording::wrong(&self.game, tried, reply, score)];
            self.refutation_marks = Marks::default();
            return self.extend_refutation(&[reply]);
        };
        let verdict = message!("puzzle-fails", column = tried, loses = score > Score::DRAW);
        self.remarks = vec![verdict, reason.text().clone()];
        self.refutation_marks = reason.marks().into();
        self.extend_refutation(&reason.line()[1..]);
    }

    /// Goes on after a right move, with the defence and its score unless the game is over.
    fn accept(&mut self, defence: Option<(Column, Score)>) {
        self.result.get_or_insert(Verdict::Win);
        self.remarks = vec![message!("puzzle-right", column = self.tried())];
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

    fn extend_refutation(&mut self, line: &[Column]) {
        for &column in line {
            self.refutation.play(column).expect("a line holds only legal moves");
        }
        if !self.refutation.is_over() {
            return self.start(Purpose::Refutation, &self.refutation.clone());
        }
        let (before, line) =
            (self.game.rewound(self.ply_of_try), &self.refutation.moves()[self.ply_of_try..]);
        if let (Some(position), 3..) = (before.position(), line.len()) {
            let start = Game::from_position(&position, before.to_move());
            let line = Vec::from_iter(line.iter().copied().map(Move::Drop));
            self.remarks.push(
                Walkthrough::of(start, line[0], &line, self.refutation_marks.clone()).moves(),
            );
        }
        self.phase = Phase::Refuted;
        self.step_refutation(1);
    }

    /// Goes so many `moves` forward or back in the refutation, but never takes off the wrong try.
    pub(super) fn step_refutation(&mut self, moves: isize) {
        if self.phase == Phase::Refuted {
            let ply = self.game.moves().len().saturating_add_signed(moves);
            self.game = self.refutation.rewound(ply.max(self.ply_of_try + 1));
        }
    }
}
