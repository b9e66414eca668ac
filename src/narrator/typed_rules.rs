//! Reads house rules as people type them: in any language, by `key=value` or by their words.

use unicode_normalization::UnicodeNormalization;

use super::house_rules::{key_name, preset_name, rule_text, value_name};
use crate::rules::{Game, Preset, RuleError, RuleValue, Variant};
use crate::words::{Language, say};

pub fn read_house_rules(game: Game, typed: &str) -> Result<Variant, RuleError> {
    Variant::parse(game, &stored_words(game, typed).join(" "))
}

/// Each typed rule in a record's spelling. Unknown words are kept, for the parser to refuse.
pub(super) fn stored_words(game: Game, typed: &str) -> Vec<String> {
    let text = tidy(typed);
    let (names, spellings) = (names(game), spellings(game));
    let mut words = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let known = leading_rule(&spellings, rest)
            .or_else(|| leading_worths(rest))
            .or_else(|| leading_name(&names, rest));
        let (word, after) = known.unwrap_or_else(|| {
            let (word, after) = rest.split_once(is_separator).unwrap_or((rest, ""));
            (with_stored_key(&spellings, word), after)
        });
        words.push(word);
        rest = after.trim_start_matches(is_separator);
    }
    words
}

/// One house rule's value in one language, in lower case.
struct Spelling {
    rule: RuleValue,
    key: String,
    value: String,
    text: String,
}

impl Spelling {
    fn in_each_language(game: Game, rule: RuleValue) -> [Self; 3] {
        Language::ALL.map(|l| Self {
            rule,
            key: tidy(&key_name(l, rule.key())),
            value: tidy(&value_name(l, game, rule)),
            text: tidy(&rule_text(l, game, rule)),
        })
    }
}

/// Includes other games' rules, so that they get the right refusal, and so that "wolf" is
/// understood in a game that calls that animal a fox.
fn spellings(game: Game) -> Vec<Spelling> {
    let of =
        |game: Game| game.rule_choices().flat_map(move |it| Spelling::in_each_language(game, it));
    [game, Game::BaiFang, Game::Jungle].into_iter().flat_map(of).collect()
}

/// Worths are too many to list, so only those that the next five digits give are tried.
fn leading_worths(text: &str) -> Option<(String, &str)> {
    let digits: Vec<&str> = text.matches(|c: char| c.is_ascii_digit()).take(5).collect();
    let rule = RuleValue::Worth(digits.join("-").parse().ok()?);
    leading_rule(&Spelling::in_each_language(Game::BaiFang, rule), text)
}

/// What the presets and the even game are called in each language, with the stored word.
fn names(game: Game) -> Vec<(String, String)> {
    let mut names = Vec::new();
    for l in Language::ALL {
        let presets =
            Preset::of(game).iter().map(|&it| (tidy(&preset_name(l, it)), it.id().into()));
        names.extend(presets);
        for (typed, stored) in [
            (say!(l, "house-words-default"), Preset::Default.id().to_owned()),
            (say!(l, "house-words-even"), RuleValue::EVEN_GAME.to_string()),
        ] {
            names.extend(typed.split(", ").map(|name| (tidy(name), stored.clone())));
        }
    }
    names
}

fn leading_name<'a>(names: &[(String, String)], text: &'a str) -> Option<(String, &'a str)> {
    let found =
        names.iter().filter_map(|(name, word)| Some((word.clone(), after_words(text, name)?)));
    found.min_by_key(|(_, after)| after.len())
}

/// The rule that `text` begins with, and what follows. Its key and value may differ in language.
fn leading_rule<'a>(spellings: &[Spelling], text: &'a str) -> Option<(String, &'a str)> {
    let keyed =
        text.split_once('=').and_then(|(key, rest)| Some((stored_key(spellings, key)?, rest)));
    let found = spellings.iter().filter_map(|it| {
        let after = match keyed {
            Some((key, _)) if key != it.rule.key() => None,
            Some((_, rest)) => after_words(rest, &it.text).or_else(|| after_words(rest, &it.value)),
            None => after_words(text, &it.text),
        };
        Some((it.rule, after?))
    });
    let (rule, after) = found.min_by_key(|(_, after)| after.len())?;
    Some((rule.to_string(), after))
}

/// What follows `words`, if `text` begins with them and they end there.
fn after_words<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    text.strip_prefix(words).filter(|after| after.chars().next().is_none_or(is_separator))
}

fn stored_key(spellings: &[Spelling], typed: &str) -> Option<&'static str> {
    spellings.iter().find(|it| it.key == typed).map(|it| it.rule.key())
}

fn with_stored_key(spellings: &[Spelling], word: &str) -> String {
    match word.split_once('=') {
        Some((key, value)) => format!("{}={value}", stored_key(spellings, key).unwrap_or(key)),
        None => word.to_owned(),
    }
}

/// The dot and the stars come with rules that are copied from one of the bot's messages.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;、。·*".contains(c)
}

/// In lower case and narrow characters, with single spaces and none beside an `=`.
fn tidy(typed: &str) -> String {
    let text = typed.nfkc().collect::<String>().to_lowercase();
    // Drop text in brackets, since a client may send a completion's label as its value.
    let outside = text.split_inclusive(')').filter_map(|part| part.split('(').next());
    let words: Vec<&str> = outside.flat_map(str::split_whitespace).collect();
    words.join(" ").replace(" =", "=").replace("= ", "=")
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::narrator::{house_rules, rule_completions, rule_error};
    use crate::testing::for_all;

    fn read(game: Game, typed: &str) -> String {
        match read_house_rules(game, typed) {
            Ok(variant) => variant.to_string(),
            Err(error) => rule_error(Language::Simplified, game, &error),
        }
    }

    #[test]
    fn a_rule_is_read_in_any_language_and_kept_in_english() {
        use Game::*;
        for (game, typed, stored) in [
            (BaiFang, "protect＝yes", "protect=yes"),
            (BaiFang, "ＬＩＦＴ = Enemy", "lift=enemy"),
            (BaiFang, "提子＝对方，保護棋形=yes", "lift=enemy protect=yes"),
            (BaiFang, "blocked=被困死算輸", "blocked=blocked-loses"),
            (BaiFang, "Whoever cannot  step loses protect=是", "protect=yes blocked=blocked-loses"),
            (BaiFang, "Even game", "opening=edge"),
            (BaiFang, "公平开局，边线不算", "border=no opening=edge"),
            (BaiFang, "預設 獎幾子＝２-１-１-２-２", "worth=2-1-1-2-2"),
            (
                BaiFang,
                "五福 提子=自己 worth=1-1-1-2-2",
                "placing=nothing protect=always blocked=blocked-loses",
            ),
            (BaiFang, "五虎 五棍", "`五虎` 和 `五棍` 只能选一个。"),
            (BaiFang, "ends-at=0 奖几子=2-1-1-3-3", "worth=2-1-1-3-3 ends-at=0"),
            (Dalian, "默认", ""),
            (BaiFang, "默认规则", ""),
            (Jungle, "the default rules, 狗比狼大", "stronger=dog"),
            (Jungle, "象能吃鼠、狗比狼大。", "stronger=dog elephant-takes-rat=yes"),
            (Jungle, "象不能吃鼠", ""),
            (Xiangning, "狐比狗大", "stronger=wolf"),
            (Xiangning, "stronger=fox", "stronger=wolf"),
            (Xiangning, "誰大=狼", "stronger=wolf"),
        ] {
            assert_eq!(read(game, typed), stored, "{typed}");
        }
    }

    #[test]
    fn a_slip_is_answered_in_the_readers_words() {
        for (typed, advice) in [
            ("谁大＝猫", "`谁大=狼` 或 `谁大=狗`"),
            ("陷阱吃子=否", "是想写 `陷阱里吃子` 吗"),
            ("狗比狼大 stronger=wolf", "`谁大` 写了两次"),
            ("各提对方的子", "斗兽棋没有这条土规矩"),
            ("狗比狼大吗", "没看懂"),
            ("elephant-takes-rat=not", "`象吃鼠=否` 或 `象吃鼠=是`"),
        ] {
            let said = read(Game::Jungle, typed);
            assert!(said.contains(advice), "{typed}: {said}");
        }
    }

    #[test]
    fn whatever_the_bot_shows_can_be_typed_back() {
        for (game, l) in Game::ALL.into_iter().flat_map(|game| Language::ALL.map(|l| (game, l))) {
            let mut rng = StdRng::seed_from_u64(1);
            for variant in (0..20).map(|_| Variant::random(game, &mut rng)) {
                let odd = variant.with(RuleValue::Worth("5-4-3-1-1".parse().unwrap()));
                for variant in [variant, odd] {
                    assert_eq!(read_house_rules(game, &house_rules(l, variant)), Ok(variant));
                }
            }
            for rule in game.rule_choices() {
                let text = rule_text(l, game, rule);
                assert_eq!(stored_words(game, &text), [rule.to_string()], "{text}");
                let offered = rule_completions(l, Variant::new(game), &text).remove(0);
                assert_eq!(offered.value, rule.to_string());
                assert_eq!(stored_words(game, &offered.label), [offered.value]);
            }
        }
    }

    #[test]
    fn no_jumble_is_read_as_rules_that_a_record_could_not_hold() {
        for_all(300, "(谁大|stronger|狗|狗比狼大|＝|=| |（|\\)|、|\\PC){0,8}", |typed| {
            if let Ok(variant) = read_house_rules(Game::Jungle, &typed) {
                assert!(["", "stronger=dog"].contains(&variant.to_string().as_str()), "{typed}");
            }
        });
    }
}
