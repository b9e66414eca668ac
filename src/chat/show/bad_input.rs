//! Why a position text or a pasted record is refused.
