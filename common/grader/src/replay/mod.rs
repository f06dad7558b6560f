//! Turns the recording of a student's failed call into a replay page.

mod first_wrong;
mod narrator;
pub mod position;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use common::replay::Replay;

use crate::child::{Event, Outcome};
use crate::verdict::Fault;
use crate::{Case, Report};

/// One call of a student's function, and what was wrong with it.
pub struct Recording<'a> {
    pub case: &'a Case,
    pub outcome: &'a Outcome,
    pub fault: &'a Fault,
    pub events: &'a [Event],
    pub source: &'a str,
}

impl Recording<'_> {
    /// Writes the page to `path`, under `remark`.
    pub fn write(&self, report: &Report, remark: String, path: &Path) -> Result<()> {
        let scene = self.case.puzzle.scene();
        let steps = narrator::narrate(self, &scene);
        let replay = Replay {
            title: format!("{}: your search with {}", report.name, self.case.puzzle.describe()),
            file: report.file.clone(),
            source: self.source.into(),
            first_wrong_step: first_wrong::find(self, &scene, &steps),
            cut_short: self.is_cut_short(),
            remark: Some(remark),
            scene,
            steps,
        };
        fs::create_dir_all(path.parent().unwrap_or(path))
            .and_then(|()| fs::write(path, replay.to_html()))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    fn is_cut_short(&self) -> bool {
        matches!(self.events.last(), Some(Event::CutShort))
    }
}
