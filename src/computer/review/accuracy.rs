//! A player's accuracy, from what each of their moves lost. The idea is Lichess's.

/// A move that loses this much expected result scores 1/e of full marks. It is 20 points of the
/// chance of winning.
const LOSS_SCALE: f32 = 0.4;

/// From 0 to 100. `None` if there is no move to judge.
///
/// It is halfway between the plain mean and the harmonic one, which keeps many easy moves from
/// hiding a few bad ones.
pub fn accuracy(losses: impl Iterator<Item = f32>) -> Option<u8> {
    let scores: Vec<f32> = losses.map(|loss| (-loss / LOSS_SCALE).exp()).collect();
    let count = scores.len() as f32;
    let plain = scores.iter().sum::<f32>() / count;
    let harmonic = count / scores.iter().map(|score| score.recip()).sum::<f32>();
    (!scores.is_empty()).then(|| (50.0 * (plain + harmonic)).round() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_blunder_costs_more_than_the_same_loss_in_small_steps() {
        let of = |losses: &[f32]| accuracy(losses.iter().copied());
        assert_eq!(of(&[]), None);
        assert_eq!(of(&[0.0; 9]), Some(100));
        assert_eq!(of(&[0.4]), Some(37));
        assert_eq!(of(&[0.2; 5]), Some(61));
        assert_eq!(of(&[1.0, 0.0, 0.0, 0.0, 0.0]), Some(56));
    }
}
