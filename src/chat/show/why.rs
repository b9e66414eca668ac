//! The reason for a mistake or a hint, in words.
