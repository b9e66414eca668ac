//! A whole message that is the word for an act, such as "resign".

use super::{LENGTH_LIMIT, normalize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ActWord {
    Resign,
    Draw,
    Undo,
    Accept,
    Decline,
}

impl ActWord {
    /// `None` for anything but the word, one particle, and full stops or exclamation marks.
    pub fn parse(text: &str) -> Option<Self> {
        if text.chars().nth(LENGTH_LIMIT).is_some() {
            return None;
        }
        let text = normalize(text);
        let text = text.trim().trim_end_matches(['.', '。', '!']);
        match text.strip_suffix(['吧', '了']).unwrap_or(text) {
            "resign" | "认输" | "認輸" => Some(Self::Resign),
            "draw" | "求和" => Some(Self::Draw),
            "undo" | "悔棋" => Some(Self::Undo),
            "accept" | "应战" | "應戰" | "同意" => Some(Self::Accept),
            "decline" | "拒绝" | "拒絕" => Some(Self::Decline),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::ActWord::{self, *};

    #[test]
    fn only_the_word_alone_is_an_act() {
        for (spellings, expected) in [
            ("resign|Resign.| RESIGN!! |ｒｅｓｉｇｎ|认输|認輸了|认输吧。", Some(Resign)),
            ("draw|求和|求和吧！", Some(Draw)),
            ("undo|悔棋", Some(Undo)),
            ("accept|应战|應戰！|同意|同意了", Some(Accept)),
            ("decline|拒绝|拒絕。", Some(Decline)),
            ("|了|draw?|resign now|resigned|~~resign~~|> draw|\"undo\"|draw draw", None),
            ("认输吗|认输？|不同意|你认输吧|认输了吧|同意同意|悔棋是小狗", None),
        ] {
            for text in spellings.split('|') {
                assert_eq!(ActWord::parse(text), expected, "{text:?}");
            }
        }
    }
}
