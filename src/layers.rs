//! Holds the source to the tables in `docs/code/architecture.md` that say what each module may use.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::rules::Game;

const ARCHITECTURE: &str = include_str!("../docs/code/architecture.md");

/// One file's code, without its tests.
struct Source {
    /// From `src/`, with `/` between folders.
    file: String,
    /// Every path that it names, from the crate's root where it is one of ours.
    paths: Vec<String>,
}

impl Source {
    fn parse(file: &str, code: &str) -> Self {
        let module = file.trim_end_matches(".rs").trim_end_matches("/mod");
        let module: Vec<&str> = module.split('/').collect();
        let mut paths = Vec::new();
        collect_paths(code.parse().unwrap(), "", &mut paths);
        let from_root = |path: String| {
            if let Some(below) = path.strip_prefix("self::") {
                return format!("crate::{}::{below}", module.join("::"));
            }
            let below = path.trim_start_matches("super::");
            let ups = (path.len() - below.len()) / "super::".len();
            let parents = module.iter().take(module.len().saturating_sub(ups)).copied();
            let segments: Vec<&str> = ["crate"].into_iter().chain(parents).chain([below]).collect();
            if ups == 0 { path.clone() } else { segments.join("::") }
        };
        Self { file: file.to_owned(), paths: paths.into_iter().map(from_root).collect() }
    }

    fn layer(&self) -> &str {
        self.file.split(['/', '.']).next().unwrap()
    }

    /// The paths that the page does not allow this file.
    fn violations(&self) -> Vec<&str> {
        let layer = self.layer();
        let modules = table("| module |");
        let row = modules.iter().find(|row| row.subjects.contains(&layer));
        let row = row.unwrap_or_else(|| panic!("`{layer}` is not on the architecture page"));
        let shared = table("| shared by all |").into_iter().flat_map(|row| row.subjects);
        let allowed: Vec<&str> = shared.chain(row.allowed.iter().copied()).chain([layer]).collect();
        let restricted = table("| from outside |");
        let is_forbidden = |path: &&str| match path.strip_prefix("crate::") {
            Some(ours) => !allowed.iter().any(|allowed| is_within(ours, allowed)),
            None => restricted.iter().any(|row| {
                row.subjects.iter().any(|it| is_within(path, it)) && !row.allowed.contains(&layer)
            }),
        };
        self.paths.iter().map(String::as_str).filter(is_forbidden).collect()
    }
}

/// The names in backticks in a table's first and last columns.
struct Row {
    subjects: Vec<&'static str>,
    allowed: Vec<&'static str>,
}

fn table(heading: &str) -> Vec<Row> {
    let names = |cell: &'static str| cell.split('`').skip(1).step_by(2).collect();
    let lines = ARCHITECTURE.lines().skip_while(|line| !line.starts_with(heading)).skip(2);
    let row = |line: &'static str| {
        let cells: Vec<_> = line.trim_matches('|').split('|').collect();
        Row { subjects: names(cells[0]), allowed: names(cells[cells.len() - 1]) }
    };
    let rows: Vec<Row> = lines.take_while(|line| line.starts_with('|')).map(row).collect();
    assert!(!rows.is_empty(), "the architecture page has no table that begins {heading}");
    rows
}

fn is_within(path: &str, prefix: &str) -> bool {
    path.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

/// Spells out `a::{b, c::d}` as `a::b` and `a::c::d`. Reading tokens finds paths in macros too.
fn collect_paths(tokens: TokenStream, prefix: &str, paths: &mut Vec<String>) {
    let mut tokens = tokens.into_iter();
    let mut path = prefix.to_owned();
    let finish = |path: &mut String, paths: &mut Vec<String>| {
        let done = std::mem::replace(path, prefix.to_owned());
        paths.extend((done != prefix && done.contains("::")).then_some(done));
    };
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => path.push(':'),
            TokenTree::Ident(name) if path.ends_with("::") => path += &name.to_string(),
            TokenTree::Ident(name) => {
                finish(&mut path, paths);
                path += &name.to_string();
            }
            TokenTree::Group(group) if path.ends_with("::") => {
                collect_paths(group.stream(), &path, paths);
                path = prefix.to_owned();
            }
            TokenTree::Group(group) if group.to_string().replace(' ', "") == "[cfg(test)]" => {
                tokens.find(ends_item);
            }
            TokenTree::Group(group) => {
                finish(&mut path, paths);
                collect_paths(group.stream(), "", paths);
            }
            TokenTree::Punct(_) | TokenTree::Literal(_) => finish(&mut path, paths),
        }
    }
    finish(&mut path, paths);
}

fn ends_item(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        TokenTree::Punct(mark) => mark.as_char() == ';',
        TokenTree::Ident(_) | TokenTree::Literal(_) => false,
    }
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path];
    }
    path.read_dir().unwrap().flat_map(|entry| files_under(entry.unwrap().path())).collect()
}

/// Each file of the product, from `src/`, with its code.
fn product_code() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let not_product = ["tests", "tests.rs", "testing.rs", "layers.rs", "lib.rs", "main.rs"];
    let read = |path: PathBuf| {
        let file = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let is_product =
            file.ends_with(".rs") && !file.split('/').any(|part| not_product.contains(&part));
        is_product.then(|| (file, std::fs::read_to_string(&path).unwrap()))
    };
    files_under(root.clone()).into_iter().filter_map(read).collect()
}

#[test]
fn each_module_uses_only_what_the_architecture_page_allows() {
    let mut found = Vec::new();
    for (file, code) in product_code() {
        let source = Source::parse(&file, &code);
        found.extend(source.violations().iter().map(|path| format!("{file} uses {path}")));
    }
    assert!(found.is_empty(), "docs/code/architecture.md forbids this:\n{}", found.join("\n"));
}

/// A file's place in the table of features, from 1. The core is 0, and a list may use everything.
fn feature_rank(file: &str) -> usize {
    if table("| list |").iter().flat_map(|row| &row.subjects).any(|list| file.starts_with(list)) {
        return usize::MAX;
    }
    let name = file.split(['/', '.']).nth(1);
    table("| feature |").iter().position(|row| Some(row.subjects[0]) == name).map_or(0, |at| at + 1)
}

#[test]
fn a_feature_is_used_only_by_later_features_and_the_lists() {
    let product = product_code();
    let has_features = |file: &str| file.starts_with("app/") || file.starts_with("chat/");
    // A method needs no import, so one is traced by its name, if nothing else has that name.
    let mut owners = HashMap::<&str, Vec<&str>>::new();
    for (file, code) in &product {
        for name in code.split(" fn ").skip(1).filter_map(|rest| rest.split(['(', '<']).next()) {
            owners.entry(name).or_default().push(file);
        }
    }
    let mut found = Vec::new();
    for (file, code) in product.iter().filter(|(file, _)| has_features(file)) {
        let paths = Source::parse(file, code).paths;
        let imported =
            paths.iter().map(|it| (it.as_str(), it.replace("crate::", "").replace("::", "/")));
        let called = code.split('.').filter_map(|rest| {
            let name = rest.split_once('(')?.0;
            let [owner] = owners.get(name)?[..] else { return None };
            Some((name, owner.to_owned()))
        });
        for (name, owner) in imported.chain(called).filter(|(_, owner)| has_features(owner)) {
            if (feature_rank(file).saturating_add(1)..usize::MAX).contains(&feature_rank(&owner)) {
                found.push(format!("{file} uses {name} of {owner}"));
            }
        }
    }
    assert!(found.is_empty(), "docs/code/architecture.md forbids this:\n{}", found.join("\n"));
}

#[test]
fn the_layers_that_serve_every_game_name_none() {
    let games = Game::ALL.map(|game| format!("Game::{game:?}"));
    for (file, code) in product_code() {
        let source = Source::parse(&file, &code);
        if ["table", "crowd", "app", "chat"].contains(&source.layer()) {
            let names_game = |it: &&String| games.contains(it) || it.starts_with("AnyBoard::");
            assert_eq!(source.paths.iter().find(names_game), None, "{file}");
        }
    }
}

#[test]
fn a_forbidden_path_is_found_however_it_is_written() {
    let check = |file: &str, code: &str, expected: &[&str]| {
        assert_eq!(Source::parse(file, code).violations(), expected, "{code}");
    };
    check(
        "chat/a.rs",
        "use crate::{app, store::{self, Db}};",
        &["crate::store::self", "crate::store::Db"],
    );
    check(
        "chat/a/b.rs",
        "use super::super::super::discord::Discord;",
        &["crate::discord::Discord"],
    );
    check("chat/mod.rs", "use super::store;", &["crate::store"]);
    check(
        "app/a.rs",
        "fn f(db: crate::store::Db) { m!(crate::words::say); }",
        &["crate::words::say"],
    );
    check("app/a.rs", "fn f(button: crate::platform::Button) {}", &["crate::platform::Button"]);
    check("table/a.rs", "fn f() { rand::rng(); }", &["rand::rng"]);
    check("table/a.rs", "use std::time::{Duration, SystemTime};", &["std::time::SystemTime"]);
    check(
        "chat/a.rs",
        "#[cfg(test)] mod tests { use crate::store; } use serenity::all;",
        &["serenity::all"],
    );
}

#[test]
fn only_discord_spells_discords_links_and_tags() {
    for (file, code) in product_code().iter().filter(|(file, _)| !file.starts_with("discord/")) {
        let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for spelling in ["discord.com/channels", "<@", "<#", "<t:"] {
            assert!(!code.contains(spelling), "{file} has {spelling}");
        }
    }
}

#[test]
fn only_the_transaction_saves_a_table_or_a_tournament() {
    for (file, code) in product_code() {
        for (call, owner) in
            [(".save_table(", "app/tables.rs"), (".save_tournament(", "app/tournaments/changes.rs")]
        {
            assert!(!code.contains(call) || file == owner || file.starts_with("store/"), "{file}");
        }
    }
}
