//! The limits on size, rate, connections and history, and a socket that stalls.

use serde_json::json;

use crate::harness::{Page, Village, key_of};

/// Says this many things without waiting in between, and gives how many were refused.
fn flood(page: &mut Page, text: &str, times: usize) -> usize {
    let say = json!({ "type": "say", "channel": 1, "text": text });
    let numbers: Vec<u64> = (0..times).map(|_| page.send(say.clone())).collect();
    numbers.into_iter().filter(|&number| page.reply_to(number)["refusal"].is_string()).count()
}

#[test]
fn what_is_too_long_or_unreadable_is_refused() {
    let village = Village::open();
    let [mut ann] = village.people(["Ann"]);
    ann.say(&"棋".repeat(2000), None);
    let say = json!({ "type": "say", "channel": 1, "text": "棋".repeat(2001) });
    assert!(ann.refusal(say).contains("at most 2000 characters"));
    let options = json!({ "record": "棋".repeat(6001) });
    let study = json!({ "type": "command", "channel": 1, "name": "study", "options": options });
    assert!(ann.refusal(study).contains("at most 6000 characters"));
    assert!(
        ann.refusal(json!({ "type": "say", "channel": 9, "text": "hi" })).contains("cleared away")
    );

    for (frame, reason) in [("x".repeat(70_000), "too long"), ("{".to_owned(), "could not read")] {
        let mut page = village.reopen(&ann);
        page.socket.send(frame.into()).unwrap();
        page.wait_until(|page| page.closed.is_some());
        assert!(page.closed.unwrap().contains(reason));
    }
    let mut invited = village.client();
    invited.get(&format!("/?key={}", key_of(&village.welcome)));
    assert_eq!(invited.post("/join", &"x".repeat(5000)).status, 413);
}

#[test]
fn one_persons_flood_is_refused_and_others_carry_on() {
    let village = Village::open();
    let [mut ann, mut bo] = village.people(["Ann", "Bo"]);
    let rename = json!({ "type": "language", "language": "none" });
    let numbers: Vec<u64> = (0..2000).map(|_| bo.send(rename.clone())).collect();
    let replies: Vec<String> = numbers.into_iter().map(|it| bo.reply_to(it).to_string()).collect();
    assert!(replies.iter().position(|reply| reply.contains("too much at once")).unwrap() >= 199);
    ann.say("still here", None);
}

#[test]
fn an_eleventh_page_is_told_to_close_one() {
    let village = Village::open();
    let [ann] = village.people(["Ann"]);
    let pages: Vec<Page> = (0..10).map(|_| village.reopen(&ann)).collect();
    assert!(pages[..9].iter().all(|page| page.closed.is_none()));
    assert!(pages[9].closed.as_ref().unwrap().contains("Close one"));
}

#[test]
fn a_stalled_socket_holds_nobody_up_and_catches_up_with_the_board_still_there() {
    let village = Village::open();
    let [mut ann, mut stalled] = village.people(["Ann", "Bo"]);
    ann.command("computer", json!({ "first": "me" }));
    let (board, invitation) = (ann.board_after(0), ann.invitation(false));
    drop(ann);
    // More than the system's buffers and the server's queue hold together.
    let talk = |group: usize| {
        for number in 0..8 {
            let mut talker = village.join(&invitation, &format!("Talker {group} {number}"));
            assert_eq!(flood(&mut talker, &"棋".repeat(2000), 100), 0);
        }
    };
    std::thread::scope(|scope| (0..3).for_each(|group| _ = scope.spawn(move || talk(group))));
    village.join(&invitation, "Chen").say("the last word", None);

    stalled.sees("the last word");
    assert!(stalled.snapshots > 1);
    let fresh = village.reopen(&stalled);
    stalled.wait_until(|page| page.messages == fresh.messages);
    // The board and his own first menu are kept beside the last 500.
    assert_eq!((fresh.messages.len(), &fresh.board().unwrap()["id"]), (502, &board["id"]));
}

#[test]
fn private_answers_push_out_only_each_other() {
    let village = Village::open();
    let [mut ann] = village.people(["Ann"]);
    ann.say("hello", None);
    for _ in 0..55 {
        ann.command("prefs", json!({}));
    }
    assert_eq!((ann.messages.len(), ann.talk()[0].as_str()), (51, "hello"));
    assert_eq!(village.reopen(&ann).messages, ann.messages);
}
