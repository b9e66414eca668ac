-- What a short search made of the position after `after` moves.
CREATE TABLE readings (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    after INTEGER NOT NULL,
    -- For the first seat, in the engine's points.
    score INTEGER NOT NULL,
    best TEXT,
    -- 1 if the move that led here was a fine one, 0 if it was a mistake, and otherwise null.
    is_fine INTEGER,
    PRIMARY KEY (table_id, after)
) WITHOUT ROWID;

-- Every villager speaks now. Old Ma's earlier remarks name no speaker, and stay his.
ALTER TABLE remarks RENAME COLUMN elder_line TO line;
ALTER TABLE remarks ADD COLUMN villager TEXT;
UPDATE remarks SET villager = 'ma' WHERE person IS NULL;
ALTER TABLE servers RENAME COLUMN elder TO villagers;
