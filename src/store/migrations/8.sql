-- What they last chose to play. The level is set if they chose the computer at that game.
ALTER TABLE people ADD COLUMN last_game TEXT;
ALTER TABLE people ADD COLUMN last_level INTEGER;
-- They want a ping for open challenges, and when they last had one.
ALTER TABLE people ADD COLUMN call_me INTEGER NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN called_at INTEGER;
CREATE INDEX people_to_call ON people (server) WHERE call_me;

-- A challenge's message now says when it has expired.
CREATE INDEX challenges_in_server ON challenges (server);
INSERT INTO deadlines SELECT 'challenge', id, expires_at FROM challenges;
-- Set where the notice outlives whatever else would say which language it is in.
ALTER TABLE notices ADD COLUMN language TEXT;

-- The part of the stake that is against the village and not in the pot, and the day it was matched.
ALTER TABLE stakes ADD COLUMN matched INTEGER NOT NULL DEFAULT 0;
ALTER TABLE stakes ADD COLUMN matched_on INTEGER;
CREATE INDEX matched_stakes ON stakes (person, matched_on) WHERE matched > 0;

-- A rating may now come from games against the computer alone.
DROP INDEX best_players;
CREATE INDEX best_players ON player_stats (server, game, rating DESC, club_wins DESC, club_draws DESC, club_losses)
    WHERE (club_wins + club_draws + club_losses > 0 OR rating IS NOT NULL);

-- Where they left off in a grade. Their place in the grade that they are on is in `attempts`.
CREATE TABLE puzzle_places (
    server INTEGER NOT NULL,
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    grade TEXT NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (server, person, game, grade),
    FOREIGN KEY (server, person) REFERENCES people ON DELETE CASCADE
) WITHOUT ROWID;

-- The puzzles whose answers they have been shown, which no longer count as solved.
CREATE TABLE shown_answers (
    server INTEGER NOT NULL,
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (server, person, game, number),
    FOREIGN KEY (server, person) REFERENCES people ON DELETE CASCADE
) WITHOUT ROWID;
