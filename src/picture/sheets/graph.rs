//! A line graph of any number of values.

use std::ops::RangeInclusive;

use crate::picture::paint::{Canvas, Colour, Outline, Point, Rect, SpriteBuilder, at};

pub struct Graph<'a> {
    pub area: Rect,
    pub values: &'a [f32],
    pub range: RangeInclusive<f32>,
}

impl Graph<'_> {
    /// The point for the value at `index`. A missing or NaN value is drawn at half height.
    pub fn point(&self, index: usize) -> Point {
        let (low, high, last) =
            (*self.range.start(), *self.range.end(), self.values.len().saturating_sub(1));
        let index = index.min(last);
        let share = self
            .values
            .get(index)
            .map(|value| (value - low) / (high - low))
            .filter(|share| !share.is_nan());
        let rise = share.unwrap_or(0.5).clamp(0.0, 1.0) * self.area.height() as f32;
        at(
            self.area.left + (index * self.area.width() as usize / last.max(1)) as i32,
            self.area.bottom - rise as i32,
        )
    }

    /// Fills between the line and the height `base`, in one colour above it and another below.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        base: i32,
        (above, below): (Colour, Colour),
        line: Colour,
    ) {
        let mut points: Vec<Point> =
            (0..self.values.len().max(1)).map(|index| self.point(index)).collect();
        // Keep at most one point for every two pixels, and always keep the last point.
        let end = at(self.area.right, points[points.len() - 1].y);
        points.dedup_by_key(|point| point.x / 2);
        points.push(end);
        let baseline = [at(self.area.right, base), at(self.area.left, base)];
        let mut builder = SpriteBuilder::new(self.area.grown(6));
        builder.fill(
            &Outline::polyline(points.iter().chain(&baseline).map(|point| point.to_f32())),
            above,
        );
        builder.masked_to(above, |builder| {
            builder.fill_rect(Rect { top: base, ..self.area.grown(6) }, below)
        });
        builder.stroke(&Outline::polyline(points.iter().map(|point| point.to_f32())), 4.5, line);
        canvas.blit(&builder.build(), at(0, 0));
    }
}
