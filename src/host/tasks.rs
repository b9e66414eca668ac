//! Work in flight, counted so that a shutdown or the console can wait for it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

/// A panic ends one task. What it held is still fit for the others.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
pub struct Tasks(watch::Sender<usize>);

struct Running(watch::Sender<usize>);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.send_if_modified(|count| {
            *count -= 1;
            *count == 0
        });
    }
}

impl Tasks {
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.0.send_modify(|count| *count += 1);
        let running = Running(self.0.clone());
        tokio::spawn(async move {
            task.await;
            drop(running);
        });
    }

    pub fn count(&self) -> usize {
        *self.0.borrow()
    }

    pub fn is_idle(&self) -> bool {
        self.count() == 0
    }

    pub async fn idle(&self) {
        let _ = self.0.subscribe().wait_for(|&count| count == 0).await;
    }
}
