//! Reviews and hints, and the reasons that they give.
