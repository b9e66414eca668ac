//! What has arrived from each channel and is still being dealt with, so that a flag can wait for it.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use tokio::sync::Notify;

use crate::ids::ChannelId;
use crate::sync::lock;

#[derive(Default)]
pub struct Arrivals {
    state: Mutex<State>,
    finished: Notify,
}

#[derive(Default)]
struct State {
    count: u64,
    open: BTreeSet<(ChannelId, u64)>,
}

/// Held until its event or interaction can no longer affect a clock.
pub struct Arrival {
    all: Arc<Arrivals>,
    key: (ChannelId, u64),
}

impl Arrivals {
    pub fn add(self: &Arc<Self>, channel: ChannelId) -> Arrival {
        let mut state = lock(&self.state);
        let key = (channel, state.count);
        state.count += 1;
        state.open.insert(key);
        Arrival { all: self.clone(), key }
    }

    /// Returns once all that has arrived so far is finished.
    pub async fn wait_for(&self, channel: ChannelId) {
        let earlier = (channel, 0)..(channel, lock(&self.state).count);
        loop {
            let finished = self.finished.notified();
            if lock(&self.state).open.range(earlier.clone()).next().is_none() {
                return;
            }
            finished.await;
        }
    }
}

impl Drop for Arrival {
    fn drop(&mut self) {
        lock(&self.all.state).open.remove(&self.key);
        self.all.finished.notify_waiters();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_wait_is_only_for_what_came_before_it_in_its_channel() {
        let arrivals = Arc::<Arrivals>::default();
        let (earlier, _elsewhere) = (arrivals.add(ChannelId(1)), arrivals.add(ChannelId(2)));
        let mut waiting = Box::pin(arrivals.wait_for(ChannelId(1)));
        assert!((&mut waiting).now_or_never().is_none());
        let _later = arrivals.add(ChannelId(1));
        drop(earlier);
        assert!(waiting.now_or_never().is_some());
    }
}
