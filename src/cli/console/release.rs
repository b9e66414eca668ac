//! Fills the bot's database that is kept in `tests/releases/`.
//!
//! The time, the channels and the people's ids are those of the conversation tests, which open it.

use std::path::Path;

use super::line::Line;
use super::{Args, Console, output};
use crate::cli::exit::{Exit, Status};
use crate::ids::PersonId;
use crate::place::ChannelKind;
use crate::store::Store;
use crate::time::{TimeSource, Timestamp};
use crate::words::Language;

/// A little of everything that is stored. Each line is a channel, and what is typed there.
const SCRIPT: &str = "\
100 mod: /settings game:jungle
100 mod: /moderate bar onlooker:er
100 bo: /prefs pings:false
100 fu: /puzzle grade:hard
100 ann: /challenge opponent:bo first:me game:dalian rated:true
100 bo: [Accept]
100 ann: b2
100 bo: c3
100 chen: /comment text:好棋 {really} at:b2
100 bo: /resign
100 bo: [Yes, resign]
100 ann: /export id:1
100 ann: /challenge opponent:bo first:me game:baifang rules:protect=yes clock:10+5
100 bo: [Accept]
100 ann: c3
100 bo: b2
100 chen: /predict side:second seeds:30
100 chen: /suggest move:d4
100 dai: /reply try a1
100 ann: /draw
101 ann: /village level:1 game:baifang
101 dai: a1
101 dai: e5
102 ann: /tournament create format:knockout
102 ann: /tournament join
102 bo: /tournament join
102 chen: /tournament join
102 ann: /tournament start
102 dai: /challenge opponent:fu
103 mod: /settings daily:103 time-zone:Asia/Shanghai
103 mod: /tournament create format:arena starts:sat 20:00 repeat:weekly
103 gao: /tournament join
103 gao: /daily
103 gao: /move move:f2f1
103 gao: /move move:f1e1
103 gao: /move move:e1d1
103 gao: /prefs figure:11
103 gao: /challenge opponent:hua first:me games:3 clock:1d
103 hua: [Accept]
103 hua: /resign
103 hua: [Yes, resign]
103 gao: [Play game 2]
103 hua: [Accept]
103 ivy: /react 🔥
104 jia: /challenge opponent:kai clock:1d position:7/7/3L3/7/7/7/c6/7/7 b
104 jia: /study record:a3a4 a7a6 a4a5 {Mind the rat} a6a5
104 jia: [🐭 g3]
104 jia: [g4]
100 jia: /study id:1
105 mod: /settings comments:free
105 lan: /challenge opponent:mei first:me
105 mei: [Accept]
105 lan: /quiet
105 ning: /reply marmalade
105 mei: /resign
105 mei: [Yes, resign]
106 lan: /challenge opponent:mei first:me game:jungle
106 mei: [Accept]
106 lan: g3g4
106 mei: g7g6
106 lan: g4f4
106 mei: g6g5
106 lan: f4g4
106 mei: a7a6
106 lan: g4g5
107 fu: /prefs call-me:true
107 fu: /puzzle game:jungle
107 fu: [Show the answer]
107 fu: /puzzle game:jungle grade:easy
107 fu: /play
107 fu: [Beast Battle]
107 fu: /predict side:first seeds:15
108 hua: /computer game:leapers level:3 rated:true
109 ivy: /challenge game:jungle
109 kai: /study game:jungle
109 kai: [Flip]
110 mod: /settings rules-for:baifang rules:wuhu even
110 lan: /challenge opponent:ning first:me game:baifang
110 ning: [Accept]
110 lan: b1
110 ning: c3
110 mei: /puzzle goal:placing grade:hard
110 mei: [❓]
110 mei: /puzzle goal:win";
const PEOPLE: &str = "mod ann bo chen dai er fu gao hua ivy jia kai lan mei ning";

/// Prints the conversation, and saves the files that the bot sends into `folder`.
pub async fn fill(store: Store, folder: &Path) -> Result<(), Exit> {
    let args = Args { pictures: folder.into(), language: Language::English, privacy_url: None };
    let time = TimeSource::stopped_at(Timestamp(1_800_000_000_000));
    let console = Console::start(args, store, time).await?;
    {
        let mut server = console.terminal.server();
        server.channels.resize(199, ("games".to_owned(), ChannelKind::Channel));
        PEOPLE.split(' ').for_each(|name| _ = server.person(name));
        for person in &mut server.people {
            person.id = PersonId(person.name.bytes().fold(0, |id, it| id * 131 + u64::from(it)));
        }
    }
    for (channel, typed) in SCRIPT.lines().map(|line| line.split_at(4)) {
        output::print(&format!("> {typed}\n"));
        let name = typed.split(':').next().unwrap_or_default();
        for line in [&format!("{name}: /go {channel}"), typed] {
            let done = Line::read(line).and_then(|line| console.run_line(line));
            done.map_err(|advice| Exit::new(Status::Failed, advice))?;
        }
        console.bot.wait_until_idle().await;
    }
    console.bot.shutdown().await;
    Ok(())
}
