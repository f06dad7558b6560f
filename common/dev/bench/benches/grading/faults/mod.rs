//! How often the faulty line is found. It makes seeded slips in right answers, and prints a table.
//! The search was not developed on those of `held_out/`.

mod slips;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};
use grader::{Course, Examination, Exercise, Report, Request, Rng, Status, Workspace};

use crate::yardstick::empty_compilation;
use slips::Answer;

const KINDS: [&str; 3] = [
    "One wrong token or expression",
    "One missing, extra or misplaced statement",
    "Two faults: one of them found",
];
/// For each right answer, which kinds of wrong one to make of it.
const RECIPE: [usize; 6] = [0, 0, 0, 1, 1, 2];
const MOST_ATTEMPTS: usize = 400;
/// Neither the search nor its proof has seen this seed's cases.
const UNSEEN_SEED: u64 = 9_999;

#[derive(Default)]
struct Tally {
    /// For each kind: how many there were, were found, and were proved.
    kinds: [[usize; 3]; 3],
    failed_proofs: usize,
    names: usize,
    seconds: Vec<f64>,
}

struct Bench {
    course: Course,
    /// Keeps each wrong answer, to be looked at afterwards.
    folder: PathBuf,
}

pub fn run(answers: &Path, seed: u64) -> Result<()> {
    let course = Course::whole(Workspace::around(Path::new("."))?)?.built()?;
    let name = answers.file_name().unwrap_or_default();
    let bench = Bench { folder: course.workspace.target.join("faults").join(name), course };
    let _ = fs::remove_dir_all(&bench.folder);
    fs::create_dir_all(&bench.folder)?;

    let listing =
        fs::read_dir(answers).with_context(|| format!("cannot read {}", answers.display()))?;
    let mut files = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.sort();
    let mut tally = Tally::default();
    for file in &files {
        bench.measure(file, &mut Rng::with_seed(seed + fs::metadata(file)?.len()), &mut tally)?;
    }
    let rustc = empty_compilation(|work| {
        let started = clock();
        work();
        Duration::from_secs_f64(clock() - started)
    });
    tally.print(rustc.as_secs_f64());
    Ok(())
}

impl Bench {
    fn measure(&self, file: &Path, random: &mut Rng, tally: &mut Tally) -> Result<()> {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let exercise = self.course.exercise(stem.split('.').next().unwrap_or_default())?;
        let right = Answer::new(&fs::read_to_string(file)?);
        let status = self.examine(exercise, &stem, &right.source(), 0)?.report.status;
        ensure!(status == Status::Passed, "{stem} is not a right answer");

        for (number, kind) in RECIPE.into_iter().enumerate() {
            let name = format!("{stem}.{number}");
            let (mut wrong, mut examination) =
                self.spoil(exercise, &name, &right, kind % 2, random)?;
            if kind == 2 {
                // The second slip is made again from the same seed, so each is a fault by itself.
                (wrong, examination) = self.spoil_again(exercise, &name, &right, &wrong, random)?;
            }
            examination.withholds_line = false;
            let started = clock();
            let (Report { faults, mistakes, .. }, repair) = examination.locate();
            let seconds = clock() - started;

            let is_found = faults.first().is_some_and(|it| wrong.fair_lines().contains(&it.line));
            let is_proved = faults.first().is_some_and(|fault| fault.proved);
            if is_proved {
                let repaired = repair.map_or(String::new(), |repair| repair.source);
                let report = self.examine(exercise, "repaired", &repaired, UNSEEN_SEED)?.report;
                tally.failed_proofs += usize::from(report.status != Status::Passed);
            }
            for (count, is_counted) in
                tally.kinds[kind].iter_mut().zip([true, is_found, is_found && is_proved])
            {
                *count += usize::from(is_counted);
            }
            tally.names += mistakes.len();
            tally.seconds.push(seconds);
            let verdict = [["missed", "missed, with another repair"], ["found", "proved"]];
            let verdict = verdict[usize::from(is_found)][usize::from(is_proved)];
            let (given, fair) = (faults.first().map_or(0, |fault| fault.line), wrong.fair_lines());
            eprintln!(
                "{name}: {verdict} in {seconds:.1} s, {given} for {fair:?} {mistakes:?}: {}",
                wrong.slips.join("; ")
            );
        }
        Ok(())
    }

    /// `right` with a slip of that `kind` which compiles, and loses marks.
    fn spoil(
        &self,
        exercise: &Exercise,
        name: &str,
        right: &Answer,
        kind: usize,
        random: &mut Rng,
    ) -> Result<(Answer, Examination)> {
        for _ in 0..MOST_ATTEMPTS {
            let Some(wrong) = slip(right, kind, random) else { continue };
            let examination = self.examine(exercise, name, &wrong.source(), 0)?;
            if is_wrong(&examination) {
                return Ok((wrong, examination));
            }
        }
        anyhow::bail!("no slip makes {name} wrong")
    }

    /// `wrong` with a second slip, which would also make `right` wrong.
    fn spoil_again(
        &self,
        exercise: &Exercise,
        name: &str,
        right: &Answer,
        wrong: &Answer,
        random: &mut Rng,
    ) -> Result<(Answer, Examination)> {
        for _ in 0..MOST_ATTEMPTS {
            let kind = random.usize(..2);
            let alone = slip(right, kind, &mut random.clone());
            let both = slip(wrong, kind, random);
            let Some((alone, both)) =
                alone.zip(both).filter(|(alone, both)| alone.slips.last() == both.slips.last())
            else {
                continue;
            };
            if is_wrong(&self.examine(exercise, name, &alone.source(), 0)?) {
                let examination = self.examine(exercise, name, &both.source(), 0)?;
                if is_wrong(&examination) {
                    return Ok((both, examination));
                }
            }
        }
        anyhow::bail!("no second slip makes {name} wrong")
    }

    fn examine(
        &self,
        exercise: &Exercise,
        name: &str,
        text: &str,
        seed: u64,
    ) -> Result<Examination> {
        let (source, cache) =
            (self.folder.join(format!("{name}.rs")), self.course.workspace.cache());
        fs::write(&source, text)?;
        let time_limit = 10 * grader::DEFAULT_TIME_LIMIT;
        exercise.examine(&Request {
            source,
            cache,
            seed,
            replay: None,
            time_limit,
            ..self.course.request(exercise)
        })
    }
}

/// Seconds from some start. Where Linux tells it, the processor time of the programs that have
/// ended, which other work on the computer does not stretch, and which counts the verdict too.
fn clock() -> f64 {
    let Ok(stat) = fs::read_to_string("/proc/self/stat") else {
        return UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
    };
    stat.split(' ').skip(15).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>()
        / 100.0
}

fn slip(answer: &Answer, kind: usize, random: &mut Rng) -> Option<Answer> {
    if kind == 0 { answer.with_wrong_token(random) } else { answer.with_wrong_statement(random) }
}

fn is_wrong(examination: &Examination) -> bool {
    matches!(examination.report.status, Status::Failed | Status::Partial)
}

impl Tally {
    fn print(mut self, rustc: f64) {
        println!("| Fault | Answers | First line is right | And proved |\n|---|---|---|---|");
        for (kind, [all, found, proved]) in KINDS.iter().zip(self.kinds) {
            let share = |count: usize| format!("{count} ({}%)", 100 * count / all.max(1));
            println!("| {kind} | {all} | {} | {} |", share(found), share(proved));
        }
        println!(
            "\nProved lines whose repair does not pass under another seed: {}",
            self.failed_proofs
        );
        println!("Names given, each listed above beside its slip: {}", self.names);
        self.seconds.sort_by(f64::total_cmp);
        for (label, tenths) in [("half", 5), ("nine in ten", 9), ("all", 10)] {
            let seconds = self.seconds[(self.seconds.len() * tenths).div_ceil(10) - 1];
            let ratio = seconds / rustc;
            println!(
                "Verdict and line for {label} within {seconds:.1} s, {ratio:.0} times rustc on an empty program"
            );
        }
    }
}
