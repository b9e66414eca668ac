//! A Discord object from which only the id is read.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct WithId<T> {
    pub id: T,
}
