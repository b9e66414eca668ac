//! One person on several devices, and getting back in.

use serde_json::{Value, json};

use crate::harness::{Client, Page, Village, key_of, program};

fn new_link(page: &mut Page) -> String {
    page.act(json!({ "type": "signInLink" }))["link"]["address"].as_str().unwrap().to_owned()
}

/// Presses the button of the link's page, and gives the status.
fn sign_in(client: &mut Client, link: &str) -> u16 {
    client.post(&format!("/sign-in?key={}", key_of(link)), "").status
}

#[track_caller]
fn other_device(village: &Village, link: &str) -> Page {
    let mut client = village.client();
    assert_eq!(sign_in(&mut client, link), 303);
    Page::open(client)
}

fn devices(page: &mut Page) -> Vec<Value> {
    page.act(json!({ "type": "devices" }))["devices"].as_array().unwrap().clone()
}

/// The status of `cunkou sign-in`, and all that it printed.
fn from_the_terminal(village: &Village, words: &[&str]) -> (i32, String) {
    let output = program().arg("sign-in").args(words).current_dir(&village.folder).output();
    let output = output.unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_link_works_once_and_a_preview_does_not_use_it_up() {
    let village = Village::open();
    let [_ann, mut bo] = village.people(["Ann", "Bo"]);
    let (replaced, link) = (new_link(&mut bo), new_link(&mut bo));
    let mut preview = village.client();
    assert!(preview.get(&format!("/?key={}", key_of(&link))).text().contains("Come in as Bo"));
    assert_eq!((preview.cookie.as_str(), sign_in(&mut village.client(), &replaced)), ("", 403));
    // The link's secret is no cookie, and another site cannot press the button.
    let cookie = format!("{}={}", bo.client.cookie.split('=').next().unwrap(), key_of(&link));
    assert_eq!(Client { cookie, ..village.client() }.socket().err(), Some(403));
    assert_eq!(sign_in(&mut Client { origin: None, ..village.client() }, &link), 403);

    let mut phone = other_device(&village, &link);
    assert_eq!((phone.id, sign_in(&mut village.client(), &link)), (bo.id, 403));
    phone.say("from the phone", None);
    assert_eq!(bo.sees("from the phone")["author"], bo.id);
}

#[test]
fn a_link_stops_working_after_ten_minutes() {
    let village = Village::open();
    let [mut ann] = village.people(["Ann"]);
    for (seconds, status) in [(601, 403), (300, 303)] {
        let link = new_link(&mut ann);
        let sql = "UPDATE web_members SET sign_in_until = sign_in_until - ? * 1000";
        rusqlite::Connection::open(village.database()).unwrap().execute(sql, [seconds]).unwrap();
        assert_eq!(sign_in(&mut village.client(), &link), status);
    }
}

#[test]
fn a_device_is_signed_out_only_by_its_owner_and_takes_its_link_with_it() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    let mut phone = other_device(&village, &new_link(&mut bo));
    let way_back = new_link(&mut phone);
    let [theirs, own] = &devices(&mut bo)[..] else { panic!("not two devices") };
    assert_eq!((&theirs["isThis"], &own["isThis"]), (&json!(false), &json!(true)));
    let sign_out = |device: &Value| json!({ "type": "signOut", "device": device["id"] });
    assert!(ann.refusal(sign_out(theirs)).contains("nothing here"));
    assert!(bo.refusal(sign_out(own)).contains("/forget-me"));

    bo.act(sign_out(theirs));
    phone.wait_until(|page| page.closed.is_some());
    assert!(phone.client.get("/").text().contains("has been signed out"));
    assert_eq!(
        (phone.client.socket().err(), sign_in(&mut phone.client, &way_back)),
        (Some(403), 403)
    );
    assert_eq!(devices(&mut bo).len(), 1);
}

#[test]
fn an_eleventh_device_signs_the_oldest_out() {
    let village = Village::open();
    let [mut ann] = village.people(["Ann"]);
    let mut clients = Vec::from_iter(std::iter::repeat_with(|| village.client()).take(10));
    for client in &mut clients {
        assert_eq!(sign_in(client, &new_link(&mut ann)), 303);
    }
    assert_eq!((ann.client.get("/").status, clients[0].get("/").status), (403, 200));
}

#[test]
fn a_browser_that_is_someone_else_is_warned_and_then_changes_hands() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    let link = new_link(&mut ann);
    assert!(bo.client.get(&format!("/?key={}", key_of(&link))).text().contains("Bo is signed in"));
    assert_eq!(sign_in(&mut bo.client, &link), 303);
    bo.wait_until(|page| page.closed.is_some());
    assert_eq!(village.reopen(&bo).id, ann.id);
}

#[test]
fn someone_who_is_removed_or_leaves_is_told_which_on_every_device() {
    let village = Village::open();
    let [mut ann, mut bo, mut chen] = village.people(["Ann", "Bo", "Chen"]);
    let [mut bos, mut chens] = [&mut bo, &mut chen].map(|it| other_device(&village, &new_link(it)));
    let unused = new_link(&mut bo);
    ann.act(json!({ "type": "remove", "person": bo.id }));
    chen.command("forget-me", json!({}));
    chen.sees("You leave the village for good");
    chen.send(chen.button("orget").unwrap());
    for (page, told) in [(&mut bos, "A host has removed you"), (&mut chens, "You have left")] {
        page.wait_until(|page| page.closed.is_some());
        assert!(page.closed.as_ref().unwrap().contains(told));
        assert!(page.client.get("/").text().contains(told));
    }
    assert_eq!(sign_in(&mut village.client(), &unused), 403);
}

#[test]
fn the_terminal_lets_a_host_back_in_while_the_village_runs_or_not() {
    let mut village = Village::open();
    let [ann, _bo] = village.people(["Ann+Lee", "Bo"]);
    let (status, printed) = from_the_terminal(&village, &["ann", "lee"]);
    assert!(
        status == 0 && printed.contains(&format!("http://{}/?key=", village.address)),
        "{printed}"
    );
    let mut back = other_device(&village, &printed);
    assert_eq!(back.id, ann.id);
    back.invitation(false);

    assert!(village.stop());
    let (_, printed) = from_the_terminal(&village, &["Bo"]);
    village.restart();
    assert_eq!(other_device(&village, &printed).id, 2);
}

#[test]
fn the_terminal_names_the_cause_when_it_has_no_link_to_give() {
    let village = Village::open();
    village.people(["Ann", "Bo"]);
    let old = village.folder.path().join("old.db");
    std::fs::copy(crate::harness::released("8/cunkou-web.sqlite"), &old).unwrap();
    for (words, status, advice) in [
        (&[][..], 1, "Give one of these names: Ann, Bo."),
        (&["Chen"], 1, "Nobody is called Chen."),
        (&["Bo", "--database", "none.db"], 74, "no such file"),
        (&["Bo", "--database", "old.db"], 74, "start this version of `cunkou web` on it first"),
    ] {
        let said = from_the_terminal(&village, words);
        assert!(said.0 == status && said.1.contains(advice), "{said:?}");
    }
}
