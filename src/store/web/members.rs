//! Who belongs to the village in a browser, and the secrets that let others in.

use rusqlite::{Row, params};

use crate::ids::PersonId;
use crate::store::{Db, Result};
use crate::time::Timestamp;
use crate::words::Language;

#[derive(Clone, Debug)]
pub struct Keys {
    pub cookie_name: String,
    pub host: String,
    pub invitation: String,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub id: PersonId,
    pub name: String,
    pub is_host: bool,
    pub language: Language,
}

const MEMBERS: &str = "SELECT id, name, is_host, language FROM web_members";

fn member(row: &Row) -> rusqlite::Result<Member> {
    let (id, name, is_host, language) = row.try_into()?;
    Ok(Member { id, name, is_host, language })
}

impl Db {
    pub fn keys(&self) -> Result<Option<Keys>> {
        self.first("SELECT cookie_name, host, invitation FROM web_keys", [], |row| {
            let (cookie_name, host, invitation) = row.try_into()?;
            Ok(Keys { cookie_name, host, invitation })
        })
    }

    pub fn save_keys(&self, Keys { cookie_name, host, invitation }: &Keys) -> Result<()> {
        let sql = "INSERT INTO web_keys (id, cookie_name, host, invitation) VALUES (1, ?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET host = ?2, invitation = ?3";
        self.run(sql, [cookie_name, host, invitation]).map(drop)
    }

    /// Where the village listened at its last start, and its public URL.
    pub fn address(&self) -> Result<Option<(String, Option<String>)>> {
        let sql = "SELECT listening, url FROM web_keys WHERE listening IS NOT NULL";
        self.first(sql, [], |row| row.try_into())
    }

    pub fn save_address(&self, listening: &str, url: Option<&str>) -> Result<()> {
        self.run("UPDATE web_keys SET listening = ?, url = ?", params![listening, url]).map(drop)
    }

    pub fn members(&self) -> Result<Vec<Member>> {
        self.all(MEMBERS, [], member)
    }

    pub fn member(&self, id: PersonId) -> Result<Option<Member>> {
        self.first(&format!("{MEMBERS} WHERE id = ?"), [id], member)
    }

    /// The member whose link for another device has a secret with this digest, while it works.
    pub fn member_with_sign_in_key(&self, key: &[u8], now: Timestamp) -> Result<Option<Member>> {
        let sql = format!("{MEMBERS} WHERE sign_in_key = ? AND sign_in_until > ?");
        self.first(&sql, params![key, now], member)
    }

    /// Replaces any earlier one.
    pub fn set_sign_in_key(&self, id: PersonId, key: &[u8], until: Timestamp) -> Result<()> {
        let sql = "UPDATE web_members SET sign_in_key = ?, sign_in_until = ? WHERE id = ?";
        self.run(sql, params![key, until, id]).map(drop)
    }

    pub fn withdraw_sign_in_key(&self, id: PersonId) -> Result<()> {
        self.run("UPDATE web_members SET sign_in_until = NULL WHERE id = ?", [id]).map(drop)
    }

    pub fn add_member(&self, name: String, is_host: bool, language: Language) -> Result<Member> {
        let sql = "INSERT INTO web_members (name, sign_in_key, is_host, language)
                   VALUES (?, randomblob(32), ?, ?)";
        self.run(sql, params![name, is_host, language])?;
        Ok(Member { id: PersonId(self.inserted_id()), name, is_host, language })
    }

    pub fn make_host(&self, id: PersonId) -> Result<()> {
        self.run("UPDATE web_members SET is_host = 1 WHERE id = ?", [id]).map(drop)
    }

    pub fn set_member_language(&self, id: PersonId, language: Language) -> Result<()> {
        self.run("UPDATE web_members SET language = ? WHERE id = ?", params![language, id])
            .map(drop)
    }

    pub fn delete_member(&self, id: PersonId) -> Result<()> {
        self.erase_copies();
        self.run("DELETE FROM web_members WHERE id = ?", [id]).map(drop)
    }
}
