//! Positions of PopOut and the cylinder, which must never pass for standard ones.

use connect4_rules::Rules;

use super::*;

/// After `4 4 p4 3 3`.
const POPPED: &str = ".......\n.......\n.......\n.......\n..R....\n..YY...";

#[test]
fn the_rules_come_from_the_caller_or_from_the_input() {
    for (words, input) in [
        ("popout", "4 4 p4 3"),
        ("popout", "4,4,P4,3"),
        ("popout", "4:4:p4:3 93"),
        ("", "popout:4 4 p4 3"),
        ("", "popout:7x6:4:4:p4:3"),
        ("", "PopOut\n4 4 p4 3"),
        ("", "[Variant \"PopOut\"]\n1. 4 4 2. p4 3"),
        ("", r#"{"rules": "popout", "moves": "4 4 p4 3"}"#),
        ("", r#"{"variant": "Pop Out", "moves": ["4", "4", "p4", "3"]}"#),
        ("", "moves,rules\n4 4 p4 3,popout"),
        ("popout zero-based", "[3, 3, 10, 2]"),
        ("", "See https://example.org/#/analyse?v=1&rules=popout&moves=4:4:p4:3 here"),
    ] {
        assert_eq!(only(words, input).game().to_string(), "popout:4 4 p4 3", "{input}");
    }
    assert_eq!(only("", "popout:4:4:5").game().to_string(), "popout:445");
}

#[test]
fn a_caption_may_give_the_rules_and_the_turn_in_one_line() {
    for gap in [". ", ", ", ": ", " - ", "; ", "\n"] {
        for name in ["PopOut", "Pop Out", "Connect 4 PopOut"] {
            let game = only("", &format!("{POPPED}\n{name}{gap}Yellow to move")).game().clone();
            assert_eq!(game.to_string(), "popout:7/7/7/7/2r4/2yy3:y", "{name}{gap}");
        }
        let game =
            only("", &format!("Cylinder{gap}Y to move\n{}", rows(["R", "Y", "."], "").join("\n")));
        assert_eq!(
            (game.game().rules(), game.game().to_move()),
            (Rules::Cylinder, Color::Yellow),
            "{gap}"
        );
    }
}

#[test]
fn what_is_missing_or_contradicts_is_refused() {
    assert_eq!(assert_refused("", "4 4 p4", "only PopOut"), [Remedy::Rules(Rules::PopOut)]);
    assert_eq!(assert_refused("popout zero-based", "3 3 p3", "from 1"), [Remedy::ZeroBased(false)]);
    assert_refused("popout", POPPED, "ambiguous");
    assert_refused("cylinder", "4 4 p4", "only PopOut");
    assert_refused("popout", "4 p4", "cannot be popped");
    assert_refused("cylinder", "popout:44", "cylinder rules are asked for");
    assert_refused("cylinder", "77661123", "ended at move 7");
}
