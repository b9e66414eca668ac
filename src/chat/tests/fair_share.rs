//! Heavy work: one job for each person.

use super::assert_says;
use super::village::Village;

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
