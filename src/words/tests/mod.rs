//! Tests of what the catalogue says, as opposed to how it is read.

mod chinese;
mod names;

use super::Language;
use super::catalogue::sources;

const CHINESE_MANUAL: &str =
    concat!(include_str!("../../../README.zh-CN.md"), include_str!("../../../docs/zh-CN.md"));

const CHINESE: [Language; 2] = [Language::Simplified, Language::Traditional];

/// Each message's key and its text as it is written, with references unresolved.
fn written(language: Language) -> Vec<(&'static str, String)> {
    let mut messages: Vec<(&str, String)> = Vec::new();
    for line in sources(language).iter().flat_map(|source| source.lines()) {
        if line.starts_with(' ') {
            messages.last_mut().unwrap().1 += line;
        } else if let Some((key, text)) = line.split_once(" =").filter(|_| !line.starts_with('#')) {
            messages.push((key, text.trim().to_owned()));
        }
    }
    messages
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
