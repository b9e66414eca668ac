-- The role that is told of it: an id, or 'everyone'.
ALTER TABLE tournaments ADD COLUMN ping TEXT;
-- How long an arena lasts, and once it has started, when it ends.
ALTER TABLE tournaments ADD COLUMN minutes INTEGER;
ALTER TABLE tournaments ADD COLUMN ends_at INTEGER;
-- Null for one that finished in an earlier format, which has no rows in `trophies`.
ALTER TABLE tournaments ADD COLUMN finished_at INTEGER;

-- In an arena, when they joined or their last game was decided.
ALTER TABLE entrants ADD COLUMN free_since INTEGER NOT NULL DEFAULT 0;
CREATE INDEX entrants_by_person ON entrants (person);
CREATE INDEX pairings_in_thread ON pairings (thread);
DROP INDEX open_pairings;

-- For a tournament that starts by itself. Its `joining_until` is the start that was announced.
CREATE TABLE schedules (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    -- The date and time on the server's clocks, with no zone.
    local TEXT NOT NULL,
    starts_at INTEGER NOT NULL,
    reminded INTEGER NOT NULL,
    -- Only the newest edition of a series has it.
    repeat TEXT,
    empty_in_a_row INTEGER NOT NULL,
    called_off TEXT
);

-- A seed, so that a trophy loses its owner when the entrant is forgotten.
CREATE TABLE trophies (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    PRIMARY KEY (tournament, seed)
) WITHOUT ROWID;
