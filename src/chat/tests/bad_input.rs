//! The words for a refused position or record.
