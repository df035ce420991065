//! Independent jobs on all processors.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// The result of `job` for each of `items`, in order.
pub fn map<I: Sync, T: Send>(items: &[I], job: impl Fn(&I) -> T + Sync) -> Vec<T> {
    run(items.len(), |index| job(&items[index]), |_| false)
}

/// The results of `job` for 0 to `count - 1`, in order, up to and including the first for which
/// `is_last` holds. They do not depend on how the jobs were scheduled.
pub fn run<T: Send>(
    count: usize,
    job: impl Fn(usize) -> T + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(count);
    let work = || {
        let mut results = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= end.load(Relaxed) {
                return results;
            }
            let result = job(index);
            if is_last(&result) {
                end.fetch_min(index + 1, Relaxed);
            }
            results.push((index, result));
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let results: BTreeMap<usize, T> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a job panicked")).collect()
    });
    results.into_values().take(end.into_inner()).collect()
}
