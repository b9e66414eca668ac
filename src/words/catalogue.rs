//! The Fluent messages of `assets/locales`, compiled in.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Language;

macro_rules! topics {
    ($($topic:literal),* $(,)?) => {
        pub(super) fn sources(language: Language) -> &'static [&'static str] {
            match language {
                Language::English => &[$(topics!("en" / $topic)),*],
                Language::Simplified => &[$(topics!("zh-CN" / $topic)),*],
                Language::Traditional => &[$(topics!("zh-TW" / $topic)),*],
            }
        }
    };
    ($folder:literal / $topic:literal) => {
        include_str!(concat!("../../assets/locales/", $folder, "/", $topic, ".ftl"))
    };
}

topics!(
    "advice",
    "archive",
    "common",
    "console",
    "crowd",
    "daily",
    "door",
    "games",
    "help",
    "lessons",
    "names",
    "narrator/advice",
    "narrator/bad_input",
    "narrator/play",
    "narrator/refusal",
    "narrator/rules",
    "narrator/story",
    "narrator/villagers/animals",
    "narrator/villagers/chat",
    "narrator/villagers/endings",
    "narrator/villagers/players",
    "narrator/villagers/standing",
    "narrator/villagers/stones",
    "people",
    "puzzles",
    "settings",
    "setup",
    "studies",
    "tournaments",
    "web",
);

static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 3] = [
    LazyLock::new(|| bundle(Language::English)),
    LazyLock::new(|| bundle(Language::Simplified)),
    LazyLock::new(|| bundle(Language::Traditional)),
];

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![language.id().parse().unwrap_or_default()]);
    // Isolation marks would break the rich text markup.
    bundle.set_use_isolating(false);
    for &source in sources(language) {
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(read, _)| read);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

impl Language {
    /// The message `key`, or `None` where the catalogue has no such message.
    pub fn find(self, key: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let bundle = &*BUNDLES[self as usize];
        let pattern = bundle.get_message(key)?.value()?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key} in {}: {errors:?}", self.id());
        Some(text)
    }

    /// The keys that begin with `prefix`.
    pub fn keys(self, prefix: &'static str) -> impl Iterator<Item = &'static str> {
        let lines = sources(self).iter().flat_map(|source| source.lines());
        lines.filter(move |line| line.starts_with(prefix)).filter_map(|line| line.split(' ').next())
    }

    /// Formats the message `key`. Call it through [`say!`](super::say).
    pub fn say(self, key: &str, arguments: Option<&FluentArgs>) -> String {
        let text = self.find(key, arguments);
        debug_assert!(text.is_some(), "{key} is missing in {}", self.id());
        text.unwrap_or_else(|| key.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use fluent_syntax::ast::Entry;

    use super::*;

    /// Each message's key, with the variables that it uses.
    fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let mut messages = BTreeMap::new();
        for &source in sources(language) {
            let resource = fluent_syntax::parser::parse(source)
                .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.id()));
            for entry in resource.body {
                let Entry::Message(message) = entry else { continue };
                let tree = format!("{:?}", message.value);
                let variables = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
                let variables = variables.map(|rest| rest.split('"').next().unwrap().to_owned());
                let key = message.id.name;
                assert!(
                    messages.insert(key.to_owned(), variables.collect()).is_none(),
                    "{key} twice"
                );
            }
        }
        messages
    }

    #[test]
    fn every_message_is_translated_with_no_variable_of_its_own() {
        let english = messages(Language::English);
        for language in [Language::Simplified, Language::Traditional] {
            let translated = messages(language);
            for key in english.keys() {
                assert!(translated.contains_key(key), "{key} is missing in {}", language.id());
            }
            for (key, variables) in &translated {
                let original = english.get(key).unwrap_or_else(|| panic!("{key} has no English"));
                assert!(variables.is_subset(original), "{key} in {}", language.id());
            }
        }
    }

    fn keys_in(path: &Path, keys: &mut Vec<String>) {
        if path.is_dir() {
            return path
                .read_dir()
                .unwrap()
                .for_each(|entry| keys_in(&entry.unwrap().path(), keys));
        }
        let source = std::fs::read_to_string(path).unwrap();
        for call in source.split(concat!("say", "!(")).skip(1) {
            let mut arguments = call.split([',', ')']).take(2);
            let key = arguments.find_map(|a| a.trim().strip_prefix('"')?.strip_suffix('"'));
            keys.extend(key.map(str::to_owned));
        }
    }

    #[test]
    fn every_key_that_the_code_names_exists() {
        let mut keys = Vec::new();
        keys_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut keys);
        let english = messages(Language::English);
        keys.retain(|key| !english.contains_key(key));
        assert_eq!(keys, [""; 0]);
    }
}
