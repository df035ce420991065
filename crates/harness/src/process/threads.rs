//! Threads that are used again, since a small case would spend a tenth of its time on starting them.

use std::sync::mpsc::{channel, Sender};
use std::sync::Mutex;

type Job = Box<dyn FnOnce() + Send>;

static IDLE: Mutex<Vec<Sender<Job>>> = Mutex::new(Vec::new());

/// Starts `job` at once, on a thread that has nothing else to do.
pub(super) fn in_the_background(job: impl FnOnce() + Send + 'static) {
    let idle = IDLE.lock().expect("nothing fails under the lock").pop();
    idle.unwrap_or_else(new_thread).send(Box::new(job)).expect("an idle thread waits for a job");
}

fn new_thread() -> Sender<Job> {
    let (sender, jobs) = channel::<Job>();
    let own = sender.clone();
    std::thread::spawn(move || {
        for job in jobs {
            job();
            IDLE.lock().expect("nothing fails under the lock").push(own.clone());
        }
    });
    sender
}
