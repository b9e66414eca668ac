-- The position text that the game is to start from. Null is the usual start.
ALTER TABLE challenges ADD COLUMN start TEXT;

-- For a deleted channel.
CREATE INDEX allowed_by_channel ON allowed_channels (channel);

-- One person's private board. It is of a finished game, or else of a record.
CREATE TABLE studies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    person INTEGER NOT NULL,
    opened_at INTEGER NOT NULL,
    game TEXT NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    record TEXT,
    -- The moves that they tried, and how many of the game's come before them.
    moves TEXT NOT NULL DEFAULT '',
    fork INTEGER NOT NULL DEFAULT 0,
    CHECK ((table_id IS NULL) != (record IS NULL)),
    FOREIGN KEY (server, person) REFERENCES people ON DELETE CASCADE
);
CREATE INDEX studies_by_person ON studies (server, person);
CREATE INDEX studies_by_table ON studies (table_id) WHERE table_id IS NOT NULL;
CREATE INDEX studies_by_age ON studies (opened_at);

-- A mistake, after `after` moves: the line that it leads to and the better one, with their scores.
CREATE TABLE turning_points (
    study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    after INTEGER NOT NULL,
    played TEXT NOT NULL,
    played_score INTEGER NOT NULL,
    better TEXT NOT NULL,
    better_score INTEGER NOT NULL,
    PRIMARY KEY (study, after)
) WITHOUT ROWID;
