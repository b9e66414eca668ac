//! Who belongs to the village in a browser, and the secrets that let others in.

use rusqlite::{Row, params};

use crate::ids::PersonId;
use crate::store::{Db, Result};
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
        self.run("REPLACE INTO web_keys VALUES (1, ?, ?, ?)", [cookie_name, host, invitation])
            .map(drop)
    }

    pub fn members(&self) -> Result<Vec<Member>> {
        self.all(MEMBERS, [], member)
    }

    pub fn member(&self, id: PersonId) -> Result<Option<Member>> {
        self.first(&format!("{MEMBERS} WHERE id = ?"), [id], member)
    }

    pub fn member_with_session(&self, session: &[u8]) -> Result<Option<Member>> {
        self.first(&format!("{MEMBERS} WHERE session = ?"), [session], member)
    }

    pub fn add_member(
        &self,
        name: String,
        session: &[u8],
        is_host: bool,
        language: Language,
    ) -> Result<Member> {
        let sql = "INSERT INTO web_members VALUES (NULL, ?, ?, ?, ?)";
        self.run(sql, params![name, session, is_host, language])?;
        Ok(Member { id: PersonId(self.inserted_id()), name, is_host, language })
    }

    pub fn make_host(&self, id: PersonId) -> Result<()> {
        self.run("UPDATE web_members SET is_host = 1 WHERE id = ?", [id]).map(drop)
    }

    pub fn set_member_language(&self, id: PersonId, language: Language) -> Result<()> {
        self.run("UPDATE web_members SET language = ? WHERE id = ?", params![language, id])
            .map(drop)
    }

    /// Logs the member out, by replacing their session with random bytes.
    pub fn end_session(&self, id: PersonId) -> Result<()> {
        self.run("UPDATE web_members SET session = randomblob(32) WHERE id = ?", [id]).map(drop)
    }

    pub fn delete_member(&self, id: PersonId) -> Result<()> {
        self.erase_from_log();
        self.run("DELETE FROM web_members WHERE id = ?", [id]).map(drop)
    }
}
