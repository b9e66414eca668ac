//! Locking that survives a panic.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Ignores poisoning: a panic ends one task, and must not stop the others.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
