use super::*;

fn read(text: &str, environment: &[(&str, &str)]) -> Result<Config, String> {
    let environment = environment.iter().map(|(name, value)| (name.into(), value.into()));
    Config::new(merge("config.toml", text, environment)?)
}

#[test]
fn an_untidy_file_means_the_same_as_a_clean_one() {
    let clean = read("token = \"a.b\"\napi_url = \"http://127.0.0.1:1\"\nshards = \"0-1/2\"", &[]);
    let untidy = "```toml\n\nTOKEN='Bot a.b '\nApi-Url = \"http://127.0.0.1:1/\"\nshards\u{a0}=\u{3000}2\n```";
    assert_eq!(read(untidy, &[]).unwrap(), clean.unwrap());
}

#[test]
fn the_file_of_format_1_means_what_it_did() {
    let released = Config {
        token: "MTIzNDU2Nzg5MDEyMzQ1Njc4.not-a-real.token".parse().ok(),
        database: "games/cunkou.db".into(),
        api_url: "http://127.0.0.1:3000".parse().ok(),
        shards: "0-3/8".parse().ok(),
        metrics_address: "127.0.0.1:9100".parse().ok(),
        privacy_url: None,
    };
    assert_eq!(read(include_str!("../../../tests/releases/1/config.toml"), &[]), Ok(released));
}

#[test]
fn the_environment_wins_unless_it_is_empty() {
    let file = "token = \"file\"\ndatabase = \"file.db\"";
    let config = read(file, &[("DISCORD_TOKEN", "env"), ("CUNKOU_DATABASE", "")]).unwrap();
    assert_eq!(config.token, "env".parse().ok());
    assert_eq!(config.database, Path::new("file.db"));
}

#[test]
fn quotes_round_any_variable_are_dropped() {
    let values = [
        "Bot a.b",
        "my games.db",
        "http://127.0.0.1:1",
        "0-1/4",
        "127.0.0.1:9",
        "https://a.example",
    ];
    let read_in = |open: &str, close: &str| {
        let environment = Setting::ALL.into_iter().zip(values).map(|(setting, value)| {
            (setting.variable().into(), format!("{open}{value}{close}").into())
        });
        Config::new(merge("config.toml", "", environment).unwrap()).unwrap()
    };
    for (open, close) in [("\"", "\""), ("'", "'\r"), (" “", "”"), ("\"'", "'\"")] {
        assert_eq!(read_in(open, close), read_in("", ""), "{open}");
    }
    let config = read("database = 'file.db'", &[("CUNKOU_DATABASE", "\"\"")]).unwrap();
    assert_eq!(config.database, Path::new("file.db"));
}

#[test]
fn what_only_a_shell_or_sqlite_would_understand_names_no_new_database() {
    for (value, cause) in [
        ("~/games.db", "reads ~ as your home folder"),
        ("\"~ann/games.db\"", "reads ~ as your home folder"),
        ("games.db # mine", "cannot hold `#`"),
        ("\"games.db\" # mine", "cannot hold `\"`"),
        ("data/'games.db'", "cannot hold `'`"),
        ("${NAME}.db", "cannot hold `$`"),
        ("%NAME%.db", "cannot hold `%`"),
        ("games.db;", "cannot hold `;`"),
        ("games.db\u{200b}", "cannot hold `\\u{200b}`"),
        (":memory:", "cannot hold `:`"),
        ("file:games.db", "cannot hold `:`"),
    ] {
        let error = read("", &[("CUNKOU_DATABASE", value)]).unwrap_err();
        assert!(error.starts_with("CUNKOU_DATABASE") && error.contains(cause), "{error}");
    }
    for value in ["Bots (old)/村口 0-3_of_8.db", "PROGRA~1/games.db"] {
        assert_eq!(read("", &[("CUNKOU_DATABASE", value)]).unwrap().database, Path::new(value));
    }
}

#[test]
fn the_example_sets_nothing_and_every_line_of_it_can_be_switched_on() {
    let example = include_str!("../../../config.example.toml");
    assert_eq!(read(example, &[]).unwrap(), read("", &[]).unwrap());
    let mut all = example.to_owned();
    for setting in Setting::ALL {
        assert!(example.contains(&setting.variable()));
        all = all.replace(&format!("# {} =", setting.key()), &format!("{} =", setting.key()));
    }
    assert_eq!(file::read("config.toml", &all).unwrap().len(), Setting::ALL.len());
    read(&all, &[]).unwrap();
}

#[test]
fn a_fault_is_named_with_its_line_and_never_with_the_token() {
    for (text, expected) in [
        ("\ntokne = \"SECRET\"", "line 2: `tokne` is not a setting: did you mean `token`?"),
        ("DISCORD_TOKEN = \"SECRET\"", "did you mean `token`?"),
        ("colour = \"red\"", "line 1: `colour` is not a setting: the settings are token,"),
        ("# mine\ntoken = SECRET.x", "line 2: write a setting as name = \"value\""),
        ("SECRET.abc.def", "line 1: write a setting as"),
        ("SECRET.abc.def = 1", "line 1: there are no [sections]"),
        ("token = “SECRET”", "line 1: use plain"),
        ("token = \"SECRET too\"", "line 1: `token` cannot be used: a token is one word"),
        ("token = \"SECRET\"\nToken = \"b\"", "line 2: `token` is set twice"),
        ("token = \"SECRET\"\ntoken = \"b\"", "line 2: this is set twice"),
        ("[bot]\ntoken = \"SECRET\"", "line 1: there are no [sections]"),
        ("database = \"C:\\data\\x.db\"", "line 1: put a path with backslashes"),
        ("database = \"C:\\bots\\new.db\"", "put a path with backslashes"),
        ("metrics_address = 9100", "`metrics_address` must be text"),
        ("metrics_address = \"9100\"", "such as 127.0.0.1:9100"),
        ("shards = \"1-8/8\"", "`shards` cannot be used: shards count up from 0"),
    ] {
        let error = read(text, &[]).unwrap_err();
        assert!(error.contains(expected) && !error.contains("SECRET"), "{text}: {error}");
    }
}

#[test]
fn bad_bytes_are_refused_except_in_a_comment() {
    let read = |bytes: &[u8]| read(&String::from_utf8_lossy(bytes), &[]);
    let config = read(b"# \xc0\xcf\xcd\xf5\ndatabase = 'a.db' # caf\xe9").unwrap();
    assert_eq!(config.database, Path::new("a.db"));
    for line in [&b"database = 'caf\xe9/a.db'"[..], b"token\xa0= 'a'", b"'\xe9' = 1", b"t\0o\0"] {
        let error = read(&[b"\n", line].concat()).unwrap_err();
        assert_eq!(error, format!("config.toml, line 2: {}.", file::NOT_UTF8));
    }
}

#[test]
fn a_misspelt_variable_is_named_and_a_strange_one_is_left_alone() {
    let error = read("", &[("CUNKOU_APIURL", "http://127.0.0.1:1")]).unwrap_err();
    assert_eq!(error, "CUNKOU_APIURL is not a setting: did you mean CUNKOU_API_URL?");
    let error = read("", &[("cunkou_database", "games.db")]).unwrap_err();
    assert!(error.ends_with("did you mean CUNKOU_DATABASE?"), "{error}");
    read("", &[("CUNKOU_SERVICE_HOST", "127.0.0.1")]).unwrap();
}
