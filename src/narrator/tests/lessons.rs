use crate::club::lessons::{self, Answer};
use crate::narrator::lessons::ask;
use crate::rules::Game;
use crate::words::Language;

const HANDED_DOWN: &str = "象往下 猫往后 狼往后 豹往后 象往下 象往下 象往前 象往前 象往前 象往前 \
    象往上 象吃豹 象往上 象往前 象往后 象往前 象吃狗";

#[test]
fn each_of_xiangnings_steps_stands_as_it_is_handed_down_beside_its_move() {
    let march = lessons::of(Game::Xiangning).iter().filter(|step| step.key.starts_with("march"));
    let steps: Vec<_> = march.zip(HANDED_DOWN.split(' ')).collect();
    assert_eq!(steps.len(), 17);
    for (step, told) in steps {
        let Answer::Only(mv) = step.answer else { panic!("step {}", step.number) };
        let traditional = told.replace('猫', "貓").replace('后', "後");
        for (l, told) in Language::ALL.into_iter().zip([told, told, &traditional]) {
            let asked = ask(l, step);
            let last_line = asked.lines().last().unwrap();
            assert!(
                last_line.contains(told) && last_line.contains(&mv.to_string()[2..]),
                "{asked}"
            );
        }
    }
}

#[test]
fn the_first_of_them_says_how_they_are_to_be_read() {
    let first = lessons::of(Game::Xiangning).iter().find(|it| it.key == "march-start").unwrap();
    let notes = [["sideways", "fox a wolf"], ["横放", "狐叫作狼"], ["橫著擺", "狐叫做狼"]];
    for (l, notes) in Language::ALL.into_iter().zip(notes) {
        assert!(notes.iter().all(|note| ask(l, first).contains(note)), "{}", ask(l, first));
    }
}
