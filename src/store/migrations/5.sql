-- Null until the owner chooses. An earlier 1 was the default, so it was no choice.
ALTER TABLE servers RENAME COLUMN free_comments TO old_free_comments;
ALTER TABLE servers ADD COLUMN free_comments INTEGER;
UPDATE servers SET free_comments = 0 WHERE NOT old_free_comments;
ALTER TABLE servers DROP COLUMN old_free_comments;

-- The game came from a backup, and nobody has moved since.
ALTER TABLE tables ADD COLUMN is_restored INTEGER NOT NULL DEFAULT 0;
-- The last message that was dealt with under its position. Null until that position's board is up.
ALTER TABLE tables ADD COLUMN last_heard INTEGER;

-- A rated game is no longer cleared, and would be lost instead.
UPDATE tables SET clear_at = NULL WHERE rated AND termination IS NULL;

-- A village's table is never quiet.
CREATE TEMP TABLE unsealed AS
    SELECT id FROM tables JOIN seats ON table_id = id
    WHERE quiet AND termination IS NULL AND holder = 'village';
UPDATE tables SET quiet = 0 WHERE id IN unsealed;
UPDATE remarks SET visibility = 'shown' WHERE visibility = 'sealed' AND table_id IN unsealed;
UPDATE suggestions SET sealed = 0 WHERE table_id IN unsealed;
UPDATE screens SET crowd = crowd + 1 WHERE table_id IN unsealed;
DROP TABLE unsealed;

-- What the next process must give back to the clocks, in one server or with none in all.
-- With no `until` it lasts until that process starts.
CREATE TABLE outages (
    server INTEGER REFERENCES servers ON DELETE CASCADE,
    since INTEGER NOT NULL,
    until INTEGER
);
INSERT INTO outages
SELECT NULL, seen_at, NULL
FROM (SELECT coalesce((SELECT seen_at FROM presence), (SELECT max(active_at) FROM tables)) AS seen_at)
WHERE seen_at IS NOT NULL;
DROP TABLE presence;

-- People who are being forgotten. It takes many commits, and goes on after a restart.
CREATE TABLE forgettings (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    person INTEGER NOT NULL,
    PRIMARY KEY (server, person)
) WITHOUT ROWID;

-- It has a row from an erasure until the file has been written afresh.
CREATE TABLE pending_vacuum (id INTEGER PRIMARY KEY CHECK (id = 1));

-- The bot's own messages that repeat what an onlooker said.
CREATE TABLE quotes (
    table_id INTEGER NOT NULL,
    person INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    PRIMARY KEY (table_id, person, message),
    FOREIGN KEY (table_id, person) REFERENCES onlookers ON DELETE CASCADE
) WITHOUT ROWID;
-- The message that read it out after a quiet game.
ALTER TABLE remarks ADD COLUMN read_out_in INTEGER;
ALTER TABLE suggestions ADD COLUMN read_out_in INTEGER;

-- In the browser, whom each of the bot's messages names, in its words or in its file.
CREATE TABLE web_names (
    person INTEGER NOT NULL REFERENCES web_members ON DELETE CASCADE,
    message INTEGER NOT NULL REFERENCES web_messages ON DELETE CASCADE,
    PRIMARY KEY (person, message)
) WITHOUT ROWID;
CREATE INDEX web_names_in_message ON web_names (message);
CREATE INDEX web_members_by_name ON web_members (name);

-- Earlier formats did not keep that. A message is taken to name whoever it mentions or holds the
-- start of the name of. A game's last board, replay or record names all who were at its table, a
-- bracket any entrant, and a private board anyone. A running game's board is drawn again instead.
CREATE TEMP TABLE earlier AS
SELECT id, body, is_private AND body ->> 'table' IS NOT NULL AS is_private_board,
       body ->> '$.file.name' AS file,
       (SELECT group_concat(atom, '') FROM json_tree(body) WHERE type = 'text' AND key IS NOT 'style'
        AND (path LIKE '$.blocks%' OR key = 'alt' OR (key = 'label' AND path LIKE '$.rows%'))) AS words,
       CAST(CASE WHEN body ->> '$.file.name' GLOB '[0-9]*' THEN body ->> '$.file.name'
                 WHEN body ->> 'table' IS NOT NULL THEN
                     (SELECT substr(value, 8) FROM json_each(presses, '$.buttons') WHERE value LIKE 'replay:%')
            END AS INTEGER) AS table_id
FROM web_messages WHERE is_bot AND NOT is_pinned;
INSERT INTO web_names
SELECT member.id, earlier.id FROM earlier CROSS JOIN web_members AS member
WHERE instr(words, substr(name, 1, 8)) OR instr(body, '{"person":' || member.id || '}')
   OR is_private_board OR (file = 'bracket.png' AND member.id IN (SELECT person FROM entrants))
   OR (table_id IS NOT NULL AND member.id IN (
       SELECT person FROM seats WHERE table_id = earlier.table_id
       UNION ALL SELECT person FROM onlookers WHERE table_id = earlier.table_id));
DROP TABLE earlier;
