//! Heavy work: one job for each person.

use super::harness::assert_refused;
use super::harness::village::{GATE, Village};
use crate::app::advice::AdviceRefusal;
use crate::app::{Refusal, Work};
use crate::ids::{ChannelId, ServerId};
use crate::place::Place;
use crate::rules::Seat;
use crate::table::{Offer, TableRefusal};

#[test]
fn a_second_heavy_job_is_refused_in_private_until_the_first_is_done() {
    let mut village = Village::new();
    village.say("ann", "/computer level:1 first:me");
    for first in [Work::Hint, Work::Archive] {
        let _job = village.hold_job("ann", first);
        for second in ["/hint", "/export", "/replay", "/review"] {
            assert_refused(village.say("ann", second), Refusal::OneJobAtATime);
        }
        assert!(!village.export("bo", "").is_empty());
    }
    // A job that is refused frees its person too.
    assert_refused(village.say("ann", "/review"), AdviceRefusal::ReviewRunning);
    assert!(!village.export("ann", "").is_empty());
}

#[test]
fn a_server_has_fifty_jobs_at_most_and_another_server_is_not_refused_for_them() {
    let mut village = Village::with_game("");
    let hold = |number| village.hold_job(&format!("p{number}"), Work::Archive);
    let mut jobs: Vec<_> = (0..50).map(hold).collect();
    assert_refused(village.say("chen", "/export"), Refusal::TooManyJobs);

    village.place = Place { server: ServerId(2), channel: ChannelId(200), ..GATE };
    village.start_game("");
    assert!(!village.export("chen", "").is_empty());

    village.place = GATE;
    jobs.pop();
    assert!(!village.export("chen", "").is_empty());
}

#[test]
fn play_goes_on_while_a_job_is_under_way() {
    let mut village = Village::new();
    village.say("ann", "/computer level:1 first:me");
    let _job = village.hold_job("ann", Work::Archive);
    village.say("ann", "/draw");
    let table = village.table();
    let asked_again = table.may_ask(Seat::First, Offer::Draw);
    assert!(matches!(asked_again, Err(TableRefusal::AlreadyAsked(Offer::Draw))));
}
