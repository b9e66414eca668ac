//! Tracks each channel's unfinished events and interactions, so that a timeout can wait for them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::Notify;

use crate::ids::ChannelId;
use crate::sync::lock;

/// Long enough for a request to reach the store's writer, where it is then ahead of the timeout.
const BRIEFLY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    /// A timeout waits only a moment, since a player could make this request slow on purpose.
    Briefly,
    /// A timeout waits until this is finished, since it may be a move or part of one.
    ToTheEnd,
}

#[derive(Default)]
pub struct Arrivals {
    state: Mutex<State>,
    finished: Notify,
}

#[derive(Default)]
struct State {
    count: u64,
    open: BTreeMap<(ChannelId, u64), Wait>,
}

/// Held until its event or interaction can no longer affect a clock.
pub struct Arrival {
    all: Arc<Arrivals>,
    key: (ChannelId, u64),
}

impl Arrivals {
    pub fn add(self: &Arc<Self>, channel: ChannelId, wait: Wait) -> Arrival {
        let mut state = lock(&self.state);
        let key = (channel, state.count);
        state.count += 1;
        state.open.insert(key, wait);
        Arrival { all: self.clone(), key }
    }

    /// Returns once all that has arrived so far is finished.
    pub async fn wait_for(&self, channel: ChannelId) {
        let earlier = (channel, 0)..(channel, lock(&self.state).count);
        let _ = tokio::time::timeout(BRIEFLY, self.wait_while(&earlier, |_| true)).await;
        self.wait_while(&earlier, |wait| wait == Wait::ToTheEnd).await;
    }

    async fn wait_while(&self, keys: &Range<(ChannelId, u64)>, counts: fn(Wait) -> bool) {
        loop {
            let finished = self.finished.notified();
            if !lock(&self.state).open.range(keys.clone()).any(|(_, &wait)| counts(wait)) {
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

    #[tokio::test(start_paused = true)]
    async fn a_wait_is_only_for_what_came_before_it_in_its_channel() {
        let arrivals = Arc::<Arrivals>::default();
        let add = |channel, wait| arrivals.add(ChannelId(channel), wait);
        let (tap, _elsewhere) = (add(1, Wait::ToTheEnd), add(2, Wait::ToTheEnd));
        let _slow_command = add(1, Wait::Briefly);
        let mut waiting = Box::pin(arrivals.wait_for(ChannelId(1)));
        assert!((&mut waiting).now_or_never().is_none());
        let _later = add(1, Wait::ToTheEnd);
        tokio::time::sleep(BRIEFLY).await;
        assert!((&mut waiting).now_or_never().is_none());
        drop(tap);
        waiting.await;
    }
}
