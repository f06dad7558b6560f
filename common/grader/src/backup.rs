//! Keeps a user's file before it is replaced.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Copies a file to the first free name like `marks.csv.1.bak`.
pub fn back_up(path: &Path) -> Result<PathBuf> {
    let mut names = (1..).map(|number| PathBuf::from(format!("{}.{number}.bak", path.display())));
    let backup = names.find(|it| it.symlink_metadata().is_err()).expect("numbers do not run out");
    fs::copy(path, &backup).with_context(|| format!("cannot write {}", backup.display()))?;
    Ok(backup)
}
