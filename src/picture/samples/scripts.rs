//! Crowds whose names and remarks are in every script that is drawn.

use super::{figure, history, scene};
use crate::picture::{Crowd, Onlooker, Scene};
use crate::rules::Game;

/// The two players' names, and then the onlookers'.
const NAMES: [&str; 3] = [
    "Aleksandra,张喆,نور الهدى,阿冇,สมชาย,प्रियंका,שרה,ᴀʟᴇx,Łukaszewski,김민준,Maximilian,🐼 Panda,ㄚ美,Nguyễn Thảo",
    "عبد الرحمن بن خالد,꧁༺𝓚𝓲𝓷𝓰༻꧂,Ζωή,Жанна,欧阳娜娜的小号一二,WWWWWWWWWW,さくら,ᗩᑎᑎ,Ⓜⓔⓘ,অর্ণব,தமிழ்,ნინო,Mary Shelley,𓀀𓀁",
    "อภิชาติ ปัญญาดี,श्रीकृष्ण 🙏🏽,Chen,Mei,Kit,Sam,Noor,小虎,二丫,阿福,铁蛋,李婶,Old Liu,王大爷,Ana,Bo",
];
const REMARKS: [[&str; 2]; 10] = [
    ["حركة رائعة إلى c3 👏🏽", "冇得救啦 😂🔥 佢哋喺嗰度"],
    ["😂🔥", "👨‍👩‍👧🇭🇰👍🏿🏳️‍🌈"],
    ["เดินหมากได้ดีมากเลยครับ สู้ๆนะ", "क्या बढ़िया चाल है! शेर जीतेगा"],
    ["מהלך מצוין (d4), כל הכבוד!", "ㄏㄏ 這步ㄅ錯 똠방각하 ㅋㅋ"],
    ["I don’t think “c3” works…", "the trick is ██████, see lichess.org"],
    ["(╯°□°）╯︵ ┻━┻ ¯\\_(ツ)_/¯", "no font has 𓀀 or \u{E000}, g̶o̶o̶d̶ 好̶ bad"],
    ["Z̷̢̛̖̗̘̙̜̝̞̟̠̀́̂̃̄a̸̡̤̥̦̩̪̅̆̇̈̉̊l̵̫̬̭̮̯̋̌̍̎̏g̴̰̱̲̳̐̑̒o̶̹̺̻̼̽̾̿ ก้้้้้้้้้้้้้้้้้้้้", "🐘‍🦁‍🐯‍🐆‍🐺‍🐶‍🐱‍🐭‍🦊‍🦏‍🐂‍🐼"],
    ["a🍉🥬🏮🎲🎋🧧🥟🍜🎉💯🤔😭🙏💀👀🤡❤️✨🥳", "b👍🏻👍🏼👍🏽👍🏾👍🏿🇨🇳🇹🇭🇮🇳🇧🇷🇺🇸🇬🇧🇯🇵🇰🇷🐉🌸🎆🗿🍀"],
    ["Отличный ход! Ωραία κίνηση", "দারুণ চাল! அருமை ខ្មែរ မြန်မာ"],
    [
        "هذه أطول ملاحظة في العالم ولن تتسع لها هذه الفقاعة أبدا",
        "hahahahahahahahahahahahahahahahahahahahahaha",
    ],
];
const CHEERS: [&str; 6] = ["🔥", "👏🏾", "🇨🇳", ":pog:", "😭", "❤️"];

/// Ten sample boards, each with two speech bubbles, some small bubbles and some held-up emoji.
pub fn in_every_script() -> [Scene; REMARKS.len()] {
    std::array::from_fn(|number| {
        let mut scene =
            scene(&history([Game::Jungle, Game::BaiFang, Game::Dalian][number % 3], 24, 1));
        let mut names = NAMES[number % NAMES.len()].split(',').map(str::to_owned);
        for (player, name) in
            [&mut scene.players.first, &mut scene.players.second].into_iter().zip(&mut names)
        {
            player.name = name;
        }
        let onlooker = |(place, name): (usize, String)| Onlooker {
            name,
            face: figure((place + number * 5) % 30),
            bubble: match place {
                0 | 1 => Some(REMARKS[number][place].to_owned()),
                2 | 12 => Some("Me too".to_owned()),
                3 => Some("🤣".to_owned()),
                _ => None,
            },
            cheer: CHEERS.get(place.wrapping_sub(4 - number % 5)).map(|&emoji| emoji.to_owned()),
            points_at: None,
            reaction: Default::default(),
        };
        Scene {
            crowd: Crowd {
                onlookers: names.enumerate().map(onlooker).collect(),
                ..Crowd::default()
            },
            ..scene
        }
    })
}
