#[cfg(not(all(feature = "web-time", target_family = "wasm")))]
use std::time::Instant;
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

#[cfg(all(feature = "web-time", target_family = "wasm"))]
use web_time::Instant;

/// How much one call may spend. The default is no limit.
///
/// ```
/// # use std::time::Duration;
/// # use connect4_solver::{Limits, StopToken};
/// let stop = StopToken::new();
/// let limits = Limits::none().with_time(Duration::from_millis(100)).with_stop(stop.clone());
/// stop.stop(); // From any thread.
/// assert!(limits.is_stopped());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limits {
    time: Option<Duration>,
    nodes: Option<u64>,
    depth: Option<usize>,
    stop: Option<StopToken>,
}

impl Limits {
    /// No limit.
    pub const fn none() -> Limits {
        Limits { time: None, nodes: None, depth: None, stop: None }
    }

    /// Limits the time, counted from the start of each call. Without this, no clock is read.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Limits the nodes that are searched.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Limits how many plies a strategy looks ahead. The exact solver has no depth, and ignores it.
    #[must_use]
    pub fn with_depth(self, depth: usize) -> Limits {
        Limits { depth: Some(depth), ..self }
    }

    /// Ends the call as soon as `stop` is stopped.
    #[must_use]
    pub fn with_stop(self, stop: StopToken) -> Limits {
        Limits { stop: Some(stop), ..self }
    }

    /// The time limit.
    pub const fn time(&self) -> Option<Duration> {
        self.time
    }

    /// The node limit.
    pub const fn nodes(&self) -> Option<u64> {
        self.nodes
    }

    /// The depth limit, in plies.
    pub const fn depth(&self) -> Option<usize> {
        self.depth
    }

    /// The token that ends a call.
    pub const fn stop_token(&self) -> Option<&StopToken> {
        self.stop.as_ref()
    }

    /// Whether there is a limit on time or nodes.
    pub const fn bounds_effort(&self) -> bool {
        self.time.is_some() || self.nodes.is_some()
    }

    /// These limits, with at most `nodes` nodes.
    #[must_use]
    pub fn at_most(self, nodes: u64) -> Limits {
        let nodes = self.nodes.map_or(nodes, |limit| limit.min(nodes));
        self.with_nodes(nodes)
    }

    /// These limits, with a fraction of the time and of the nodes.
    #[must_use]
    pub fn fraction(self, numerator: u32, denominator: u32) -> Limits {
        Limits {
            time: self.time.map(|time| time / denominator * numerator),
            nodes: self.nodes.map(|nodes| nodes / u64::from(denominator) * u64::from(numerator)),
            ..self
        }
    }

    /// Whether there is a stop token and it has been stopped.
    pub fn is_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(StopToken::is_stopped)
    }
}

/// Cancels searches from another thread. Clones share one flag, which stays set.
#[derive(Clone, Debug, Default)]
pub struct StopToken(Arc<AtomicBool>);

impl StopToken {
    /// A token that has not been stopped.
    pub fn new() -> StopToken {
        StopToken::default()
    }

    /// Asks every call that holds this token to return what it has.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`stop`](StopToken::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// [`Limits`] with the clock started, shared by the searches of one call.
#[derive(Clone, Debug)]
pub struct Budget {
    limits: Limits,
    deadline: Option<Instant>,
}

impl Budget {
    /// Starts the clock.
    pub fn start(limits: &Limits) -> Budget {
        // A time too long to add to the clock is no limit.
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        Budget { limits: limits.clone(), deadline }
    }

    /// Whether a call that has searched `nodes` must end. May read the clock.
    pub fn is_spent(&self, nodes: u64) -> bool {
        self.limits.nodes.is_some_and(|limit| nodes >= limit)
            || self.limits.is_stopped()
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// What is left for the next search of a call that has searched `nodes`.
    pub fn remaining(&self, nodes: u64) -> Limits {
        Limits {
            time: self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now())),
            nodes: self.limits.nodes.map(|limit| limit.saturating_sub(nodes)),
            ..self.limits.clone()
        }
    }
}
