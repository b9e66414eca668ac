//! Checks each Chinese translation's script and words, and the glossary in `CONTRIBUTING.md`.

use super::CHINESE_MANUAL;
use super::{CHINESE, assert_none, written};
use crate::words::Language;

/// Simplified characters that Big5 also has, for rare words: 几 (small table), 后 (empress).
const SIMPLIFIED_LOOKALIKES: &str = "万与么于优儿几后听坏复宁并愿扑据斗机气确离种网胜里";
/// Mainland and northern dialect words, in traditional characters, which `zh-TW` must avoid.
const MAINLAND_WORDS: &str = "服務器 命令 消息 子區 設置 默認 用戶 信息 數據 網絡 鏈接 程序 軟件 \
    文件 屏幕 鼠標 創建 添加 發送 刷新 保存 運行 打印 二維碼 列表 回車 身份組 支持 抓鬮 著法 復盤 \
    耗子 兜裡 反超 真格 琢磨 大夥 大爺 這兒 點兒 會兒 瞧 咱 啥 嘍";

/// All messages except language names, which use their own script, and aliases, which are never
/// shown.
fn sentences(language: Language) -> impl Iterator<Item = (&'static str, String)> {
    let messages = written(language).into_iter();
    messages.filter(|(key, _)| !key.starts_with("choice-zh") && !key.starts_with("alias-"))
}

fn uses_of(language: Language, words: &[String]) -> Vec<String> {
    let mut uses = Vec::new();
    for (key, text) in sentences(language) {
        let found = words.iter().filter(|word| text.contains(word.as_str()));
        uses.extend(found.map(|word| format!("{key} in {} has {word}", language.id())));
    }
    uses
}

/// Each glossary term, with the synonyms that the glossary forbids.
fn glossary(language: Language) -> Vec<(&'static str, Vec<String>)> {
    let lines = include_str!("../../../CONTRIBUTING.md").lines();
    let table = lines.skip_while(|line| !line.starts_with("| English | zh-CN | zh-TW |")).skip(2);
    let column = if language == Language::Simplified { 2 } else { 3 };
    let entry = |row: &'static str| {
        let cell = row.split('|').nth(column).unwrap().trim();
        let (term, rivals) = cell.split_once(", not ").unwrap_or((cell, ""));
        (term, rivals.split_whitespace().map(str::to_owned).collect())
    };
    table.take_while(|line| line.starts_with('|')).map(entry).collect()
}

#[test]
fn taiwans_has_no_simplified_character() {
    let listed = include_str!("../../../tests/cases/simplified-only.txt").lines().skip(1);
    let characters = listed.chain([SIMPLIFIED_LOOKALIKES]).flat_map(str::chars);
    assert_none(uses_of(Language::Traditional, &characters.map(String::from).collect::<Vec<_>>()));
}

#[test]
fn taiwans_has_no_mainland_word() {
    let words: Vec<String> = MAINLAND_WORDS.split_whitespace().map(str::to_owned).collect();
    assert_none(uses_of(Language::Traditional, &words));
}

#[test]
fn each_has_its_own_quotation_marks() {
    assert_none(uses_of(Language::Simplified, &["「", "」"].map(String::from)));
    assert_none(uses_of(Language::Traditional, &["“", "”"].map(String::from)));
}

#[test]
fn one_thing_has_one_term() {
    for language in CHINESE {
        let (terms, rivals): (Vec<_>, Vec<_>) = glossary(language).into_iter().unzip();
        assert!(terms.len() > 10, "the glossary was not found");
        for term in terms {
            assert!(sentences(language).any(|(_, text)| text.contains(term)), "{term} is unused");
        }
        assert_none(uses_of(language, &rivals.concat()));
    }
}

#[test]
fn the_chinese_manual_keeps_to_the_glossary() {
    let rivals = glossary(Language::Simplified).into_iter().flat_map(|(_, rivals)| rivals);
    assert_none(rivals.filter(|rival| CHINESE_MANUAL.contains(rival)).collect());
}
