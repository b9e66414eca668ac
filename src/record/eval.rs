//! The value of an `[%eval]` note: the first seat's lead in hundreds of points, or a forced win.

use crate::computer::Score;

pub fn write(score: Score) -> String {
    let (sign, points) = (if score.points() < 0 { "-" } else { "" }, score.points().abs());
    match score.forced_in() {
        Some(moves) => format!("#{sign}{}", moves.abs()),
        None => format!("{sign}{}.{:02}", points / 100, points % 100),
    }
}

/// Also takes a plus sign, any number of decimals, and a depth after a comma, as in `+0.2,23`.
pub fn read(text: &str) -> Option<Score> {
    let value = text.split(',').next()?.trim();
    let Some(moves) = value.strip_prefix('#') else {
        let lead = value.parse().ok().filter(|lead: &f64| lead.is_finite())?;
        return Some(Score::unforced((lead * 100.0).round() as i32));
    };
    match moves.strip_prefix('-') {
        Some(moves) => Score::win_in(moves.parse().ok()?).map(|win| -win),
        None => Score::win_in(moves.parse().ok()?),
    }
}
