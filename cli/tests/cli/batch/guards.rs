//! No command writes a file that it reads, or that another run is writing.

use std::fs::{self, File};

use super::{Folder, LATE};

/// Each command, with `OUT` for a file that it writes.
const WRITERS: [&str; 16] = [
    "solve --size 4x4 12 -o OUT",
    "analyze --size 4x4 12 -o OUT",
    "best --size 4x4 12 -o OUT",
    "show --size 4x4 12 -o OUT",
    "review --size 4x4 12 -o OUT",
    "puzzle --size 5x4 --count 1 --seed 1 --json -o OUT",
    "positions --size 4x4 --ply 1 -o OUT",
    "grade greedy --size 4x4 12 -o OUT",
    "match greedy random --size 4x4 -o OUT",
    "match greedy random --size 4x4 --save OUT",
    "bench --size 4x4 scored -o OUT",
    "book build --size 4x4 --ply 1 -o OUT",
    "book extend base -o OUT",
    "book compress base -o OUT",
    "book pack --size 4x4 scored -o OUT",
    "play --size 4x4 --save OUT",
];

fn folder_with_inputs() -> Folder {
    let folder = Folder::new();
    folder.write("scored", "1 0\n2 0\n");
    folder.ok("book pack --size 4x4 scored -o base");
    folder
}

/// Other names for the file `name`.
fn aliases(folder: &Folder, name: &str) -> Vec<String> {
    let hard_link = format!("{name}-hard");
    fs::hard_link(folder.path(name), folder.path(&hard_link)).unwrap();
    vec![
        format!("./{name}"),
        hard_link,
        #[cfg(unix)]
        {
            let soft_link = format!("{name}-soft");
            std::os::unix::fs::symlink(name, folder.path(&soft_link)).unwrap();
            soft_link
        },
    ]
}

#[test]
fn no_output_replaces_the_book() {
    let folder = folder_with_inputs();
    let book = folder.bytes("base");
    fs::write(folder.path("book"), &book).unwrap();
    let names = aliases(&folder, "book");
    for (command, name) in WRITERS.iter().zip(names.iter().cycle()) {
        let command = format!("{} --force --book book", command.replace("OUT", name));
        folder.run(&command, "").fails(2, "is the book");
        assert_eq!(folder.bytes("book"), book, "{command}");
    }
}

#[test]
fn no_output_replaces_the_input_under_any_name() {
    let folder = folder_with_inputs();
    for name in aliases(&folder, "scored") {
        for command in ["solve", "best", "show", "review", "grade greedy", "book pack"] {
            let command = format!("{command} --size 4x4 --force -o {name}");
            folder.run(&format!("{command} --input scored"), "").fails(2, "is the input");
            let mut redirected = folder.command(&command);
            let ended = redirected.stdin(File::open(folder.path("scored")).unwrap()).output();
            assert_eq!(ended.unwrap().status.code(), Some(2), "{command}");
        }
        folder.run(&format!("bench scored --force -o {name}"), "").fails(2, "is the input");
    }
    folder.run("book extend base -o ./base --force", "").fails(2, "is the input");

    let appended = File::options().append(true).open(folder.path("scored")).unwrap();
    let ended = folder.command("solve --size 4x4 --input scored").stdout(appended).output();
    assert_eq!(ended.unwrap().status.code(), Some(2));
    assert_eq!(folder.read("scored"), "1 0\n2 0\n");

    folder.write("out.resume", LATE);
    folder.run("solve --input out.resume -o out --force", "").fails(2, "is the input");
    assert_eq!(folder.read("out.resume"), LATE);
}

#[cfg(unix)]
#[test]
fn two_outputs_are_not_one_file_even_before_it_exists() {
    let folder = Folder::new();
    fs::create_dir(folder.path("sub")).unwrap();
    std::os::unix::fs::symlink("games", folder.path("dangling")).unwrap();
    for name in ["./games", "sub/../games", "dangling"] {
        let command = format!("match greedy random --force --save games -o {name}");
        folder.run(&command, "").fails(2, "a file of its own");
        assert!(!folder.path("games").exists());
    }
    folder.ok("match greedy random --save /dev/null -o /dev/null");
}

#[cfg(unix)]
#[test]
fn every_command_refuses_a_file_that_another_run_is_writing() {
    let folder = folder_with_inputs();
    let first = super::stall(&folder, "best", &format!("{LATE}\n"), 1);
    let names = aliases(&folder, "out");
    let seconds: Vec<_> = (WRITERS.iter().zip(names.iter().cycle()))
        .map(|(command, name)| folder.run(&format!("{} --force", command.replace("OUT", name)), ""))
        .collect();
    super::kill(first);
    seconds.into_iter().for_each(|second| drop(second.fails(1, "another run")));
    assert_eq!(folder.read("out"), format!("{LATE} 2\n"));
    folder.run("solve --output out --force", LATE).ok();
}

#[test]
fn a_file_is_taken_even_before_it_exists() {
    let folder = Folder::new();
    let mut pack = folder.command("book pack --size 4x4 --output out");
    let first = pack.stdin(std::process::Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the write returns only once the command is reading.
    let lines = "1 0\n".repeat(100_000);
    std::io::Write::write_all(&mut first.stdin.as_ref().unwrap(), lines.as_bytes()).unwrap();
    let second = folder.run("solve --output out", LATE);
    super::kill(first);
    second.fails(1, "another run");

    folder.run("solve --output out", LATE).ok();
    assert_eq!(fs::read_dir(folder.path(".")).unwrap().count(), 1, "no lock file is left");
}

#[test]
fn every_command_replaces_a_file_when_forced_and_leaves_no_other() {
    let folder = folder_with_inputs();
    for command in WRITERS {
        folder.write("out", "old");
        folder.ok(&format!("{} --force", command.replace("OUT", "out")));
        assert!(folder.bytes("out").len() > 3, "{command}");
        assert_eq!(folder.names(), ["base", "out", "scored"], "{command}");
    }
}
