//! The daily puzzle's message: what it is to show, and confirming it.

use std::sync::Arc;

use crate::club::daily::DailyScore;
use crate::host::{Host, Result};
use crate::ids::MessageId;
use crate::store::DailyPost;

impl Host {
    /// `None` if it was never posted and its day is over.
    pub async fn daily_score(&self, post: DailyPost) -> Result<Option<DailyScore>> {
        let now = self.now();
        self.read_slowly(move |db| {
            let is_wanted = post.message.is_some() || post.day == db.today(post.server, now)?;
            Ok(is_wanted.then(|| db.daily_score(post.server, post.day)).transpose()?)
        })
        .await
    }

    /// This version of the post is in `message`, or never can be shown.
    pub async fn daily_post_done(
        self: &Arc<Self>,
        post: DailyPost,
        message: Option<MessageId>,
    ) -> Result<()> {
        self.write(move |tx| Ok(tx.db.daily_post_shown(post, message, tx.now)?)).await
    }
}
