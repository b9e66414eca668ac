-- The number of the figure that they chose. Null draws them from their name.
ALTER TABLE people ADD COLUMN figure INTEGER;

-- The emoji of their latest reaction to a board, and the moves played then.
ALTER TABLE onlookers ADD COLUMN cheer TEXT;
ALTER TABLE onlookers ADD COLUMN cheered_after INTEGER;

-- A name in the IANA database. Null means UTC.
ALTER TABLE servers ADD COLUMN time_zone TEXT;

-- A `day` is a date in the server's zone, as the days since 2026-12-21.

-- Where the daily puzzle is posted, the language of whoever chose that, and when the next is due.
ALTER TABLE servers ADD COLUMN daily_channel INTEGER;
ALTER TABLE servers ADD COLUMN daily_language TEXT;
ALTER TABLE servers ADD COLUMN daily_due INTEGER;
-- The latest day that had been used when the zone last changed, so that none before it comes back.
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

-- A match's length, and the half points that each seat brings to this game.
ALTER TABLE tables ADD COLUMN match_games INTEGER;
ALTER TABLE tables ADD COLUMN first_half_points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN second_half_points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN rematch_of INTEGER;
CREATE INDEX rematches ON tables (rematch_of) WHERE rematch_of IS NOT NULL;
ALTER TABLE challenges ADD COLUMN match_games INTEGER;
ALTER TABLE challenges ADD COLUMN first_half_points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN second_half_points INTEGER NOT NULL DEFAULT 0;

-- The mover has been told that a slow turn is nearly over.
ALTER TABLE tables ADD COLUMN warned INTEGER NOT NULL DEFAULT 0;
-- There was a hint or a takeback. Earlier formats did not keep that, so their games count as aided.
ALTER TABLE tables ADD COLUMN aided INTEGER NOT NULL DEFAULT 1;

-- The levels beaten unaided: level 1 is the lowest bit.
ALTER TABLE forms ADD COLUMN ladder INTEGER NOT NULL DEFAULT 0;
-- The results that were not against the computer: in all, and in the week that began on `monday`.
ALTER TABLE forms ADD COLUMN club_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE forms ADD COLUMN club_draws INTEGER NOT NULL DEFAULT 0;
ALTER TABLE forms ADD COLUMN club_losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE forms ADD COLUMN monday TEXT;
ALTER TABLE forms ADD COLUMN week_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE forms ADD COLUMN week_draws INTEGER NOT NULL DEFAULT 0;
ALTER TABLE forms ADD COLUMN week_losses INTEGER NOT NULL DEFAULT 0;

UPDATE forms
SET club_wins = min(wins, won), club_draws = min(draws, drawn), club_losses = min(losses, lost)
FROM (
    SELECT own.server, own.person, game,
           sum(result = iif(own.seat = 'first', '1-0', '0-1')) AS won,
           sum(result = '1/2-1/2') AS drawn,
           sum(result = iif(own.seat = 'first', '0-1', '1-0')) AS lost
    FROM seats AS own
    JOIN seats AS other ON other.table_id = own.table_id AND other.seat != own.seat
    JOIN tables ON tables.id = own.table_id
    WHERE own.person IS NOT NULL AND other.holder != 'computer' AND result IS NOT NULL
    GROUP BY own.server, own.person, game
) AS club
WHERE (forms.server, forms.person, forms.game) = (club.server, club.person, club.game);

DROP INDEX best_players;
CREATE INDEX best_players ON forms (server, game, rating DESC, club_wins DESC, club_draws DESC, club_losses)
    WHERE club_wins + club_draws + club_losses > 0;
CREATE INDEX best_of_week ON forms (server, game, monday, week_wins DESC, week_draws DESC, week_losses)
    WHERE monday IS NOT NULL;
