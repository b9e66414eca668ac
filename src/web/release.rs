//! Fills the database of `cunkou web` that is kept in `tests/releases/`.

use serde_json::json;

use super::Village;
use super::error::Result;
use super::requests::Requester;
use super::secrets::digest;
use crate::ids::PersonId;
use crate::words::Language;

impl Village {
    /// Ann and Bo begin a game, Ann makes a challenge, and Bo begins a lesson. Returns Bo's cookie.
    pub async fn fill_for_release(&self) -> Result<String> {
        let joined = self.room.write(|change| {
            let keys = change.keys()?;
            change.join(&keys.host, "Ann", Language::English)?;
            let bo = change.join(&keys.invitation, "Bo", Language::English)?;
            let old_phone = change.start_session(&bo, Some("Android"))?;
            let old_phone = change.db.session_with_secret(&digest(&old_phone))?;
            old_phone.map_or(Ok(()), |id| change.sign_out(&bo, id))?;
            change.start_session(&bo, Some("iPhone"))
        });
        let (session, ann, bo) = (joined.await?, PersonId(1), PersonId(2));
        let say = |text| json!({ "type": "say", "channel": 1, "text": text });
        let command = |name, options| json!({ "type": "command", "channel": 1, "name": name, "options": options });
        for (person, request) in [
            (
                ann,
                command("challenge", json!({ "game": "jungle", "first": "me", "opponent": "2" })),
            ),
            (bo, say("accept")),
            (ann, say("a3a4")),
            (bo, say("好棋")),
            (ann, command("challenge", json!({ "clock": "1d" }))),
            (bo, command("learn", json!({ "game": "baifang" }))),
        ] {
            let request =
                serde_json::from_value(request).expect("a request that a page could send");
            let requester = Requester::new(self, self.room.member(person).await?);
            requester.start(request).await?.await;
            self.bot.wait_until_idle().await;
        }
        Ok(format!("{}={session}", self.cookie_name))
    }
}
