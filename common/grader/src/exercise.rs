//! What a judge says about its exercise.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::Case;

/// An exercise, as its judge in `tests/judges/` defines it.
pub struct Exercise {
    /// The name of the test target, and of the files in `exercises/` and `solutions/`.
    pub name: &'static str,
    /// Its place in the course, across all crates: lower comes first.
    pub position: u32,
    /// What it is worth, unless an assignment file says otherwise.
    pub points: u32,
    /// Whether a lesson or the articles' errata all but give the answer away.
    pub answered_by_lesson: bool,
    /// The file as the student first gets it. Its first `pub fn` is the function to call.
    pub stub: &'static str,
    /// From a nudge to nearly the answer.
    pub hints: &'static [&'static str],
    /// The inputs, in any order; some are drawn from the seeded generator.
    pub cases: fn(&mut Rng) -> Vec<Case>,
}

/// The same facts as plain data, for the tools that run a judge.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct About {
    /// See [`Exercise::name`].
    pub name: String,
    /// The puzzle's crate, which is also its folder.
    pub package: String,
    /// See [`Exercise::position`].
    pub position: u32,
    /// See [`Exercise::points`].
    pub points: u32,
    /// See [`Exercise::answered_by_lesson`].
    pub answered_by_lesson: bool,
    /// See [`Exercise::stub`].
    pub stub: String,
    /// See [`Exercise::hints`].
    pub hints: Vec<String>,
}

impl Exercise {
    pub(crate) fn about(&self, package: &str) -> About {
        About {
            name: self.name.into(),
            package: package.into(),
            position: self.position,
            points: self.points,
            answered_by_lesson: self.answered_by_lesson,
            stub: self.stub.into(),
            hints: self.hints.iter().map(|&hint| hint.into()).collect(),
        }
    }

    /// The cases for `seed`, smallest first, each only once.
    pub(crate) fn cases(&self, seed: u64) -> Vec<Case> {
        let mut cases = (self.cases)(&mut Rng::with_seed(seed));
        let mut seen = std::collections::HashSet::new();
        cases.retain(|case| seen.insert(case.arguments.clone()));
        cases.sort_by_key(Case::difficulty);
        cases
    }
}

impl About {
    /// The student's file, relative to the workspace.
    pub fn file(&self) -> String {
        format!("{}/exercises/{}.rs", self.package, self.name)
    }

    /// The model answer, relative to the workspace.
    pub fn solution_file(&self) -> String {
        format!("{}/solutions/{}.rs", self.package, self.name)
    }
}
