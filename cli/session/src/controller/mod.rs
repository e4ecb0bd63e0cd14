//! What happens when: the one place that pauses the computer, paces its moves, and drops a result
//! for a position that has gone. This file holds the user's requests, `coaching` those for
//! help, `analysis` what is known of the position, `timing` the clock, and `thinking` the rest.

mod analysis;
mod coaching;
mod thinking;
mod timing;

use std::time::Duration;

use connect4_ai::{BestLine, Subject};
use connect4_formats::SavedGame;
use connect4_rules::{Game, Move, OpeningRule, Preset};

use crate::{
    Hint, HintStage, OpeningStage, PlayedMove, Player, PlayerError, Players, Refusal, Session,
    Sides, Tally, Timeline, Turn, Work,
    progress::{Deed, Rating},
    review::ExplainedReview,
    scores::Findings,
};

/// Runs a [`Session`] for a front end.
///
/// It reads no clock and starts no thread. A front end passes on the user's requests and the time,
/// and then does the thinking in one of two ways: it calls [`think`](Controller::think) between
/// its other duties, or it gives the [wanted task](Controller::wanted_task) to another thread and
/// hands back the [results](Controller::receive).
#[derive(Debug)]
pub struct Controller {
    session: Session,
    /// How long the computer waits after a move.
    pub pace: Pace,
    /// The clock, which may count from any fixed moment.
    pub now: Duration,
    /// Whether each position is analysed.
    pub is_analysis_on: bool,
    /// Whether each position that is solved gets its [best line](Controller::best_line).
    pub is_best_line_on: bool,
    is_paused: bool,
    /// The players whose time does not run.
    excused: Sides<bool>,
    is_reviewing: bool,
    /// How much of a hint was asked for in this position.
    hint_stage: Option<HintStage>,
    /// The latest hint.
    hint: Option<Hint>,
    /// The user's place in the line of the mistake that the review is at.
    walkthrough_step: Option<usize>,
    /// The position in which each move that is tried gets judged, and the game after the move played.
    retry: Option<(Game, Game)>,
    /// Whether the computer answers a try that is no blunder.
    answers_try: bool,
    /// The latest try that was judged, as a game of that one move, and its finished review.
    checked: Option<(Game, ExplainedReview)>,
    /// The latest analysis.
    findings: Option<Findings>,
    /// The latest best line, and its position.
    best_line: Option<(Subject, BestLine)>,
    /// The latest review, and the game that it is of.
    review: Option<(Game, ExplainedReview)>,
    /// What the computer does on its turn, until that is due.
    reply: Option<(Turn, Reply)>,
    /// What `think` is in the middle of.
    work: Option<Work>,
    last_change: Duration,
}

#[derive(Debug, PartialEq, Eq)]
enum Reply {
    /// The move, or the reason to forfeit.
    Move(Result<Move, String>),
    Swap,
    /// It keeps its colour, and has yet to choose its move.
    Keep,
}

/// How long the computer waits after a move, so that the eye can follow the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// It never waits. This suits a front end that prints every move.
    Instant,
    /// It answers a human at once, and waits only when it plays another computer.
    Brisk,
    /// It also leaves time for a human's disc to fall.
    Animated,
}

/// Something that happened without a request, and that a front end may want to announce.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The computer has moved.
    Moved(PlayedMove),
    /// The computer has taken the other colour. See [`phrases::swapped`](crate::phrases::swapped).
    Swapped,
    /// The computer has failed to move, and lost. See [`Session::ending_notice`].
    Forfeited,
    /// The computer's move could not be kept, so the computer is paused.
    Refused(Refusal),
    /// The hint that was asked for is ready. See [`Controller::hint`].
    Hint,
}

impl Controller {
    /// A controller for `session`. The computer starts paused if the board is not at the last move.
    pub fn new(session: Session, pace: Pace) -> Controller {
        Controller {
            is_paused: !session.timeline.is_at_end(),
            session,
            pace,
            is_analysis_on: false,
            is_best_line_on: false,
            excused: Sides::default(),
            is_reviewing: false,
            hint_stage: None,
            hint: None,
            walkthrough_step: None,
            retry: None,
            answers_try: false,
            checked: None,
            findings: None,
            best_line: None,
            review: None,
            reply: None,
            work: None,
            now: Duration::ZERO,
            last_change: Duration::ZERO,
        }
    }

    /// The games.
    pub const fn session(&self) -> &Session {
        &self.session
    }

    /// Whether the computer is to move but waits, as it does while the user steps through the game.
    pub fn is_paused(&self) -> bool {
        self.is_paused && self.session.is_computers_turn()
    }

    /// Whether the computer is to move and is free to.
    pub fn is_thinking(&self) -> bool {
        self.session.is_computers_turn() && !self.is_paused && !self.is_reviewing
    }

    /// Whether the user may move: on their own turn, or for a computer that is paused.
    pub fn accepts_move(&self) -> bool {
        self.session.outcome().is_none() && !self.is_thinking() && !self.is_reviewing
    }

    /// The moves that the user may play now.
    pub fn playable(&self) -> impl Iterator<Item = Move> {
        let game = self.session.game();
        let moves = game.rules().moves(game.size()).filter(|&chosen| game.allows(chosen));
        moves.filter(|_| self.accepts_move())
    }

    /// Plays the user's move, and lets the computer answer it.
    pub fn play(&mut self, chosen: impl Into<Move>) -> Result<PlayedMove, Refusal> {
        if self.is_thinking() {
            return Err(Refusal::ComputersTurn);
        }
        self.session.tally.is_unrated |= self.session.is_computers_turn();
        self.play_for_either_side(chosen.into())
    }

    fn play_for_either_side(&mut self, chosen: Move) -> Result<PlayedMove, Refusal> {
        self.session.tally.is_unrated |= self.is_analysis_on;
        self.check_clock();
        let timed = self.timed_side().filter(|_| self.session.timeline.is_at_end());
        let played = self.session.play(chosen)?;
        if let Some((clock, side)) = self.session.clock.as_mut().zip(timed) {
            clock.press(side, self.now);
        }
        self.position_changed();
        // The computer does not answer another try, so that its verdict can be read.
        self.is_paused = self.shows_try();
        Ok(played)
    }

    /// Whether the user may [swap](Controller::swap) now.
    pub fn offers_swap(&self) -> bool {
        self.session.opening_stage() == Some(OpeningStage::Choosing) && self.accepts_move()
    }

    /// Gives the user the other colour, in place of the move after the opening.
    pub fn swap(&mut self) -> Result<(), Refusal> {
        if !self.offers_swap() {
            return Err(Refusal::NoSwap);
        }
        self.swap_for_either_side();
        Ok(())
    }

    fn swap_for_either_side(&mut self) {
        self.session.swap();
        self.position_changed();
        self.is_paused = false;
    }

    /// Takes back a move, and the computer's with it, so that the human is to move. Another try at
    /// a move is taken back alone.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        if self.shows_try() {
            return self.back();
        }
        self.session.undo().map(|()| self.position_changed())
    }

    /// Puts back what one [`undo`](Controller::undo) took.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.session.redo().map(|()| self.position_changed())
    }

    /// Steps one move back.
    pub fn back(&mut self) -> Result<(), Refusal> {
        let ply = self.session.timeline.ply().checked_sub(1).ok_or(Refusal::NothingToUndo)?;
        self.go_to(ply);
        Ok(())
    }

    /// Steps one move forward.
    pub fn forward(&mut self) -> Result<(), Refusal> {
        if self.session.timeline.is_at_end() {
            return Err(Refusal::NothingToRedo);
        }
        self.go_to(self.session.timeline.ply() + 1);
        Ok(())
    }

    /// Shows the first `ply` moves of the line on the board, or all if it has fewer.
    pub fn go_to(&mut self, ply: usize) {
        self.session.timeline.go_to(ply);
        self.position_changed();
    }

    /// Shows the end of the main line or of a variation. The computer waits there, because looking
    /// at a line should not add to it.
    pub fn go_to_line(&mut self, index: usize) -> Result<(), Refusal> {
        self.session.timeline.go_to_line(index)?;
        self.position_changed();
        self.is_paused = true;
        Ok(())
    }

    /// Goes to the line that this one branched from, at the place where they part.
    pub fn leave_branch(&mut self) -> Result<(), Refusal> {
        self.session.timeline.leave_branch().map(|()| self.position_changed())
    }

    /// Makes the line on the board the main line. Returns the number that the old one now has.
    pub fn promote(&mut self) -> Result<usize, Refusal> {
        self.session.promote()
    }

    /// Pauses the computer on its turn, or lets it play on.
    pub fn set_paused(&mut self, is_paused: bool) -> Result<(), Refusal> {
        if !self.session.is_computers_turn() {
            return Err(Refusal::NotComputersTurn);
        }
        self.is_paused = is_paused;
        self.update_clock();
        Ok(())
    }

    /// Begins the next game, which the other colour starts.
    pub fn rematch(&mut self) {
        let line = self.session.timeline.line();
        let start = first_position(line).begun_by(line.starter().opponent());
        self.begin(self.session.timeline.another(start));
    }

    /// Begins another game from the position that this one [began from](Session::start).
    pub fn restart(&mut self) {
        self.begin(self.session.timeline.another(self.session.start.clone()));
    }

    /// Turns to a saved game, with the players that it names.
    pub fn load(&mut self, saved: &SavedGame) -> Result<(), PlayerError> {
        let players = Players::of_saved(saved)?;
        self.begin(Timeline::from(saved));
        if let Some(players) = players {
            self.session.set_players(players);
        }
        Ok(())
    }

    /// Turns to a saved game in which the user moves for both sides, whoever it names.
    pub fn study(&mut self, saved: &SavedGame) {
        self.begin(Timeline::from(&saved.clone().with_ending(None)).with_opening(None));
        self.session.set_players(Players::new(None, Some(Player::Human)));
    }

    /// Other players take over the game on the board if it is still open, or else begin a new one.
    pub fn hand_over(&mut self, players: Players) {
        let timeline = &self.session.timeline;
        self.set_up(players, first_position(timeline.line()), timeline.opening());
    }

    /// As [`hand_over`](Controller::hand_over), but another `start` or `opening` begins a new game.
    pub fn set_up(&mut self, players: Players, start: Game, opening: Option<OpeningRule>) {
        let timeline = &self.session.timeline;
        let is_same = start == first_position(timeline.line()) && opening == timeline.opening();
        if !is_same || players != self.session.players && self.session.outcome().is_some() {
            self.begin(timeline.another(start).with_opening(opening));
        }
        if players != self.session.players {
            // The new players go on from the position on the board, also after a takeback.
            self.is_paused = false;
        }
        self.session.set_players(players);
    }

    /// Tells the session the user's rating, so that it can say what a game has changed.
    pub const fn set_rating(&mut self, rating: Rating) {
        self.session.rating = Some(rating);
    }

    /// Empties the session's [deeds](Session::deeds).
    pub fn take_deeds(&mut self) -> Vec<Deed> {
        std::mem::take(&mut self.session.deeds)
    }

    /// Goes on from the `tally` of an earlier session.
    pub const fn set_tally(&mut self, tally: Tally) {
        self.session.tally = tally;
    }

    fn begin(&mut self, timeline: Timeline) {
        self.session.begin(timeline);
        (self.is_reviewing, self.retry) = (false, None);
        self.position_changed();
    }

    fn position_changed(&mut self) {
        self.is_paused = !self.session.timeline.is_at_end();
        (self.hint_stage, self.walkthrough_step) = (None, None);
        self.last_change = self.now;
        self.update_clock();
    }
}

/// The board on which another game like `game` begins, with red to start.
fn first_position(game: &Game) -> Game {
    Preset::of(game).map_or_else(|| Game::empty(game.rules(), game.size()), Preset::game)
}
