//! A move that is typed at a puzzle, lesson or study. It arrives as a press, with the text in place of a tap.

use crate::app::move_text::{only_one, read_moves};
use crate::chat::bot::Bot;
use crate::chat::error::{Error, Result};
use crate::chat::press::Press;
use crate::narrator::Tap;
use crate::rules::typed::TypedMoves;
use crate::rules::{Game, GameState};

/// No tap begins with this.
const TYPED: char = '=';

/// `press` must end in a tap that is empty.
pub fn target(game: Game, press: &Press) -> String {
    format!("{} {press}", game.id())
}

impl Bot {
    /// The button id that plays `text` on the board with this
    /// [`typing_target`](crate::platform::File::typing_target). `None` if the text is talk.
    pub fn press_for_text(target: &str, text: &str) -> Option<String> {
        let (game, press) = target.split_once(' ')?;
        TypedMoves::parse(Game::from_id(game)?, text)?;
        // A colon would end the field. The wide one is read in the same way.
        Some(format!("{press}{TYPED}{}", text.replace(':', "：")))
    }
}

/// The text, if this tap was typed.
pub fn text(tap: &str) -> Option<&str> {
    tap.strip_prefix(TYPED)
}

/// Reads a tap, or one typed move. Directions are as a picture that may be `flipped` shows them.
pub fn read(state: &GameState, tap: &str, flipped: bool) -> Result<Tap> {
    match text(tap) {
        Some(text) => Ok(Tap::Move(only_one(&read_moves(state, text, flipped)?)?)),
        None => Tap::parse(state.history().game(), tap).ok_or(Error::Unknown),
    }
}
