ALTER TABLE studies ADD COLUMN is_flipped INTEGER NOT NULL DEFAULT 0;

-- A member's devices. An ended session keeps only its secret and the reason, to tell its device.
CREATE TABLE web_sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The SHA-256 of the cookie.
    secret BLOB NOT NULL UNIQUE,
    member INTEGER REFERENCES web_members ON DELETE CASCADE,
    device TEXT,
    since INTEGER,
    ended TEXT,
    CHECK ((member IS NULL) = (ended IS NOT NULL))
);
CREATE INDEX web_sessions_of_member ON web_sessions (member);
INSERT INTO web_sessions (secret, member) SELECT session, id FROM web_members;

-- The SHA-256 of the secret in their latest link for another device, and when that stops working.
ALTER TABLE web_members RENAME COLUMN session TO sign_in_key;
ALTER TABLE web_members ADD COLUMN sign_in_until INTEGER;
UPDATE web_members SET sign_in_key = randomblob(32);

-- Its `--address` and `--url` at the last start, from which `cunkou sign-in` makes a link.
ALTER TABLE web_keys ADD COLUMN listening TEXT;
ALTER TABLE web_keys ADD COLUMN url TEXT;

ALTER TABLE web_messages RENAME COLUMN is_pinned TO is_running_board;
-- Until then no amount of talk pushes it out.
ALTER TABLE web_messages ADD COLUMN pinned_until INTEGER;
CREATE INDEX web_pinned ON web_messages (pinned_until) WHERE pinned_until IS NOT NULL;

-- Earlier formats did not say when a private board goes out of date.
UPDATE web_messages SET body = json_set(body, '$.expiresAt', at + 86400000)
WHERE is_private AND is_bot AND presses LIKE '%"daily-tap:%';
UPDATE web_messages SET body = json_set(body, '$.expiresAt', at)
WHERE is_private AND is_bot AND presses LIKE '%"touch:%';

-- The page needs its running boards drawn again with their clocks, and its sign-ups pinned.
UPDATE board_deliveries SET edits_queued = edits_queued + 1
WHERE EXISTS (SELECT 1 FROM web_keys)
  AND table_id IN (SELECT id FROM tables WHERE termination IS NULL);
UPDATE tournaments SET version = version + 1
WHERE EXISTS (SELECT 1 FROM web_keys) AND stage IN ('joining', 'playing');
