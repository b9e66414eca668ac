//! Attachments as they are served. Everyone at a table asks for the same picture at the same moment.

use std::sync::Arc;

use axum::body::Bytes;
use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};

use super::error::{Refusal, Result};
use super::room::Room;
use crate::ids::{FileId, PersonId};

/// Enough for the largest replay.
const CACHED_BYTES: u64 = 12 << 20;
const CACHED_FILES: usize = 128;

pub struct ServedFile {
    pub name: String,
    pub bytes: Bytes,
    /// The one person who may have it, if its message is private.
    reader: Option<PersonId>,
}

/// With [`Room::erasures`], so that no picture of someone who was forgotten is served again.
type Key = (u64, FileId);

/// A file never changes: a picture that is drawn again gets a new id.
pub struct Files(Cache<Key, Arc<ServedFile>, ByLength>);

#[derive(Clone)]
struct ByLength;

impl Weighter<Key, Arc<ServedFile>> for ByLength {
    fn weight(&self, _: &Key, file: &Arc<ServedFile>) -> u64 {
        file.bytes.len() as u64
    }
}

impl Files {
    pub fn new() -> Self {
        let mut options = OptionsBuilder::new();
        // With several cache shards, the largest replay would not fit into one.
        options.shards(1).estimated_items_capacity(CACHED_FILES).weight_capacity(CACHED_BYTES);
        let options = options.build().expect("both capacities are set");
        Self(Cache::with_options(options, ByLength, Default::default(), Default::default()))
    }

    pub async fn get(&self, room: &Room, id: FileId, reader: PersonId) -> Result<Arc<ServedFile>> {
        let load = room.read(move |db| {
            let (file, reader) = db.file(id)?.ok_or(Refusal::NotFound)?;
            Ok(Arc::new(ServedFile { name: file.name, bytes: file.bytes.into(), reader }))
        });
        let file = self.0.get_or_insert_async(&(room.erasures(), id), load).await?;
        if file.reader.is_none_or(|only| only == reader) {
            Ok(file)
        } else {
            Err(Refusal::NotFound.into())
        }
    }
}
