//! Threads for files on their way in or out. A cloud provider may block one for minutes, so they
//! are not rayon's. They are counted, so that the process does not end in the middle of an export.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

static RUNNING: Mutex<usize> = Mutex::new(0);
static ENDED: Condvar = Condvar::new();

fn running() -> MutexGuard<'static, usize> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn start(transfer: impl FnOnce() + Send + 'static) {
    *running() += 1;
    thread::spawn(move || {
        transfer();
        *running() -= 1;
        ENDED.notify_all();
    });
}

/// Blocks until no transfer is running, or for `limit`.
pub fn wait_for_all(limit: Duration) {
    drop(ENDED.wait_timeout_while(running(), limit, |running| *running > 0));
}
