//! A Discord object of which the bot needs only the id.

use serde::Deserialize;

/// No other field is read, so none can fail to parse.
#[derive(Deserialize)]
pub struct WithId<T> {
    pub id: T,
}
