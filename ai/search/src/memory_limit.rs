//! How much memory the table may take. Linux promises more than it has and kills the process when
//! the pages are touched, so an allocation that succeeds proves nothing there.

use std::{fs, path::Path};

/// What the rest of a program may still need beside its table.
const HEADROOM: u64 = 32 << 20;

/// A version of control groups (cgroups), as containers, systemd and Slurm use them.
struct Hierarchy {
    /// How a line of `/proc/self/cgroup` names it.
    controller: &'static str,
    folder: &'static str,
    limit_file: &'static str,
    /// The field of `memory.stat` that counts the bytes that cannot be reclaimed.
    used_field: &'static str,
}

const HIERARCHIES: [Hierarchy; 2] = [
    Hierarchy {
        controller: "",
        folder: "sys/fs/cgroup",
        limit_file: "memory.max",
        used_field: "anon ",
    },
    Hierarchy {
        controller: "memory",
        folder: "sys/fs/cgroup/memory",
        limit_file: "memory.limit_in_bytes",
        used_field: "total_rss ",
    },
];

/// The bytes to take for a table of at most `bytes`, or `None` if that is more than there is.
pub fn grant(bytes: usize) -> Option<usize> {
    // Reading the limits would take longer than the searches that such a table is for.
    let is_small = bytes <= crate::memory::HUGE_PAGE;
    if is_small || !cfg!(target_os = "linux") {
        return Some(bytes);
    }
    grant_under(Path::new("/"), bytes as u64).map(|bytes| bytes as usize)
}

fn grant_under(root: &Path, mut bytes: u64) -> Option<u64> {
    let available =
        field(&root.join("proc/meminfo"), "MemAvailable:").map(|kilobytes| kilobytes << 10);
    let groups = fs::read_to_string(root.join("proc/self/cgroup")).unwrap_or_default();
    let group_limits = HIERARCHIES.iter().flat_map(|hierarchy| hierarchy.limits(root, &groups));
    let asked = bytes;
    for (limit, used) in group_limits.chain(available.map(|available| (available, 0))) {
        if asked > limit {
            return None;
        }
        // A table that would only just fit is made smaller, which changes no score.
        let free = limit.saturating_sub(used);
        bytes = bytes.min(free - HEADROOM.min(free / 2));
    }
    Some(bytes)
}

impl Hierarchy {
    /// The limit and the bytes used of this process's group, and of each group above it.
    fn limits(&self, root: &Path, groups: &str) -> Vec<(u64, u64)> {
        let own_group = groups.lines().find_map(|line| {
            let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
            controllers.split(',').any(|name| name == self.controller).then_some(group)
        });
        let limit_of = |group: &Path| {
            let folder = root.join(self.folder).join(group);
            let used = field(&folder.join("memory.stat"), self.used_field);
            Some((field(&folder.join(self.limit_file), "")?, used.unwrap_or(0)))
        };
        Path::new(own_group.unwrap_or_default()).ancestors().filter_map(limit_of).collect()
    }
}

/// The number after `name`, on the first line of the file that begins with it.
fn field(path: &Path, name: &str) -> Option<u64> {
    let text = fs::read_to_string(path).ok()?;
    text.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The megabytes granted for each of 50, 250 and 400, on a machine with these files.
    fn granted(files: &[(&str, &str)]) -> [Option<u64>; 3] {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        [50, 250, 400].map(|megabytes| Some(grant_under(root.path(), megabytes << 20)? >> 20))
    }

    #[test]
    fn the_limit_of_any_group_above_the_process_counts() {
        let job = [
            ("proc/self/cgroup", "0::/slurm/job/step\n"),
            ("sys/fs/cgroup/slurm/job/step/memory.max", "max\n"),
            ("sys/fs/cgroup/slurm/job/memory.max", "268435456\n"),
            ("sys/fs/cgroup/slurm/job/memory.stat", "anon 25165824\nfile 99999999\n"),
        ];
        assert_eq!(granted(&job), [Some(50), Some(200), None]);
    }

    #[test]
    fn a_container_of_the_first_version_shows_its_limit_at_the_root() {
        let container = [
            ("proc/self/cgroup", "5:cpu,cpuacct:/other\n4:memory:/docker/abc\n"),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "268435456\n"),
        ];
        assert_eq!(granted(&container), [Some(50), Some(224), None]);
    }

    #[test]
    fn without_groups_the_available_memory_is_the_limit() {
        let machine = [("proc/meminfo", "MemTotal: 9999999 kB\nMemAvailable:  307200 kB\n")];
        assert_eq!(granted(&machine), [Some(50), Some(250), None]);
        assert_eq!(granted(&[]), [Some(50), Some(250), Some(400)]);
    }
}
