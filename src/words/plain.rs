//! Keeps people's names and remarks as mere text.

/// Characters that reorder or hide text. Joiners stay, since emoji and some scripts need them.
fn steers_display(c: char) -> bool {
    matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// The text on one line, with single spaces and no control characters.
pub fn one_line(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let visible: String = spaced.filter(|&c| !steers_display(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Chat markup as a reader would take it: a server's emoji by its name, and no bare ids.
pub fn untag(text: &str) -> String {
    let spell = |tag: &str| {
        let (kind, id) = tag.split_at(tag.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        match kind {
            _ if id.is_empty() => None,
            "@" | "@!" | "@&" => Some("@…".to_owned()),
            "#" => Some("#…".to_owned()),
            _ => Some(kind.strip_prefix('a').unwrap_or(kind))
                .filter(|name| name.starts_with(':'))
                .map(str::to_owned),
        }
    };
    let mut parts = text.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let spelt = part.split_once('>').and_then(|(tag, rest)| Some(spell(tag)? + rest));
        plain += &spelt.unwrap_or_else(|| format!("<{part}"));
    }
    plain
}

/// Markdown that shows `text` as it is: no formatting, mention, timestamp or link.
pub fn escape(text: &str) -> String {
    const BREAK: char = '\u{200B}';
    let text = one_line(text);
    let mut escaped = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let starts_list = escaped.is_empty() && c == '-';
        if starts_list || r"\*_~`|<>[]#".contains(c) {
            escaped.push('\\');
        }
        // Discord finds links, invites and `@everyone` whatever is escaped, so they are cut in two.
        if c == '/' && !escaped.is_empty() {
            escaped.push(BREAK);
        }
        escaped.push(c);
        if c == '@' && chars.peek().is_some() {
            escaped.push(BREAK);
        }
    }
    escaped
}

/// At most `limit` characters, ending in an ellipsis where some were cut.
pub fn shorten(text: &str, limit: usize) -> String {
    if text.chars().nth(limit).is_none() {
        return text.to_owned();
    }
    text.chars().take(limit.saturating_sub(1)).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_lose_their_ids_and_other_brackets_stay() {
        assert_eq!(untag("好棋 <:pog:123><a:spin:45> <@&6> <#7>"), "好棋 :pog::spin: @… #…");
        assert_eq!(untag("a <3 b <c3> <"), "a <3 b <c3> <");
    }

    #[test]
    fn tricks_come_out_as_text() {
        let shown = |text| escape(text).replace('\u{200B}', "¦");
        assert_eq!(shown("**a** ||b||\n# c"), r"\*\*a\*\* \|\|b\|\| \# c");
        assert_eq!(shown("@everyone <@1> <t:1:R>"), r"@¦everyone \<@¦1\> \<t:1:R\>");
        assert_eq!(shown("[x](https://a.b/c)"), r"\[x\](https:¦/¦/a.b¦/c)");
        assert_eq!(shown("discord.gg/abc"), "discord.gg¦/abc");
        assert_eq!(shown("\u{202E}-好棋\u{7}"), r"\-好棋");
    }
}
