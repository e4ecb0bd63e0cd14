//! Embeds each folder of `locales`, so that a new language needs no code.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let (out, mut locales) = (env::var_os("OUT_DIR").expect("Cargo sets it"), Vec::new());
    for tag in names(Path::new("locales"))? {
        let (folder, mut source) = (Path::new("locales").join(&tag), String::new());
        for file in names(&folder)? {
            if file.ends_with(".ftl") && !file.starts_with("site") {
                source += &(fs::read_to_string(folder.join(file))? + "\n");
            }
        }
        fs::write(Path::new(&out).join(format!("{tag}.ftl")), &source)?;
        locales.push((tag, source));
    }
    fs::write(Path::new(&out).join("locales.rs"), format!("&{locales:?}"))
}

/// What `folder` holds, in order and without hidden files.
fn names(folder: &Path) -> io::Result<Vec<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().display().to_string()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}
