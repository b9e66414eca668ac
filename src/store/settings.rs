//! A server's settings, and a person's preferences.

use rusqlite::params;

use super::{Result, values};
use crate::club::settings::zone::Zone;
use crate::club::settings::{DailyChannel, Prefs, Settings};
use crate::ids::{ChannelId, PersonId, ServerId};
use crate::store::Db;
use crate::table::Participant;

impl Db {
    pub fn settings(&self, server: ServerId) -> Result<Settings> {
        let channels =
            self.column("SELECT channel FROM allowed_channels WHERE server = ?", [server])?;
        let rules =
            self.all("SELECT * FROM server_rules WHERE server = ?", [server], values::variant)?;
        let settings = self.first("SELECT * FROM servers WHERE id = ?", [server], |row| {
            let zone: Option<String> = row.get("time_zone")?;
            let daily = Option::zip(row.get("daily_channel")?, row.get("daily_language")?);
            Ok(Settings {
                language: row.get("language")?,
                game: row.get::<_, Option<_>>("game")?.unwrap_or_default(),
                rules,
                channels,
                threads: row.get("threads")?,
                predictions: row.get("predictions")?,
                villagers: row.get("villagers")?,
                free_comments: row.get("free_comments")?,
                time_zone: zone.as_deref().and_then(Zone::from_name).unwrap_or_default(),
                daily: daily.map(|(channel, language)| DailyChannel { channel, language }),
            })
        });
        Ok(settings?.unwrap_or_default())
    }

    pub fn save_settings(&self, server: ServerId, settings: &Settings) -> Result<()> {
        let Settings {
            language,
            game,
            rules,
            channels,
            threads,
            predictions,
            villagers,
            free_comments,
            time_zone,
            daily,
        } = settings;
        self.add_server(server)?;
        self.run(
            "UPDATE servers SET language = ?, game = ?, threads = ?, predictions = ?, villagers = ?,
                                free_comments = ?, time_zone = ?, daily_channel = ?,
                                daily_language = ?
             WHERE id = ?",
            params![
                language,
                game,
                threads,
                predictions,
                villagers,
                free_comments,
                time_zone.name(),
                daily.map(|it| it.channel),
                daily.map(|it| it.language),
                server
            ],
        )?;
        self.run("DELETE FROM server_rules WHERE server = ?", [server])?;
        for &variant in rules {
            let row = params![server, variant.game(), values::rules_text(variant)];
            self.run("INSERT INTO server_rules VALUES (?, ?, ?)", row)?;
        }
        self.run("DELETE FROM allowed_channels WHERE server = ?", [server])?;
        channels.iter().try_for_each(|channel| {
            self.run("INSERT INTO allowed_channels VALUES (?, ?)", params![server, channel])
                .map(drop)
        })
    }

    /// The last allowed channel stays, since an empty list would allow every channel.
    pub fn drop_allowed_channel(&self, channel: ChannelId) -> Result<()> {
        let sql = "DELETE FROM allowed_channels AS it WHERE channel = ?1 AND EXISTS (
                       SELECT 1 FROM allowed_channels WHERE server = it.server AND channel != ?1)";
        self.run(sql, [channel]).map(drop)
    }

    pub fn prefs(&self, server: ServerId, person: PersonId) -> Result<Prefs> {
        let sql = "SELECT pings, text_board, high_contrast, challenges, call_me, figure FROM people
                   WHERE server = ? AND person = ?";
        let prefs = self.first(sql, params![server, person], |row| {
            let (pings, text_board, high_contrast, challenges, call_me, figure) = row.try_into()?;
            Ok(Prefs { pings, text_board, high_contrast, challenges, call_me, figure })
        });
        Ok(prefs?.unwrap_or_default())
    }

    pub fn save_prefs(&self, server: ServerId, person: &Participant, prefs: Prefs) -> Result<()> {
        let Prefs { pings, text_board, high_contrast, challenges, call_me, figure } = prefs;
        self.upsert_person(server, person)?;
        let sql = "UPDATE people SET pings = ?, text_board = ?, high_contrast = ?, challenges = ?,
                   call_me = ?, figure = ? WHERE server = ? AND person = ?";
        self.run(
            sql,
            params![
                pings,
                text_board,
                high_contrast,
                challenges,
                call_me,
                figure,
                server,
                person.id
            ],
        )
        .map(drop)
    }
}
