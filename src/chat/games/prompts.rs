//! What takes the place of a table's prompts once they can no longer be answered.

use super::offer_messages::offer_closed;
use crate::app::games::boards::BoardSnapshot;
use crate::chat::bot::Bot;
use crate::chat::press::Press;
use crate::chat::sender::{Edits, Prompt, SendError, edits};
use crate::ids::TableId;
use crate::platform::Message;
use crate::rich_text::small;
use crate::words::say;

impl Bot {
    pub(in crate::chat) async fn revise_table_prompts(
        &self,
        id: TableId,
        prompts: &[Prompt],
    ) -> Result<Edits, SendError> {
        let Some(snapshot) = self.app.snapshot_of(id).await? else { return Ok(Vec::new()) };
        Ok(edits(prompts, |press| self.in_place_of(press, &snapshot)))
    }

    fn in_place_of(&self, press: &Press, snapshot: &BoardSnapshot) -> Option<Message> {
        let it = &snapshot.table;
        let closed = || Message::new(small(&say!(it.language, "question-closed")));
        match *press {
            Press::Agree { table, revision, offer } if table == it.id => {
                (!it.offer_stands(offer, revision)).then(|| offer_closed(it.language, offer))
            }
            Press::SupportMotion { table, revision, .. } if table == it.id => {
                (revision != it.revision).then(closed)
            }
            Press::ResignAs { table, .. } if table == it.id => (!it.is_running()).then(closed),
            Press::StillPlaying { table } if table == it.id => {
                (!it.is_running() || !it.may_be_cleared(self.app.now())).then(closed)
            }
            Press::Rematch { table } if table == it.id => {
                snapshot.results.next_game_has_begun.then(|| self.board_message(snapshot, None))
            }
            _ => None,
        }
    }
}
