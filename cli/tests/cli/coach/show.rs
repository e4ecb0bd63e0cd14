use std::fs;

use super::{answer, connect4};
use crate::support::Ran;

#[test]
fn piped_pictures_are_plain_and_bare() {
    let empty_row = " .  .  .  .\n";
    let first = format!("{}{}", empty_row.repeat(3), " .  R  Y  .\n 1  2  3  4\n");
    let second = format!("{}{}", empty_row.repeat(4), " 1  2  3  4\n");
    assert_eq!(answer("show --size 4x4 23 start"), format!("{first}\n{second}"));
}

#[test]
fn marks_come_on_request() {
    assert!(answer("show --marks 45").contains(" R (Y) ."));
    assert_eq!(answer("show --marks 112244553").matches("[R]").count(), 5);
    assert_eq!(answer("show --marks --no-marks 45"), answer("show 45"));
}

#[test]
fn every_text_style_but_bits_reads_back() {
    for game in
        ["44533", "7172737", "--size 12x4 aalkk", "--size 4x11 11111111112", "--to-move yellow 45"]
    {
        let expected = answer(&format!("show {game}"));
        for style in ["plain", "boxed", "numbered", "color"] {
            for marks in ["--marks", "--no-marks"] {
                let picture = answer(&format!("show --style {style} {marks} {game}"));
                let again = Ran::to_end(connect4("show").write_stdin(picture.clone()));
                assert_eq!(again.out, expected, "{picture}{}", again.err);
            }
        }
    }
}

#[test]
fn a_bad_position_is_reported_and_the_rest_are_drawn() {
    let Ran { code, out, err } = Ran::to_end(&mut connect4("show 48 44"));
    assert_eq!((code, out), (Some(1), answer("show 44")));
    assert!(err.contains("no column 8"), "{err}");
}

#[test]
fn svg_has_move_numbers_and_scores() {
    let svg = answer("show --style svg --numbers --scores 5554224333234511764415115");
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
    let Ran { code, out, err } =
        Ran::to_end(&mut connect4("show --style svg --scores --size 10x9 --time 1ms a"));
    assert_eq!((code, out.matches(">unknown<").count()), (Some(1), 10));
    assert!(err.contains("--time"), "{err}");
}

#[test]
fn a_caption_cannot_become_markup() {
    let svg = answer("show --style svg --caption <b>&\x1b 4");
    assert!(svg.contains(">&lt;b&gt;&amp;\u{fffd}</text>"), "{svg}");
}

#[test]
fn labels_need_svg_and_svg_takes_one_position() {
    assert_eq!(Ran::to_end(&mut connect4("show --numbers 4")).code, Some(2));
    assert_eq!(Ran::to_end(&mut connect4("show --style fancy 4")).code, Some(2));
    let Ran { code, out, .. } = Ran::to_end(&mut connect4("show --style svg 4 5"));
    assert_eq!((code, out), (Some(1), answer("show --style svg 4")));
}

#[test]
fn a_file_is_replaced_only_with_force_and_a_good_position() {
    let folder = tempfile::tempdir().unwrap();
    let save = |words| Ran::to_end(connect4(words).current_dir(&folder)).code;
    let saved = || fs::read_to_string(folder.path().join("a.svg")).unwrap();

    assert_eq!(save("show --output a.svg 4"), Some(0));
    assert_eq!(save("show --output a.svg 5"), Some(1));
    assert_eq!(save("show --output a.svg --force 9"), Some(1));
    assert_eq!(save("show --output a.svg --force --input ./a.svg"), Some(2));
    assert_eq!(saved(), answer("show --style svg 4"));
    assert_eq!(save("show --output a.svg --force 5"), Some(0));
    assert_eq!(saved(), answer("show --style svg 5"));
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_marks_words_and_colour_unless_that_is_refused() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    let on_terminal = |variable, value| {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(crate::support::PROGRAM);
        command.args(["show", "45"]);
        command.env_clear();
        command.env("TERM", "xterm");
        command.env(variable, value);
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let screen = std::io::read_to_string(pty.master.try_clone_reader().unwrap()).unwrap();
        assert!(child.wait().unwrap().success());
        assert!(screen.contains("(Y)") && screen.contains("Red to move"), "{screen}");
        screen
    };
    assert!(on_terminal("NO_COLOR", "").contains('\x1b'));
    assert!(!on_terminal("NO_COLOR", "1").contains('\x1b'));
    assert!(!on_terminal("TERM", "dumb").contains('\x1b'));
}
