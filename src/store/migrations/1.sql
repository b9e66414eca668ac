-- Times are milliseconds since the Unix epoch. Everything belongs to one server.

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    language TEXT,
    game TEXT,
    threads INTEGER NOT NULL DEFAULT 0,
    predictions INTEGER NOT NULL DEFAULT 1,
    elder INTEGER NOT NULL DEFAULT 1,
    -- Every seed given out, less those of people who were forgotten.
    -- Always equal to the purses plus the open stakes.
    seeds_issued INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE allowed_channels (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    PRIMARY KEY (server, channel)
) WITHOUT ROWID;

CREATE TABLE bars (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    person INTEGER NOT NULL,
    PRIMARY KEY (server, person)
) WITHOUT ROWID;

CREATE TABLE people (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    pings INTEGER NOT NULL DEFAULT 1,
    text_board INTEGER NOT NULL DEFAULT 0,
    high_contrast INTEGER NOT NULL DEFAULT 0,
    challenges INTEGER NOT NULL DEFAULT 1,
    seeds INTEGER CHECK (seeds >= 0),
    games_watched INTEGER NOT NULL DEFAULT 0,
    calls INTEGER NOT NULL DEFAULT 0,
    predictions_won INTEGER NOT NULL DEFAULT 0,
    predictions_lost INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, person)
) WITHOUT ROWID;
CREATE INDEX best_onlookers ON people (server, seeds DESC, calls DESC) WHERE games_watched > 0;

CREATE TABLE forms (
    server INTEGER NOT NULL,
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    rating REAL,
    deviation REAL,
    volatility REAL,
    rated_at INTEGER,
    PRIMARY KEY (server, person, game),
    FOREIGN KEY (server, person) REFERENCES people ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX best_players ON forms (server, game, rating DESC, wins DESC);

CREATE TABLE attempts (
    server INTEGER NOT NULL,
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    -- Which of the game's puzzles the person has reached.
    number INTEGER NOT NULL,
    moves TEXT NOT NULL,
    -- Set while the puzzle is open.
    channel INTEGER,
    PRIMARY KEY (server, person, game),
    FOREIGN KEY (server, person) REFERENCES people ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    room TEXT NOT NULL,
    parent INTEGER,
    challenger INTEGER NOT NULL,
    challenger_name TEXT NOT NULL,
    for_village INTEGER NOT NULL,
    holder TEXT,
    person INTEGER,
    name TEXT,
    level INTEGER,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    clock TEXT NOT NULL,
    rated INTEGER NOT NULL,
    language TEXT NOT NULL,
    seat TEXT,
    wants_thread INTEGER NOT NULL,
    rematch_of INTEGER,
    expires_at INTEGER NOT NULL,
    -- Set while a thread is being opened for someone who accepted.
    claimed_at INTEGER
);
CREATE INDEX challenges_in_channel ON challenges (channel);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    room TEXT NOT NULL,
    parent INTEGER,
    opened_by INTEGER,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    clock TEXT NOT NULL,
    rated INTEGER NOT NULL,
    language TEXT NOT NULL,
    tournament INTEGER,
    start TEXT NOT NULL,
    salt TEXT,
    started_at INTEGER NOT NULL,
    moves TEXT NOT NULL DEFAULT '',
    furthest INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,
    quiet INTEGER NOT NULL DEFAULT 0,
    running_since INTEGER,
    active_at INTEGER NOT NULL DEFAULT 0,
    nudge_at INTEGER,
    nudged INTEGER NOT NULL DEFAULT 0,
    clear_at INTEGER,
    result TEXT,
    -- Null while the game runs.
    termination TEXT
);
CREATE UNIQUE INDEX running_in_channel ON tables (channel) WHERE termination IS NULL;
CREATE INDEX running_in_server ON tables (server) WHERE termination IS NULL;
CREATE INDEX tables_in_channel ON tables (channel);
CREATE INDEX tables_in_server ON tables (server);
CREATE INDEX tables_opened_by ON tables (opened_by, server);
CREATE INDEX running_under_parent ON tables (parent) WHERE termination IS NULL;

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat TEXT NOT NULL,
    server INTEGER NOT NULL,
    holder TEXT NOT NULL,
    person INTEGER,
    name TEXT,
    level INTEGER,
    time_left INTEGER NOT NULL DEFAULT 0,
    timeouts INTEGER NOT NULL DEFAULT 0,
    draw TEXT NOT NULL DEFAULT 'no',
    takeback TEXT NOT NULL DEFAULT 'no',
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_of_person ON seats (server, person, table_id);

CREATE TABLE rating_changes (
    server INTEGER NOT NULL,
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    -- Counts the person's rated games, in the order that they ended.
    number INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    before INTEGER NOT NULL,
    after INTEGER NOT NULL,
    provisional INTEGER NOT NULL,
    PRIMARY KEY (server, person, game, number),
    FOREIGN KEY (server, person) REFERENCES people ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX rating_changes_at_table ON rating_changes (table_id);

CREATE TABLE onlookers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    person INTEGER NOT NULL,
    server INTEGER NOT NULL,
    name TEXT NOT NULL,
    -- The moves played when they last took part, and their place in the order of doing so.
    seen_after INTEGER,
    seen_order INTEGER,
    pace_since INTEGER NOT NULL,
    pace_acts INTEGER NOT NULL,
    voted_in_round INTEGER,
    PRIMARY KEY (table_id, person)
) WITHOUT ROWID;
CREATE INDEX onlookers_by_person ON onlookers (server, person);
CREATE INDEX onlookers_in_order ON onlookers (table_id, seen_order);

CREATE TABLE remarks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    after INTEGER NOT NULL,
    -- Null for the old villager, who has `elder_line` instead.
    person INTEGER,
    name TEXT,
    elder_line TEXT,
    text TEXT NOT NULL,
    at TEXT,
    -- The reply that it came from.
    message INTEGER,
    visibility TEXT NOT NULL,
    FOREIGN KEY (table_id, person) REFERENCES onlookers ON DELETE CASCADE
);
CREATE INDEX remarks_in_order ON remarks (table_id, after);
CREATE INDEX remarks_by_person ON remarks (table_id, person);
CREATE INDEX remarks_by_message ON remarks (message) WHERE message IS NOT NULL;
CREATE INDEX pending_remarks ON remarks (id) WHERE visibility = 'pending';

CREATE TABLE suggestions (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    person INTEGER NOT NULL,
    after INTEGER NOT NULL,
    move TEXT NOT NULL,
    sealed INTEGER NOT NULL,
    called INTEGER NOT NULL DEFAULT 0,
    UNIQUE (table_id, revision, person),
    FOREIGN KEY (table_id, person) REFERENCES onlookers ON DELETE CASCADE
);

CREATE TABLE stakes (
    table_id INTEGER NOT NULL,
    person INTEGER NOT NULL,
    seat TEXT NOT NULL,
    seeds INTEGER NOT NULL CHECK (seeds > 0),
    -- Null until the game ends.
    payout INTEGER,
    PRIMARY KEY (table_id, person),
    FOREIGN KEY (table_id, person) REFERENCES onlookers ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE polls (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    round INTEGER NOT NULL,
    opened_at INTEGER
);

CREATE TABLE ballots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL,
    person INTEGER NOT NULL,
    move TEXT NOT NULL,
    UNIQUE (table_id, person),
    FOREIGN KEY (table_id, person) REFERENCES onlookers ON DELETE CASCADE
);

CREATE TABLE motions (
    table_id INTEGER NOT NULL,
    person INTEGER NOT NULL,
    motion TEXT NOT NULL,
    PRIMARY KEY (table_id, person, motion),
    FOREIGN KEY (table_id, person) REFERENCES onlookers ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    room TEXT NOT NULL,
    parent INTEGER,
    organiser INTEGER,
    format TEXT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    clock TEXT NOT NULL,
    rated INTEGER NOT NULL,
    language TEXT NOT NULL,
    stage TEXT NOT NULL,
    joining_until INTEGER NOT NULL,
    -- Its one message in the channel is current when `shown` has caught up with `version`.
    version INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0,
    message INTEGER,
    -- Counts the times that the message was posted, so that each post has a nonce of its own.
    posts INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tournaments_in_channel ON tournaments (channel);
CREATE INDEX tournaments_in_server ON tournaments (server);

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    holder TEXT NOT NULL,
    person INTEGER,
    name TEXT,
    level INTEGER,
    withdrawn INTEGER NOT NULL,
    PRIMARY KEY (tournament, seed)
) WITHOUT ROWID;

CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    first INTEGER NOT NULL,
    second INTEGER NOT NULL,
    thread INTEGER,
    call TEXT NOT NULL,
    first_ready INTEGER NOT NULL,
    second_ready INTEGER NOT NULL,
    ready_by INTEGER NOT NULL,
    table_id INTEGER,
    result TEXT,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
CREATE INDEX open_pairings ON pairings (thread) WHERE result IS NULL;

-- What the channel has seen of a table. A new board is owed while `shown` is behind `edition`,
-- and an edit while `crowd_shown` is behind `crowd`.
CREATE TABLE screens (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    edition INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0,
    crowd INTEGER NOT NULL DEFAULT 0,
    crowd_shown INTEGER NOT NULL DEFAULT 0,
    message INTEGER,
    edited_at INTEGER,
    -- The last revision whose board was posted again after someone deleted it.
    restored INTEGER
);
CREATE INDEX boards_owed ON screens (channel) WHERE shown < edition;
CREATE INDEX edits_owed ON screens (channel) WHERE crowd_shown < crowd;

-- The latest boards of each table, since a reply may be to one that has just been replaced.
CREATE TABLE boards (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    message INTEGER NOT NULL,
    PRIMARY KEY (table_id, message)
) WITHOUT ROWID;

-- Messages other than boards that a channel is owed.
CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    channel INTEGER NOT NULL,
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    detail INTEGER NOT NULL
);
CREATE INDEX notices_in_channel ON notices (channel);

-- The bot's own messages that are to be deleted: now if `ripe`, else with the next board.
CREATE TABLE litter (
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    ripe INTEGER NOT NULL,
    PRIMARY KEY (channel, message)
) WITHOUT ROWID;

CREATE TABLE deadlines (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due INTEGER NOT NULL,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE INDEX deadlines_in_order ON deadlines (due);

-- Messages and interactions that have had their effect, kept a while in case they come again.
CREATE TABLE handled (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
);
