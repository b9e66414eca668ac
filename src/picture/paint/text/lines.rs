//! Breaks shaped text into lines, and cuts what does not fit. Lengths are in ems.

use std::ops::Range;

use super::shaping::{Cluster, ShapedText};

const ELLIPSIS: &str = "...";

/// Where a line may end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breaks {
    BetweenWords,
    /// Between graphemes too, if a word is longer than the line.
    Anywhere,
}

/// Each line's range of clusters. An unbreakable line, or the last line, may exceed `width`.
pub fn wrap(text: &ShapedText, width: f32, max_lines: usize, breaks: Breaks) -> Vec<Range<usize>> {
    let (clusters, mut lines) = (&text.clusters, Vec::new());
    let mut start = 0;
    while start < clusters.len() {
        let over = start + fitting(&clusters[start..], width).max(1);
        // A space may hang over the end of the line.
        let over = over + clusters[over..].iter().take_while(|it| it.is_space).count();
        let is_break = |&index: &usize| clusters[index].may_start_line;
        let end = if over == clusters.len() || lines.len() + 1 == max_lines {
            clusters.len()
        } else {
            (start + 1..=over).rfind(is_break).unwrap_or(match breaks {
                Breaks::BetweenWords => clusters.len(),
                Breaks::Anywhere => over,
            })
        };
        lines.push(start..start + without_last_space(&clusters[start..end]).len());
        start = end;
    }
    lines
}

/// As much of a line as fits before an ellipsis, and the ellipsis.
pub fn cut_short(text: &ShapedText, line: Range<usize>, width: f32) -> Vec<Cluster> {
    let (line, dots) = (&text.clusters[line], ShapedText::of(ELLIPSIS));
    let kept = fitting(line, width - dots.width(0..dots.clusters.len()));
    let dots = dots.clusters.iter().map(|dot| Cluster { level: text.level, ..dot.clone() });
    without_last_space(&line[..kept]).iter().cloned().chain(dots).collect()
}

/// How many of the clusters fit in `width`.
fn fitting(clusters: &[Cluster], mut width: f32) -> usize {
    let over = clusters.iter().position(|cluster| {
        width -= cluster.advance;
        width < 0.0
    });
    over.unwrap_or(clusters.len())
}

fn without_last_space(clusters: &[Cluster]) -> &[Cluster] {
    match clusters {
        [rest @ .., last] if last.is_space => rest,
        _ => clusters,
    }
}
