//! Threads that are used again. A run needs three, and starting them costs as much as a small case.

use std::sync::mpsc::{channel, Sender};
use std::sync::Mutex;

type Job = Box<dyn FnOnce() + Send>;

static IDLE: Mutex<Vec<Sender<Job>>> = Mutex::new(Vec::new());

/// Starts `job` at once, on a thread that has nothing else to do.
pub(super) fn spawn(job: impl FnOnce() + Send + 'static) {
    let idle = || IDLE.lock().expect("no job runs under the lock");
    let found = idle().pop();
    let thread = found.unwrap_or_else(|| {
        let (sender, jobs) = channel::<Job>();
        let own = sender.clone();
        std::thread::spawn(move || {
            for job in jobs {
                job();
                idle().push(own.clone());
            }
        });
        sender
    });
    thread.send(Box::new(job)).expect("an idle thread waits for work");
}
