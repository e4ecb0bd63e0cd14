//! Lists and samples.

use itertools::Itertools;

use super::{ok, run};

fn lines(flags: &str) -> Vec<String> {
    ok(&format!("positions {flags}")).lines().map(str::to_owned).collect()
}

#[test]
fn a_ply_or_a_range_is_listed_and_narrowed() {
    assert_eq!(lines("--ply 0..1 --up-to-mirror"), ["start", "1", "2", "3", "4"]);
    assert_eq!(lines("--ply 1 --size 10x4")[8..], ["10x4:i", "10x4:j"]);
    assert_eq!(lines("--ply 7").len(), 54_859);
    assert_eq!(lines("--ply 7 --unfinished").len(), 54_859 - 728);
}

#[test]
fn a_sample_repeats_with_its_seed() {
    for source in ["", "--strategy greedy"] {
        let sample = |seed| lines(&format!("--ply 5-9 --random 50 --seed {seed} {source}"));
        let first = sample(1);
        assert!(first == sample(1) && first != sample(2));
        assert_eq!(first.iter().unique().count(), 50);
        assert!(first.iter().all(|moves| (5..=9).contains(&moves.len())));
    }
}

#[test]
fn what_cannot_be_had_is_said() {
    let out = run("positions --ply 1 --random 9", "").fails(1, "only 7 distinct positions");
    assert_eq!(out.lines().count(), 7);
    assert_eq!(lines("--ply 1 --random 9 --repeats").len(), 9);
    run("positions --ply 43", "").fails(2, "holds only 42 discs");
    run("positions --ply 9..3", "").fails(2, "smaller number first");
}

#[test]
fn trivial_positions_can_be_left_out() {
    for source in ["", "--random 20000 --repeats --seed 1"] {
        let all = lines(&format!("--ply 5..6 --size 4x4 {source}"));
        let nontrivial = lines(&format!("--ply 5..6 --size 4x4 --nontrivial {source}"));
        // A win in one, a forced block, and a free choice.
        for (moves, is_kept) in [("4x4:121212", false), ("4x4:12121", false), ("4x4:111122", true)]
        {
            assert!(all.iter().any(|line| line == moves), "{moves}");
            assert_eq!(nontrivial.iter().any(|line| line == moves), is_kept, "{moves}");
        }
    }
}

#[test]
fn a_list_that_cannot_reach_its_first_position_says_why_and_leaves_no_file() {
    let folder = crate::support::Folder::new();
    folder.run("positions --size 9x7 --ply 63 -o full.txt", "").fails(1, "--ply 62 --random");
    assert!(!folder.path("full.txt").exists());
    assert_eq!(lines("--size 9x7 --ply 62 --random 2 --seed 1").len(), 2);
}
