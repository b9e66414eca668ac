//! Who leads, and by how much. The rope, the players' faces and the villagers all follow it.

use crate::picture::Scene;
use crate::rules::Seat;

/// A smaller lead moves the rope, and nothing else.
const NOTICEABLE: f32 = 0.2;

/// The first seat's expected result, from -1 to 1.
#[derive(Clone, Copy)]
pub struct Lead(f32);

impl Lead {
    /// A winner leads outright, even after a resignation or a timeout in a worse position.
    pub fn of(scene: &Scene) -> Self {
        Self(match scene.winner {
            Some(Seat::First) => 1.0,
            Some(Seat::Second) => -1.0,
            None => scene.advantage.unwrap_or(0.0).clamp(-1.0, 1.0),
        })
    }

    /// The seat that is noticeably ahead.
    pub fn leader(self) -> Option<Seat> {
        (self.size() >= NOTICEABLE).then_some(if self.0 > 0.0 { Seat::First } else { Seat::Second })
    }

    /// From 0 to 1.
    pub fn size(self) -> f32 {
        self.0.abs()
    }

    /// A distance to the right, of at most `reach`. It is negative when the first seat leads.
    pub fn pull(self, reach: i32) -> i32 {
        (-self.0 * reach as f32) as i32
    }
}
