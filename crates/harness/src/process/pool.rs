//! Workers that are used again, since starting a supervisor costs more than a small case.

use super::worker::Worker;
use crate::files::Result;
use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard};

#[derive(Default)]
pub struct Pool {
    idle: Mutex<Vec<Worker>>,
}

/// A worker that goes back to its pool when this is dropped.
pub struct Lease<'p> {
    worker: Option<Worker>,
    pool: &'p Pool,
}

impl Pool {
    pub fn lease(&self, start: impl FnOnce() -> Result<Worker>) -> Result<Lease<'_>> {
        let idle = self.idle().pop();
        Ok(Lease { worker: Some(idle.map_or_else(start, Ok)?), pool: self })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.idle.lock().expect("nothing fails under the lock")
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.pool.idle().extend(self.worker.take());
    }
}

impl Deref for Lease<'_> {
    type Target = Worker;

    fn deref(&self) -> &Worker {
        self.worker.as_ref().expect("it is taken only by `drop`")
    }
}

impl DerefMut for Lease<'_> {
    fn deref_mut(&mut self) -> &mut Worker {
        self.worker.as_mut().expect("it is taken only by `drop`")
    }
}
