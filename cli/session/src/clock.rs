//! A game clock. It reads no time itself: each call is told the time, counted from any fixed moment.

use std::{fmt, mem, str::FromStr, time::Duration};

use connect4_rules::{Color, text::excerpt};
use serde::{Deserialize, Serialize};

use crate::{Sides, words::side};

const MOST_MINUTES: u32 = 180;
const MOST_INCREMENT: u32 = 180;

/// The time for a game, written as players do: `5+3` is five minutes, and three seconds more for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TimeControl {
    /// Of a minute. The code for floats would add a twentieth to the site's first download.
    hundredths: u32,
    increment: u32,
}

impl TimeControl {
    /// The ones that a front end offers.
    pub const USUAL: [&str; 4] = ["1+1", "3+2", "5+3", "10+5"];
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<TimeControl, String> {
        let read = || {
            let (minutes, increment) = text.split_once('+')?;
            let (whole, fraction) = minutes.trim().split_once('.').unwrap_or((minutes.trim(), ""));
            let hundredths = format!("{whole}{fraction:0<2}").parse().ok()?;
            let increment = increment.trim().parse().ok().filter(|&it| it <= MOST_INCREMENT)?;
            let is_valid = fraction.len() <= 2 && (1..=100 * MOST_MINUTES).contains(&hundredths);
            is_valid.then_some(TimeControl { hundredths, increment })
        };
        read().ok_or_else(|| {
            format!(
                "`{}` is no clock: write up to {MOST_MINUTES} minutes for the game and up to {MOST_INCREMENT} seconds for each move, as in 5+3",
                excerpt(text, 40)
            )
        })
    }
}

impl TryFrom<String> for TimeControl {
    type Error = String;

    fn try_from(text: String) -> Result<TimeControl, String> {
        text.parse()
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> String {
        control.to_string()
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = format!("{}.{:02}", self.hundredths / 100, self.hundredths % 100);
        write!(f, "{}+{}", minutes.trim_end_matches('0').trim_end_matches('.'), self.increment)
    }
}

/// The time that each side has left. It is stored as it stood when the present turn began, and stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// In milliseconds.
    left: Sides<u32>,
    /// The side whose time runs, and since when.
    #[serde(skip)]
    running: Option<(Color, Duration)>,
}

/// A clock as it stands at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ClockAnswer {
    /// Minutes for the game and seconds for each move, such as `5+3`.
    pub control: String,
    /// The milliseconds that each side has left.
    pub left: Sides<u32>,
    /// `red` or `yellow`, while that side's time runs.
    #[cfg_attr(feature = "typescript", ts(as = "Option<crate::typescript::Side>"))]
    pub running: Option<&'static str>,
}

impl Clock {
    /// A clock that has not been started.
    pub fn new(control: TimeControl) -> Clock {
        Clock { control, left: Sides::from_fn(|_| 600 * control.hundredths), running: None }
    }

    /// How it stands at the time `now`.
    pub fn answer(mut self, now: Duration) -> ClockAnswer {
        let running = self.running.map(|(color, _)| side(color));
        self.run(None, now);
        ClockAnswer { control: self.control.to_string(), left: self.left, running }
    }

    /// The side whose time runs, and the moment at which it will be out.
    pub fn deadline(&self) -> Option<(Color, Duration)> {
        let (color, since) = self.running?;
        Some((color, since + Duration::from_millis(self.left[color].into())))
    }

    /// Stops it, and gives back the time of the present turn.
    pub const fn cancel_turn(&mut self) {
        self.running = None;
    }

    /// Lets the time of this side run from `now`, or of neither. A clock that has run out stays stopped.
    pub(crate) fn run(&mut self, color: Option<Color>, now: Duration) {
        if self.running.map(|(running, _)| running) == color {
            return;
        }
        if let Some((running, deadline)) = self.deadline() {
            self.left[running] = deadline.saturating_sub(now).as_nanos().div_ceil(1_000_000) as u32;
        }
        self.running = color.filter(|_| !self.has_run_out()).map(|color| (color, now));
    }

    /// Ends the turn of `color`, who has moved in time.
    pub(crate) fn press(&mut self, color: Color, now: Duration) {
        if !self.has_run_out() {
            self.run(None, now);
            self.left[color] = self.left[color].saturating_add(1000 * self.control.increment);
        }
    }

    /// The players exchange colours, and take their time with them.
    pub(crate) const fn swap(&mut self) {
        mem::swap(&mut self.left.red, &mut self.left.yellow);
        if let Some((color, _)) = &mut self.running {
            *color = color.opponent();
        }
    }

    pub(crate) fn reset(&mut self) {
        *self = Clock::new(self.control);
    }

    const fn has_run_out(&self) -> bool {
        self.left.red == 0 || self.left.yellow == 0
    }
}
