//! Has the site embedded again when its files change.

fn main() {
    println!("cargo::rerun-if-changed=../web/dist");
}
