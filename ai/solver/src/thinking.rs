//! Searching in steps.
//!
//! Each job is written once, as an `async fn` that counts its nodes on a [`NodeCounter`] and pauses
//! when the step has none left. No runtime is involved: `async` only has the compiler keep the
//! job's local variables from one step to the next. A blocking call is the same job in one endless
//! step.

use std::{
    fmt,
    future::poll_fn,
    pin::{Pin, pin},
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    task::{Context, Poll, Waker},
};

/// A search that advances in steps, and has an answer ready between them.
///
/// It is for callers that must stay responsive without a second thread, such as a web worker that
/// waits for "stop". Drop it to cancel it. However the work is cut into steps, it ends in the same
/// proved answers as the blocking call.
///
/// The [`Limits`](crate::Limits) that it was started with are for all steps together. Their time
/// counts from the first step.
///
/// ```
/// use connect4_solver::{Limits, Position, Size, Solver};
///
/// let position = Position::from_moves(Size::STANDARD, "3447633467477266")?;
/// let mut thinking = Solver::new().start_analysis(&position, &Limits::none());
/// while !thinking.step(10_000) {
///     println!("so far: {}", thinking.so_far().solution());
/// }
/// assert!(thinking.so_far().is_exact());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Thinking<T> {
    so_far: T,
    /// `None` once it has finished.
    job: Option<Pin<Box<dyn Future<Output = T> + Send + Sync>>>,
    progress: Arc<Progress<T>>,
}

/// How a job tells the [`Thinking`] that runs it how far it has got.
#[derive(Debug)]
pub struct Progress<T> {
    /// Takes the job's nodes, and pauses it at the end of a step.
    pub counter: NodeCounter,
    report: Mutex<Option<T>>,
}

impl<T> Progress<T> {
    /// Replaces the answer so far.
    pub fn report(&self, so_far: T) {
        *self.latest_report() = Some(so_far);
    }

    fn latest_report(&self) -> MutexGuard<'_, Option<T>> {
        self.report.lock().expect("nothing panics while it holds the lock")
    }
}

impl<T> Thinking<T> {
    /// Thinking that has already ended in `answer`.
    pub fn finished(answer: T) -> Thinking<T> {
        let progress = Progress { counter: NodeCounter::default(), report: Mutex::new(None) };
        Thinking { so_far: answer, job: None, progress: Arc::new(progress) }
    }

    /// Prepares `job`, whose answer is `so_far` until it reports another.
    ///
    /// This is how any crate adds a kind of thinking. The job may await only
    /// [`NodeCounter::nodes_left_in_step`], itself or through a [`Prover`](crate::Prover).
    ///
    /// ```
    /// use connect4_solver::Thinking;
    ///
    /// let mut sum = Thinking::new(0, |progress| async move {
    ///     let mut sum = 0;
    ///     for number in 1..=100 {
    ///         progress.counter.nodes_left_in_step().await;
    ///         sum += number;
    ///         progress.counter.add(1);
    ///         progress.report(sum);
    ///     }
    ///     sum
    /// });
    /// assert!(!sum.step(4));
    /// assert_eq!((*sum.so_far(), sum.nodes()), (10, 4));
    /// assert_eq!(sum.finish(), 5050);
    /// ```
    pub fn new<F>(so_far: T, job: impl FnOnce(Arc<Progress<T>>) -> F) -> Thinking<T>
    where
        F: Future<Output = T> + Send + Sync + 'static,
    {
        let thinking = Thinking::finished(so_far);
        Thinking { job: Some(Box::pin(job(thinking.progress.clone()))), ..thinking }
    }

    /// Searches about so many more `nodes`, and returns whether it has finished. 50,000 nodes take
    /// some milliseconds. The network's nodes are slower, so a step has fewer of them.
    ///
    /// The exact search keeps its work in the solver's table and finds its place again at each
    /// step. So that it always gets further, it takes no step of less than a few thousand nodes,
    /// and it lengthens its steps if the table is far too small for the job.
    pub fn step(&mut self, nodes: u64) -> bool {
        let Some(job) = &mut self.job else { return true };
        self.progress.counter.begin_step(nodes.max(1));
        let poll = job.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        if let Poll::Ready(answer) = poll {
            (self.so_far, self.job) = (answer, None);
        } else if let Some(so_far) = self.progress.latest_report().take() {
            self.so_far = so_far;
        }
        self.is_finished()
    }

    /// Whether the answer is complete, or the limits have run out.
    pub const fn is_finished(&self) -> bool {
        self.job.is_none()
    }

    /// The answer as it stands. There is one even before the first step.
    pub const fn so_far(&self) -> &T {
        &self.so_far
    }

    /// The nodes that all steps have searched.
    pub fn nodes(&self) -> u64 {
        self.progress.counter.nodes()
    }

    /// Searches to the end, and returns the answer.
    pub fn finish(mut self) -> T {
        while !self.step(u64::MAX) {}
        self.so_far
    }
}

impl<T: fmt::Debug> fmt::Debug for Thinking<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Thinking")
            .field("so_far", &self.so_far)
            .field("is_finished", &self.is_finished())
            .finish()
    }
}

/// Counts the nodes of a job, and pauses the job at the end of a step. The fields are atomic only
/// so that a [`Thinking`] can move to another thread.
#[derive(Debug, Default)]
pub struct NodeCounter {
    nodes: AtomicU64,
    step_start: AtomicU64,
    step_length: AtomicU64,
}

impl NodeCounter {
    /// A counter for a blocking call, which never pauses.
    pub fn endless() -> NodeCounter {
        NodeCounter { step_length: u64::MAX.into(), ..NodeCounter::default() }
    }

    fn begin_step(&self, nodes: u64) {
        self.step_start.store(self.nodes(), Relaxed);
        self.step_length.store(nodes, Relaxed);
    }

    /// The nodes counted so far.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Counts `nodes` that have been searched.
    pub fn add(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// Takes so many `nodes` off this step without counting them, for work that is slow for its nodes.
    pub fn shorten_step(&self, nodes: u64) {
        if !self.is_endless() {
            self.step_length.store(self.step_length.load(Relaxed).saturating_sub(nodes), Relaxed);
        }
    }

    /// Whether this step runs to the end of the job.
    pub fn is_endless(&self) -> bool {
        self.step_length.load(Relaxed) == u64::MAX
    }

    /// Pauses if this step has no nodes left, and then returns how many there are.
    pub async fn nodes_left_in_step(&self) -> u64 {
        poll_fn(|_| {
            let used = self.nodes() - self.step_start.load(Relaxed);
            match self.step_length.load(Relaxed).saturating_sub(used) {
                0 => Poll::Pending,
                left => Poll::Ready(left),
            }
        })
        .await
    }
}

/// Runs a job whose counter is [endless](NodeCounter::endless).
///
/// # Panics
/// If the job pauses.
pub fn block_on<T>(job: impl Future<Output = T>) -> T {
    match pin!(job).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(answer) => answer,
        Poll::Pending => unreachable!("an endless step does not pause"),
    }
}
