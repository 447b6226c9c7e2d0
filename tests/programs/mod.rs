//! Compiles the contestant's programs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/contestant.rs");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    // Another process may be running the last build, so this one takes its place only when whole.
    let scratch = tempfile::tempdir_in(folder).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-Copt-level=1", "--out-dir"]);
    assert!(
        rustc
            .arg(scratch.path())
            .arg(source)
            .status()
            .unwrap()
            .success()
    );
    let program = folder.join("contestant");
    std::fs::rename(scratch.path().join("contestant"), &program).unwrap();
    program
});
