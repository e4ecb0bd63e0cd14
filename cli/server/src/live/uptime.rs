//! The time by which the clocks run. It passes only while the server does.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

/// It has to be read at least this often.
pub const TICK: Duration = Duration::from_millis(500);
/// Of a longer gap, the rest was spent frozen or asleep.
const LONGEST_GAP: Duration = Duration::from_secs(2);

/// A moment in the life of the server.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// It differs each time that the server starts, and is never 0.
    pub run: u32,
    pub time: Duration,
}

#[derive(Debug)]
pub struct Uptime(Mutex<(Moment, Instant)>);

impl Uptime {
    pub fn start() -> Uptime {
        Uptime(Mutex::new((
            Moment { run: fastrand::u32(1..), time: Duration::ZERO },
            Instant::now(),
        )))
    }

    pub fn now(&self) -> Moment {
        let (moment, read_at) = &mut *self.0.lock().expect("adding does not panic");
        let now = Instant::now();
        moment.time += (now - *read_at).min(LONGEST_GAP);
        *read_at = now;
        *moment
    }
}
