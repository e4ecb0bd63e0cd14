//! A game in an address.

use connect4_messages::message;
use connect4_records::{SavedGame, address};
use connect4_session::Players;
use wasm_bindgen::prelude::*;

use crate::boundary::{Refusable, Refused, parse};

/// The query of a saved game's address, such as `v=1&moves=44533`. It needs no escaping.
#[wasm_bindgen(js_name = queryOf)]
pub fn query_of(saved: &str) -> Refusable<String> {
    let saved: SavedGame = parse(saved)?;
    // The name of a player whom the site knows has no character that an address would misread.
    let [red, yellow] = match Players::of_saved(&saved) {
        Ok(Some(Players { red, yellow })) => [red.to_string(), yellow.to_string()],
        _ => Default::default(),
    };
    Ok(address::query(&saved.with_players(&red, &yellow)))
}

/// The saved game in an address. `parameters` has the name and then the value of each.
#[wasm_bindgen(js_name = savedOfParameters)]
pub fn saved_of_parameters(parameters: Vec<String>) -> Refusable<String> {
    let pairs = parameters.as_chunks().0.iter().map(|[name, value]| (name.as_str(), value.trim()));
    let saved = address::parse(pairs).map_err(Refused::because)?;
    Players::of_saved(&saved)
        .map_err(|cause| Refused(message!("site-bad-link", cause = cause.to_string())))?;
    Ok(saved.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::worded::worded;

    /// Addresses that people may have kept, each with its game. They must open in every release.
    const VERSION_1: [(&str, &str); 6] = [
        ("v=1", "size 7x6\nstarter red\nred human\nyellow human\nmoves start\n"),
        (
            "v=1&moves=44533&yellow=level:4",
            "size 7x6\nstarter red\nred human\nyellow level:4\nmoves 44533\n",
        ),
        (
            "v=1&size=9x6c5&starter=yellow&moves=5546&variation=551&variation=1&shown-variation=1&shown=2",
            "size 9x6c5\nstarter yellow\nred human\nyellow human\nshown-variation 1\nshown 2\n\
             moves 5546\nvariation 551\nvariation 1\n",
        ),
        (
            "v=1&size=9x8&moves=5&red=level:3&opening=pie&swapped=yes",
            "size 9x8\nstarter red\nred level:3\nyellow human\nopening pie\nswapped yes\nmoves 5\n",
        ),
        ("v=1&size=12x4&moves=alb", "size 12x4\nstarter red\nred human\nyellow human\nmoves alb\n"),
        (
            "v=1&size=5x4c5&grid=5/5/r4/y4:r:c5&moves=2",
            "size 5x4c5\nstarter red\ngrid 5/5/r4/y4 r c5\nred human\nyellow human\nmoves 2\n",
        ),
    ];

    fn open(query: &str) -> Refusable<String> {
        saved_of_parameters(query.split(['&', '=']).map(String::from).collect())
    }

    #[test]
    fn addresses_of_version_1_open_and_are_written_again() {
        for (query, saved) in VERSION_1 {
            let saved = format!("connect4 game 3\n{saved}");
            assert_eq!(open(query).unwrap(), saved);
            assert_eq!(query_of(&saved).unwrap(), query);
        }
    }

    #[test]
    fn an_address_that_is_typed_needs_no_version() {
        assert_eq!(open("moves=4 4 5"), open("v=1&moves=445"));
    }

    #[test]
    fn a_player_whom_the_site_does_not_know_is_left_out() {
        let saved = "connect4 game 1\nsize 7x6\nstarter red\nred A&moves=1\nyellow B\nmoves 4";
        assert_eq!(query_of(saved).unwrap(), "v=1&moves=4");
    }

    #[test]
    fn a_bad_address_is_refused_with_its_cause() {
        for (query, cause) in [
            ("v=2&game=abc", "a newer version of this site made it"),
            ("v=&moves=4", "`` is not a version"),
            ("moves=4444444", "in `moves`, move 7: column 4 is full"),
            ("moves=44&siz=8x7", "`siz` is no part of a game's address"),
            ("moves=44&moves=45", "`moves` is given twice"),
            ("moves=", "`moves` has no value"),
            ("moves=4\nsize 8x7", "`moves` has more than one line"),
            ("moves=44&shown=3", "`shown` is 3, but the game ends at move 2"),
            ("red=cmd:bot", "in `red`, a saved game may not name a program"),
        ] {
            assert_eq!(
                worded(open(query).unwrap_err()),
                format!("This link cannot be opened: {cause}.")
            );
        }
        assert!(
            worded(open("red=nobody").unwrap_err()).to_string().contains("`nobody` is no player")
        );
    }
}
