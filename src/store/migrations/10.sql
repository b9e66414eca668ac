-- A server's own rules, for each game in which they differ from the default.
CREATE TABLE server_rules (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    PRIMARY KEY (server, game)
) WITHOUT ROWID;

-- Set for a series that was given no rules. Those of earlier formats keep the rules they have.
ALTER TABLE tournaments ADD COLUMN follows_server INTEGER NOT NULL DEFAULT 0;
-- Its organiser chose the even game, which stays when the server's rules change.
ALTER TABLE tournaments ADD COLUMN stays_even INTEGER NOT NULL DEFAULT 0;

-- A number past the end meant the list's second round. Bai Fang's list now goes on after 120.
UPDATE attempts SET number = number % 120 WHERE game = 'baifang';
UPDATE puzzle_places SET number = number % 120 WHERE game = 'baifang';
