//! Erasing a member: their messages, the bot's that name them, and their name on threads.

use crate::ids::PersonId;
use crate::store::web::SessionEnd;
use crate::web::error::Result;
use crate::web::protocol::Update;
use crate::web::room::{Change, Readers, Room};
use crate::words::{Language, say};

/// Few enough that a move does not wait long behind them, though each may have a picture.
const MESSAGES_AT_ONCE: usize = 10;

impl Room {
    /// This frees their name.
    pub(in crate::web) async fn erase_member(&self, person: PersonId) -> Result<()> {
        self.write(move |change| change.shut_out(person, SessionEnd::Left)).await?;
        while !self.write(move |change| change.erase_some(person)).await? {}
        Ok(())
    }
}

impl Change<'_> {
    /// True once nothing is left.
    fn erase_some(&mut self, person: PersonId) -> Result<bool> {
        let messages = self.db.messages_of(person, MESSAGES_AT_ONCE)?;
        messages.iter().try_for_each(|message| self.delete_message(message))?;
        if !messages.is_empty() {
            return Ok(false);
        }
        let Some(member) = self.db.member(person)? else { return Ok(true) };
        let members = self.db.members()?;
        let others: Vec<&str> = members.iter().map(|it| &*it.name).collect();
        for channel in self.db.channels()? {
            let Some(old) = channel.name else { continue };
            self.rename_thread(
                channel.id,
                &without_name(&old, &member.name, &others, member.language),
            )?;
        }
        self.send(Readers::All, &Update::Left { person });
        self.changes_member = true;
        self.db.delete_member(person)?;
        self.room.count_erasure();
        Ok(true)
    }
}

/// Replaces `name` in a thread's title, also where it was cut short with an ellipsis. A match inside
/// a longer word, or inside a longer one of the members' `names`, is left alone.
fn without_name(title: &str, name: &str, names: &[&str], language: Language) -> String {
    let cut = name.char_indices().skip(1).map(|(end, _)| format!("{}…", &name[..end]));
    let is_boundary = |next: Option<char>| !next.is_some_and(char::is_alphanumeric);
    let stands_alone = |start: usize, end: usize| {
        let covers = |(at, other): (usize, &str)| at <= start && end <= at + other.len();
        let longer = names.iter().filter(|other| other.len() > name.len());
        is_boundary(title[..start].chars().next_back())
            && is_boundary(title[end..].chars().next())
            && !longer.flat_map(|other| title.match_indices(other)).any(covers)
    };
    let (mut kept, mut from) = (String::new(), 0);
    let spellings: Vec<String> = cut.chain([name.to_owned()]).collect();
    for (start, _) in title.char_indices() {
        let fits =
            |it: &&String| title[start..].starts_with(*it) && stands_alone(start, start + it.len());
        if let Some(spelling) = spellings.iter().rfind(fits).filter(|_| start >= from) {
            kept.extend([&title[from..start], &say!(language, "unnamed")]);
            from = start + spelling.len();
        }
    }
    kept + &title[from..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_leaves_a_title_whole_or_shortened_and_a_longer_name_stays() {
        let without =
            |title, name| without_name(title, name, &["Ann", "Ann Lee"], Language::English);
        assert_eq!(without("Bai Fang: Ann v Ann Lee", "Ann"), "Bai Fang: Someone v Ann Lee");
        assert_eq!(without("Bai Fang: Ann v Anna", "Ann"), "Bai Fang: Someone v Anna");
        assert_eq!(without("摆方：王大爷 对 王大", "王大爷"), "摆方：Someone 对 王大");
        assert_eq!(
            without("Round 1: Bo v Maximilian Long…", "Maximilian Longname"),
            "Round 1: Bo v Someone"
        );
    }
}
