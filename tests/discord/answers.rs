//! Answers to interactions: in time, within Discord's sizes, and as private as they should be.

use crate::harness::Village;
use crate::stand_in::id_of;

const GAMES: [&str; 6] = ["baifang", "jungle", "xiangning", "beasts", "leapers", "dalian"];

/// The stand-in checks each of these answers against Discord's limits.
#[test]
fn every_page_fits_in_both_scripts() {
    let village = Village::new();
    let _bot = village.start();
    let mut table = village.table("jungle");
    table.play("ann", "a3a4");
    table.play("bo", "g7g6");
    for name in ["chen", "小明"] {
        for game in GAMES {
            for command in ["rules", "learn", "leaderboard", "puzzle"] {
                let page = table.ask(name, &format!("/{command} game:{game}"));
                assert!(name.is_ascii() || page.text.contains(|c| ('一'..='龥').contains(&c)));
            }
        }
        for line in
            ["/help", "/games", "/prefs", "/board view:text", "/board view:flipped", "/forget-me"]
        {
            assert_eq!(table.ask(name, line).only_for, Some(id_of(name)), "{line}");
        }
        for line in ["/challenge clock:?", "/challenge game:jungle rules:?", "/suggest move:?"] {
            let asked = village.world().command(name, table.channel, line);
            assert!(!village.discord.wait(line, |world| world.suggestions_for(asked)).is_empty());
        }
    }
    table.resign("bo");
    village.wait_until("SELECT termination IS NOT NULL FROM tables");
    for line in ["/history", "/profile", "/review", "/replay", "/export"] {
        let answer = table.ask("ann", line);
        assert!(answer.file.is_some() || answer.controls().count() > 0, "{line}: {}", answer.text);
    }
}

#[test]
fn rights_come_from_the_interaction() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("baifang");
    for line in ["/resign", "/cancel", "/settings threads:true", "/moderate bar onlooker:di"] {
        assert_eq!(table.ask("chen", line).only_for, Some(id_of("chen")), "{line}");
    }
    assert_eq!(
        village.query::<u32>("SELECT count(*) + (SELECT sum(threads) FROM servers) FROM bars"),
        0
    );

    table.ask("mod", "/moderate bar onlooker:di");
    table.ask("mod", &format!("/settings threads:true allow:{}", table.channel));
    assert_eq!(village.query::<i64>("SELECT person FROM bars"), id_of("di").cast_signed());
    assert_eq!(
        village.query::<i64>("SELECT channel FROM allowed_channels"),
        table.channel.cast_signed()
    );
    village.agree("mod", &table.ask("mod", "/cancel"));
    village.post(table.channel, "the news", |it| it.text.contains("called the game off"));
}

/// A thread that is slow to open makes the bot late, so it must acknowledge before it answers.
#[test]
fn a_late_bot_is_covered_for_and_a_public_answer_stays_public() {
    let village = Village::new();
    let _bot = village.start();
    let channel = village.channel();
    let challenge = village.ask("ann", channel, "/challenge thread:true");

    village.world().channel(channel).stuck = true;
    let pressed = village.agree("bo", &challenge);
    let commanded = village.world().command("chen", channel, "/computer thread:true");
    village
        .discord
        .wait("an acknowledgement", |world| world.is_acknowledged(commanded).then_some(()));
    village.world().channel(channel).stuck = false;

    assert_eq!(village.answer(pressed).id, challenge.id);
    assert!(village.answer(commanded).only_for.is_none());
    village.discord.wait("the placeholder to go", |world| {
        world.channels[&channel]
            .messages
            .values()
            .all(|it| it.only_for.is_none() || it.deleted)
            .then_some(())
    });
}

#[test]
fn a_refusal_after_a_slow_start_is_private() {
    let village = Village::new();
    let _bot = village.start();
    let table = village.table("dalian");
    for line in ["/replay id:99", "/review", "/export", "/hint"] {
        assert_eq!(table.ask("ann", line).only_for, Some(id_of("ann")), "{line}");
    }
}

#[test]
fn games_lists_only_channels_that_the_asker_can_see() {
    let village = Village::new();
    let _bot = village.start();
    let (open, hidden) = (village.table("baifang"), village.table("jungle"));
    village.world().channel(hidden.channel).hidden_from.push(id_of("chen"));
    let lists_hidden = |name| open.ask(name, "/games").text.contains(&hidden.channel.to_string());
    assert!(lists_hidden("di"));
    assert!(!lists_hidden("chen"));
}
