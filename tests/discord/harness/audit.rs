//! What must hold whatever has gone wrong.

use std::collections::HashSet;

use super::Village;

/// Each query finds what is wrong.
const FAULTS: [(&str, &str); 15] = [
    ("a damaged file", "SELECT 1 FROM pragma_integrity_check WHERE integrity_check != 'ok'"),
    ("a row without its owner", "SELECT 1 FROM pragma_foreign_key_check"),
    (
        "seeds made or lost",
        "SELECT 1 FROM servers WHERE seeds_issued !=
             (SELECT total(seeds) FROM people WHERE server = servers.id) +
             (SELECT total(seeds) FROM stakes JOIN tables ON tables.id = table_id
              WHERE server = servers.id AND payout IS NULL)",
    ),
    (
        "a stake that was paid early or never",
        "SELECT 1 FROM stakes JOIN tables ON id = table_id WHERE (payout IS NULL) != (termination IS NULL)",
    ),
    ("a pot that was not paid in full", "SELECT 1 FROM stakes GROUP BY table_id HAVING sum(payout) != sum(seeds) AND sum(matched) = 0"),
    (
        "a rated game without exactly two changes",
        "SELECT 1 FROM tables WHERE iif(rated AND result IS NOT NULL, 2, 0) !=
             (SELECT count(*) FROM rating_changes WHERE table_id = id)",
    ),
    (
        "a rating that does not follow from the last",
        "SELECT 1 FROM rating_changes AS last JOIN player_stats USING (server, person, game)
         LEFT JOIN rating_changes AS next ON (next.server, next.person, next.game, next.number) =
             (last.server, last.person, last.game, last.number + 1)
         WHERE abs(last.after - coalesce(next.before, rating)) > 1",
    ),
    (
        "results that were counted twice or never",
        "SELECT 1 WHERE (SELECT total(wins + draws + losses) FROM player_stats) !=
             (SELECT count(*) FROM seats JOIN tables ON id = table_id
              WHERE result IS NOT NULL AND holder = 'person')",
    ),
    (
        "a tournament that disagrees with a game",
        "SELECT 1 FROM tables LEFT JOIN pairings ON table_id = id
         WHERE tables.tournament IS NOT NULL AND (table_id IS NULL OR
             pairings.result IS NOT tables.result AND pairings.result IS NOT 'unfinished')",
    ),
    (
        "a player or a thread with two games of a tournament at once",
        "SELECT 1 FROM pairings AS a JOIN pairings AS b USING (tournament)
         WHERE a.number < b.number AND a.result IS NULL AND b.result IS NULL AND (a.thread = b.thread
             OR a.first IN (b.first, b.second) OR a.second IN (b.first, b.second))",
    ),
    (
        "a trophy that was given early or never",
        "SELECT 1 FROM tournaments WHERE (id IN (SELECT tournament FROM trophies)) != (stage = 'finished'
             AND id IN (SELECT tournament FROM pairings WHERE result IN ('1-0', '0-1', '+/-', '-/+')))",
    ),
    (
        "a leaderboard that disagrees with the results",
        "SELECT 1 WHERE (SELECT total(club_wins + club_draws + club_losses) FROM player_stats) !=
             (SELECT count(*) FROM seats JOIN tables ON id = table_id WHERE result IS NOT NULL
              AND holder = 'person' AND id NOT IN (SELECT table_id FROM seats WHERE holder = 'computer'))",
    ),
    (
        "a match that forked, or whose score does not follow from its last game",
        "SELECT 1 FROM tables WHERE rematch_of IS NOT NULL GROUP BY rematch_of HAVING count(*) > 1
         UNION SELECT 1 FROM tables AS next JOIN tables AS last ON last.id = next.rematch_of
         WHERE next.first_half_points + next.second_half_points > 0 AND last.result IN ('1-0', '0-1')
             AND (next.second_half_points, next.first_half_points) != (
                 last.first_half_points + 2 * (last.result = '1-0'),
                 last.second_half_points + 2 * (last.result = '0-1'))",
    ),
    (
        "a solved puzzle that was counted twice or never",
        "SELECT 1 WHERE (SELECT total(puzzles_solved) FROM people) != (SELECT count(*) FROM solves)
             OR (SELECT count(streak) FROM daily_attempts) != (SELECT count(*) FROM solves WHERE kind = 'daily')",
    ),
    (
        "a series that forked",
        "SELECT 1 FROM schedules JOIN tournaments ON id = tournament WHERE repeat IS NOT NULL
         GROUP BY channel HAVING count(*) > 1",
    ),
];

/// Games, seeds, ratings, matches, tournaments and puzzles all agree.
#[track_caller]
pub fn assert_books_agree(village: &Village) {
    for (fault, sql) in FAULTS {
        assert!(!village.query::<bool>(&format!("SELECT EXISTS ({sql})")), "{fault}");
    }
}

/// A board's buttons name its game and revision. A move that was shown and then lost would be
/// played again, so this finds those too.
#[track_caller]
pub fn assert_no_board_twice(village: &Village) {
    let world = village.world();
    for &channel in world.channels.keys() {
        let mut seen = HashSet::new();
        for board in world.boards(channel) {
            assert!(
                seen.insert(board.first_components.to_string()),
                "posted twice: {}",
                board.text
            );
        }
    }
}
