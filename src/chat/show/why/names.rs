//! What animals, shapes and formations are called.

use crate::rules::{Animal, FormationKind, Game, Shape, ShapeKind};
use crate::words::{Language, say};

pub fn animal_name(l: Language, game: Game, animal: Animal) -> String {
    say!(l, &format!("animal-{}", game.species(animal).id()))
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
