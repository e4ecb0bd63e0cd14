//! `connect4 book`, on boards small enough to solve at once.

use std::{
    fs::{self, File},
    process::Stdio,
    thread,
    time::Duration,
};

use itertools::Itertools;

use crate::support::Folder;

const JOURNAL: &str = include_str!("../fixtures/5x4-v1.book.journal");
const BUILD_4X4: &str = "book build --size 4x4 --ply 7 --output";

impl Folder {
    #[track_caller]
    fn refuses(&self, args: &str, input: &str, status: i32, cause: &str) {
        self.run(args, input).fails(status, cause);
    }

    fn scored_lines(&self, ply: usize) -> String {
        let positions = self.ok(&format!("positions --size 4x4 --ply {ply}"));
        self.run("solve --size 4x4", &positions).ok()
    }

    fn info(&self, book: &str) -> serde_json::Value {
        self.run(&format!("book info {book} --json"), "").json().remove(0)
    }
}

#[test]
fn a_built_book_is_described_verified_and_used() {
    let folder = Folder::new();
    folder.ok("book build --size 4x4 --ply 3 --output a");
    assert_eq!(folder.names().len(), 1);
    assert!(folder.ok("book info a").contains("a 4x4 book with every position of up to 3 discs"));
    assert_eq!(folder.info("a")["positions"], 1 + 4 + 16 + 52);
    assert!(folder.ok("book verify a").contains("agrees on 26 positions. That proves the whole"));
    let sampled = folder.ok("book verify a --sample 5");
    assert!(sampled.contains("agrees on 5 positions. That leaves 21 positions unchecked"));
    assert_eq!(folder.run("solve --size 4x4 --book a --json 12", "").json()[0]["nodes"], 0);
}

#[test]
fn a_build_that_is_killed_again_and_again_gives_the_same_bytes() {
    let folder = Folder::new();
    folder.ok(&format!("{BUILD_4X4} whole"));
    for threads in 1..=3 {
        let journal = || fs::metadata(folder.path("killed.journal")).map_or(0, |file| file.len());
        let goal = journal() + 1000;
        let mut command = folder.command(&format!("{BUILD_4X4} killed --threads {threads}"));
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        while journal() < goal && child.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(1));
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
    folder.ok(&format!("{BUILD_4X4} killed --memory 1M --force"));
    assert_eq!(folder.bytes("killed"), folder.bytes("whole"));
}

#[test]
fn a_journal_of_version_1_resumes_wherever_it_was_cut() {
    let folder = Folder::new();
    let build = "book build --size 5x4 --ply 4 --output";
    folder.ok(&format!("{build} whole"));
    let damaged = JOURNAL.replacen(" 0 ", " 1 ", 1);
    for (journal, recalled) in [
        (JOURNAL, "with 8 positions"),
        (&JOURNAL[..JOURNAL.len() - 3], "with 7 positions"),
        (&damaged, "with 7 positions"),
        (&JOURNAL[..10], "wrote"),
    ] {
        folder.write("cut.journal", journal);
        // All but the first find the book there, as if killed just before removing the journal.
        folder.refuses(&format!("{build} cut"), "", 0, recalled);
        assert_eq!(folder.bytes("cut"), folder.bytes("whole"));
        assert!(!folder.path("cut.journal").exists());
    }
}

#[test]
fn a_resumed_build_takes_its_scores_from_the_journal_and_verify_finds_a_wrong_one() {
    let folder = Folder::new();
    let fields = "0 3 1";
    let line = format!("{fields} {:08x}", crc32fast::hash(fields.as_bytes()));
    folder.write("a.journal", format!("connect4 book journal 1 4x4\n{line}\n"));
    folder.ok("book build --size 4x4 --ply 0 --output a");
    folder.refuses("book verify a", "", 1, "start scores 0, but the book says 3");
}

#[test]
fn a_journal_that_does_not_fit_is_left_alone() {
    let folder = Folder::new();
    for (journal, cause) in [
        (JOURNAL, "is for a 5x4 book"),
        ("connect4 book journal 3 4x4\n", "newer version 3"),
        (&format!("connect4 book journal 1 4x4\n{JOURNAL}"), "is for a 5x4 book"),
        ("Dear diary", "not a book journal"),
    ] {
        folder.write("a.journal", journal);
        folder.refuses(&format!("{BUILD_4X4} a"), "", 1, cause);
        assert_eq!(folder.bytes("a.journal"), journal.as_bytes());
    }
    let held = File::create(folder.path("a.journal")).unwrap();
    held.lock().unwrap();
    folder.refuses(&format!("{BUILD_4X4} a"), "", 1, "another connect4");
}

#[test]
fn no_file_is_overwritten_without_force() {
    let folder = Folder::new();
    folder.write("a", "precious");
    let build = "book build --size 4x4 --ply 1 --output a";
    for command in [build, "book pack --output a", "book extend --output a"] {
        folder.refuses(command, "", 1, "--force");
    }
    assert_eq!(folder.bytes("a"), b"precious");
    folder.ok(&format!("{build} --force"));
    folder.write("a.journal", "");
    folder.refuses("book build --size 4x4 --ply 2 --output a", "", 1, "--force");
    assert_eq!(folder.info("a")["ply"], 1);
}

#[test]
fn a_hopeless_build_fails_before_it_starts() {
    let folder = Folder::new();
    folder.refuses("book build --size 4x4 --ply 17 --output a", "", 2, "only 16 discs");
    folder.refuses("book build --ply 30 --output a", "", 2, "fewer plies");
    folder.refuses("book build --ply 8 --output . --force", "", 2, "not a regular file");
    folder.refuses("book build --ply 8 --output no/a", "", 1, "cannot create no/a");
    assert_eq!(folder.names().len(), 0);
}

#[test]
fn bad_books_are_refused_by_name() {
    let folder = Folder::new();
    folder.ok("book build --size 4x4 --ply 3 --output good");
    let good = folder.bytes("good");
    let with = |at: usize, byte: u8| [&good[..at], &[byte], &good[at + 1..]].concat();
    for (bytes, cause) in [
        (good[..100].to_vec(), "the book is truncated"),
        (with(100, !good[100]), "the book is corrupt"),
        (with(8, 3), "the book has the newer format version 3"),
        (b"44 1\n".to_vec(), "this is not a connect4 opening book"),
    ] {
        folder.write("bad", bytes);
        for command in ["book info bad", "book verify bad", "solve --size 4x4 --book bad 1"] {
            folder.refuses(command, "", 1, &format!("bad: {cause}"));
        }
    }
    for command in ["solve --book good 44", "book build --ply 1 --output a --book good"] {
        folder.refuses(command, "", 1, "the book good is for a 4x4 board, not 7x6");
    }
}

#[test]
fn pack_gives_the_bytes_of_build_from_lines_in_any_order() {
    let folder = Folder::new();
    folder.ok(&format!("{BUILD_4X4} built"));
    let scored = folder.scored_lines(7);
    assert!(scored.contains(" -5\n"), "finished games are among them");
    let mut lines = scored.lines().chain(scored.lines().take(9)).collect_vec();
    fastrand::Rng::with_seed(1).shuffle(&mut lines);
    folder.run("book pack --size 4x4 --output piped", lines.join("\n")).ok();
    folder.write("one", lines[..500].join("\n"));
    folder.write("two", lines[500..].join("\n"));
    folder.write("shallow", folder.scored_lines(2));
    folder.ok("book pack --size 4x4 --ply 7 --output files one shallow --input two");
    assert_eq!(folder.bytes("piped"), folder.bytes("built"));
    assert_eq!(folder.bytes("files"), folder.bytes("built"));
}

#[test]
fn pack_refuses_gaps_and_contradictions() {
    let folder = Folder::new();
    for (flags, lines, cause) in [
        ("", "", "no scored lines"),
        ("", "1 0\n4 0\n", "missing for 4x4:2 (1 in all)"),
        (" --ply 2", "1 0\n2 0\n", "gap"),
        ("", "1 0\n2 0\n3 1\n", "line 3: contradiction"),
        (" --ply 1", "1 0\n2 0\nstart 1\n", "contradiction: 4x4:start scores 1"),
        ("", "1212121 0\n", "finished game"),
        ("", "1 0\n2 40\n", "line 2"),
        ("", "1 0\n2\n", "line 2"),
        ("", "1 0\n5 0\n", "line 2"),
        ("", "1 0\n2 0\n22 0\n", "--ply"),
    ] {
        folder.refuses(&format!("book pack --size 4x4 --output a{flags}"), lines, 1, cause);
        assert!(!folder.path("a").exists());
    }
}

#[test]
fn pack_refuses_weak_scores_even_in_one_shard() {
    let folder = Folder::new();
    let positions = folder.ok("positions --size 5x4 --ply 5 --up-to-mirror");
    let solve = |flags| folder.run(&format!("solve --size 5x4 {flags}"), &positions).ok();
    let (exact, weak) = (solve(""), solve("-w"));
    let mixed = exact
        .lines()
        .zip(weak.lines())
        .enumerate()
        .map(|(index, (exact, weak))| if (100..200).contains(&index) { weak } else { exact })
        .join("\n");
    let pack = "book pack --size 5x4 --output a";
    folder.refuses(pack, &mixed, 1, "without --weak");
    let trusting = format!("{pack} --trust");
    folder.refuses(&trusting, &mixed, 1, "without --weak");
    folder.refuses(pack, &weak, 1, "without --weak");
    assert!(!folder.path("a").exists());
    folder.run(pack, &exact).ok();
}

#[test]
fn one_wrong_score_among_many_gets_into_no_book_unless_it_is_trusted() {
    let folder = Folder::new();
    let positions = folder.ok("positions --size 5x4 --ply 5 --up-to-mirror");
    let scored = folder.run("solve --size 5x4", &positions).ok();
    let (pack, drawn) = ("book pack --size 5x4 --output", scored.match_indices(" 0\n"));
    let mut edited = String::new();
    for (at, _) in drawn.step_by(60) {
        edited = format!("{} 3{}", &scored[..at], &scored[at + 2..]);
        folder.refuses(&format!("{pack} new"), &edited, 1, "scores 0, but the book says 3");
    }
    folder.refuses(&format!("{pack} new --sample 5"), &edited, 2, "--trust");
    folder.refuses(&format!("{pack} bad --trust --sample 0"), &edited, 0, "taken on trust");
    folder.refuses("book verify bad", "", 1, "wrong about 1 of");

    folder.write("scored", scored);
    for command in [
        "book compress bad",
        "book extend bad --max-nodes 0",
        "book build --size 5x4 --ply 2 --book bad",
        "book pack --size 5x4 scored --book bad",
    ] {
        folder.refuses(&format!("{command} --output new"), "", 1, "the book bad is unsound");
        assert_eq!(folder.names(), ["bad", "scored"]);
    }
    folder.ok("book compress bad --output small --trust");
    folder.refuses("book verify small", "", 1, "wrong about 1 of");
}

#[test]
fn pack_proves_deeper_scores_too() {
    let folder = Folder::new();
    let pack = "book pack --size 4x4 --ply 1 --output a";
    folder.refuses(pack, "1 0\n2 0\n1234 2\n", 1, "scores 0, but the book says 2");
    folder.run(pack, "1 0\n2 0\n1234 0\n").ok();
}

#[test]
fn extend_keeps_to_its_budgets() {
    let folder = Folder::new();
    folder.ok("book build --size 4x4 --ply 2 --output a");
    let extend = |flags| {
        folder.ok(&format!("book extend a --output b --force {flags}"));
        folder.ok("book verify b");
        (folder.info("b")["deeper"].as_u64().unwrap(), folder.bytes("b"))
    };
    let (many, bytes) = extend("--min-nodes 0 --max-bytes 1K");
    assert!((1021..=1024).contains(&bytes.len()));
    assert_eq!(extend("--min-nodes 0 --max-bytes 1K --threads 3").1, bytes);
    assert!((1..many).contains(&extend("--min-nodes 0 --max-nodes 1").0));
    assert_eq!(extend("--min-nodes 1G").1, folder.bytes("a"));
}

#[test]
fn extend_ends_when_it_runs_out_of_positions() {
    let folder = Folder::new();
    for ply in [15, 16] {
        folder.ok(&format!("book build --size 4x4 --ply {ply} --output whole --force"));
        folder.refuses("book extend whole --output same --force", "", 0, "no position was added");
        assert_eq!(folder.bytes("same"), folder.bytes("whole"));
    }
    folder.ok("book build --size 4x4 --ply 3 --output a");
    folder.ok("book extend a --min-nodes 0 --memory 1M --output b");
    assert_eq!(folder.info("b")["plies"][15]["discs"], 15);
    folder.ok("book verify b");
}

#[test]
fn extend_resumes_from_its_journal() {
    let folder = Folder::new();
    folder.ok("book build --size 5x4 --ply 3 --output a");
    folder.write("b.journal", JOURNAL);
    folder.ok("book extend a --output b --min-nodes 0 --max-nodes 0");
    assert!(folder.info("b")["deeper"].as_u64().unwrap() > 0);
    folder.ok("book verify b --sample 20");
}
