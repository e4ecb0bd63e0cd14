//! Waking threads, and only those that sleep.

use std::{
    sync::{
        Condvar, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// A condition variable that knows whether anybody waits, since ringing is a system call.
#[derive(Default)]
pub struct Bell {
    condvar: Condvar,
    /// Read and written only under the lock.
    awaited: AtomicBool,
}

impl Bell {
    pub fn wait<'a, S>(&self, guard: MutexGuard<'a, S>) -> MutexGuard<'a, S> {
        self.awaited.store(true, Ordering::Relaxed);
        self.condvar.wait(guard).unwrap_or_else(PoisonError::into_inner)
    }

    pub fn wait_at_most<'a, S>(
        &self,
        guard: MutexGuard<'a, S>,
        time: Duration,
    ) -> MutexGuard<'a, S> {
        self.awaited.store(true, Ordering::Relaxed);
        self.condvar.wait_timeout(guard, time).unwrap_or_else(PoisonError::into_inner).0
    }

    /// Whether a thread waits that nobody has yet undertaken to wake. The caller must ring.
    pub fn take_sleepers(&self) -> bool {
        self.awaited.swap(false, Ordering::Relaxed)
    }

    pub fn ring(&self) {
        self.condvar.notify_all();
    }
}
