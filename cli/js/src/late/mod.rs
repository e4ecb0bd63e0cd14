//! What the site downloads only when it is used. It is a module of its own, with a memory of its
//! own, so a game comes and goes as the text of a saved game.

pub(crate) mod opening;
mod remedies;

use connect4_formats::SavedGame;
use connect4_render::{Picture, Style};
use connect4_rules::Game;
use connect4_session::{labels, phrases};
use wasm_bindgen::prelude::wasm_bindgen;

/// The position that a saved game shows, as an SVG picture.
#[wasm_bindgen]
pub fn picture(saved: &str, numbers_moves: bool) -> Result<String, String> {
    let game = shown(saved)?;
    let picture = Picture::new(game.board())
        .with_style(Style::Svg)
        .with_last_move(game.last_move())
        .with_winning_cells(game.winning_cells())
        .with_cell_labels(labels::move_numbers(&game).filter(|_| numbers_moves))
        .with_caption(labels::caption(&game, true));
    Ok(picture.to_string())
}

/// A warning if no game leads to the position that a saved game shows. It takes a search.
#[wasm_bindgen(js_name = doubtOrigin)]
pub fn doubt_origin(saved: &str) -> Result<Option<String>, String> {
    let error = shown(saved)?.find_move_order().err();
    Ok(error.map(|error| format!("{} It can still be analysed.", phrases::sentence(error))))
}

fn shown(saved: &str) -> Result<Game, String> {
    let saved: SavedGame = saved.parse().map_err(phrases::sentence)?;
    Ok(saved.lines()[saved.shown_line()].rewound(saved.shown()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_of_the_position_on_the_board() {
        let saved = "connect4 game 2\nsize 9x6c5\nstarter red\nmoves 555\nvariation 512\n\
                     shown-variation 1\nshown 2";
        let svg = picture(saved, false).unwrap();
        assert!(svg.contains("1: yellow. 2: empty.") && svg.contains("5: red. 6: empty."), "{svg}");
        assert!(svg.contains("<title>Connect 5. Red to move</title>"));
        assert!(picture(saved, true).unwrap().matches(">2<").count() > svg.matches(">2<").count());
    }

    #[test]
    fn a_position_that_no_game_reaches_is_doubted() {
        let doubt = |grid| {
            let saved = format!("connect4 game 1\nsize 4x4\nstarter red\ngrid {grid}\nmoves start");
            doubt_origin(&saved).unwrap()
        };
        assert_eq!(doubt("4/4/y3/r3 r"), None);
        assert_eq!(
            doubt("4/4/r3/y3 r").unwrap(),
            "No move order reaches this grid. It can still be analysed."
        );
    }
}
