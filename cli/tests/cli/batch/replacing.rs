//! `--force` replaces a file only with a whole one.

use super::{Folder, LATE, kill, late_positions, run, stall_on};

const OLD: &str = "precious\n";
const DRAFT: &str = "out.connect4-draft";

fn folder_with_old_file() -> Folder {
    let folder = Folder::new();
    folder.write("out", OLD);
    folder
}

#[test]
fn a_run_that_answers_nothing_leaves_the_old_file() {
    let folder = folder_with_old_file();
    for command in [
        "solve",
        "analyze --csv",
        "solve --from pons",
        "best",
        "best --from pons",
        "show",
        "review",
    ] {
        for input in ["4444444\n", ""] {
            let ran = folder.run(&format!("{command} -o out --force"), input);
            ran.fails(1, "out is left as it was");
            assert_eq!((folder.read("out"), folder.names()), (OLD.into(), vec!["out".into()]));
        }
    }
}

#[test]
fn a_run_that_fails_leaves_the_old_file() {
    let folder = folder_with_old_file();
    for (command, input, cause) in [
        ("show --style svg 4 5", "", "one position"),
        ("best --strategy cmd:./absent 4", "", "cannot run"),
        ("puzzle --json 4", "", "puzzle"),
        ("positions --size 4x4 --ply 15 --nontrivial --random 1 --seed 1", "", "found only 0"),
        ("bench --size 4x4 - --peer absent=./absent", "1 0\n", "cannot run"),
    ] {
        folder.run(&format!("{command} -o out --force"), input).fails(1, cause);
        assert_eq!((folder.read("out"), folder.names()), (OLD.into(), vec!["out".into()]));
    }
}

#[test]
fn the_old_file_stays_until_the_input_ends_so_it_may_feed_the_pipe() {
    let input = format!("{LATE}\n");
    for command in ["solve", "best"] {
        let folder = folder_with_old_file();
        let mut child = stall_on(&folder, &format!("{command} --force"), &input, 1, DRAFT);
        assert_eq!(folder.read("out"), OLD);
        drop(child.stdin.take());
        assert!(child.wait().unwrap().success());
        assert_eq!(folder.read("out"), run(command, &input).ok());
        assert_eq!(folder.names(), ["out"]);
    }
}

#[test]
fn a_killed_replacement_resumes_or_is_overtaken() {
    let (start, rest) = (late_positions(5, 1), late_positions(5, 2));
    for (flag, input) in [("--resume", format!("{start}{rest}")), ("--force", rest)] {
        let folder = folder_with_old_file();
        kill(stall_on(&folder, "solve --force", &start, 5, DRAFT));
        assert_eq!(folder.read("out"), OLD);
        folder.run(&format!("solve -o out {flag}"), &input).ok();
        assert_eq!(folder.read("out"), run("solve", &input).ok());
        assert!(!folder.names().iter().any(|name| name.starts_with(DRAFT)));
    }
}

#[cfg(unix)]
#[test]
fn a_private_file_stays_private_and_a_link_stays_a_link() {
    use std::{fs, os::unix::fs::PermissionsExt};

    let folder = folder_with_old_file();
    fs::set_permissions(folder.path("out"), fs::Permissions::from_mode(0o600)).unwrap();
    std::os::unix::fs::symlink("out", folder.path("link")).unwrap();
    for command in ["solve", "best"] {
        folder.run(&format!("{command} -o link --force"), LATE).ok();
        assert_eq!(folder.read("out"), run(command, LATE).ok());
        assert_eq!(fs::metadata(folder.path("link")).unwrap().permissions().mode() & 0o777, 0o600);
    }
}
