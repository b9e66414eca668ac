//! The villagers' exchanges, as the catalogue's keys list them.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::commentary::{Topic, Villager};
use crate::words::Language;

/// A speaker, and the key of their words.
type Line = (Villager, &'static str);
/// One line, or a line and its answer.
pub type Exchange = Vec<Line>;

static SCRIPT: LazyLock<HashMap<Topic, Vec<Exchange>>> = LazyLock::new(|| {
    let lines: Vec<_> = Language::English.keys("talk-").filter_map(parse).collect();
    let mut script = HashMap::<_, Vec<_>>::new();
    for exchange in lines.chunk_by(|one, next| one.0 == next.0) {
        let ((topic, _), _) = exchange[0];
        script.entry(topic).or_default().push(exchange.iter().map(|&(_, line)| line).collect());
    }
    script
});

/// Reads `talk-TOPIC-NUMBER-SPEAKER`.
fn parse(key: &'static str) -> Option<((Topic, &'static str), Line)> {
    let (exchange, speaker) = key.rsplit_once('-')?;
    Some(((Topic::of_key(key)?, exchange), (Villager::from_id(speaker)?, key)))
}

pub fn exchanges(topic: Topic) -> &'static [Exchange] {
    SCRIPT.get(&topic).map_or(&[], Vec::as_slice)
}
