//! `--output`, `--force` and `--resume`.

use super::{Folder, LATE, kill, late_positions, run, stall};

/// A killed run of version 1, whose last line is torn.
fn fixture() -> Folder {
    let folder = Folder::new();
    folder.write("in", include_str!("../../fixtures/partial-run-v1/positions.txt"));
    folder.write("out", include_str!("../../fixtures/partial-run-v1/scores.txt"));
    folder.write("out.resume", include_str!("../../fixtures/partial-run-v1/scores.txt.resume"));
    folder
}

#[test]
fn nothing_is_overwritten_without_force_and_the_input_not_even_then() {
    let folder = Folder::new();
    for command in ["solve", "best", "positions --ply 1"] {
        folder.write("out", "precious\n");
        folder.run(&format!("{command} --output out"), LATE).fails(1, "--force");
        assert_eq!(folder.read("out"), "precious\n");
        assert_eq!(folder.run(&format!("{command} --output out --force"), LATE).ok(), "");
        assert_eq!(folder.read("out"), folder.run(command, LATE).ok());
    }
    let before = folder.read("out");
    folder.run("solve --input out --output ./out --force", "").fails(2, "is the input");
    folder.run("solve --output out --resume", LATE).fails(1, "cannot resume");
    assert_eq!(folder.read("out"), before);
    assert!(!folder.path("out.resume").exists());
}

#[test]
fn a_killed_run_resumes_to_the_same_bytes_wherever_it_was_cut() {
    let (start, rest) =
        (format!("{}1111111\n{LATE}\n", late_positions(20, 3)), late_positions(20, 4));
    let input = format!("{start}{rest}");
    for command in ["solve", "analyze -w", "analyze --csv", "solve --from pons"] {
        let (folder, whole) = (Folder::new(), run(command, &input).fails(1, "line 21"));
        kill(stall(&folder, command, &start, whole.lines().count() - 20));
        let (partial, note) = (folder.read("out"), folder.read("out.resume"));
        for cut in [0, 7, partial.len() / 2, partial.len() - 1, partial.len()] {
            folder.write("out", &partial[..cut]);
            folder.write("out.resume", &note);
            folder.run(&format!("{command} --output out --resume"), &input).fails(1, "line 21");
            assert_eq!(folder.read("out"), whole, "{command}, cut at {cut}");
            assert!(!folder.path("out.resume").exists());
        }
    }
}

#[test]
fn resume_also_begins_a_run_and_leaves_a_finished_one_alone() {
    let (folder, input) = (Folder::new(), late_positions(10, 5));
    let command = "analyze --json --output out --resume";
    folder.run(command, &input).ok();
    let finished = folder.read("out");
    assert_eq!(finished.lines().count(), 10);
    folder.run(command, &input).ok();
    folder.run(command, late_positions(10, 6)).fails(1, "other input");
    assert_eq!(folder.read("out"), finished);
}

#[test]
fn a_run_whose_producer_died_resumes_even_from_half_a_line() {
    let input = late_positions(40, 9);
    let line_end = input.match_indices('\n').nth(19).unwrap().0;
    for command in ["solve", "solve -w", "analyze --csv"] {
        for cut in [0, line_end + 1, line_end - 2] {
            let (folder, resume) = (Folder::new(), format!("{command} --output out --resume"));
            folder.run(&resume, &input[..cut]).ok();
            folder.run(&resume, &input).ok();
            assert_eq!(folder.read("out"), run(command, &input).ok(), "{command}, cut at {cut}");
            assert!(!folder.path("out.resume").exists());
        }
    }
}

#[test]
fn a_finished_run_is_not_continued_with_other_settings() {
    // On 7x6 the first line scores 1 with or without -w, so only the second shows the difference.
    let weak_alike = format!("{LATE}\n121212\n");
    for (first, second, input) in [
        ("solve -w", "solve", weak_alike.as_str()),
        ("solve -w --json", "solve --json", &weak_alike),
        ("analyze -w --csv", "analyze --csv", LATE),
        ("solve", "solve -w", &weak_alike),
        ("solve", "analyze", LATE),
        ("solve --size 5x4", "solve", "121212\n"),
        ("solve -w --size 4x4", "solve -w --size 6x4", "2233\n"),
        ("solve --from zero-based", "solve", "121212\n"),
        ("solve --to-move yellow --json", "solve --json", "121212\n"),
    ] {
        let folder = Folder::new();
        folder.run(&format!("{first} --output out"), input).ok();
        let finished = folder.read("out");
        folder.run(&format!("{second} --output out --resume"), input).fails(1, "cannot resume");
        folder.run(&format!("{first} --output out --resume"), input).fails(0, "already answers");
        assert_eq!(folder.read("out"), finished, "{first}");
        assert!(!folder.path("out.resume").exists());
    }
}

#[test]
fn an_unfinished_run_remembers_how_it_read_its_input() {
    let folder = Folder::new();
    kill(stall(&folder, "solve --from moves --to-move red", "121212\n", 1));
    for flags in ["", "--from moves", "--from scored --to-move red"] {
        let resumed = folder.run(&format!("solve {flags} --output out --resume"), "121212\n");
        resumed.fails(1, "begun as `solve --size 7x6 --from moves --to-move red`");
    }
}

#[test]
fn a_name_that_promises_another_layout_draws_a_warning() {
    run(&format!("analyze {LATE} -o x.CSV"), "")
        .fails(0, "writing plain lines to x.CSV: pass --csv");
    run(&format!("solve {LATE} --csv -o x.json"), "").fails(0, "pass --json");
    assert_eq!(run(&format!("analyze {LATE} --csv -o x.csv"), "").err, "");
}

#[test]
fn a_partial_run_of_version_1_resumes() {
    let folder = fixture();
    folder.run("solve --input in --output out", "").fails(1, "pass --resume");
    folder.ok("solve --input in --output out --resume");
    assert_eq!(folder.read("out"), folder.ok("solve --input in"));
}

#[test]
fn other_input_other_settings_and_newer_versions_are_refused() {
    let folder = fixture();
    let (input, partial) = (folder.read("in"), folder.read("out"));
    let resume =
        |command: &str, input| folder.run(&format!("{command} --output out --resume"), input);
    folder.write("longer", format!("{input}{LATE}\n"));
    resume("solve --input longer", "").fails(1, "other input");
    resume("solve", LATE).fails(1, "other input");
    resume("solve", input.lines().next().unwrap()).fails(1, "other input");
    resume("solve -w", &input).fails(1, "begun as `solve --size 7x6`");
    resume("analyze", &input).fails(1, "begun as");
    resume("solve --connect 5 --input in", "").fails(1, "begun as");

    folder.write("out.resume", folder.read("out.resume").replace("\"version\":1", "\"version\":2"));
    resume("solve", &input).fails(1, "version 2");
    assert_eq!(folder.read("out"), partial);
}

#[test]
fn two_runs_cannot_write_one_file() {
    let folder = Folder::new();
    let first = stall(&folder, "solve", &format!("{LATE}\n"), 1);
    let second = folder.run("solve --output out --resume", LATE);
    kill(first);
    second.fails(1, "another run");
}

#[test]
fn an_edited_answer_is_not_kept() {
    let input = format!("{LATE}\n{}", late_positions(3, 1));
    for (command, right, wrong) in [
        ("solve", " 1\n", " 2\n"),
        ("analyze --csv", ",-4,1,", ",-4,0,"),
        ("solve --json", "\"win\"", "\"draw\""),
    ] {
        let resume = format!("{command} --output out --resume");
        let [killed, finished, resumed] = [(); 3].map(|()| Folder::new());
        kill(stall(&killed, command, &input, run(command, &input).ok().lines().count()));
        finished.run(&format!("{command} --output out"), &input).ok();
        resumed.run(&resume, &input).ok();
        for folder in [killed, finished, resumed] {
            let whole = folder.read("out");
            let edited = whole.replacen(right, wrong, 1);
            folder.write("out", &edited);
            folder.run(&resume, &input).fails(1, "it was edited");
            assert_eq!(folder.read("out"), edited);
            folder.write("out", &whole);
            folder.run(&resume, &input).ok();
        }
    }
}

/// With no time to search, only a checksum can vouch for a line.
#[test]
fn checksums_of_version_1_spare_the_search() {
    let (folder, resume) = (Folder::new(), "solve --size 5x4 start 1 --time 0s -o out --resume");
    folder.write("out", "start 0\n1 1\n");
    folder.run(resume, "").fails(1, "could not be solved again in time");
    folder.write("out.connect4-checksums", include_bytes!("../../fixtures/checksums-v1"));
    folder.run(&format!("{resume} --weak"), "").fails(1, "could not be solved again in time");
    folder.run(resume, "").fails(0, "already answers");
}

#[test]
fn a_line_that_ran_out_of_time_is_tried_again() {
    // The two positions in the middle need a search, and the won games do not.
    let input = "1212121\nstart\n1\n2121212\n";
    for command in ["solve --size 5x4", "analyze --size 5x4 --csv"] {
        let (folder, longer) = (Folder::new(), format!("{input}12\n"));
        folder.run(&format!("{command} --time 0s -o out"), input).fails(1, "not solved in time");
        let resume = format!("{command} -o out --resume");
        folder.run(&format!("{resume} --time 0s"), input).fails(1, "line 2: not solved in time");
        folder.run(&resume, &longer).ok();
        assert_eq!(folder.read("out"), run(&format!("{command} --time 1h"), &longer).ok());
        folder.run(&format!("{resume} --time 0s"), &longer).fails(0, "already answers");
    }
}

#[cfg(unix)]
#[test]
fn a_limit_on_the_size_of_files_leaves_whole_lines_and_a_run_to_resume() {
    let (folder, input) = (Folder::new(), late_positions(200, 7));
    let whole = run("solve", &input).ok();
    for (destination, file) in [("> piped", "piped"), ("--output out", "out")] {
        let script = format!("ulimit -f 2; exec \"$0\" solve {destination}");
        folder.run_script(&script, &input).fails(1, "cannot write to");
        let partial = folder.read(file);
        assert!(partial.ends_with('\n') && partial.len() < whole.len());
        assert!(whole.starts_with(&partial));
    }
    folder.run("solve --output out --resume", &input).ok();
    assert_eq!(folder.read("out"), whole);
}

#[test]
fn a_run_that_named_its_positions_without_their_size_goes_on() {
    let folder = Folder::new();
    folder.write("in", "4/4/4/1r2 y\n4/4/4/r3 y\n");
    folder.write("out", "2 0\n");
    folder.ok("solve --input in --output out --resume");
    assert_eq!(folder.read("out"), "4x4:2 0\n4x4:1 0\n");
}
