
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

UPDATE forms SET club_wins = wins, club_draws = draws, club_losses = losses;
UPDATE forms
SET club_wins = max(wins - won, 0), club_draws = max(draws - drawn, 0), club_losses = max(losses - lost, 0)
FROM (
    SELECT own.server, own.person, game,
           sum(result = iif(own.seat = 'first', '1-0', '0-1')) AS won,
           sum(result = '1/2-1/2') AS drawn,
           sum(result = iif(own.seat = 'first', '0-1', '1-0')) AS lost
    FROM seats AS other
    JOIN seats AS own ON own.table_id = other.table_id AND own.person IS NOT NULL
    JOIN tables ON tables.id = other.table_id
    WHERE other.holder = 'computer' AND result IS NOT NULL
    GROUP BY own.server, own.person, game
) AS practice
WHERE (forms.server, forms.person, forms.game) = (practice.server, practice.person, practice.game);

DROP INDEX best_players;
CREATE INDEX best_players ON forms (server, game, rating DESC, club_wins DESC)
    WHERE club_wins + club_draws + club_losses > 0;
CREATE INDEX best_of_week ON forms (server, game, monday, week_wins DESC, week_draws DESC, week_losses)
    WHERE monday IS NOT NULL;
