-- A `day` is a date in the server's zone, as the days since 2026-12-21.

-- Where the daily puzzle is posted, the language of whoever chose that, and when the next is due.
ALTER TABLE servers ADD COLUMN daily_channel INTEGER;
ALTER TABLE servers ADD COLUMN daily_language TEXT;
ALTER TABLE servers ADD COLUMN daily_due INTEGER;
-- The day on which the zone was last changed, so that no change brings an earlier day back.
ALTER TABLE servers ADD COLUMN earliest_day INTEGER;
CREATE INDEX mornings_in_order ON servers (daily_due) WHERE daily_due IS NOT NULL;
CREATE INDEX daily_channels ON servers (daily_channel) WHERE daily_channel IS NOT NULL;

-- A post or an edit is owed while `shown` is behind `version`.
CREATE TABLE daily_posts (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    language TEXT NOT NULL,
    version INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0,
    -- Null until it is posted, and if it was refused or has been deleted.
    message INTEGER,
    edited_at INTEGER,
    PRIMARY KEY (server, day)
) WITHOUT ROWID;
CREATE INDEX daily_posts_owed ON daily_posts (channel, edited_at) WHERE shown < version;

CREATE TABLE daily_attempts (
    server INTEGER NOT NULL,
    person INTEGER NOT NULL,
    day INTEGER NOT NULL,
    moves TEXT NOT NULL,
    tries INTEGER NOT NULL,
    -- Set while the puzzle is open.
    channel INTEGER,
    -- Both are null until it is solved.
    streak INTEGER,
    solved_at INTEGER,
    PRIMARY KEY (server, person, day),
    FOREIGN KEY (server, person) REFERENCES people ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX daily_scores ON daily_attempts (server, day, tries, solved_at) WHERE streak IS NOT NULL;

-- Each puzzle that a person has solved, daily or not, with the day on which they first did.
CREATE TABLE solves (
    server INTEGER NOT NULL,
    person INTEGER NOT NULL,
    -- A game and a number among its puzzles, or 'daily' and a day.
    kind TEXT NOT NULL,
    number INTEGER NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (server, person, kind, number),
    FOREIGN KEY (server, person) REFERENCES people ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX solves_by_day ON solves (server, day);

-- Counts their rows in `solves`.
ALTER TABLE people ADD COLUMN puzzles_solved INTEGER NOT NULL DEFAULT 0;
CREATE INDEX best_solvers ON people (server, puzzles_solved DESC) WHERE puzzles_solved > 0;

-- Times in which the daily puzzle was out of reach, in one server or with none in all.
CREATE TABLE absences (
    server INTEGER REFERENCES servers ON DELETE CASCADE,
    since INTEGER NOT NULL,
    until INTEGER NOT NULL
);
CREATE UNIQUE INDEX absences_in_server ON absences (ifnull(server, 0), since);

-- One row: when the bot was last known to be running.
CREATE TABLE presence (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at INTEGER NOT NULL
);

