//! Writes files whole or not at all, and names them the same way on every system.

use std::path::Path;
use std::{fs, io, process};

use anyhow::{Context, Result};

/// Replaces the file in one step, so that an interruption leaves the old one or the new.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut draft = path.as_os_str().to_owned();
    draft.push(format!(".{}.part", process::id()));
    let write = || -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        fs::write(&draft, bytes)?;
        fs::rename(&draft, path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft))).with_context(|| {
        format!("cannot write {}; close it if it is open, or give another path", path.display())
    })
}

/// The path from `base`, with `/` between its parts and nothing that a terminal would obey.
pub fn relative(path: &Path, base: &Path) -> String {
    let parts = path.strip_prefix(base).unwrap_or(path).iter().map(|part| part.to_string_lossy());
    printable(&parts.collect::<Vec<_>>().join("/"))
}

pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
