//! Room for a file of several megabytes.

/// Above 32 MiB glibc always maps a block on its own, so only what is written is resident, and it
/// goes back to the system when dropped. A buffer left to grow would stay in the arena of each
/// thread that ever made such a file.
pub const LARGE_FILE_CAPACITY: usize = 33 << 20;
