-- The seat that plays from the bottom. Null, as in every earlier game, leaves the picture upright.
ALTER TABLE tables ADD COLUMN bottom_seat TEXT;

-- What the current turn took before `running_since`, and what the mover of each finished turn had
-- when it began, separated by spaces.
ALTER TABLE tables ADD COLUMN time_spent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN earlier_times TEXT NOT NULL DEFAULT '';
-- The revision at which an open draw was offered. Null means the table's own.
ALTER TABLE seats ADD COLUMN draw_since INTEGER;

ALTER TABLE servers ADD COLUMN free_comments INTEGER NOT NULL DEFAULT 1;
-- Their last /comment, for the channel's slow mode.
ALTER TABLE onlookers ADD COLUMN commented_at INTEGER;

-- The village in a browser, where the people and their talk are ours to keep as well.
-- In the Discord bot's database these tables stay empty.

CREATE TABLE web_keys (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    -- Cookies ignore the port, so each village on one machine names its own.
    cookie_name TEXT NOT NULL,
    host TEXT NOT NULL,
    invitation TEXT NOT NULL
);

CREATE TABLE web_members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- The SHA-256 of their cookie.
    session BLOB NOT NULL UNIQUE,
    is_host INTEGER NOT NULL,
    language TEXT NOT NULL
);

CREATE TABLE web_channels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Null for the main channel. The others are its threads.
    name TEXT,
    opened_at INTEGER NOT NULL
);
INSERT INTO web_channels VALUES (1, NULL, 0);

CREATE TABLE web_messages (
    id INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL REFERENCES web_channels ON DELETE CASCADE,
    at INTEGER NOT NULL,
    -- Who said it, or whom the bot answered. Null where the bot spoke by itself.
    author INTEGER REFERENCES web_members ON DELETE CASCADE,
    is_bot INTEGER NOT NULL,
    -- Only its author may see it.
    is_private INTEGER NOT NULL,
    -- The board of a running game, which is kept however old it is.
    is_pinned INTEGER NOT NULL,
    reply_to INTEGER,
    nonce TEXT,
    -- JSON: what the page shows, and the button ids that may be pressed on it.
    body TEXT NOT NULL,
    presses TEXT NOT NULL
);
CREATE INDEX web_history ON web_messages (channel, is_private, id);
CREATE INDEX web_authors ON web_messages (author, is_private, id) WHERE author IS NOT NULL;
CREATE INDEX web_pins ON web_messages (channel) WHERE is_pinned;
CREATE INDEX web_nonces ON web_messages (channel, nonce) WHERE nonce IS NOT NULL;

CREATE TABLE web_files (
    id INTEGER PRIMARY KEY,
    message INTEGER NOT NULL REFERENCES web_messages ON DELETE CASCADE,
    size INTEGER NOT NULL,
    name TEXT NOT NULL,
    bytes BLOB NOT NULL
);
-- With the size in it, adding the sizes up reads no file.
CREATE INDEX web_attachments ON web_files (message, size);
