//! A semaphore that hands its permits to the waiting servers in turn.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use crate::ids::ServerId;
use crate::sync::lock;

#[derive(Clone)]
pub struct FairQueue(Arc<Mutex<State>>);

struct State {
    free: usize,
    /// The next server is at the front. None of these queues is empty.
    waiting: VecDeque<(ServerId, VecDeque<oneshot::Sender<Permit>>)>,
}

/// Dropping a permit passes it to the next waiter.
pub struct Permit(Option<FairQueue>);

impl FairQueue {
    pub fn new(permits: usize) -> Self {
        Self(Arc::new(Mutex::new(State { free: permits, waiting: VecDeque::new() })))
    }

    /// Takes a place in the queue at once. The receiver fails if the queue is cleared.
    pub fn join(&self, server: ServerId) -> oneshot::Receiver<Permit> {
        let (sender, permit) = oneshot::channel();
        let mut state = lock(&self.0);
        if state.free > 0 {
            state.free -= 1;
            let _ = sender.send(Permit(Some(self.clone())));
        } else if let Some((_, queue)) = state.waiting.iter_mut().find(|(id, _)| *id == server) {
            queue.push_back(sender);
        } else {
            state.waiting.push_back((server, VecDeque::from([sender])));
        }
        permit
    }

    pub fn waiting(&self) -> usize {
        lock(&self.0).waiting.iter().map(|(_, queue)| queue.len()).sum()
    }

    pub fn clear(&self) {
        lock(&self.0).waiting.clear();
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let Some(owner) = self.0.take() else { return };
        let mut state = lock(&owner.0);
        while let Some((server, mut queue)) = state.waiting.pop_front() {
            let next = queue.pop_front();
            if !queue.is_empty() {
                state.waiting.push_back((server, queue));
            }
            match next.map(|next| next.send(Self(Some(owner.clone())))) {
                Some(Ok(())) => return,
                // The waiter has gone. Disarm the permit, or its drop would deadlock on `state`.
                Some(Err(mut unwanted)) => unwanted.0 = None,
                None => {}
            }
        }
        state.free += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn servers_take_turns_and_a_place_that_is_given_up_is_skipped() {
        let queue = FairQueue::new(1);
        let mut places: Vec<_> =
            "aaaabbc".bytes().map(|name| (name, queue.join(ServerId(name.into())))).collect();
        drop(places.remove(2));

        let mut served = Vec::new();
        while let Some((name, permit)) =
            places.iter_mut().find_map(|(name, place)| Some((*name, place.try_recv().ok()?)))
        {
            served.push(name);
            drop(permit);
        }
        assert_eq!(String::from_utf8(served).unwrap(), "aabcba");
        assert!(queue.join(ServerId(1)).try_recv().is_ok());
    }
}
