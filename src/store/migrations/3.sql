-- The number of the figure that they chose. Null draws them from their name.
ALTER TABLE people ADD COLUMN figure INTEGER;

-- The emoji of their latest reaction to a board, and the moves played then.
ALTER TABLE onlookers ADD COLUMN cheer TEXT;
ALTER TABLE onlookers ADD COLUMN cheered_after INTEGER;

-- A name in the IANA database. Null means UTC.
ALTER TABLE servers ADD COLUMN time_zone TEXT;
