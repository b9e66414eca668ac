//! Heavy work: one job for each person.

use crate::chat::tests::harness::assert_says;
use crate::chat::tests::harness::village::Village;

#[test]
fn a_second_heavy_job_is_refused_in_private_until_the_first_is_done() {
    let mut village = Village::new();
    village.say("ann", "/computer level:1 first:me");
    for first in ["/hint", "/export", "/replay"] {
        village.begin_command("ann", first);
        village.begin_command("ann", "/replay");
        village.begin_command("bo", "/export");
        let said = village.wait_until_idle();
        assert_eq!(said.matches("(private) I am still working on your last request").count(), 1);
        assert_eq!(said.lines().count(), 3, "{said}");
    }
    assert_says!(village.say("ann", "/review"), "(private)", "until the game ends");
    assert_says!(village.say("ann", "/export"), "ann");
}

#[test]
fn a_server_has_fifty_jobs_at_most_and_another_server_is_not_refused_for_them() {
    let mut village = Village::with_game("");
    (0..51).for_each(|number| village.begin_command(&format!("p{number}"), "/export"));
    village.place.server.0 += 1;
    village.begin_command("chen", "/export");
    assert_eq!(village.wait_until_idle().matches("Too many in this server").count(), 1);
}

#[test]
fn play_goes_on_while_a_job_is_under_way() {
    let mut village = Village::new();
    village.say("ann", "/computer level:1 first:me");
    village.begin_command("ann", "/replay");
    assert_says!(village.say("ann", "/draw"), "declined the draw");
}
