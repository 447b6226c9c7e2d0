//! Tests as files: `NAME.in` and `NAME.out`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use puzzles::problems::{Origin, Test};
use puzzles::text::quoted_path;

/// Such as `012-edge`, so that the files sort in the order of the tests.
pub fn name(origins: &[Origin], index: usize) -> String {
    let width = origins.len().to_string().len().max(3);
    format!("{:0width$}-{}", index + 1, origins[index])
}

pub struct Pair {
    pub input: PathBuf,
    output: PathBuf,
}

impl Pair {
    pub fn new(folder: &Path, name: &str) -> Self {
        Self {
            input: folder.join(format!("{name}.in")),
            output: folder.join(format!("{name}.out")),
        }
    }

    /// One of its two names that is already in use.
    pub fn taken(&self) -> Option<&PathBuf> {
        [&self.input, &self.output]
            .into_iter()
            .find(|path| path.symlink_metadata().is_ok())
    }

    /// Never overwrites a file.
    pub fn write(&self, test: &dyn Test) -> Result<()> {
        for (path, text) in [(&self.input, test.input()), (&self.output, test.expected())] {
            File::create_new(path)
                .and_then(|mut file| file.write_all(text.as_bytes()))
                .with_context(|| format!("cannot write {}", quoted_path(path)))?;
        }
        Ok(())
    }
}

pub fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", quoted_path(folder)))
}

/// Writes a failing test under the first free name, unless it is there already. Gives its input file.
pub fn save(folder: &Path, test: &dyn Test) -> Result<PathBuf> {
    create_folder(folder)?;
    for number in 1_u64.. {
        let pair = Pair::new(folder, &format!("failure-{number}"));
        if pair.taken().is_none() {
            pair.write(test)?;
        } else if !pair.output.exists() || fs::read(&pair.input).ok() != Some(test.input().into()) {
            continue;
        }
        return Ok(pair.input);
    }
    unreachable!("no folder has that many files")
}
