//! Tests of moves in everyday language, and of chat that resembles them.

use proptest::sample::select;

use super::*;
use crate::rules::samples::talk;
use crate::rules::{Piece, Terrain};

/// The rat on g3 faces the elephant, and the tiger on d5 has the dog across one river.
const HUNT: &str = "l6/7/7/7/d2T3/6e/E1W1P1R/1C5/6L w";

#[test]
fn everyday_sentences_are_talk_in_every_game() {
    assert!(talk().count() > 400);
    let is_read = |text: &&str| {
        ActWord::parse(text).is_some()
            || Game::ALL.into_iter().any(|game| TypedMoves::parse(game, text).is_some())
    };
    assert_eq!(talk().filter(is_read).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_capture_is_named_by_its_victim() {
    let cases = [
        ("鼠吃象|老鼠吃掉大象！|吃象|我吃象了|用鼠吃象|把象吃了|我用老鼠把你的大象吃掉啦", "g3g4"),
        ("RxE|rxe|MxE|R x E|RxEg4|🐀×🐘|mouse eats elephant|my rat takes your elephant", "g3g4"),
        ("I'll take the elephant|capture the elephant with the rat|take elephant on g4", "g3g4"),
        ("g3吃象|g4吃象|g3g4吃象|鼠g4吃象|鼠上吃象|吃g4的象|吃象g4|g3的鼠吃象", "g3g4"),
        ("虎吃狗|吃狗|虎跳河吃狗|跳河吃狗|tiger jumps left takes dog", "d5a5"),
        ("猫吃象|cat takes elephant", "TooFarToTake { attacker: Cat"),
        ("吃狮|吃獅子", "NoTaker"),
        ("鼠吃猫|take the tiger", "NoVictim"),
        ("狗吃象", "NotOnBoard"),
        ("鼠吃g4的狮", "NotThere"),
        ("鼠吃g5的象", "NothingToTake"),
        ("鼠吃a3的象", "Illegal(OwnPiece"),
        ("a5跳河", "Illegal(NotYours"),
        ("鼠左吃象", "NoSuchMove"),
        ("吃牛|fox takes dog|鼠吃|xe|rat x e|鼠吃象 虎吃狗", "chat"),
    ];
    for game in [Game::Jungle, Game::Beasts] {
        check(game, HUNT, &cases);
    }
    let cases = [("吃狮|狐吃狮", "Illegal(Outranked"), ("狼吃狮", "NotInGame")];
    check(Game::Xiangning, "7/7/7/7/7/7/2Wl3/7/7 w", &cases);
    let cases = [("吃狗|take dog d3", "Ambiguous"), ("虎吃狗|TxD", "d2d3")];
    check(Game::Jungle, "l5t/7/7/7/7/7/2Ed3/3T3/6L w", &cases);
    let cases = [("牛吃象|ox takes elephant|RxE|吃象", "g3f4"), ("鼠吃象", "NotInGame")];
    check(Game::Leapers, "l6/7/7/7/7/5e1/6R/7/T6 w", &cases);
}

#[test]
fn a_named_animal_that_can_take_on_a_square_is_the_taker() {
    let cases = [("take dog d3|吃狗d3", "c3d3"), ("吃狗", "Ambiguous"), ("兑狗", "c3d3")];
    check(Game::Jungle, "l6/7/7/7/7/7/2Dd3/3T3/7 w", &cases);
}

#[test]
fn a_card_is_taken_or_traded_only_face_up() {
    let cases = [
        ("兑狗|兌狗|trade dog|狗吃狗", "a1b1"),
        ("吃狗", "Ambiguous"),
        ("豹飞|豹飛吃狗|leopard flies|JxD", "b3b1"),
        ("吃象|豹吃虎", "NoVictim"),
        ("吃d4的象", "Illegal(FaceDown"),
        ("狮吃狗", "NotOnBoard"),
        ("狗跳|豹跳河|鼠下河", "chat"),
    ];
    check(Game::Dalian, "*E*e*T*t/1P*p*L/*l*W*w*C/Dd*R*r w C -", &cases);
    let start = Position::start(Variant::new(Game::Dalian)).to_string();
    check(Game::Dalian, &start, &[("鼠吃象", "Illegal(FlipFirst")]);
}

#[test]
fn a_leap_or_a_swim_needs_no_square() {
    let cases = [
        ("虎跳|虎跳河|老虎過河|tiger jumps|tiger leaps over the river|d5跳河", "Ambiguous"),
        ("虎向左跳|虎左跳河|虎跳过河到a5|tiger crosses the river left", "d5a5"),
        ("狮跳河|lion jumps|鼠下河|鼠过河|rat swims", "NotBesideRiver"),
        ("狼跳河|wolf jumps|猫跳|rat jumps", "Illegal(CannotLeap"),
        ("虎下河|狼下水|cat swims", "Illegal(CannotSwim"),
        ("鼠上岸", "NotInRiver"),
        ("虎向上跳", "NoSuchMove"),
        ("跳河|my cat jumps|the wolf swims", "chat"),
    ];
    check(Game::Jungle, HUNT, &cases);
    let cases = [
        ("鼠下河|鼠下水|老鼠跳进河里|鼠跳河|鼠過河|鼠入水|鼠游泳|my rat swims", "g4f4"),
        ("rat enters the river|rat into the water|rat jumps in the river", "g4f4"),
        ("獅跳|狮子跳过去|the lion jumps across", "Illegal(LeapBlocked"),
    ];
    check(Game::Beasts, "l6/7/7/7/1r5/6R/1L5/7/7 w", &cases);
    let cases = [
        ("鼠上岸|老鼠游上岸|鼠出水|rat swims ashore|rat out of the water", "f5g5"),
        ("rat swims", "Ambiguous"),
        ("鼠向左游", "f5e5"),
    ];
    check(Game::Xiangning, "l6/7/7/7/5R1/7/7/7/7 w", &cases);
    let cases = [("象下河", "a3c5"), ("狮过河", "NoSuchMove")];
    check(Game::Leapers, "l6/7/7/7/7/7/E6/7/6L w", &cases);
    check(Game::Leapers, "l6/7/7/7/3E3/7/7/7/6L w", &[("象跳|elephant jumps", "Ambiguous")]);
}

#[test]
fn a_particle_ends_any_kind_of_move() {
    let cases = [
        ("鼠吃象啊|鼠吃象呀|鼠吃象哦|鼠吃象喔|鼠吃象嘛|g3g4哦|g3g4啊", "g3g4"),
        ("象往前走啊|象走a4啊|象进啦|我的象往前走吧", "a3a4"),
        ("猫退吧|猫退啊", "b2b1"),
        ("鼠吃象啊？|鼠吃象嘛?|鼠吃象呢|a4啊", "chat"),
    ];
    check(Game::Jungle, HUNT, &cases);
    check(Game::BaiFang, EMPTY, &[("c3呀|c3哦|下c3啊", "c3"), ("c3啊|天元啊", "chat")]);
    check(Game::Dalian, CARDS, &[("翻a1啊", "a1")]);
}

#[test]
fn the_past_is_a_move_only_with_a_square_a_victim_a_count_or_a_river() {
    let cases = [
        ("鼠吃了象|鼠吃掉了象|吃了你的象|鼠吃象了", "g3g4"),
        ("象往前走了一步|象进了一格|象走了a4|象走到了a4", "a3a4"),
        ("猫退了一步|我的猫退到b1了", "b2b1"),
        ("把狗吃了|吃了狗|虎向左跳过了河|虎向左跳河了", "d5a5"),
        ("象进了|象往前走了|虎跳了|鼠了吃象|了a4|a3了a4|鼠吃了了象", "chat"),
    ];
    check(Game::Jungle, HUNT, &cases);
    check(Game::BaiFang, EMPTY, &[("下了c3|我下了c3|放了c3|下在了天元", "c3")]);
    check(Game::Dalian, CARDS, &[("翻了a1|翻开了a1", "a1")]);
}

#[test]
fn a_pet_moves_when_it_is_plainly_ordered_to() {
    let cases = [
        ("my cat back|my cat go back|我的猫后退|小猫下|我的猫退一步|cat goes back", "b2b1"),
        ("I'll move my cat back|my cat goes to b1|小猫走b1啦|把猫往后走一步", "b2b1"),
        ("猫吃老鼠|cat takes the rat|my cat takes your rat|用小猫吃老鼠|吃老鼠了", "b2b3"),
        ("take dog|I take your dog|take the dog on c2|my cat takes the dog on c2", "Illegal(Outr"),
        ("my cat takes the lion", "TooFarToTake"),
    ];
    check(Game::Jungle, "l6/7/7/7/7/7/1r5/1Cd4/7 w", &cases);
}

#[test]
fn a_verb_may_stand_before_its_animal_or_after_its_square() {
    let cases = [
        ("吃你象|吃你大象|鼠吃对方大象", "g3g4"),
        ("跳虎|jump tiger|jump the tiger over the river", "Ambiguous"),
        ("跳虎吃狗", "d5a5"),
    ];
    check(Game::Jungle, HUNT, &cases);
    check(Game::Leapers, START, &[("飞象|飛象|跳象|jump elephant", "a3c5")]);
    let cases = [("把a1翻开|a1翻开|a1翻開吧|把a1翻了", "a1"), ("在b4放猫", "C@b4")];
    check(Game::Dalian, CARDS, &cases);
    let cases = [("在c3落子|c3落子|我在天元放棋子", "c3"), ("c3翻开|在c3放猫|c3x", "chat")];
    check(Game::BaiFang, EMPTY, &cases);
    let cases = [("c3放c4|在c3落子再在c4落子", "c3 c4")];
    check(Game::BaiFang, "5/5/SS3/SSs2/ss3 w place 2", &cases);
}

#[test]
fn a_step_with_no_direction_gets_its_choices() {
    let cases = [
        ("象走一步|象走了一步|a3走一步|move the elephant one square", "Ambiguous"),
        ("象走一步到a4", "a3a4"),
        ("a7走一步", "Illegal(NotYours"),
    ];
    check(Game::Jungle, START, &cases);
    check(Game::Leapers, START, &[("象走一步", "a3c5")]);
    check(Game::Dalian, CARDS, &[("狗走一步", "Ambiguous")]);
    check(Game::BaiFang, STEPPING, &[("a3走一步|move a3 one step", "a3b3")]);
}

#[test]
fn steps_are_counted() {
    let cases = [
        ("象进1|象進一|象进１步|象向前移动一格|象往前走一步|象向前移動|把象向上移一格", "a3a4"),
        ("elephant forward one|elephant up 1|move the elephant one square up", "a3a4"),
        ("a3 up one step|elephant goes forward 1 space", "a3a4"),
        ("虎右3|虎向右跳三格|tiger right three squares|虎右一", "d5g5"),
        ("象进2|象进两步|虎右2", "Illegal(TooFar"),
        ("象退三", "Edge"),
        ("象进0|象进10|a3→4|象1|象走一|象走两步", "chat"),
    ];
    check(Game::Jungle, HUNT, &cases);
    let cases = [("wolf forward 3", "a3b6"), ("狼进一", "a3c4"), ("狼进", "Ambiguous")];
    check(Game::Leapers, "l6/7/7/7/7/7/W6/7/6L w", &cases);
    let cases = [("c3向左移动一格吃d4|c3 left 1, take the stone on d4", "c3b3 xd4")];
    check(Game::BaiFang, "s4/1s1s1/S1S1s/SS3/4s w step 1", &cases);
}

#[test]
fn a_description_follows_a_picture_that_is_turned_round() {
    let state = play_from(Game::Jungle, HUNT, "");
    let typed = TypedMoves::parse(Game::Jungle, "虎向左跳").unwrap();
    assert_eq!(typed.resolve(&state, true).unwrap()[0].to_string(), "d5g5");
}

#[test]
fn stones_are_spoken_of() {
    let cases =
        [("天元|下天元|我下在天元吧|那我就下c3了|1.c3|3… c3|I play c3|put my stone on c3", "c3")];
    check(Game::BaiFang, EMPTY, &cases);
    let cases = [("把b4吃了|把b4的子提掉|吃b4的棋子|I take your stone at b4|我吃b4啦～", "xb4")];
    check(Game::BaiFang, "s4/1s1s1/SS2s/SS3/4s w take 1", &cases);
    check(Game::Jungle, START, &[("天元|下中间|左上角", "chat")]);
    let cases = [
        (
            "下中间|俺下中间|下在正中間吧|放中心|咱下当间儿|俺下c3|下到中间儿|搁中心点|play centre|I'll play the middle",
            "c3",
        ),
        ("下左上角|放在左上角|play top left", "a5"),
        ("我下右下角|play the bottom right corner", "e1"),
        (
            "中间|middle|中间好吗|别下中间|下中间？|中间人|中心思想|in the middle of dinner|middle school",
            "chat",
        ),
    ];
    check(Game::BaiFang, EMPTY, &cases);
}

#[test]
fn other_programs_letters_are_read_unless_they_spell_something_else() {
    check(Game::Jungle, START, &[("Mg4|mg3g4", "g3g4"), ("Jd3|j left", "e3d3")]);
    let cases = [("Md5", "e5d5"), ("ExP", "a1a2"), ("md5|MD5|exp|Exp", "chat")];
    check(Game::Jungle, "l6/7/7/7/4R2/7/7/p6/E6 w", &cases);
    let view = Position::start(Variant::new(Game::Jungle)).view();
    assert_eq!(pointed_at(&view, "check its md5"), None);
}

#[test]
fn what_stands_round_a_move_changes_nothing() {
    let before = select(&["", "7. ", "12... ", "我", "那就", "I'll play ", "我走"][..]);
    let after = select(&["", "吧", "啦！", "了。", "~", "～～", "囉", "呀", "哦", "喔", "嘛"][..]);
    for game in Game::ALL {
        for_all(60, (games(game), &before, &after), |(SampleGame(state), before, after)| {
            for mv in state.history().legal_moves() {
                // These moves already start with the verb "x".
                let has_verb = matches!(mv, Move::Remove(_));
                let before = if has_verb && before.contains(['p', '走']) { "" } else { before };
                let text = format!("{before}{mv}{after}");
                assert_eq!(read(&state, &text), Reading::Moves(vec![mv]), "{text}");
                assert_eq!(read(&state, &format!("{text}吗")), Reading::Chat, "{text}");
            }
        });
    }
}

/// Asserts that `text` means exactly the legal moves that satisfy `is_meant`. Returns their count.
fn assert_means(state: &GameState, text: &str, is_meant: impl Fn(Square, Square) -> bool) -> usize {
    let mut meant = state.history().legal_moves().to_vec();
    meant.retain(|mv| mv.origin().zip(mv.target()).is_some_and(|(from, to)| is_meant(from, to)));
    let found = match read(state, text) {
        Reading::Moves(moves) => moves,
        Reading::Refused(Misread { reason: MisreadReason::Ambiguous(moves), .. }) => moves,
        Reading::Refused(_) => Vec::new(),
        Reading::Chat => panic!("{text} is talk"),
    };
    assert!(found.len() == meant.len() && meant.iter().all(|mv| found.contains(mv)), "{text}");
    meant.len()
}

#[test]
fn a_description_means_just_the_moves_that_fit_it() {
    for game in Game::ALL.into_iter().filter(|&game| game != Game::BaiFang) {
        let (captures, swims) = (Cell::new(0), Cell::new(0));
        for_all(150, games(game), |SampleGame(state)| {
            if state.history().outcome().is_some() {
                return;
            }
            let view = state.history().view();
            let is = |at, animal| view.piece_at(at).and_then(Piece::animal) == Some(animal);
            let name = |animal| game.species(animal).id();
            for victim in Animal::ALL {
                let text = format!("吃{}", name(victim));
                let count = assert_means(&state, &text, |_, to| is(to, victim));
                captures.update(|sum| sum + count);
                for taker in Animal::ALL {
                    let text = format!("{} takes {}", name(taker), name(victim));
                    assert_means(&state, &text, |from, to| is(from, taker) && is(to, victim));
                }
            }
            for animal in Animal::ALL.into_iter().filter(|_| game != Game::Dalian) {
                let is_wet = |at| view.terrain(at) == Terrain::River;
                let text = format!("{}下河", name(animal));
                let count = assert_means(&state, &text, |from, to| is(from, animal) && is_wet(to));
                swims.update(|sum| sum + count);
            }
        });
        assert!(captures.get() > 0 && (swims.get() > 0 || game == Game::Dalian), "{game:?}");
    }
}

#[test]
fn no_description_tells_one_deal_from_another() {
    let positions = [CARDS, "*l1w*r/*T1D*E/*p*L1*d/*C*t*W*R w EC p"];
    let [one, other] = positions.map(|position| play_from(Game::Dalian, position, ""));
    for victim in Animal::ALL.map(|animal| Game::Dalian.species(animal).id()) {
        for form in ["take _", "dog takes _", "trade _", "dog takes _ on d3", "d3 takes _"] {
            let typed = form.replace('_', victim);
            assert!(matches!(read(&one, &typed), Reading::Refused(_)), "{typed}");
            assert_eq!(read(&one, &typed), read(&other, &typed), "{typed}");
        }
    }
}
