//! Servers: their settings, who is barred, and their erasure.

use rusqlite::params;

use super::{Db, Deadline, Result};
use crate::club::settings::{DailyChannel, Settings};
use crate::club::zone::Zone;
use crate::ids::{ChannelId, PersonId, ServerId};

/// Erasing in parts keeps a large server from holding up everyone's moves.
const TABLES_ERASED_AT_ONCE: usize = 100;

impl Db {
    pub(super) fn add_server(&self, server: ServerId) -> Result<()> {
        self.run("INSERT OR IGNORE INTO servers (id) VALUES (?)", [server]).map(drop)
    }

    /// Each with whether the bot is in it, as far as is known.
    pub fn servers(&self) -> Result<Vec<(ServerId, bool)>> {
        let sql = "SELECT id, due IS NULL
                   FROM servers LEFT JOIN deadlines ON kind = 'erasure' AND subject = id";
        self.all(sql, [], |row| row.try_into())
    }

    /// Whether the server's erasure is pending.
    pub fn is_removed_from(&self, server: ServerId) -> Result<bool> {
        Ok(self.deadline(Deadline::Erasure(server))?.is_some())
    }

    pub fn has_server(&self, server: ServerId) -> Result<bool> {
        self.exists("SELECT 1 FROM servers WHERE id = ?", [server])
    }

    pub fn settings(&self, server: ServerId) -> Result<Settings> {
        let channels =
            self.column("SELECT channel FROM allowed_channels WHERE server = ?", [server])?;
        let settings = self.first("SELECT * FROM servers WHERE id = ?", [server], |row| {
            let zone: Option<String> = row.get("time_zone")?;
            let daily = Option::zip(row.get("daily_channel")?, row.get("daily_language")?);
            Ok(Settings {
                language: row.get("language")?,
                game: row.get::<_, Option<_>>("game")?.unwrap_or_default(),
                channels,
                threads: row.get("threads")?,
                predictions: row.get("predictions")?,
                elder: row.get("elder")?,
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
            channels,
            threads,
            predictions,
            elder,
            free_comments,
            time_zone,
            daily,
        } = settings;
        self.add_server(server)?;
        self.run(
            "UPDATE servers SET language = ?, game = ?, threads = ?, predictions = ?, elder = ?,
                                free_comments = ?, time_zone = ?, daily_channel = ?,
                                daily_language = ?
             WHERE id = ?",
            params![
                language,
                game,
                threads,
                predictions,
                elder,
                free_comments,
                time_zone.name(),
                daily.map(|it| it.channel),
                daily.map(|it| it.language),
                server
            ],
        )?;
        self.run("DELETE FROM allowed_channels WHERE server = ?", [server])?;
        channels.iter().try_for_each(|channel| {
            self.run("INSERT INTO allowed_channels VALUES (?, ?)", params![server, channel])
                .map(drop)
        })
    }

    pub fn is_barred(&self, server: ServerId, person: PersonId) -> Result<bool> {
        self.exists("SELECT 1 FROM bars WHERE server = ? AND person = ?", params![server, person])
    }

    /// False if nothing changed.
    pub fn set_barred(&self, server: ServerId, person: PersonId, barred: bool) -> Result<bool> {
        self.add_server(server)?;
        let sql = if barred {
            "INSERT OR IGNORE INTO bars VALUES (?, ?)"
        } else {
            "DELETE FROM bars WHERE server = ? AND person = ?"
        };
        Ok(self.run(sql, params![server, person])? > 0)
    }

    /// The last allowed channel stays, since an empty list would allow every channel.
    pub fn drop_allowed_channel(&self, channel: ChannelId) -> Result<()> {
        let sql = "DELETE FROM allowed_channels AS it WHERE channel = ?1 AND EXISTS (
                       SELECT 1 FROM allowed_channels WHERE server = it.server AND channel != ?1)";
        self.run(sql, [channel]).map(drop)
    }

    /// Erases part of a server's data. True once none is left.
    pub fn erase_some(&self, server: ServerId) -> Result<bool> {
        let sql = "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE server = ? LIMIT ?)
                   RETURNING channel";
        self.erase_from_log();
        let mut channels = self.column(sql, params![server, TABLES_ERASED_AT_ONCE])?;
        let done = channels.is_empty();
        if done {
            let sql = "SELECT channel FROM tournaments WHERE server = ?";
            channels = self.column(sql, [server])?;
            self.run("DELETE FROM servers WHERE id = ?", [server])?;
            self.queue_vacuum()?;
        }
        channels.into_iter().try_for_each(|channel| self.clear_outbox(channel))?;
        Ok(done)
    }
}
