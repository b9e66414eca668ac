-- The names that the code uses.
ALTER TABLE screens RENAME TO board_deliveries;
ALTER TABLE board_deliveries RENAME COLUMN edition TO boards_queued;
ALTER TABLE board_deliveries RENAME COLUMN shown TO boards_posted;
ALTER TABLE board_deliveries RENAME COLUMN crowd TO edits_queued;
ALTER TABLE board_deliveries RENAME COLUMN crowd_shown TO edits_done;
ALTER TABLE board_deliveries RENAME COLUMN restored TO reposted_revision;
ALTER TABLE litter RENAME TO pending_deletes;
ALTER TABLE pending_deletes RENAME COLUMN ripe TO is_due;
ALTER TABLE forms RENAME TO player_stats;
ALTER TABLE absences RENAME TO excused_times;
ALTER TABLE tables RENAME COLUMN room TO channel_kind;
ALTER TABLE challenges RENAME COLUMN room TO channel_kind;
ALTER TABLE tournaments RENAME COLUMN room TO channel_kind;
ALTER TABLE entrants RENAME COLUMN seed TO entrant;
ALTER TABLE trophies RENAME COLUMN seed TO entrant;
ALTER TABLE pairings RENAME COLUMN call TO summons;

-- Format 1 did not store when a draw was offered, since the offer lapsed at the next change.
UPDATE seats SET draw_since = (SELECT revision FROM tables WHERE id = table_id)
WHERE draw_since IS NULL;

-- Round robins and knockouts that finished before format 3 get their trophies and their date.
CREATE TEMP TABLE old_tournaments AS
    SELECT id AS tournament, format FROM tournaments WHERE stage = 'finished' AND finished_at IS NULL;

-- Each game from each player's side, in half points.
CREATE TEMP TABLE scores AS
    SELECT tournament, number, round, first AS entrant, second AS opponent,
           CASE WHEN result IN ('1-0', '+/-') THEN 2 WHEN result = '1/2-1/2' THEN 1 ELSE 0 END AS score
    FROM pairings JOIN old_tournaments USING (tournament)
    UNION ALL
    SELECT tournament, number, round, second, first,
           CASE WHEN result IN ('0-1', '-/+') THEN 2 WHEN result = '1/2-1/2' THEN 1 ELSE 0 END
    FROM pairings JOIN old_tournaments USING (tournament);
CREATE INDEX temp.scores_by_entrant ON scores (tournament, entrant);

-- Two players meet again only after a game with no result, so every game's score can be counted.
WITH totals AS (
    SELECT tournament, entrant, sum(score) AS points FROM scores GROUP BY tournament, entrant
),
-- A round robin goes by points, and then by points among those who are level.
leaders AS (
    SELECT tournament, entrant FROM totals AS own JOIN old_tournaments USING (tournament)
    WHERE format = 'round-robin'
      AND points = (SELECT max(points) FROM totals WHERE tournament = own.tournament)
),
-- A knockout goes by its final, which is shared if neither won it.
deciding AS (
    SELECT tournament, entrant, score FROM scores
    WHERE (tournament, entrant) IN leaders AND (tournament, opponent) IN leaders
    UNION ALL SELECT tournament, entrant, 0 FROM leaders
    UNION ALL SELECT tournament, entrant, score FROM scores AS own JOIN old_tournaments USING (tournament)
    WHERE format = 'knockout' AND round = (SELECT max(round) FROM scores WHERE tournament = own.tournament)
),
places AS (
    SELECT tournament, entrant, rank() OVER (PARTITION BY tournament ORDER BY sum(score) DESC) AS place
    FROM deciding GROUP BY tournament, entrant
)
INSERT INTO trophies
SELECT tournament, entrant FROM places
WHERE place = 1 AND (tournament, entrant) IN (SELECT tournament, entrant FROM totals WHERE points > 0);

UPDATE tournaments SET finished_at = (
    SELECT max(coalesce(active_at, ready_by)) FROM pairings LEFT JOIN tables ON tables.id = table_id
    WHERE pairings.tournament = tournaments.id)
WHERE id IN (SELECT tournament FROM old_tournaments);
DROP TABLE scores;
DROP TABLE old_tournaments;
