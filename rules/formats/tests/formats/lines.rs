use connect4_formats::{Format, Remedy};

use super::{assert_read, assert_refused, read, records};

#[test]
fn a_line_holds_moves_in_any_spelling() {
    let text = "# openings\n\n 4455 \nDDEE\n4 4 5 5\n4,4,5,5\n1. d1 d2 2. e1 e2\n4455 # a trap\n\
                https://example.org/solver?lang=en&pos=4455#top\n7/7/7/7/3yy2/3rr2 r\n４４５５\n\
                \x1b[1m4455\x1b[0m\n{\"moves\": 4455}\n1. d1 d2\n2. e1 e2\n```";
    assert_eq!(read("", text), ["4455"; 12].join(" "));
}

#[test]
fn a_bad_line_is_refused_by_its_number_and_the_rest_are_read() {
    assert_read(&[
        ("", "hello there\n44\n48\n\n0011\n\n.......\n[4, 4\n45", "!1 44 !3 !5 !7 !8 45"),
        ("", "1120\n1212\n44533", "!1 1212 44533"),
        ("", "{oops\n44\n45", "!1 44 45"),
        ("", "[4, 4\n44\n45", "!1 44 45"),
        ("", "44 53 31\n4455 99\n4455 2 3", "!1 !2 !3"),
        ("", "", ""),
    ]);
    assert_eq!(assert_refused("", "2201", "column 0"), [Remedy::ZeroBased(true)]);
    assert_eq!(assert_refused("", "4 4 5 3 0 1 2 3", "column 0"), [Remedy::ZeroBased(true)]);
    assert_refused("", "1 2 1 2 1 2 1 3", "ended at move 7");
    assert_eq!(assert_refused("", "aj", "no column 10"), [Remedy::Size(None)]);
}

#[test]
fn answers_read_back() {
    assert_read(&[
        (
            "",
            "4455 18\nstart 1\n1212121 none\n44 -2..5\n7 -1\n3 0\n44 1",
            "4455 start 1212121 44 7 3 44",
        ),
        ("", "444444 -1 0 1 -1000 1 0 -2..1\n4 -4 -2 -2 -1 -2 -2 -4", "444444 4"),
        ("", "7/7/7/7/3r3/3y3:r 2\n7/7/7/7/3r3/3y3 r 2", "7/7/7/7/3r3/3y3:r 7/7/7/7/3r3/3y3:r"),
        ("", "5/5/5/5/2r2:y 0 0 0 0 0", "3"),
        ("4x4", "2 0 0 0 0", "2"),
        ("6x6", "1 1 2 1 2 2 1", "!1"),
        ("10x6", "aj 10\nd 2\nd e", "aj d de"),
    ]);
    let scores =
        records("", "4455 18\n44\n4455 -3..2").into_iter().map(|record| record.unwrap().score());
    assert!(scores.eq([Some(18), None, None]));
}

#[test]
fn two_readings_are_settled_by_other_lines_or_a_flag() {
    assert_read(&[
        ("", "7 2\n1 2\n\n2 1\n4 -1", "7 1 2 4"),
        ("", "7 2\n1 2\n4 4 5", "72 12 445"),
        ("", "44533 2\n7 2", "44533 7"),
        ("", "7 2\n44533", "!1 44533"),
        ("", "44 1\n4 4 5\n7 2", "44 445 !3"),
        ("scored", "7 2\n44", "7 44"),
        ("moves", "7 2\n44 1", "72 !2"),
        ("", " 1\n44 1", "start 44"),
        ("", " 1\n 44", "1 44"),
        ("", "4 4 5 3 3 2 1 1", "44533211"),
        ("12x5", "12\n445", "ab dde"),
        ("12x5", "12\n4 4 11", "l ddk"),
        ("12x5", "12\n10", "l j"),
        ("12x5", "12 3\n4 4 11", "lc ddk"),
        ("12x5", "12 3\n445 -2", "ab dde"),
        ("12x5", "12 11\n1 12 1", "lk ala"),
        ("12x5 columns", "12\n12 3", "l lc"),
        ("12x5 moves", "12\n4112", "ab daab"),
    ]);
    assert_eq!(
        assert_refused("", "7 2", "ambiguous"),
        [Remedy::Format(Format::Moves), Remedy::Format(Format::Scored)]
    );
    assert_eq!(
        assert_refused("12x5", "12", "ambiguous"),
        [Remedy::Format(Format::Columns), Remedy::Format(Format::Moves)]
    );
}

#[test]
fn the_look_ahead_is_bounded() {
    let ambiguous = "7 2\n".repeat(1500) + "44 1";
    let records = records("", ambiguous);
    assert!(records[0].is_err());
    assert_eq!(records[1499].as_ref().unwrap().game().to_string(), "7");
}

#[test]
fn labels_with_no_grid_are_moves() {
    assert_read(&[
        ("", "1234567\n44", "1234567 44"),
        ("", " 1 2 3 4", "1234"),
        ("", "abcd", "1234"),
    ]);
}

#[test]
fn columns_count_from_zero_only_when_asked() {
    let option = "zero-based";
    assert_read(&[
        ("", "3344", "3344"),
        (option, "3344\n0011\n0 1 2 3\n[0, 6]\n3344 -2", "4455 1122 1234 17 4455"),
        ("zero-based moves", "0011\n0012\n0021\n0022", "1122 1123 1132 1133"),
        (option, "id,moves\n1,0011", "1122"),
        (option, "{\"moves\": [0, 0, 1]}\n{\"moves\": \"001\"}", "112 112"),
    ]);
}

#[test]
fn pons_has_a_record_for_every_line() {
    let text = "44\n\n# no\nabc\n4 4 5\n8\n7 2\n 1\n1234567\n0000\n\r\n45";
    assert_eq!(read("pons", text), "44  !3 !4 !5 !6 7  1234567 !10  45");
}

#[test]
fn any_line_ending_and_encoding_is_read() {
    let text = "44\r45\r\n46\n\n🔴\r\n47";
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2], text: &str| {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    assert_eq!(read("", format!("\u{feff}{text}\x1a")), "44 45 46 !5 47");
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read("", utf16("\u{feff}", bytes, text)), "44 45 46 !5 47");
        assert_refused("", utf16("", bytes, "44\n45"), "as UTF-8");
    }
    assert_eq!(read("", b"name,moves\nJos\xe9,44"), "44");
}

#[test]
fn moves_fit_either_side_to_move() {
    let game = records("red", "445").remove(0).unwrap().into_game();
    assert_eq!(game.to_grid(), "7/7/7/7/3r3/3yy2 r");
}

#[test]
fn a_game_may_be_noted_as_in_a_forum() {
    assert_read(&[
        ("", "Moves: 44533\nposition = 4 -> 4 -> 5\n4→5\nd1d2e1", "44533 445 45 445"),
        ("", "[Event \"Club night\"]\n[Red \"Ann\"]\n\n1. d1 d2 2. e1 *", "445"),
        ("", "44\nMoves:\nd1d3", "44 !3"),
    ]);
}
