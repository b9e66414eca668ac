//! Discord's Markdown, mentions and timestamps as plain text.

use super::server::Server;
use crate::ids::ChannelId;
use crate::time::Timestamp;

pub fn plain(text: &str, server: &Server, now: Timestamp) -> String {
    let mut in_block = false;
    let mut lines = Vec::new();
    for line in text.lines() {
        let (line, closes) = match line.strip_suffix("```") {
            Some(code) if in_block => (code, true),
            _ => (line, false),
        };
        if in_block {
            lines.extend((!closes || !line.is_empty()).then(|| line.to_owned()));
            in_block = !closes;
        } else if line.starts_with("```") {
            in_block = true;
        } else {
            let marks = ["-# ", "# ", "## ", "### "];
            let line = marks.iter().find_map(|mark| line.strip_prefix(mark)).unwrap_or(line);
            lines.push(inline(line, server, now));
        }
    }
    lines.join("\n")
}

fn inline(line: &str, server: &Server, now: Timestamp) -> String {
    let mut plain = String::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        rest = match first {
            '\\' if after.starts_with(|c: char| c.is_ascii_punctuation()) => {
                plain.push_str(&after[..1]);
                &after[1..]
            }
            '`' if let Some((code, after)) = after.split_once('`') => {
                plain.push_str(code);
                after
            }
            '<' if let Some((tag, after)) = after.split_once('>')
                && let Some(text) = spell(tag, after, server, now) =>
            {
                plain.push_str(&text);
                after
            }
            '~' | '|' | '_' if after.starts_with(first) => &after[1..],
            // The zero-width space keeps Discord from seeing a mention or a link.
            '*' | '\u{200b}' => after,
            _ => {
                plain.push(first);
                after
            }
        };
    }
    plain
}

fn spell(tag: &str, after: &str, server: &Server, now: Timestamp) -> Option<String> {
    if let Some(id) = tag.strip_prefix('@') {
        return Some(format!("@{}", server.name(id.parse().ok()?)?));
    }
    if let Some(id) = tag.strip_prefix('#') {
        return server.title(id.parse::<ChannelId>().ok()?);
    }
    let time = tag.strip_prefix("t:")?;
    let (seconds, style) = time.split_once(':').unwrap_or((time, "f"));
    let seconds: i64 = seconds.parse().ok()?;
    let format = match style {
        "R" => return Some(relative(seconds.saturating_sub(now.seconds()), after)),
        "d" | "D" => "%Y-%m-%d",
        _ => "%Y-%m-%d %H:%M UTC",
    };
    Some(jiff::Timestamp::from_second(seconds).ok()?.strftime(format).to_string())
}

/// In Chinese where that is what follows it, as in "10 分钟后过期".
fn relative(seconds: i64, followed_by: &str) -> String {
    let (count, unit, chinese_unit) = match seconds.unsigned_abs() {
        n @ ..90 => (n, "s", "秒"),
        n @ ..5400 => ((n + 30) / 60, "min", "分钟"),
        n @ ..172_800 => ((n + 1800) / 3600, "h", "小时"),
        n => ((n + 43_200) / 86_400, "days", "天"),
    };
    match (followed_by.starts_with(|c| ('一'..='鿿').contains(&c)), seconds < 0) {
        (true, true) => format!("{count} {chinese_unit}前"),
        (true, false) => format!("{count} {chinese_unit}后"),
        (false, true) => format!("{count} {unit} ago"),
        (false, false) => format!("in {count} {unit}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_go_and_what_they_stand_for_stays() {
        let mut server = Server::new();
        let ann = server.person("ann").id;
        let text = format!(
            "## Title\n**<@{ann}>** types `*c3*` <t:1120:R>, a\\*b <3 >\n```text\n* . *\n```\n-# small"
        );
        let expected = "Title\n@ann types *c3* in 2 min, a*b <3 >\n* . *\nsmall";
        assert_eq!(plain(&text, &server, Timestamp(1_000_000)), expected);
        assert_eq!(plain("<t:1120:R>过期", &server, Timestamp(1_000_000)), "2 分钟后过期");
    }
}
