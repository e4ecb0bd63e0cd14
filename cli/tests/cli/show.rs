//! `connect4 show`.

use crate::support::{Folder, ok, run};

#[test]
fn piped_pictures_are_plain_and_bare() {
    let empty_row = " .  .  .  .\n";
    let first = format!("{}{}", empty_row.repeat(3), " .  R  Y  .\n 1  2  3  4\n");
    let second = format!("{}{}", empty_row.repeat(4), " 1  2  3  4\n");
    assert_eq!(ok("show --size 4x4 23 start"), format!("{first}\n{second}"));
}

#[test]
fn marks_come_on_request() {
    assert!(ok("show --marks 45").contains(" R (Y) ."));
    assert_eq!(ok("show --marks 112244553").matches("[R]").count(), 5);
    assert_eq!(ok("show --marks --no-marks 45"), ok("show 45"));
}

#[test]
fn every_text_style_but_bits_reads_back() {
    for game in
        ["44533", "7172737", "--size 12x4 aalkk", "--size 4x11 11111111112", "--to-move yellow 45"]
    {
        let expected = ok(&format!("show {game}"));
        for style in ["plain", "boxed", "numbered", "color"] {
            for marks in ["--marks", "--no-marks"] {
                let picture = ok(&format!("show --style {style} {marks} {game}"));
                let again = run("show", &picture);
                assert_eq!(again.out, expected, "{picture}{}", again.err);
            }
        }
    }
}

#[test]
fn a_bad_position_is_reported_and_the_rest_are_drawn() {
    assert_eq!(run("show 48 44", "").fails(1, "no column 8"), ok("show 44"));
}

#[test]
fn svg_has_move_numbers_and_scores() {
    let svg = ok("show --style svg --numbers --scores 5554224333234511764415115");
    let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
    let texts: Vec<_> = texts.collect();
    assert_eq!(texts[..7], ["15", "5", "8", "4", "1", "18", "17"], "the bottom row");
    assert_eq!(
        texts[37..].join("|"),
        "5|+4|win in 6|6|-8|loss in 1|7|Yellow to move",
        "the full column 5 has no score"
    );
}

#[test]
fn scores_that_time_out_are_unknown() {
    let svg = run("show --style svg --scores --size 10x9c5 --time 1ms a", "").fails(1, "--time");
    assert_eq!(svg.matches(">unknown<").count(), 10);
    let svg = run("show --style svg --scores --size 10x9 --time 1ms a", "").fails(1, "--time");
    assert_eq!(svg.matches(">~").count(), 10, "{svg}");
}

#[test]
fn a_caption_cannot_become_markup() {
    let svg = ok("show --style svg --caption <b>&\x1b 4");
    assert!(svg.contains(">&lt;b&gt;&amp;\u{fffd}</text>"), "{svg}");
}

#[test]
fn labels_need_svg_and_svg_takes_one_position() {
    run("show --numbers 4", "").fails(2, "need --style svg");
    run("show --style fancy 4", "").fails(2, "fancy");
    assert_eq!(run("show --style svg 4 5", "").fails(1, "one position"), ok("show --style svg 4"));
}

#[test]
fn a_file_is_replaced_only_with_force_and_a_good_position() {
    let folder = Folder::new();
    for (words, code, held) in [
        ("4", 0, 4),
        ("5", 1, 4),
        ("--force 9", 1, 4),
        ("--force --input ./a.svg", 2, 4),
        ("--force 5", 0, 5),
    ] {
        assert_eq!(folder.run(&format!("show --output a.svg {words}"), "").code, Some(code));
        assert_eq!(folder.read("a.svg"), ok(&format!("show --style svg {held}")));
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_marks_words_and_colour_unless_that_is_refused() {
    for (variable, has_escapes) in
        [(("NO_COLOR", ""), true), (("NO_COLOR", "1"), false), (("TERM", "dumb"), false)]
    {
        let mut terminal = crate::terminal::Terminal::with_environment("show 45", &[variable]);
        terminal.expect("(Y)").expect("Red to move").finish();
        assert_eq!(terminal.transcript.contains(&0x1b), has_escapes, "{variable:?}");
    }
}
