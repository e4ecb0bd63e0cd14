//! When the game's clock runs, and endings that are not on the board.

use connect4_formats::Ending;
use connect4_rules::{Color, MoveError};

use super::Controller;
use crate::{Clock, Refusal, Sides};

impl Controller {
    /// Puts a `clock` on the game, or takes it off. Each later game gets a fresh one of its kind.
    pub fn set_clock(&mut self, clock: Option<Clock>) {
        self.session.clock = clock;
        self.update_clock();
    }

    /// Says which players are away, through no fault of their own. Their time does not run.
    pub fn set_excused(&mut self, excused: Sides<bool>) {
        self.check_clock();
        self.excused = excused;
        self.update_clock();
    }

    /// Ends the game if a side is out of time by [now](Controller::now), and returns whether it did.
    pub fn check_clock(&mut self) -> bool {
        let deadline = self.session.clock.and_then(|clock| clock.deadline());
        let Some((loser, _)) = deadline.filter(|&(_, at)| at <= self.now) else { return false };
        // A slow machine says nothing of the user's strength.
        self.session.tally.is_unrated |= !self.session.players.is_human(loser);
        self.end(Ending::OutOfTime(loser)).is_ok()
    }

    /// Ends the game at the position on the board, which must be its latest.
    pub fn end(&mut self, ending: Ending) -> Result<(), Refusal> {
        if self.session.outcome().is_some() || !self.session.timeline.is_at_end() {
            return Err(Refusal::IllegalMove(MoveError::GameOver));
        }
        self.session.end(ending);
        self.position_changed();
        Ok(())
    }

    /// The side that a move now would cost time. Each player's first turn is free, so that nobody
    /// loses a game that they have not seen begin.
    pub(super) fn timed_side(&self) -> Option<Color> {
        let (session, timeline) = (&self.session, &self.session.timeline);
        let is_under_way = timeline.is_under_way() && session.outcome().is_none();
        is_under_way.then(|| session.seat())
    }

    pub(super) fn update_clock(&mut self) {
        let is_live = self.session.timeline.is_at_end() && !self.is_paused() && !self.is_reviewing;
        let running = self.timed_side().filter(|&side| is_live && !self.excused[side]);
        if let Some(clock) = &mut self.session.clock {
            clock.run(running, self.now);
        }
    }
}
