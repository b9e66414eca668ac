use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::narrator::*;
use crate::rules::samples::all_changed;
use crate::rules::samples::{random_game, random_games};
use crate::rules::typed::{self, Reading};
use crate::rules::{Animal, Move, Preset, Side, Variant};

fn refusal(l: Language, state: &GameState, text: &str) -> String {
    let Reading::Refused(why) = typed::read(state, text) else { panic!("{text} is not refused") };
    misread(l, state.history().view(), &why)
}

#[test]
fn each_listed_refusal_gives_its_reason() {
    let rows = include_str!("../../../tests/cases/typed-moves.tsv").lines();
    for row in rows.filter(|row| row.contains("\trefused: ")) {
        let [game, position, text, means] = *row.split('\t').collect::<Vec<_>>() else {
            panic!("{row}")
        };
        let words = match &means["refused: ".len()..] {
            "take an enemy stone; nothing was played" => "enemy stone, a 🍃. Nothing was played.",
            "three stones can step there; names them" => "`a3b3`, `c3b3` or `b4b3`",
            "not your stone" | "not your animal" => "is not yours",
            "no diagonal steps" => "never diagonally",
            "occupied" => "is taken",
            "a stone must be taken first" => "must take a 🍃 stone first",
            "your own den" => "its own den",
            "shows where the elephant can go" => "it can go to c5",
            "the wolf outranks the dog" => "the wolf outranks your dog",
            "two animals can; say which" => "Which one: `d2d3` or `c3d3`?",
            gist => gist,
        };
        let said = refusal(EN, &play_from(Game::from_id(game).unwrap(), position, ""), text);
        assert!(said.to_lowercase().contains(&words.to_lowercase()), "{row}: {said}");
    }
}

#[test]
fn every_refusal_has_words_in_every_language() {
    let mut kinds = HashSet::new();
    for state in listed_positions().step_by(3).chain(random_games(3, 60).step_by(7)) {
        let view = state.history().view();
        let steps = view.squares().flat_map(|from| view.squares().map(move |to| (from, to)));
        let others = view.squares().flat_map(|to| {
            let drop = Move::Drop { side: Side::White, animal: Animal::Cat, to };
            [Move::Place(to), Move::Remove(to), Move::Flip(to), drop]
        });
        for mv in steps.map(|(from, to)| Move::Step { from, to }).chain(others) {
            let Err(why) = view.check(mv) else { continue };
            if kinds.insert((view.game(), discriminant(&why))) {
                let [english, simplified, _] = Language::ALL.map(|l| illegal(l, view, &why));
                assert!(english.ends_with('.') && simplified.ends_with('。'), "{why:?}");
            }
        }
    }
    let state = play_from(Game::Xiangning, "l5t/7/7/7/7/7/E1W4/7/T6 w", "");
    let texts =
        "象左|b3|a3|g5|吃a4|狼上|狮上|狮a3a4|a3a4 a4a5|a0|吃象|吃虎|狐吃狮|虎跳|象上岸|象左吃虎";
    for text in texts.split('|') {
        let [english, simplified, _] = Language::ALL.map(|l| refusal(l, &state, text));
        assert_ne!(english, simplified);
    }
}

#[test]
fn the_last_turn_is_described_in_order() {
    use Game::*;
    let (placing, stepping) = ("5/5/1S3/1SS2/5 w place 1", "s4/1s1s1/S1S1s/SS3/4s w step 1");
    let last_point = "sSsss/SsSSs/s1sSS/SSssS/sSSsS b place 1";
    let dealt = "*E*c*w*T/*r*P*D*l/*W*t*e*C/*d*L*R*p - - -";
    for (game, position, moves, expected) in [
        (BaiFang, placing, "", ""),
        (BaiFang, placing, "a1", "Ann placed a1."),
        (
            BaiFang,
            placing,
            "c3",
            "Ann placed c3, making a square, and has one more stone to place.",
        ),
        (BaiFang, placing, "c3 e5", "Ann placed c3 and e5, making a square."),
        (BaiFang, last_point, "b3 xa5", "Ann placed b3. The board is full. Ann lifted a5."),
        (BaiFang, stepping, "c3b3", "Ann stepped c3→b3 and made a square."),
        (BaiFang, stepping, "c3b3 xd4", "Ann stepped c3→b3, made a square, and took d4."),
        (Xiangning, START, "c3d3", "Ann moved the fox c3→d3."),
        (Beasts, START, "pass", "Ann ran out of time, and passes."),
        (Dalian, dealt, "b2", "Ann turned up the green tiger on b2, and so plays 🟢 Green."),
        (Dalian, CARDS, "a1", "Ann turned up the green dog on a1."),
    ] {
        assert_eq!(last_turn(EN, play_from(game, position, moves).history(), "Ann"), expected);
    }
    let state = play_from(BaiFang, "5/5/SS1SS/1SS2/5 w place 1", "c3");
    let said = last_turn(Language::Traditional, state.history(), "老王");
    assert_eq!(said, "老王 下在 c3，排出一個單方、一條成拉，可以再放 3 顆。");
}

#[test]
fn a_run_of_stones_counts_its_shapes_in_words() {
    let state = play_from(Game::BaiFang, "SS1SS/5/5/S3S/SS1SS w place 1", "c5 b2 d2 c3");
    let said = Language::ALL.map(|l| last_turn(l, state.history(), "Ann"));
    insta::assert_snapshot!(said.join("\n"));
}

#[test]
fn a_smothering_and_a_formation_made_by_the_loser_are_explained() {
    let state = play_from(Game::BaiFang, "sss1S/sSS2/S4/5/5 w step 1", "e5d5");
    let said = outcome(EN, state.history(), &names());
    assert!(said.starts_with("**Bo wins**") && said.contains("Few players expect this"), "{said}");
    let state = play_from(Game::Leapers, "7/7/7/7/1c5/R6/7/7/3e2L w", "a4b5");
    let said = outcome(EN, state.history(), &names());
    assert!(said.starts_with("**Bo wins:** the capture by Ann"), "{said}");
}

#[test]
fn every_moment_of_a_game_has_its_words() {
    let endings =
        (0..8).flat_map(|rng_seed| Game::ALL.map(|game| random_game(game, rng_seed, 1000)));
    let states = random_games(2, 90).chain(listed_positions()).chain(endings);
    for (state, l) in states.zip(Language::ALL.into_iter().cycle()) {
        let (history, view) = (state.history(), state.history().view());
        let is_over = history.outcome().is_some();
        assert_eq!(last_turn(l, history, "Ann").contains("Ann"), !history.is_empty());
        assert_eq!(outcome(l, history, &names()).is_empty(), !is_over);
        assert_eq!(task(l, history).is_empty(), is_over);
        assert!(width(&caption(l, history)) <= 16, "{}", caption(l, history));

        let alt = alt_text(l, history, false, None);
        assert!(alt.chars().count() <= 850, "{alt}");
        let mut pieces = view.squares().filter(|&at| view.piece_at(at).is_some());
        assert!(pieces.all(|at| alt.contains(&at.to_string())), "{alt}");

        let example = example(l, history);
        assert_eq!(example.contains('`'), !is_over);
        for text in example.split('`').skip(1).step_by(2) {
            assert!(matches!(typed::read(&state, text), Reading::Moves(_)), "{example}");
        }
    }
}

#[test]
fn a_suggestion_means_the_same_by_label_and_by_value() {
    for (state, l) in random_games(1, 60).step_by(2).zip(Language::ALL.into_iter().cycle()) {
        let suggestions = move_completions(l, state.history(), "", false);
        assert_eq!(suggestions.len(), state.history().legal_moves().len().min(25));
        for suggestion in suggestions {
            let mv = state.history().game().parse_move(&suggestion.value).unwrap();
            let reading = typed::read(&state, &suggestion.label);
            assert_eq!(reading, Reading::Moves(vec![mv]), "{}", suggestion.label);
        }
    }
}

#[test]
fn suggestions_follow_what_is_typed() {
    let state = play_from(Game::Jungle, START, "");
    for (typed, expected) in [
        ("ele", "a3a2 a3a4 a3b3"),
        ("獅", "g1f1 g1g2"),
        ("Ａ３", "a3a2 a3a4 a3b3"),
        ("rat up", "g3g4"),
        ("tiger b", "a1b1"),
        ("d3", "c3d3 e3d3"),
        ("zebra", ""),
    ] {
        let values =
            move_completions(EN, state.history(), typed, false).into_iter().map(|s| s.value);
        assert_eq!(values.collect::<Vec<_>>().join(" "), expected, "{typed}");
    }
}

#[test]
fn an_example_is_given_twice_for_each_kind_of_move() {
    let is_new =
        |moves| is_new_task(play_from(Game::BaiFang, "5/5/5/5/5 w place 1", moves).history());
    assert_eq!(["", "a1 a2 a3", "a1 a2 a3 a4"].map(is_new), [true, true, false]);
    let state =
        play_from(Game::BaiFang, "s4/1s1s1/S1S1s/SS3/4s w step 1", "c3c4 a5b5 c4c3 b5a5 c3b3");
    assert!(is_new_task(state.history()));
}

#[test]
fn the_text_board_lines_up_either_way_round() {
    let state = play_from(Game::Dalian, CARDS, "");
    let board = |flipped| text_board(EN, state.history().view(), flipped);
    assert!(board(false).starts_with("```\n   a  b  c  d\n4  ?  .  w  ?\n3  ?  .  D  ?\n"));
    assert!(board(true).starts_with("```\n   d  c  b  a\n1  ?  ?  ?  ?\n2  ?  .  ?  ?\n"));
    assert!(board(true).ends_with("Red holds: elephant, cat.\nGreen holds: leopard."));
    for (state, l) in random_games(1, 2).zip(Language::ALL.into_iter().cycle()) {
        let board = text_board(l, state.history().view(), false);
        let block = board.split("```").nth(1).unwrap().trim_matches('\n');
        let widths: HashSet<usize> = block.lines().map(str::len).collect();
        assert!(
            block.is_ascii() && widths.len() == 1 && widths.iter().all(|&w| w <= 24),
            "{block}"
        );
    }
}

#[test]
fn every_rules_page_fits_a_message_and_follows_its_house_rules() {
    for (game, l) in Game::ALL.into_iter().flat_map(|game| Language::ALL.map(|l| (game, l))) {
        let changed = all_changed(game);
        for variant in Preset::of(game).iter().map(|it| it.variant(game)).chain([changed]) {
            let page = rules_page(l, variant);
            assert!(page.chars().count() <= 1900, "{game:?}: {}", page.chars().count());
            assert!(
                page.contains('†') && page.contains(&format!("`/{}`", l.command_name("move"))),
                "{page}"
            );
        }
        assert!(!house_rules(l, Variant::new(game)).contains("**"));
        let shown = format!("{} · {}", house_rules(l, changed), named_rules(l, changed));
        assert!(changed.values().into_iter().all(|it| shown.contains(&rule_text(l, game, it))));
        assert!(game_blurb(l, game).chars().count() <= 100);
    }
    let page = |game, rules| rules_page(EN, Variant::parse(game, rules).unwrap());
    assert!(!page(Game::BaiFang, "blocked=blocked-loses").contains("smothers"));
    let wugun = page(Game::BaiFang, "wugun border=no opening=edge");
    for words in [
        "三斜: **2**",
        "not on the border: **4**",
        "beside a corner",
        "no extra stone",
        "never taken",
    ] {
        assert!(wugun.contains(words), "{words}: {wugun}");
    }
    assert!(page(Game::Xiangning, "").contains("leopard 5, dog 4, fox 3"));
}

#[test]
fn a_bad_house_rule_is_answered_with_the_valid_ones() {
    for (game, rules, expected) in [
        (Game::BaiFang, "protect", "`Wugun 五棍`, `worth=1-1-1-1-1`, `border=no`"),
        (Game::BaiFang, "worth=1-2-3-4-6", "five digits from 1 to 5"),
        (Game::BaiFang, "lift=up", "`lift=own`, `lift=enemy` or `lift=earned`"),
        (Game::BaiFang, "protekt=yes", "Did you mean `protect`?"),
        (Game::BaiFang, "stronger=dog", "Bai Fang has no such house rule"),
        (Game::Jungle, "stronger=cat", "`stronger=wolf` or `stronger=dog`"),
        (Game::Jungle, "stronger=dog stronger=dog", "`stronger` is given twice"),
        (Game::Dalian, "a=b", "has no house rules"),
    ] {
        let said = rule_error(EN, game, &Variant::parse(game, rules).unwrap_err());
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn house_rules_can_be_built_up_from_suggestions_alone() {
    let values = |typed| {
        rule_completions(EN, Variant::new(Game::BaiFang), typed).into_iter().map(|s| s.value)
    };
    assert!(values("").take(5).eq(["opening=edge", "default", "wudaofang", "wuhu", "wugun"]));
    assert!(values("五虎 BOR").eq(["wuhu border=yes", "wuhu border=no"]));
    assert!(
        values("wuhu").any(|it| it == "wuhu lift=own")
            && !values("wuhu").any(|it| it.contains("wugun"))
    );
    for (game, l) in Game::ALL.into_iter().flat_map(|game| Language::ALL.map(|l| (game, l))) {
        let mut typed = String::new();
        for chosen in 1..=game.house_rules().len().min(5) {
            let last = rule_completions(l, Variant::new(game), &typed).pop().unwrap();
            assert!(last.label.chars().count() <= 100 && last.value.len() <= 100);
            let variant = Variant::parse(game, &last.value).unwrap();
            assert_eq!(variant.to_string().split(' ').count(), chosen);
            typed = last.label;
        }
    }
}

#[test]
fn no_more_stones_are_asked_for_than_can_be_placed_or_taken() {
    let asked = |position, wrong| {
        let state = play_from(Game::BaiFang, position, "");
        let (history, view) = (state.history(), state.history().view());
        let why = view.check(Game::BaiFang.parse_move(wrong).unwrap()).unwrap_err();
        [task(EN, history), caption(EN, history), illegal(EN, view, &why)]
    };
    for text in asked("sss2/5/5/2SS1/2S1S b take 9", "a1") {
        assert!(text.contains('2') && !text.contains('9'), "{text}");
    }
    for text in asked("sSsss/SsSSs/s1sSS/SSssS/sSSsS b place 4", "xa1") {
        assert!(!text.contains('4'), "{text}");
    }
}

#[test]
fn alt_text_tells_of_an_ending_and_a_pass_in_words() {
    let state = play_from(Game::Beasts, START, "pass");
    let alt = alt_text(Language::Simplified, state.history(), false, Some("认输"));
    assert!(alt.contains("认输。") && alt.contains("停一手"), "{alt}");
    let (running, whose_turn) = (
        alt_text(Language::Simplified, state.history(), false, None),
        caption(Language::Simplified, state.history()),
    );
    assert!(running.contains(&whose_turn) && !alt.contains(&whose_turn), "{alt}");
}
