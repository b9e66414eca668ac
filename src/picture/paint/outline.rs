//! Shapes to fill or stroke, as polylines.

use std::f32::consts::TAU;

pub type PointF = (f32, f32);

#[derive(Clone, Default)]
pub struct Outline {
    pub(super) polylines: Vec<Vec<PointF>>,
}

impl Outline {
    pub fn polyline(points: impl IntoIterator<Item = PointF>) -> Self {
        Self { polylines: vec![points.into_iter().collect()] }
    }

    pub fn line(from: PointF, to: PointF) -> Self {
        Self::polyline([from, to])
    }

    /// A closed shape, from its radius at each angle.
    pub fn polar(radius: impl Fn(f32) -> f32) -> Self {
        Self::polyline(
            (0..=64)
                .map(|step| step as f32 * TAU / 64.0)
                .map(|a| (radius(a) * a.cos(), radius(a) * a.sin())),
        )
    }

    pub fn ellipse((x, y): PointF, radius_x: f32, radius_y: f32) -> Self {
        Self::polar(|_| 1.0).stretched(radius_x, radius_y).moved(x, y)
    }

    pub fn circle(centre: PointF, radius: f32) -> Self {
        Self::ellipse(centre, radius, radius)
    }

    pub fn rect(left: f32, top: f32, width: f32, height: f32) -> Self {
        let (right, bottom) = (left + width, top + height);
        Self::polyline([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])
    }

    /// A rectangle about the origin with round corners.
    pub fn rounded_rect(width: f32, height: f32, radius: f32) -> Self {
        Self::with_corners(width, height, radius, 10)
    }

    /// A rectangle about the origin with its corners cut off.
    pub fn chamfered_rect(width: f32, height: f32, cut: f32) -> Self {
        Self::with_corners(width, height, cut, 1)
    }

    fn with_corners(width: f32, height: f32, radius: f32, steps: u8) -> Self {
        let (x, y) = (width / 2.0 - radius, height / 2.0 - radius);
        let corners = [(x, y), (-x, y), (-x, -y), (x, -y)].into_iter().zip(0u8..);
        let points = corners.flat_map(|((x, y), quarter)| {
            let angles = (0..=steps)
                .map(move |step| f32::from(quarter) + f32::from(step) / f32::from(steps));
            angles
                .map(|quarters| quarters * TAU / 4.0)
                .map(move |a| (x + radius * a.cos(), y + radius * a.sin()))
        });
        Self::polyline(points.chain([(x + radius, y)]))
    }

    /// Parses SVG's absolute `M`, `L`, `Q`, `C` and `Z`, with two more commands: `O x y rx ry`
    /// is an ellipse, and `|` adds the mirror image of all that came before.
    pub fn parse(text: &str) -> Self {
        let is_command = |c: char| c.is_ascii_uppercase() || c == '|';
        let mut outline = Self::default();
        for (command, numbers) in text.matches(is_command).zip(text.split(is_command).skip(1)) {
            let numbers: Vec<f32> =
                numbers.split_whitespace().filter_map(|number| number.parse().ok()).collect();
            let points: Vec<PointF> =
                numbers.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
            match (command, points.as_slice(), outline.polylines.last_mut()) {
                ("M", [_, ..], _) => outline.polylines.push(points),
                ("O", &[centre, (radius_x, radius_y)], _) => {
                    outline = outline.with(Self::ellipse(centre, radius_x, radius_y))
                }
                ("|", [], _) => outline = outline.clone().with(outline.stretched(-1.0, 1.0)),
                ("L", [_, ..], Some(polyline)) => polyline.extend(points),
                ("Z", [], Some(polyline)) => polyline.push(polyline[0]),
                ("Q", [_, _], Some(polyline)) | ("C", [_, _, _], Some(polyline)) => {
                    let controls = [&polyline[polyline.len() - 1..], &points].concat();
                    polyline.extend(
                        (1..=12u8).map(|step| bezier(controls.clone(), f32::from(step) / 12.0)),
                    );
                }
                _ => debug_assert!(false, "cannot read {command} in {text}"),
            }
        }
        outline
    }

    pub fn with(mut self, other: Self) -> Self {
        self.polylines.extend(other.polylines);
        self
    }

    pub fn moved(&self, right: f32, down: f32) -> Self {
        self.map(|(x, y)| (x + right, y + down))
    }

    pub fn scaled(&self, by: f32) -> Self {
        self.stretched(by, by)
    }

    pub fn stretched(&self, scale_x: f32, scale_y: f32) -> Self {
        self.map(|(x, y)| (x * scale_x, y * scale_y))
    }

    /// Clockwise about the origin.
    pub fn rotated(&self, radians: f32) -> Self {
        let (sin, cos) = radians.sin_cos();
        self.map(|(x, y)| (x * cos - y * sin, x * sin + y * cos))
    }

    fn map(&self, change: impl Fn(PointF) -> PointF) -> Self {
        Self {
            polylines: self
                .polylines
                .iter()
                .map(|polyline| polyline.iter().copied().map(&change).collect())
                .collect(),
        }
    }
}

fn bezier(mut controls: Vec<PointF>, t: f32) -> PointF {
    while controls.len() > 1 {
        controls = controls
            .windows(2)
            .map(|w| (w[0].0 + (w[1].0 - w[0].0) * t, w[0].1 + (w[1].1 - w[0].1) * t))
            .collect();
    }
    controls[0]
}
