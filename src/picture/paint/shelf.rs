//! Keeps sprites between pictures, within a fixed number of bytes.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::Location;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use super::Sprite;

static ART: LazyLock<Shelf> = LazyLock::new(|| Shelf::new(4 << 20));
/// Apart from the art, so that a flood of rare characters cannot push out a background.
pub(super) static GLYPHS: LazyLock<Shelf> = LazyLock::new(|| Shelf::new(3 << 19));

/// The sprite that `draw` makes, drawn only if it is not at hand. `key` must hold all that `draw`
/// depends on; keys of different callers never meet.
#[track_caller]
pub fn kept(key: impl Hash, draw: impl FnOnce() -> Sprite) -> Arc<Sprite> {
    let caller = Location::caller();
    ART.get((caller.file(), caller.line(), key), draw)
}

pub(super) struct Shelf {
    budget: usize,
    stock: Mutex<Stock>,
}

#[derive(Default)]
struct Stock {
    items: HashMap<u64, Item>,
    bytes: usize,
    clock: u64,
}

struct Item {
    sprite: Arc<Sprite>,
    used: u64,
}

impl Item {
    fn bytes(&self) -> usize {
        const BOOKKEEPING: usize = 96;
        self.sprite.bytes() + BOOKKEEPING
    }
}

impl Shelf {
    fn new(budget: usize) -> Self {
        Self { budget, stock: Mutex::default() }
    }

    pub fn get(&self, key: impl Hash, draw: impl FnOnce() -> Sprite) -> Arc<Sprite> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let key = hasher.finish();
        if let Some(sprite) = self.stock().take_down(key) {
            return sprite;
        }
        // Drawn with the lock open: at worst two threads draw the same sprite once.
        let sprite = Arc::new(draw());
        self.stock().put_up(key, Arc::clone(&sprite), self.budget);
        sprite
    }

    fn stock(&self) -> MutexGuard<'_, Stock> {
        self.stock.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Stock {
    fn take_down(&mut self, key: u64) -> Option<Arc<Sprite>> {
        self.clock += 1;
        let item = self.items.get_mut(&key)?;
        item.used = self.clock;
        Some(Arc::clone(&item.sprite))
    }

    fn put_up(&mut self, key: u64, sprite: Arc<Sprite>, budget: usize) {
        let item = Item { sprite, used: self.clock };
        self.bytes += item.bytes();
        self.bytes -= self.items.insert(key, item).map_or(0, |old| old.bytes());
        if self.bytes > budget {
            let mut oldest_last: Vec<(u64, u64)> =
                self.items.iter().map(|(&key, item)| (item.used, key)).collect();
            oldest_last.sort_unstable_by(|a, b| b.cmp(a));
            // Making room for many at once keeps the sorting rare.
            while self.bytes > budget / 8 * 7
                && let Some((_, key)) = oldest_last.pop()
            {
                self.bytes -= self.items.remove(&key).map_or(0, |old| old.bytes());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::paint::Area;
    use crate::picture::paint::palette::INK;
    use crate::picture::paint::sprite::Cover;

    #[test]
    fn stays_within_its_budget_and_keeps_what_is_in_use() {
        let shelf = Shelf::new(20_000);
        let bar = || Sprite::trace(Area::new(0, 0, 1, 100), |_, _| (INK, Cover::Full));
        shelf.get("in use", bar);
        for passing in 0..500 {
            shelf.get(passing, bar);
            shelf.get("in use", || panic!("dropped after {passing} others"));
            assert!(shelf.stock().items.values().map(Item::bytes).sum::<usize>() <= 20_000);
        }
    }
}
