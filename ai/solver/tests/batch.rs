//! What a batch promises. Channels fix the order of events, so no test depends on timing.

use std::{
    iter,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
};

use anyhow::{anyhow, ensure};
use connect4_solver::{
    Position, Solver,
    batch::{Share, map_in_order, map_unordered},
};
use crossbeam_channel::unbounded;

fn solver(threads: usize) -> Solver {
    Solver::builder().memory(1 << 20).threads(threads).build().unwrap()
}

/// Searches a position that would take years, until the job has `wanted` threads or the batch ends.
fn search_until(wanted: usize, share: &mut Share) -> usize {
    let hard = Position::new("9x7".parse().unwrap());
    share.search(None, |solver, limits| {
        if solver.threads() != wanted {
            solver.solve(&hard, limits);
        }
        (solver.threads(), solver.threads() == wanted)
    })
}

#[test]
fn results_come_in_input_order() {
    for (threads, jobs) in [(1, 5000), (2, 0), (3, 1), (8, 50_000)] {
        let mut delivered = Vec::new();
        let double = || |job: u32, _: &mut Share| 2 * job;
        map_in_order((0..jobs).map(anyhow::Ok), &solver(threads), double, |results, _| {
            delivered.extend(results);
            Ok(())
        })
        .unwrap();
        assert!(delivered.into_iter().eq((0..jobs).map(|job| 2 * job)));
    }
}

#[test]
fn a_caller_that_waits_for_each_result_gets_it_from_all_threads() {
    let (send, jobs) = unbounded();
    send.send(0).unwrap();
    let (mut send, mut delivered) = (Some(send), Vec::new());
    let threads = || |job: u32, share: &mut Share| (job, share.solver().threads());
    map_in_order(jobs.into_iter().map(anyhow::Ok), &solver(4), threads, |results, is_busy| {
        for (job, threads) in results {
            assert!(!is_busy);
            delivered.push(threads);
            send.take_if(|_| job == 99);
            send.iter().for_each(|send| send.send(job + 1).unwrap());
        }
        Ok(())
    })
    .unwrap();
    assert_eq!(delivered, [4; 100]);
}

#[test]
fn jobs_never_hold_more_threads_than_there_are() {
    let in_use = AtomicUsize::new(0);
    let worker = |_: u32, share: &mut Share| {
        let threads = share.solver().threads();
        let total = in_use.fetch_add(threads, SeqCst) + threads;
        std::thread::yield_now();
        in_use.fetch_sub(threads, SeqCst);
        total
    };
    let trickle = (0..500).inspect(|_| std::thread::yield_now()).map(anyhow::Ok);
    let check = |totals: Vec<usize>, _| {
        ensure!(totals.iter().all(|&total| total <= 8), "{totals:?}");
        Ok(())
    };
    map_in_order(trickle, &solver(8), || worker, check).unwrap();
}

#[test]
fn the_last_search_takes_over_the_idle_threads() {
    let worker = |job, share: &mut Share| if job == 50 { search_until(4, share) } else { 0 };
    let mut delivered = Vec::new();
    let deliver = |results, _| {
        delivered.extend(results);
        Ok(())
    };
    map_in_order((0..100).map(anyhow::Ok), &solver(4), || worker, deliver).unwrap();
    assert_eq!((delivered.len(), delivered[50]), (100, 4));
}

#[test]
fn an_endless_input_is_read_only_a_bounded_way_past_a_slow_job() {
    let read = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&read);
    let jobs = iter::repeat_with(move || anyhow::Ok(counter.fetch_add(1, SeqCst)));
    // The slow job gets both threads once no other job may start.
    let worker = |job, share: &mut Share| {
        (job == 100).then(|| {
            search_until(2, share);
            read.load(SeqCst)
        })
    };
    let stop = |results: Vec<Option<usize>>, _| match results.into_iter().flatten().next() {
        Some(read) => Err(anyhow!(read)),
        None => Ok(()),
    };
    let error = map_in_order(jobs, &solver(2), || worker, stop).unwrap_err();
    assert!(error.downcast::<usize>().unwrap() < 40_000);
}

#[test]
fn unordered_results_do_not_wait_for_a_slow_job() {
    let (release, released) = unbounded();
    let mut delivered = Vec::new();
    // A job that started alone has both threads, and no other job could release it.
    let is_slow = AtomicUsize::new(1);
    let worker = |job: u32, share: &mut Share| {
        let slow = share.solver().threads() == 1 && is_slow.swap(0, SeqCst) == 1;
        slow.then(|| released.recv().unwrap());
        (job, slow)
    };
    let deliver = |results: Vec<(u32, bool)>, _| {
        delivered.extend(results);
        ensure!(!delivered.iter().any(|&(_, slow)| slow), "the slow job has finished");
        if delivered.len() >= 5000 {
            release.send(())?;
        }
        Ok(())
    };
    map_unordered((0..).map(anyhow::Ok), &solver(2), || worker, deliver).unwrap_err();
    let slow = delivered.iter().position(|&(_, slow)| slow).unwrap();
    assert!(delivered[..slow].iter().any(|&(job, _)| job > delivered[slow].0));
}

#[test]
fn a_failed_delivery_stops_the_search_and_leaves_the_reader_waiting() {
    let (send, jobs) = unbounded();
    send.send(()).unwrap();
    let mut heartbeats = 0;
    let deliver = |_, is_busy| {
        heartbeats += u32::from(is_busy);
        ensure!(heartbeats < 2, "interrupted");
        Ok(())
    };
    let worker = |(), share: &mut Share| search_until(0, share);
    let ended = map_in_order(jobs.into_iter().map(anyhow::Ok), &solver(2), || worker, deliver);
    assert_eq!(ended.unwrap_err().to_string(), "interrupted");
}

#[test]
fn an_input_error_comes_after_the_results_before_it() {
    let jobs = [Ok(1), Ok(2), Err(anyhow!("unreadable")), Ok(3)];
    let mut delivered = Vec::new();
    let deliver = |results, _| {
        delivered.extend(results);
        Ok(())
    };
    let ended = map_in_order(jobs.into_iter(), &solver(2), || |job, _: &mut Share| job, deliver);
    assert_eq!((ended.unwrap_err().to_string(), delivered), ("unreadable".to_owned(), vec![1, 2]));
}

#[test]
#[should_panic(expected = "job 7")]
fn a_panic_in_a_worker_reaches_the_caller() {
    let worker = |job: u32, _: &mut Share| assert!(job != 7, "job 7");
    let _ = map_in_order((0..).map(anyhow::Ok), &solver(2), || worker, |_, _| Ok(()));
}

#[test]
#[should_panic(expected = "job 7")]
fn a_panic_in_the_input_reaches_the_caller() {
    let jobs = (0..).inspect(|&job| assert!(job != 7, "job 7")).map(anyhow::Ok);
    let _ = map_in_order(jobs, &solver(2), || |_: u32, _: &mut Share| (), |_, _| Ok(()));
}
