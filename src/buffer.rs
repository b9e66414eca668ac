//! Room for a file of several megabytes.

/// A buffer size above 32 MiB, which glibc always gives its own `mmap`. Only written pages are
/// resident, and all are freed on drop. A grown buffer would stay in each thread's malloc arena.
pub const LARGE_FILE_CAPACITY: usize = 33 << 20;
