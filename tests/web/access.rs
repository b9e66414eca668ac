//! Who gets in, and as whom.

use serde_json::json;

use crate::harness::{Client, Village, key_of, start_game};

#[test]
fn without_the_secret_nobody_gets_the_page_a_picture_or_the_socket() {
    let village = Village::open();
    let [mut ann] = village.people(["Ann"]);
    ann.command("computer", json!({ "first": "me" }));
    let board = ann.board_after(0);
    assert!(ann.fetch(&board).body.starts_with(b"\x89PNG"));
    let picture = format!("/files/{}/baifang-0.png", board["body"]["file"]["id"]);

    let guessed = format!("{}={}", ann.client.cookie.split('=').next().unwrap(), "0".repeat(32));
    for cookie in [String::new(), guessed] {
        let mut stranger = Client { cookie, ..village.client() };
        for path in ["/", "/?key=", "/?key=0123", &picture, "/assets/main.js"] {
            let response = stranger.get(path);
            assert_eq!(response.status, 403, "{path}");
            assert!(response.text().contains("by invitation"), "{path}");
        }
        assert_eq!(stranger.post("/join", "name=Eve").status, 403);
        assert_eq!(stranger.socket().err(), Some(403));
    }

    // A link alone opens only the door.
    let mut nameless = village.client();
    nameless.get(&format!("/?key={}", key_of(&ann.invitation(false))));
    assert!(nameless.get("/").text().contains("What shall the village call you?"));
    assert_eq!((nameless.get(&picture).status, nameless.socket().err()), (403, Some(403)));
}

#[test]
fn the_page_with_a_hosts_commands_and_words_filled_in_is_under_75_kb() {
    let village = Village::open();
    let [mut ann] = village.people(["Ann"]);
    let page = ann.client.get("/");
    assert_eq!(page.status, 200);
    assert!(page.body.len() < 75_000, "{}", page.body.len());
}

#[test]
fn the_cookie_is_out_of_reach_of_scripts_and_the_policy_is_strict() {
    let village = Village::open();
    let mut client = village.client();
    let linked = client.get(&format!("/?key={}", key_of(&village.welcome)));
    assert_eq!(linked.headers["location"], "/");
    for response in [linked, client.post("/join", "name=Ann"), client.get("/")] {
        let cookie = &response.headers["set-cookie"];
        assert!(
            cookie.contains("HttpOnly")
                && cookie.contains("SameSite=Lax")
                && !cookie.contains("Secure")
        );
        let policy = &response.headers["content-security-policy"];
        assert!(
            policy.starts_with("default-src 'none'; script-src 'self';")
                && !policy.contains("unsafe")
        );
    }
    assert!(!client.cookie.contains(key_of(&village.welcome)));
}

#[test]
fn another_sites_page_or_name_is_refused_even_with_the_cookie() {
    let village = Village::open();
    let [ann] = village.people(["Ann"]);
    let with_cookie = || Client { cookie: ann.client.cookie.clone(), ..village.client() };
    for origin in [None, Some("null"), Some("http://other.example"), Some("http://127.0.0.1:1")] {
        let mut client = Client { origin: origin.map(str::to_owned), ..with_cookie() };
        assert_eq!(
            (client.socket().err(), client.post("/join", "name=Bo").status),
            (Some(403), 403)
        );
    }
    let origin = Some("http://other.example".to_owned());
    let mut rebound = Client { host: "other.example".to_owned(), origin, ..with_cookie() };
    assert_eq!(rebound.socket().err(), Some(403));
    assert!(rebound.get("/").text().contains("does not answer to this address"));
}

#[test]
fn behind_a_tls_proxy_the_links_and_the_cookie_are_for_its_url() {
    let village =
        Village::open_in(tempfile::tempdir().unwrap(), &["--url", "https://games.example"]);
    let links: Vec<_> = village
        .welcome
        .split_whitespace()
        .filter(|it| it.starts_with("https://games.example/?key="))
        .collect();
    assert!(
        links.len() == 2 && links[0] != links[1] && village.welcome.contains("█▀▀▀▀▀█"),
        "{}",
        village.welcome
    );
    // Unless it is told otherwise, nginx sends the address that it passes the request to.
    for (host, name) in
        [("games.example", "Bo"), ("games.example:443", "Chen"), (&village.address, "Dai")]
    {
        let origin = Some("https://games.example".to_owned());
        let mut client = Client { host: host.to_owned(), origin, ..village.client() };
        let linked = client.get(&format!("/?key={}", key_of(links[1])));
        for response in [linked, client.post("/join", &format!("name={name}")), client.get("/")] {
            assert!(response.headers["set-cookie"].contains("Secure"), "{host}");
        }
        assert!(client.socket().is_ok(), "{host}");
    }
}

#[test]
fn a_proxy_that_drops_websockets_is_logged_once_with_the_cure() {
    let village = Village::open();
    let [mut ann] = village.people(["Ann"]);
    let log = village.folder.path().join("log");
    let cures = || std::fs::read_to_string(&log).unwrap().matches("Upgrade $http_upgrade").count();
    assert_eq!((village.client().get("/socket").status, cures()), (403, 0));
    for _ in 0..2 {
        assert_eq!((ann.client.get("/socket").status, cures()), (400, 1));
    }
    // Any warning that is left fails the test.
    std::fs::write(&log, "").unwrap();
}

#[test]
fn nobody_takes_anothers_name_and_a_refused_name_stays_text() {
    let village = Village::open();
    let [mut ann] = village.people(["Ann"]);
    let mut client = Client { language: "zh-HK", ..village.client() };
    client.get(&format!("/?key={}", key_of(&ann.invitation(false))));
    let taken = client.post("/join", "name=%22%3E%3CANN%3E");
    assert_eq!(taken.status, 422);
    assert!(
        taken.text().contains("已經有人叫這個名字")
            && taken.text().contains(r#""&#34;&gt;&lt;ANN&gt;""#)
    );
    assert_eq!(client.post("/join", "name=Bo&language=zh-CN").status, 303);
    assert!(client.get("/").text().contains("大槐树下"));
}

#[test]
fn only_the_hosts_link_gives_the_hosts_rights() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    ann.command("settings", json!({ "game": "jungle" }));
    ann.sees("Default game: Animal Chess");

    bo.command("settings", json!({ "game": "dalian" }));
    bo.sees("Manage Server");
    bo.command("moderate bar", json!({ "onlooker": ann.id.to_string() }));
    bo.sees("for moderators");
    for request in [
        json!({ "type": "invitation", "renew": false }),
        json!({ "type": "renewHostLink" }),
        json!({ "type": "remove", "person": ann.id }),
    ] {
        assert_eq!(bo.refusal(request), "Only a host can do that.");
    }
    assert!(!bo.client.get("/").text().contains("moderate bar"));

    bo.client.get(&format!("/?key={}", key_of(&village.welcome)));
    assert_eq!(bo.invitation(false), ann.invitation(false));
    // Removing a host changes the host's link too.
    bo.act(json!({ "type": "remove", "person": ann.id }));
    assert_eq!(village.client().get(&format!("/?key={}", key_of(&village.welcome))).status, 403);
}

#[test]
fn a_changed_invitation_stops_working_and_those_inside_stay() {
    let village = Village::open();
    let [mut ann, bo] = village.people(["Ann", "Bo"]);
    let old = format!("/?key={}", key_of(&ann.invitation(false)));
    let mut at_the_door = village.client();
    at_the_door.get(&old);
    let new = ann.invitation(true);
    assert_eq!(
        (village.client().get(&old).status, at_the_door.post("/join", "name=Dai").status),
        (403, 403)
    );
    village.join(&new, "Chen").say("hello", None);
    let mut bo = village.reopen(&bo);
    bo.sees("hello");
    assert_eq!(bo.client.get(&old).status, 303);
}

#[test]
fn a_removed_person_is_out_at_once_and_for_good() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    let invitation = format!("/?key={}", key_of(&ann.invitation(false)));
    start_game(&mut ann, &mut bo, json!({ "game": "jungle" }));
    bo.say("something rude", None);
    ann.act(json!({ "type": "remove", "person": bo.id }));

    bo.wait_until(|page| page.closed.is_some());
    assert_eq!((bo.client.get("/").status, bo.client.socket().err()), (403, Some(403)));
    assert_eq!(bo.client.get(&invitation).status, 403);
    ann.sees("Ann wins: Someone resigned");
    assert!(!ann.talk().concat().contains("rude"));
    village.join(&ann.invitation(false), "Bo");
}

#[test]
fn forget_me_erases_the_name_and_the_talk_from_the_file() {
    let mut village = Village::open();
    let [mut ann, mut guest] = village.people(["Ann", "Zebedee"]);
    ann.command("computer", json!({ "first": "me" }));
    let board = guest.board_after(0)["id"].as_u64();
    guest.say("marmalade", board);
    ann.wait_until(|page| page.received.contains("Zebedee says: marmalade"));
    guest.command("comment", json!({ "text": "porridge" }));
    guest.command("forget-me", json!({}));
    guest.send(guest.button("orget").unwrap());
    guest.wait_until(|page| page.closed.is_some());

    let traces = ["Zebedee", "marmalade", "porridge"];
    ann.sees("porridge");
    ann.wait_until(|page| !traces.iter().any(|it| json!(page.messages).to_string().contains(it)));
    assert!(village.stop());
    let file = String::from_utf8_lossy(&std::fs::read(village.database()).unwrap()).into_owned();
    assert!(file.contains("Ann") && !traces.iter().any(|it| file.contains(it)));
}
