//! Recognises messages that are a single command word, such as "resign".

use super::sentence::{after_lead_in, split_ending};
use super::{LENGTH_LIMIT, normalize};

/// What may be said before giving up.
const OPENERS: &str = "好吧|行吧|算了|不下了|俺不下了|我不下了|唉|哎|中|行|这盘|這盤|这局|這局|这把|這把|okay|ok|fine";
const SURRENDERS: &str = "resign|认输|認輸|认输认输|認輸認輸|投降|认栽|認栽";
/// These need "I" or 我, since alone they may be about anyone.
const OWN_SURRENDERS: &str = "输|輸|认|認|不下|服输|服輸|lose|lost|give up|surrender";
const CONCESSIONS: &str = "算我输|算我輸|算俺输|你赢|你贏|恁赢|you win";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ActWord {
    Resign,
    Draw,
    Undo,
    Accept,
    Decline,
}

impl ActWord {
    /// Accepts only the bare word, plus Chinese particles, full stops or exclamation marks. Only
    /// resigning may have a prefix ("I resign"), because only resigning is confirmed afterwards.
    pub fn parse(text: &str) -> Option<Self> {
        if text.chars().nth(LENGTH_LIMIT).is_some() {
            return None;
        }
        let text = normalize(text);
        let (body, ending) = split_ending(text.trim(), |c| ".。!".contains(c));
        // "同意了吧" asks the opponent whether they agree.
        if ending.contains("了吧") {
            return None;
        }
        match body {
            "draw" | "求和" => Some(Self::Draw),
            "undo" | "悔棋" => Some(Self::Undo),
            "accept" | "应战" | "應戰" | "同意" => Some(Self::Accept),
            "decline" | "拒绝" | "拒絕" => Some(Self::Decline),
            _ => gives_up(body).then_some(Self::Resign),
        }
    }
}

/// Whether the text resigns, as do "认输" and "算了，这盘俺输".
fn gives_up(text: &str) -> bool {
    let is_one_of = |words: &str, word: &str| words.split('|').any(|it| it == word);
    let mut rest = text;
    while let Some(after) = OPENERS.split('|').find_map(|opener| rest.strip_prefix(opener)) {
        rest = after.trim_start_matches([',', ' ', '、']);
    }
    match after_lead_in(rest) {
        Some(word) => is_one_of(SURRENDERS, word) || is_one_of(OWN_SURRENDERS, word),
        None => is_one_of(SURRENDERS, rest) || is_one_of(CONCESSIONS, rest),
    }
}

#[cfg(test)]
mod tests {
    use super::ActWord::{self, *};

    #[test]
    fn only_the_word_alone_is_an_act() {
        for (spellings, expected) in [
            ("resign|Resign.| RESIGN!! |ｒｅｓｉｇｎ|认输|認輸了|认输吧。", Some(Resign)),
            (
                "认输啦|認輸囉～|认输了啦|我认输|我認輸了|那我认输吧|I resign|I'll resign.",
                Some(Resign),
            ),
            (
                "俺认输|俺认输了|我输了|俺输咧|我輸了啦|咱输了|我投降|算我输|你赢了|I give up|You win!",
                Some(Resign),
            ),
            ("输了|你输了|我输了吗|我没输|我输了吧|你赢了吧|俺同意|give up|lost", None),
            (
                "这盘我输了|好吧我输了|算了，我认输|中，俺认输|认输认输|俺服输|恁赢了|ok, I lose",
                Some(Resign),
            ),
            ("俺不下了，认输|不下了我认输|俺不下了|俺认了", Some(Resign)),
            ("这盘输了|算了|中|不下了|我服了|我不下中间|ok", None),
            ("draw|求和|求和吧！|求和嘛", Some(Draw)),
            ("undo|悔棋", Some(Undo)),
            ("accept|应战|應戰！|同意|同意了|同意啊|同意喔", Some(Accept)),
            ("decline|拒绝|拒絕。", Some(Decline)),
            ("|了|draw?|resign now|resigned|~~resign~~|> draw|\"undo\"|draw draw", None),
            ("我|I draw|我同意|我不认输|我认输？|I resigned|同意了吧|同意呢", None),
            ("认输吗|认输？|不同意|你认输吧|认输了吧|同意同意|悔棋是小狗", None),
        ] {
            for text in spellings.split('|') {
                assert_eq!(ActWord::parse(text), expected, "{text:?}");
            }
        }
    }
}
