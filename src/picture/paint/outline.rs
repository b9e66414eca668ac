//! Shapes to fill or stroke, as chains of points.

use std::f32::consts::TAU;

pub type Spot = (f32, f32);

#[derive(Clone, Default)]
pub struct Outline {
    pub(super) chains: Vec<Vec<Spot>>,
}

impl Outline {
    pub fn through(spots: impl IntoIterator<Item = Spot>) -> Self {
        Self { chains: vec![spots.into_iter().collect()] }
    }

    pub fn line(from: Spot, to: Spot) -> Self {
        Self::through([from, to])
    }

    /// A closed shape, from its radius at each angle.
    pub fn polar(radius: impl Fn(f32) -> f32) -> Self {
        Self::through(
            (0..=64)
                .map(|step| step as f32 * TAU / 64.0)
                .map(|a| (radius(a) * a.cos(), radius(a) * a.sin())),
        )
    }

    pub fn ellipse((x, y): Spot, across: f32, down: f32) -> Self {
        Self::polar(|_| 1.0).stretched(across, down).moved(x, y)
    }

    pub fn circle(centre: Spot, radius: f32) -> Self {
        Self::ellipse(centre, radius, radius)
    }

    pub fn rectangle(left: f32, top: f32, width: f32, height: f32) -> Self {
        let (right, bottom) = (left + width, top + height);
        Self::through([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])
    }

    /// A rectangle about the origin with round corners.
    pub fn rounded(width: f32, height: f32, radius: f32) -> Self {
        Self::cornered(width, height, radius, 10)
    }

    /// A rectangle about the origin with its corners cut off.
    pub fn chamfered(width: f32, height: f32, cut: f32) -> Self {
        Self::cornered(width, height, cut, 1)
    }

    fn cornered(width: f32, height: f32, radius: f32, steps: u8) -> Self {
        let (x, y) = (width / 2.0 - radius, height / 2.0 - radius);
        let corners = [(x, y), (-x, y), (-x, -y), (x, -y)].into_iter().zip(0u8..);
        let spots = corners.flat_map(|((x, y), quarter)| {
            let angles = (0..=steps)
                .map(move |step| f32::from(quarter) + f32::from(step) / f32::from(steps));
            angles
                .map(|quarters| quarters * TAU / 4.0)
                .map(move |a| (x + radius * a.cos(), y + radius * a.sin()))
        });
        Self::through(spots.chain([(x + radius, y)]))
    }

    /// Reads SVG's absolute `M`, `L`, `Q`, `C` and `Z`, with two more commands: `O x y across down`
    /// is an ellipse, and `|` adds the mirror image of all that came before.
    pub fn path(text: &str) -> Self {
        let is_command = |c: char| c.is_ascii_uppercase() || c == '|';
        let mut outline = Self::default();
        for (command, numbers) in text.matches(is_command).zip(text.split(is_command).skip(1)) {
            let numbers: Vec<f32> =
                numbers.split_whitespace().filter_map(|number| number.parse().ok()).collect();
            let spots: Vec<Spot> = numbers.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
            match (command, spots.as_slice(), outline.chains.last_mut()) {
                ("M", [_, ..], _) => outline.chains.push(spots),
                ("O", &[centre, (across, down)], _) => {
                    outline = outline.and(Self::ellipse(centre, across, down))
                }
                ("|", [], _) => outline = outline.clone().and(outline.stretched(-1.0, 1.0)),
                ("L", [_, ..], Some(chain)) => chain.extend(spots),
                ("Z", [], Some(chain)) => chain.push(chain[0]),
                ("Q", [_, _], Some(chain)) | ("C", [_, _, _], Some(chain)) => {
                    let controls = [&chain[chain.len() - 1..], &spots].concat();
                    chain.extend(
                        (1..=12u8).map(|step| bezier(controls.clone(), f32::from(step) / 12.0)),
                    );
                }
                _ => debug_assert!(false, "cannot read {command} in {text}"),
            }
        }
        outline
    }

    pub fn and(mut self, other: Self) -> Self {
        self.chains.extend(other.chains);
        self
    }

    pub fn moved(&self, right: f32, down: f32) -> Self {
        self.map(|(x, y)| (x + right, y + down))
    }

    pub fn scaled(&self, by: f32) -> Self {
        self.stretched(by, by)
    }

    pub fn stretched(&self, across: f32, down: f32) -> Self {
        self.map(|(x, y)| (x * across, y * down))
    }

    /// Clockwise about the origin.
    pub fn turned(&self, radians: f32) -> Self {
        let (sin, cos) = radians.sin_cos();
        self.map(|(x, y)| (x * cos - y * sin, x * sin + y * cos))
    }

    fn map(&self, change: impl Fn(Spot) -> Spot) -> Self {
        Self {
            chains: self
                .chains
                .iter()
                .map(|chain| chain.iter().copied().map(&change).collect())
                .collect(),
        }
    }
}

fn bezier(mut controls: Vec<Spot>, t: f32) -> Spot {
    while controls.len() > 1 {
        controls = controls
            .windows(2)
            .map(|w| (w[0].0 + (w[1].0 - w[0].0) * t, w[0].1 + (w[1].1 - w[0].1) * t))
            .collect();
    }
    controls[0]
}
