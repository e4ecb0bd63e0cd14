//! The readers and the pictures. They are a module of their own, with a memory of its own,
//! so a game comes and goes as the text of a saved game.

pub(crate) mod opening;

use connect4_messages::{Message, message};
use connect4_records::SavedGame;
use connect4_render::{Picture, Style};
use connect4_session::{labels, words};
use wasm_bindgen::prelude::*;

use crate::boundary::{Refusable, parse, to_js};

/// The position that a saved game shows, as an SVG picture.
#[wasm_bindgen]
pub fn picture(saved: &str, numbers_moves: bool) -> Refusable<String> {
    let game = parse::<SavedGame>(saved)?.shown_game();
    let picture = Picture::new(game.board())
        .with_style(Style::Svg)
        .with_last_move(game.last_move())
        .with_winning_cells(game.winning_cells())
        .with_cell_labels(labels::move_numbers(&game).filter(|_| numbers_moves))
        .with_caption(labels::caption(&game, true));
    Ok(picture.to_string())
}

/// The same in emoji, for a chat.
#[wasm_bindgen]
pub fn emoji(saved: &str) -> Refusable<String> {
    let game = parse::<SavedGame>(saved)?.shown_game();
    let picture = Picture::new(game.board()).with_style(Style::Emoji);
    Ok(picture.with_caption(labels::caption(&game, true)).to_string())
}

/// A warning if no game leads to the position that a saved game shows. It takes a search.
#[wasm_bindgen(js_name = unreachableWarning, unchecked_return_type = "views.Message | null")]
pub fn unreachable_warning(saved: &str) -> Refusable<JsValue> {
    Ok(to_js(&warning(&parse(saved)?)))
}

fn warning(saved: &SavedGame) -> Option<Message> {
    let error = saved
        .shown_game()
        .find_move_order()
        .err()
        .filter(|_| saved.game().rules().variant().is_none())?;
    Some(message!("site-unreachable", text = words::sentence(error)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_of_the_position_on_the_board() {
        let saved = "connect4 game 3\nsize 9x6c5\nstarter red\nmoves 555\nvariation 512\n\
                     shown-variation 1\nshown 2";
        let svg = picture(saved, false).unwrap();
        assert!(svg.contains("1: yellow. 2: empty.") && svg.contains("5: red. 6: empty."), "{svg}");
        assert!(svg.contains("<title>Connect 5. Red to move</title>"));
        assert!(picture(saved, true).unwrap().matches(">2<").count() > svg.matches(">2<").count());
    }

    #[test]
    fn a_position_that_no_game_reaches_gets_a_warning() {
        let warning = |grid| {
            let saved = format!("connect4 game 1\nsize 4x4\nstarter red\ngrid {grid}\nmoves start");
            crate::worded::worded(warning(&saved.parse().unwrap()))
        };
        assert!(warning("4/4/y3/r3 r").is_null());
        assert_eq!(
            warning("4/4/r3/y3 r"),
            "No move order reaches this grid. It can still be analysed."
        );
    }
}
