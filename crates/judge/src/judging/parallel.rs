//! Independent jobs on all processors.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The results of `job` for 0 to `count - 1`, in order, up to and including the first for which
/// `is_last` holds. They do not depend on how the jobs were scheduled.
pub fn run<T: Send>(
    count: usize,
    job: impl Fn(usize) -> T + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Vec<T> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let work = || {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&index| index < end.load(Relaxed));
        let results = indexes.map(|index| (index, job(index))).inspect(|(index, result)| {
            if is_last(result) {
                end.fetch_min(index + 1, Relaxed);
            }
        });
        results.collect::<Vec<_>>()
    };
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let mut results: Vec<(usize, T)> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a job panicked")).collect()
    });
    results.sort_by_key(|result| result.0);
    results.into_iter().take(end.into_inner()).map(|result| result.1).collect()
}
