//! Outside programs as players, well-behaved and not.

use std::{
    fs::{self, File},
    io::read_to_string,
    path::Path,
    process::{Command, Stdio},
};

use crate::support::{Folder, quote};

const BOT: &str = "cmd:sh bot.sh";

/// A folder with a `bot.sh` that runs `on_go` when it is asked for a move.
fn bot(on_go: &str) -> Folder {
    let folder = Folder::new();
    let script = format!(
        "while read -r line; do case $line in
           ugi) echo ugiok;; isready) echo readyok;; quit) exit;; go*) {on_go};;
         esac; done"
    );
    folder.write("bot.sh", script);
    folder
}

/// The reasons for which `player` forfeits each of two games, and standard error.
fn forfeits(folder: &Folder, player: &str, settings: &str) -> (Vec<Option<String>>, String) {
    let line = format!("match {} greedy --games 2 --seed 1 --json {settings}", quote(player));
    let ran = folder.run_light(&line, "");
    let errors = ran.err.clone();
    let reason = |game: &serde_json::Value| game["forfeit"].as_str().map(str::to_owned);
    (ran.json()[..2].iter().map(reason).collect(), errors)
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
    let (folder, player) = (Folder::new(), "'cmd:python3 bot.py'");
    folder.write("bot.py", code);

    let line = format!("match {player} random --games 20 --json");
    let summary = folder.run_light(&line, "").json().pop().unwrap();
    assert_eq!((&summary["games"], &summary["a"]["forfeits"]), (&20.into(), &0.into()));

    // No move order reaches this grid, so it is sent as it is. Only column 7 is open.
    let grid = "rryyrr1/yyrryy1/rryyrr1/yyrryy1/rryyrr1/yyrryy1:r";
    let grade = folder.run_light(&format!("grade {player} {grid} --json"), "").json();
    assert_eq!(grade[0]["perfect"], 1);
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
        let has_reason = |found: &Option<String>| found.as_ref().unwrap().starts_with(reason);
        assert!(reasons.iter().all(has_reason), "{reasons:?}");
        assert!(errors.contains(&format!("game 2: {BOT} forfeits: {reason}")), "{errors}");
        assert!(!errors.contains('\u{1b}'));
    }
}

#[test]
fn a_full_column_is_illegal() {
    let line = format!("grade '{BOT}' --size 7x6 111111222222333333555555666666");
    let ran = bot("echo bestmove 1").run_light(&line, "");
    let output = ran.fails(1, "illegal move `bestmove 1`: column 1 is full");
    assert!(output.contains("It made no legal move in 1 position."), "{output}");
}

#[test]
fn a_spec_chooses_the_notation_that_a_bot_is_sent() {
    let folder = Folder::new();
    let script = "while read -r line; do case $line in
        ugi) echo ugiok;; isready) echo readyok;; position*) echo $line >heard;; go*) echo bestmove $1;;
      esac; done";
    folder.write("bot.sh", script);
    let best = |player| folder.run_light(&format!("best --strategy '{player}' 447"), "");
    for (player, moves) in [
        ("cmd:sh bot.sh g", "4 4 7"),
        ("cmd:notation=letters sh bot.sh g", "d d g"),
        ("cmd:notation=cells sh bot.sh g2", "d1 d2 g1"),
    ] {
        assert_eq!(best(player).ok(), "447 7\n");
        assert_eq!(folder.read("heard"), format!("position startpos moves {moves}\n"));
    }
    // This is what a bot answers when it has skipped the moves that it could not read.
    let reason = "lands on g2, not on g1; it is sent digits, and may need the notation cells";
    best("cmd:sh bot.sh g1").fails(1, reason);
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
        assert!(Command::new("mkfifo").arg(folder.path("pipe")).status().unwrap().success());
        let line = format!("match {} greedy --games 1 --time 60s --memory 1M", quote(player));
        let mut referee =
            folder.command(&line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let pipe = File::open(folder.path("pipe")).unwrap();
        if is_killed {
            referee.kill().unwrap();
        }
        assert_eq!(referee.wait().unwrap().success(), !is_killed);
        assert_eq!(read_to_string(pipe).unwrap(), "");
    }
}
