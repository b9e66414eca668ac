//! Caches sprites between pictures, within a fixed number of bytes.
//!
//! A sprite is drawn by a plain `fn` of its key. A `fn` cannot capture variables, so leaving one of
//! the sprite's inputs out of the key is a compile error.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{DefaultHashBuilder, Equivalent, OptionsBuilder, Weighter};

use super::Sprite;

static ART: LazyLock<SpriteCache> = LazyLock::new(|| SpriteCache::new(4 << 20));
/// Separate from the art, so that many rare characters cannot evict a background.
pub(super) static GLYPHS: LazyLock<SpriteCache> = LazyLock::new(|| SpriteCache::new(3 << 19));

/// The sprite that `draw` makes from `key`, drawn only if it is not in the art cache.
pub fn cached<K: Key>(key: K, draw: fn(K) -> Sprite) -> Arc<Sprite> {
    ART.get_or_draw(key, draw)
}

/// A cache key, which holds all of a sprite's inputs.
pub trait Key: Copy + Eq + Hash + Send + Sync + 'static {}

impl<K: Copy + Eq + Hash + Send + Sync + 'static> Key for K {}

pub(super) struct SpriteCache(Cache<Box<dyn StoredKey>, Arc<Sprite>, ByteWeighter>);

impl SpriteCache {
    fn new(max_bytes: u64) -> Self {
        // Shards split the capacity, and a background would not fit in a small share of it.
        let options = OptionsBuilder::new().shards(1).weight_capacity(max_bytes).build();
        Self(Cache::with_options(
            options.expect("the capacity is set"),
            ByteWeighter,
            DefaultHashBuilder::default(),
            DefaultLifecycle::default(),
        ))
    }

    pub fn get_or_draw<K: Key>(&self, key: K, draw: fn(K) -> Sprite) -> Arc<Sprite> {
        #[cfg(test)]
        if BYPASS.get() {
            return Arc::new(draw(key));
        }
        let full_key = FullKey { key, draw_address: draw as usize };
        self.0.get(&full_key).unwrap_or_else(|| {
            // No lock is held here. At worst, two threads draw the same sprite.
            let sprite = Arc::new(draw(key));
            self.0.insert(Box::new(full_key), Arc::clone(&sprite));
            sprite
        })
    }
}

/// Two functions may use equal keys, so the function's address is part of the key. That is safe,
/// because functions share an address only if their code is identical.
#[derive(PartialEq, Eq, Hash)]
struct FullKey<K> {
    key: K,
    draw_address: usize,
}

/// A [`FullKey`] of any type, so that all sprites share one cache and one limit.
trait StoredKey: Any + Send + Sync {
    fn dyn_hash(&self, hasher: &mut dyn Hasher);
    fn dyn_eq(&self, other: &dyn Any) -> bool;
}

impl<K: Key> StoredKey for FullKey<K> {
    fn dyn_hash(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }

    fn dyn_eq(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Hash for dyn StoredKey {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.dyn_hash(hasher);
    }
}

impl PartialEq for dyn StoredKey {
    fn eq(&self, other: &Self) -> bool {
        self.dyn_eq(other)
    }
}

impl Eq for dyn StoredKey {}

/// Lets a lookup use the key without boxing it.
impl<K: Key> Equivalent<Box<dyn StoredKey>> for FullKey<K> {
    fn equivalent(&self, stored: &Box<dyn StoredKey>) -> bool {
        stored.dyn_eq(self)
    }
}

#[derive(Clone)]
struct ByteWeighter;

impl Weighter<Box<dyn StoredKey>, Arc<Sprite>> for ByteWeighter {
    fn weight(&self, key: &Box<dyn StoredKey>, sprite: &Arc<Sprite>) -> u64 {
        /// The estimated size of the cache entry and the `Arc`, in bytes.
        const OVERHEAD: usize = 96;
        (size_of_val(&**key) + sprite.bytes() + OVERHEAD) as u64
    }
}

#[cfg(test)]
thread_local! {
    static BYPASS: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Runs `draw` with every sprite drawn anew. Other threads still use the caches.
#[cfg(test)]
pub fn without_cache<T>(draw: impl FnOnce() -> T) -> T {
    BYPASS.set(true);
    let drawn = draw();
    BYPASS.set(false);
    drawn
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::paint::Rect;
    use crate::picture::paint::palette::INK;
    use crate::picture::paint::sprite::Coverage;

    /// A sprite of `height` runs.
    fn bar(height: i32) -> Sprite {
        Sprite::from_fn(Rect::new(0, 0, 1, height), |_, _| (INK, Coverage::Full))
    }

    #[test]
    fn stays_within_its_budget_and_keeps_what_is_in_use() {
        let cache = SpriteCache::new(20_000);
        let get = |key: i32| cache.get_or_draw(key, |_| bar(100));
        let in_use = get(-1);
        for passing in 0..500 {
            get(passing);
            assert!(Arc::ptr_eq(&get(-1), &in_use), "dropped after {passing} others");
            assert!(cache.0.weight() <= 20_000);
            assert!(cache.0.len() * in_use.bytes() <= 20_000);
        }
    }

    #[test]
    fn a_full_cache_admits_a_large_sprite_that_is_in_use() {
        let cache = SpriteCache::new(20_000);
        let large = || cache.get_or_draw((), |()| bar(1000));
        let small = |key: i32| cache.get_or_draw(key, |_| bar(10));
        for key in 0..500 {
            small(key);
        }
        // The cache may only record the key on the first request. The second must be cached.
        large();
        let second = large();
        small(500);
        assert!(Arc::ptr_eq(&second, &large()));
    }

    #[test]
    fn two_functions_with_equal_keys_get_their_own_sprites() {
        let cache = SpriteCache::new(20_000);
        assert_eq!(cache.get_or_draw(3, bar).runs.len(), 3);
        assert_eq!(cache.get_or_draw(3, |height| bar(height * 2)).runs.len(), 6);
    }
}
