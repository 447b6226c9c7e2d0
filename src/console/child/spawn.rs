//! Starts processes, each in a group of its own.

use std::path::Path;
use std::process::{Child, Command};

use anyhow::{Result, anyhow};
use puzzles::text::quoted_path;

pub fn in_own_group(command: &mut Command) -> Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
    }
    command.spawn().map_err(|error| {
        let program = Path::new(command.get_program());
        let advice = if program.is_file() && program.parent() == Some(Path::new("")) {
            "; write ./ before a program in this folder"
        } else if program.is_file() {
            "; compile it first, or name its interpreter, as in `python3 a.py`"
        } else if !program.exists() && program.to_string_lossy().contains(' ') {
            "; there is no shell, so give each argument as a word of its own"
        } else {
            ""
        };
        anyhow!("cannot start {}: {error}{advice}", quoted_path(program))
    })
}
