//! Outside programs as players, well-behaved and not.

use std::{
    fs::{self, File},
    io::read_to_string,
    path::Path,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use super::{connect4, json_lines, run, words};

const BOT: &str = "cmd:sh bot.sh";

/// A folder with a `bot.sh` that runs `on_go` when it is asked for a move.
fn bot(on_go: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        "while read -r line; do case $line in
           ugi) echo ugiok;; isready) echo readyok;; quit) exit;; go*) {on_go};;
         esac; done"
    );
    fs::write(folder.path().join("bot.sh"), script).unwrap();
    folder
}

/// The reasons for which `player` forfeits each of two games, and standard error.
fn forfeits(folder: &TempDir, player: &str, settings: &str) -> (Vec<Option<String>>, String) {
    let mut command =
        connect4(&["match", player, "greedy", "--games", "2", "--seed", "1", "--json"]);
    let (output, errors) = run(command.args(words(settings)).current_dir(folder), 0);
    let reason = |game: &serde_json::Value| game["forfeit"].as_str().map(str::to_owned);
    (json_lines(&output)[..2].iter().map(reason).collect(), errors)
}

#[test]
fn the_bot_in_the_manual_plays_and_is_graded() {
    if Command::new("python3").arg("--version").output().is_err() {
        eprintln!("skipped: there is no python3");
        return;
    }
    let manual =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/bots.md")).unwrap();
    let code = manual.split("```").find_map(|block| block.strip_prefix("python\n")).unwrap();
    let (folder, player) = (tempfile::tempdir().unwrap(), "cmd:python3 bot.py");
    fs::write(folder.path().join("bot.py"), code).unwrap();

    let mut command = connect4(&["match", player, "random", "--games", "20", "--json"]);
    let summary = json_lines(&run(command.current_dir(&folder), 0).0).pop().unwrap();
    assert_eq!((&summary["games"], &summary["a"]["forfeits"]), (&20.into(), &0.into()));

    // No move order reaches this grid, so it is sent as it is. Only column 7 is open.
    let grid = "rryyrr1/yyrryy1/rryyrr1/yyrryy1/rryyrr1/yyrryy1:r";
    let mut command = connect4(&["grade", player, grid, "--json"]);
    assert_eq!(json_lines(&run(command.current_dir(&folder), 0).0)[0]["perfect"], 1);
}

#[test]
fn a_bot_that_misbehaves_forfeits_with_the_reason() {
    for (on_go, time, reason) in [
        (
            "echo oops >&2; exit 3",
            "60s",
            "it ended (exit status: 3) before `bestmove`; its last message was: oops",
        ),
        ("sleep 600", "1ms", "it timed out"),
        ("yes info", "60s", "it flooded: 100000 lines"),
        ("yes | tr -d '\\n'", "60s", "it flooded: a line of over 64 KB"),
        ("echo bestmove 0", "60s", "illegal move `bestmove 0`: the columns are 1 to 7"),
        ("echo bestmove", "60s", "illegal move `bestmove`"),
        ("printf 'bestmove \\033[2J\\n'", "60s", "illegal move `bestmove "),
    ] {
        let (reasons, errors) = forfeits(&bot(on_go), BOT, &format!("--time {time} --threads 2"));
        assert!(
            reasons.iter().all(|found| found.as_ref().unwrap().starts_with(reason)),
            "{reasons:?}"
        );
        assert!(errors.contains(&format!("game 2: {BOT} forfeits: {reason}")), "{errors}");
        assert!(!errors.contains('\u{1b}'));
    }
}

#[test]
fn a_full_column_is_illegal() {
    let mut command = connect4(&["grade", BOT, "--size", "7x6", "111111222222333333555555666666"]);
    let folder = bot("echo bestmove 1");
    let (output, errors) = run(command.current_dir(&folder), 1);
    assert!(errors.contains("illegal move `bestmove 1`: column 1 is full"), "{errors}");
    assert!(output.contains("It made no legal move in 1 position."), "{output}");
}

#[test]
fn a_spec_chooses_the_notation_that_a_bot_is_sent() {
    let folder = tempfile::tempdir().unwrap();
    let script = "while read -r line; do case $line in
        ugi) echo ugiok;; isready) echo readyok;; position*) echo $line >heard;; go*) echo bestmove $1;;
      esac; done";
    fs::write(folder.path().join("bot.sh"), script).unwrap();
    let best = |player: &str, status| {
        run(connect4(&["best", "--strategy", player, "447"]).current_dir(&folder), status)
    };
    for (player, moves) in [
        ("cmd:sh bot.sh g", "4 4 7"),
        ("cmd:notation=letters sh bot.sh g", "d d g"),
        ("cmd:notation=cells sh bot.sh g2", "d1 d2 g1"),
    ] {
        assert_eq!(best(player, 0).0, "447 7\n");
        let heard = fs::read_to_string(folder.path().join("heard")).unwrap();
        assert_eq!(heard, format!("position startpos moves {moves}\n"));
    }
    // This is what a bot answers when it has skipped the moves that it could not read.
    let (_, errors) = best("cmd:sh bot.sh g1", 1);
    let reason = "lands on g2, not on g1; it is sent digits, and may need the notation cells";
    assert!(errors.contains(reason), "{errors}");
}

#[test]
fn a_program_that_is_no_bot_forfeits() {
    let (reasons, _) = forfeits(&bot(":"), "cmd:true", "--threads 1");
    assert!(reasons[1].as_ref().unwrap().ends_with("before `ugiok`"), "{reasons:?}");
    let (reasons, _) = forfeits(&bot(":"), BOT, "--size 8x7");
    assert_eq!(reasons[0].as_deref(), Some("it has no Size option, so it cannot play on 8x7"));
}

#[test]
fn a_bot_that_crashed_plays_the_next_game() {
    // It says each move twice, and the echo must not be taken for its next move.
    let on_go = "[ -e crashed ] || { touch crashed; exit; }; n=$((n % 7 + 1)); echo bestmove $n; echo bestmove 0";
    let (reasons, _) = forfeits(&bot(on_go), BOT, "--threads 1 --time 60s");
    assert!(reasons[0].is_some() && reasons[1].is_none(), "{reasons:?}");
}

#[test]
fn a_bot_that_stops_its_whole_process_group_forfeits() {
    // The terminal sends the first signal to the group of a background process that reads it.
    for signal in ["TTIN", "STOP"] {
        let (reasons, _) =
            forfeits(&bot(&format!("kill -s {signal} 0")), BOT, "--time 1ms --threads 2");
        assert!(reasons[1].as_ref().unwrap().starts_with("it timed out"), "{reasons:?}");
    }
}

#[test]
fn nothing_that_a_bot_started_outlives_a_match_however_that_ends() {
    assert_nothing_survives(BOT);
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_survives_by_making_a_process_group_of_its_own() {
    assert_nothing_survives("cmd:timeout 100 sh bot.sh");
    assert_nothing_survives("cmd:sh -c 'timeout 100 sh bot.sh; exit'");
}

fn assert_nothing_survives(player: &str) {
    // The bot's children hold a named pipe, so the pipe ends when they do. The first is an orphan,
    // and the second would go on if its own child were killed before it.
    let child = "(sleep 60; echo survived >&3)";
    for (then, is_killed) in [("echo bestmove 0", false), ("sleep 60", true)] {
        let folder = bot(&format!("exec 3>pipe; ({child} &); {child} & {then}"));
        assert!(Command::new("mkfifo").arg(folder.path().join("pipe")).status().unwrap().success());
        let mut referee = Command::new(crate::support::PROGRAM)
            .args(["match", player, "greedy", "--games", "1", "--time", "60s", "--memory", "1M"])
            .current_dir(&folder)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let pipe = File::open(folder.path().join("pipe")).unwrap();
        if is_killed {
            referee.kill().unwrap();
        }
        assert_eq!(referee.wait().unwrap().success(), !is_killed);
        assert_eq!(read_to_string(pipe).unwrap(), "");
    }
}
