//! People who solve the daily puzzle, one after another.

use super::{Engine, Turn, Village};
use crate::stand_in::Id;

const CALENDAR: &str = include_str!("../../../assets/puzzles/daily.tsv");

pub struct Solvers<'a> {
    village: &'a Village,
    channel: Id,
    engine: Engine,
}

impl<'a> Solvers<'a> {
    /// Turns the post on. The server's day is held far ahead, on the calendar's first puzzle.
    pub fn open(village: &'a Village) -> Self {
        let (channel, day) = (village.channel(), 100 * CALENDAR.lines().count());
        village.ask("mod", channel, "/settings predictions:true");
        village.database().execute("UPDATE servers SET earliest_day = ?", [day]).unwrap();
        village.ask("mod", channel, &format!("/settings daily:{channel}"));
        let row: Vec<&str> = CALENDAR.lines().next().unwrap().split('\t').collect();
        Self { village, channel, engine: Engine::new(village, row[0], Some(row[3])) }
    }

    pub fn solved(&self) -> u32 {
        self.village.query("SELECT count(streak) FROM daily_attempts")
    }

    /// The next solver's next step, if `is_due` agrees that it is time to try that.
    pub fn act(&mut self, is_due: impl FnOnce(String) -> bool) {
        // One query, since the bot may take their last move between two.
        let sql = "SELECT (SELECT count(streak) FROM daily_attempts),
                          (SELECT moves FROM daily_attempts WHERE streak IS NULL)";
        let (solved, moves) =
            self.village.rows(sql, |row| <(u32, Option<String>)>::try_from(row)).remove(0);
        let name = format!("solver{solved}");
        if is_due(format!("solve {name} {moves:?}")) {
            let line = moves.map_or("/daily".to_owned(), |moves| {
                let played: Vec<Turn> =
                    moves.split_whitespace().map(|mv| (0, mv.to_owned())).collect();
                format!("/move move:{}", self.engine.best_move(&played))
            });
            self.village.world().command(&name, self.channel, &line);
        }
    }

    /// Waits until the day's one post has the whole score.
    pub fn finish(&self) {
        self.village.wait_until("SELECT shown = version FROM daily_posts");
        let world = self.village.world();
        let posts: Vec<_> = world.posts(self.channel).filter(|it| it.only_for.is_none()).collect();
        assert_eq!(posts.len(), 1);
        assert!(posts[0].text.contains("✅ solver"), "{}", posts[0].text);
    }
}
