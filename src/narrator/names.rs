//! What games, sides, animals, shapes and formations are called.

use crate::rules::{
    Animal, BySeat, BySide, FormationKind, Game, History, Piece, Seat, Shape, ShapeKind, Side,
    Species, Variant,
};
use crate::words::{Language, list, say};

pub fn game_name(l: Language, game: Game) -> String {
    say!(l, &format!("game-{}", game.id()))
}

/// About how long a game takes. `docs/code/computer.md` says how that was estimated.
pub fn usual_minutes(game: Game) -> u8 {
    match game {
        Game::BaiFang => 10,
        Game::Leapers | Game::Dalian => 15,
        Game::Jungle | Game::Beasts => 20,
        Game::Xiangning => 30,
    }
}

/// One plain sentence on what the game is like.
pub fn game_blurb(l: Language, game: Game) -> String {
    say!(l, &format!("game-{}-blurb", game.id()))
}

pub fn side_name(l: Language, game: Game, side: Side) -> String {
    let keys = match game {
        Game::BaiFang => BySide { white: "side-clay", black: "side-leaves" },
        Game::Jungle | Game::Xiangning | Game::Beasts | Game::Leapers => {
            BySide { white: "side-red", black: "side-yellow" }
        }
        Game::Dalian => BySide { white: "side-red", black: "side-green" },
    };
    say!(l, keys[side])
}

pub fn side_emoji(game: Game, side: Side) -> &'static str {
    let emoji = match game {
        Game::BaiFang => BySide { white: "🟤", black: "🍃" },
        Game::Jungle | Game::Xiangning | Game::Beasts | Game::Leapers => {
            BySide { white: "🔴", black: "🟡" }
        }
        Game::Dalian => BySide { white: "🔴", black: "🟢" },
    };
    emoji[side]
}

/// "🔴 Red"
pub fn side_label(l: Language, game: Game, side: Side) -> String {
    format!("{} {}", side_emoji(game, side), side_name(l, game, side))
}

pub fn species_name(l: Language, species: Species) -> String {
    say!(l, &format!("animal-{}", species.id()))
}

pub fn animal_name(l: Language, game: Game, animal: Animal) -> String {
    species_name(l, game.species(animal))
}

/// Empty for a stone, a card that is face down, and no piece.
pub fn piece_name(l: Language, game: Game, piece: Option<Piece>) -> String {
    piece.and_then(Piece::animal).map(|animal| animal_name(l, game, animal)).unwrap_or_default()
}

/// How an animal of Leaping Animals moves.
pub fn leap_description(l: Language, game: Game, animal: Animal) -> String {
    say!(l, &format!("gait-{}", game.species(animal).id()))
}

pub fn animal_emoji(game: Game, animal: Animal) -> &'static str {
    match game.species(animal) {
        Species::Elephant => "🐘",
        Species::Lion => "🦁",
        Species::Tiger => "🐯",
        Species::Leopard => "🐆",
        Species::Wolf => "🐺",
        Species::Dog => "🐶",
        Species::Cat => "🐱",
        Species::Rat => "🐭",
        Species::Fox => "🦊",
        Species::Rhino => "🦏",
        Species::Ox => "🐂",
    }
}

/// "elephant 8, lion 7, …", or nothing in a game with no ranks.
pub fn ranks(l: Language, variant: Variant) -> String {
    let name = |animal| {
        let name = animal_name(l, variant.game(), animal);
        Some(say!(l, "animal-ranked", animal = name, rank = variant.rank(animal)?))
    };
    list::commas(l, variant.animals_by_rank().into_iter().filter_map(name))
}

/// The names of the shapes that one stone made. Its squares share one name: "double square".
pub fn shape_names(l: Language, shapes: &[Shape]) -> Vec<String> {
    let squares = shapes.iter().filter(|shape| shape.kind() == ShapeKind::Square).count();
    let squares = (squares > 0).then(|| say!(l, "shape-squares", count = squares));
    let others = shapes.iter().filter_map(|shape| match shape.kind() {
        ShapeKind::Square => None,
        ShapeKind::Line => Some(say!(l, "shape-line")),
        ShapeKind::ThreeDiagonal => Some(say!(l, "shape-three")),
        ShapeKind::FourDiagonal => Some(say!(l, "shape-four")),
        ShapeKind::FiveDiagonal => Some(say!(l, "shape-five")),
    });
    squares.into_iter().chain(others).collect()
}

pub fn formation_name(l: Language, kind: FormationKind) -> String {
    match kind {
        FormationKind::Den => say!(l, "formation-den"),
        FormationKind::BothDens => say!(l, "formation-both-dens"),
        FormationKind::Traps => say!(l, "formation-traps"),
        FormationKind::TrapsAndDen => say!(l, "formation-traps-and-den"),
        FormationKind::Line => say!(l, "formation-line"),
        FormationKind::River => say!(l, "formation-river"),
        FormationKind::BackRank => say!(l, "formation-back-rank"),
        FormationKind::StartingSquares => say!(l, "formation-starting-squares"),
    }
}

/// The sides' names, for a game with no named players. Seat names until the sides are known.
pub fn side_names(language: Language, history: &History) -> BySeat<String> {
    BySeat::from_fn(|seat| match history.seats() {
        Some(seats) => side_name(language, history.game(), seats.side_of(seat)),
        None => seat_name(language, seat),
    })
}

pub fn seat_name(language: Language, seat: Seat) -> String {
    say!(language, if seat == Seat::First { "seat-first" } else { "seat-second" })
}

/// The first seat's side, which is the one that a puzzle's solver plays.
pub fn first_side(language: Language, history: &History) -> String {
    side_label(language, history.game(), history.side_or_white(Some(Seat::First)))
}
