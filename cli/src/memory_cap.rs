//! Working under a cap on the process's memory, such as `ulimit -v`.
//!
//! Rust aborts when a small allocation fails. So the table and the threads' stacks must leave
//! enough of the cap for everything else.

use std::hint::black_box;

use anyhow::Context;
use connect4_rules::text::count;

use crate::exit::warn;

/// For the buffers of a batch at their fullest.
const BASE_BYTES: usize = 20 << 20;
/// For the stacks of a worker and of a search thread, and a player's own small table.
const BYTES_PER_THREAD: usize = 5 << 20;

/// Under a cap, restarts the process with one heap for all its threads.
///
/// glibc would reserve 64 MB for each thread's heap, and where that fails it takes a whole page for
/// each allocation. Either can use up the cap. It reads this setting only at start-up.
pub fn share_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use std::{env, os::unix::process::CommandExt, process::Command};

        const HEAPS: &str = "MALLOC_ARENA_MAX";
        if is_capped()
            && env::var_os(HEAPS).is_none_or(|heaps| heaps != "1")
            && let Ok(program) = env::current_exe()
        {
            // Under Python the program is the interpreter, which finds its packages by this name.
            let mut arguments = env::args_os();
            let name = arguments.next().unwrap_or_default();
            // This returns only if it fails, and then the work goes on as it is.
            let _ = Command::new(program).arg0(name).args(arguments).env(HEAPS, "1").exec();
        }
    }
}

/// How many of the `wanted` threads fit beside the table that has been allocated. Warns if that is
/// not all of them.
pub fn threads_that_fit(wanted: usize) -> anyhow::Result<usize> {
    if !is_capped() {
        return Ok(wanted);
    }
    let fits = |&threads: &usize| {
        let mut trial = Vec::<u8>::new();
        let fits = trial.try_reserve_exact(BASE_BYTES + threads * BYTES_PER_THREAD).is_ok();
        // The compiler may not leave out the allocation.
        black_box(trial);
        fits
    };
    let threads = (1..=wanted).rev().find(fits).context(
        "the memory limit leaves no room for a thread beside the table: lower --memory, or raise \
         the limit",
    )?;
    if threads < wanted {
        let threads = count(threads, "thread");
        warn(format_args!(
            "the memory limit leaves room for only {threads} of {wanted}: lower --memory for more"
        ));
    }
    Ok(threads)
}

#[cfg(target_os = "linux")]
fn is_capped() -> bool {
    use rustix::process::{Resource, getrlimit};

    [Resource::As, Resource::Data].into_iter().any(|limit| getrlimit(limit).current.is_some())
}

#[cfg(not(target_os = "linux"))]
fn is_capped() -> bool {
    false
}
