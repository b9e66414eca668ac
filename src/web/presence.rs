//! Who has a page open, and how fast they are sending.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::error::Refusal;
use super::limits;
use crate::ids::PersonId;
use crate::sync::lock;
use crate::time::Timestamp;

/// Members are numbered from 1.
const NOBODY: PersonId = PersonId(0);

#[derive(Default)]
pub struct Connections(Mutex<HashMap<PersonId, Usage>>);

/// Counts as one of a person's sockets until it is dropped.
pub struct OpenSocket(Arc<Connections>, PersonId);

impl Drop for OpenSocket {
    fn drop(&mut self) {
        lock(&self.0.0).entry(self.1).and_modify(|usage| usage.sockets -= 1);
    }
}

#[derive(Default)]
struct Usage {
    sockets: usize,
    /// When their whole burst of requests will be available again.
    rested_at: Timestamp,
}

impl Connections {
    pub fn is_here(&self, person: PersonId) -> bool {
        lock(&self.0).get(&person).is_some_and(|usage| usage.sockets > 0)
    }

    pub fn enter(self: &Arc<Self>, person: PersonId) -> Result<OpenSocket, Refusal> {
        let mut people = lock(&self.0);
        if people.values().map(|usage| usage.sockets).sum::<usize>() >= limits::SOCKETS {
            return Err(Refusal::Full);
        }
        let usage = people.entry(person).or_default();
        if usage.sockets >= limits::SOCKETS_A_PERSON {
            return Err(Refusal::TooManyPages);
        }
        usage.sockets += 1;
        Ok(OpenSocket(self.clone(), person))
    }

    /// Counts one try at joining. Everyone who has not joined yet shares one limit.
    pub fn count_join(&self, now: Timestamp) -> Result<(), Refusal> {
        self.count_request(NOBODY, now)
    }

    /// Counts one request. All of a person's pages share the limit.
    pub fn count_request(&self, person: PersonId, now: Timestamp) -> Result<(), Refusal> {
        let mut people = lock(&self.0);
        let usage = people.entry(person).or_default();
        let burst = limits::REQUEST_INTERVAL * limits::REQUEST_BURST;
        // The upper bound keeps a clock that was set back from locking anyone out.
        let rested_at = usage.rested_at.clamp(now, now + burst);
        let is_allowed = rested_at.since(now) + limits::REQUEST_INTERVAL <= burst;
        usage.rested_at = if is_allowed { rested_at + limits::REQUEST_INTERVAL } else { rested_at };
        if is_allowed { Ok(()) } else { Err(Refusal::TooFast) }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_a_steady_rate() {
        let (presence, ann, start) = (Connections::default(), PersonId(1), Timestamp(1 << 40));
        let allowed =
            |person, now| (0..1000).filter(|_| presence.count_request(person, now).is_ok()).count();
        assert_eq!(allowed(ann, start), 200);
        assert_eq!(allowed(PersonId(2), start), 200);
        assert_eq!(allowed(ann, start + Duration::from_secs(1)), 20);
        let set_back = start - Duration::from_secs(3600);
        assert_eq!(allowed(ann, set_back), 0);
        assert_eq!(allowed(ann, set_back + Duration::from_secs(1)), 20);
    }

    #[test]
    fn sockets_are_limited_for_each_person_and_in_all() {
        let presence = Arc::<Connections>::default();
        let mut open: Vec<_> =
            (0..1000).map(|socket| presence.enter(PersonId(socket / 10)).unwrap()).collect();
        assert_eq!(presence.enter(PersonId(100)).err(), Some(Refusal::Full));
        open.pop();
        assert_eq!(presence.enter(PersonId(1)).err(), Some(Refusal::TooManyPages));
        assert!(presence.enter(PersonId(100)).is_ok());
    }
}
