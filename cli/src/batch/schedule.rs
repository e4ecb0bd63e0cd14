//! The bookkeeping of a batch: which job starts next, with how many threads, and whose result is
//! due. The threads that act on it are in [`super::pool`].

use std::collections::VecDeque;

use connect4_ai::StopToken;

/// How many jobs are read ahead.
const READ_AHEAD: usize = 1024;
/// How many waiting jobs are worth waking a worker for, while more keep coming.
const BUNCH: usize = 64;
/// How far the workers may run ahead of the oldest unfinished job. It is wide, so that one hard
/// position does not idle them, and bounds the memory at some 15 MB for the longest answers.
const WINDOW: usize = 1 << 15;

pub struct Schedule<T, R> {
    waiting: VecDeque<T>,
    /// A place for each job that has started and not been delivered, in input order.
    results: VecDeque<Option<R>>,
    delivered: u64,
    seats: Vec<Seat>,
    running: usize,
    spare_threads: usize,
}

/// What one worker holds.
#[derive(Default)]
struct Seat {
    /// 0 between jobs.
    threads: usize,
    job: u64,
    stop: StopToken,
}

/// The threads that a job may use, and the token that calls it back.
pub struct Grant {
    pub threads: usize,
    pub stop: StopToken,
}

impl<T, R> Schedule<T, R> {
    pub fn new(threads: usize) -> Self {
        Schedule {
            waiting: VecDeque::new(),
            results: VecDeque::new(),
            delivered: 0,
            seats: Vec::new(),
            running: 0,
            spare_threads: threads,
        }
    }

    pub fn push(&mut self, job: T) {
        self.waiting.push_back(job);
    }

    pub fn is_full(&self) -> bool {
        self.waiting.len() >= READ_AHEAD
    }

    pub fn has_bunch(&self) -> bool {
        self.waiting.len() >= BUNCH
    }

    /// Whether it is time to read on. Waiting until half is gone spares the reader a wake-up a job.
    pub fn is_low(&self) -> bool {
        self.waiting.len() <= READ_AHEAD / 2
    }

    /// Whether no job is waiting or running.
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.running == 0
    }

    /// A seat for a new worker, if there is a spare thread and no worker free to take it.
    pub fn add_seat(&mut self) -> Option<usize> {
        (self.spare_threads > 0 && self.running == self.seats.len()).then(|| {
            self.seats.push(Seat::default());
            self.seats.len() - 1
        })
    }

    pub fn can_start(&self) -> bool {
        !self.waiting.is_empty() && self.spare_threads > 0 && self.results.len() < WINDOW
    }

    /// Gives `seat` the next job. The waiting jobs share the spare threads evenly: a lone job gets
    /// them all, and each job of a long input gets one.
    pub fn start(&mut self, seat: usize) -> Option<(T, Grant)> {
        if !self.can_start() {
            return None;
        }
        let threads = (self.spare_threads / self.waiting.len()).max(1);
        let job = self.waiting.pop_front()?;
        self.seats[seat].job = self.delivered + self.results.len() as u64;
        self.results.push_back(None);
        self.running += 1;
        Some((job, self.grant(seat, threads)))
    }

    /// Adds the threads that no waiting job can use to those of `seat`.
    pub fn reinforce(&mut self, seat: usize) -> Grant {
        self.grant(seat, if self.can_start() { 0 } else { self.spare_threads })
    }

    fn grant(&mut self, seat: usize, more_threads: usize) -> Grant {
        let seat = &mut self.seats[seat];
        self.spare_threads -= more_threads;
        seat.threads += more_threads;
        if seat.stop.is_stopped() {
            seat.stop = StopToken::new();
        }
        Grant { threads: seat.threads, stop: seat.stop.clone() }
    }

    /// If threads have nothing to do, calls back the job that has fewest, to be reinforced.
    pub fn offer_spare_threads(&self) {
        let busy = self.seats.iter().filter(|seat| seat.threads > 0);
        if self.spare_threads > 0
            && !self.can_start()
            && let Some(seat) = busy.min_by_key(|seat| (seat.threads, seat.job))
        {
            seat.stop.stop();
        }
    }

    pub fn call_back_all(&self) {
        self.seats.iter().for_each(|seat| seat.stop.stop());
    }

    pub fn finish(&mut self, seat: usize, result: R) {
        let seat = &mut self.seats[seat];
        self.results[(seat.job - self.delivered) as usize] = Some(result);
        self.spare_threads += std::mem::take(&mut seat.threads);
        self.running -= 1;
    }

    pub fn has_due(&self) -> bool {
        matches!(self.results.front(), Some(Some(_)))
    }

    /// The results that no unfinished job precedes.
    pub fn take_due(&mut self) -> Vec<R> {
        let due = self.results.iter().take_while(|result| result.is_some()).count();
        self.delivered += due as u64;
        self.results.drain(..due).flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Four threads, all of whose seats are open, and `jobs` waiting.
    fn schedule(jobs: usize) -> Schedule<usize, usize> {
        let mut schedule = Schedule::new(4);
        schedule.seats.resize_with(4, Seat::default);
        (0..jobs).for_each(|job| schedule.push(job));
        schedule
    }

    #[test]
    fn the_waiting_jobs_share_the_threads() {
        let shares = |jobs| {
            let mut schedule = schedule(jobs);
            (0..4).filter_map(|seat| Some(schedule.start(seat)?.1.threads)).collect::<Vec<_>>()
        };
        assert_eq!(shares(1), [4]);
        assert_eq!(shares(3), [1, 1, 2]);
        assert_eq!(shares(100), [1, 1, 1, 1]);
    }

    #[test]
    fn the_last_job_is_called_back_to_take_the_idle_threads() {
        let mut schedule = schedule(2);
        let (_, first) = schedule.start(0).unwrap();
        schedule.start(1).unwrap();
        schedule.offer_spare_threads();
        assert!(!first.stop.is_stopped());

        schedule.finish(1, 1);
        schedule.offer_spare_threads();
        assert!(first.stop.is_stopped());
        let second = schedule.reinforce(0);
        assert_eq!((second.threads, second.stop.is_stopped()), (4, false));
    }

    #[test]
    fn a_slow_job_holds_back_the_results_and_at_last_the_work() {
        let mut schedule = schedule(WINDOW + 5);
        let (slow, _) = schedule.start(0).unwrap();
        while let Some((job, _)) = schedule.start(1) {
            schedule.finish(1, job);
        }
        assert!(schedule.take_due().is_empty());
        schedule.finish(0, slow);
        assert!(schedule.take_due().into_iter().eq(0..WINDOW));
        assert!(schedule.can_start());
    }
}
