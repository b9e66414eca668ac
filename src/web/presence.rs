//! Who has a page open, and how fast they are sending.

use std::collections::HashMap;
use std::sync::Mutex;

use super::error::Refusal;
use super::limits;
use crate::ids::PersonId;
use crate::sync::lock;
use crate::time::Timestamp;

#[derive(Default)]
pub struct Presence(Mutex<HashMap<PersonId, Usage>>);

#[derive(Default)]
struct Usage {
    sockets: usize,
    /// When their whole burst of requests will be available again.
    rested_at: Timestamp,
}

impl Presence {
    pub fn is_here(&self, person: PersonId) -> bool {
        lock(&self.0).get(&person).is_some_and(|usage| usage.sockets > 0)
    }

    /// Counts a new socket, until [`leave`](Self::leave).
    pub fn enter(&self, person: PersonId) -> Result<(), Refusal> {
        let mut people = lock(&self.0);
        if people.values().map(|usage| usage.sockets).sum::<usize>() >= limits::SOCKETS {
            return Err(Refusal::Full);
        }
        let usage = people.entry(person).or_default();
        if usage.sockets >= limits::SOCKETS_A_PERSON {
            return Err(Refusal::TooManyPages);
        }
        usage.sockets += 1;
        Ok(())
    }

    pub fn leave(&self, person: PersonId) {
        if let Some(usage) = lock(&self.0).get_mut(&person) {
            usage.sockets -= 1;
        }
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
        let (presence, ann, start) = (Presence::default(), PersonId(1), Timestamp(1 << 40));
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
        let presence = Presence::default();
        for socket in 0..1000 {
            presence.enter(PersonId(socket / 10)).unwrap();
        }
        assert_eq!(presence.enter(PersonId(100)), Err(Refusal::Full));
        presence.leave(PersonId(0));
        assert_eq!(presence.enter(PersonId(1)), Err(Refusal::TooManyPages));
        assert_eq!(presence.enter(PersonId(100)), Ok(()));
    }
}
