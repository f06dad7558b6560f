//! Judges a listing: first its solutions, then their order, then how they are printed.

use std::collections::{HashMap, HashSet};

use super::diagnosis::Case;
use super::difference::{first_difference, visible};
use super::reading::{crash_in, stated_total};
use super::{Judgement, Referee, Verdict, Wanted};
use crate::mistakes::RESULT_DISCARDED;
use crate::output::Ending;
use crate::program::Program;
use crate::scene::{Answer, Scene};
use crate::sketch::sketch;
use crate::{Error, words};

pub(crate) fn judge_listing(
    program: &dyn Program,
    referee: &dyn Referee,
    output: &str,
    limit: Option<u64>,
) -> Result<Judgement, Error> {
    let listed = match referee.read(output) {
        Ok(listed) => listed,
        Err(evidence) => return Ok(Judgement::new(Verdict::Wrong, evidence)),
    };
    let limit = match referee.wanted() {
        Wanted::All => limit.and_then(|limit| usize::try_from(limit).ok()),
        Wanted::First | Wanted::AnyOne => Some(1),
    };
    // One more than was listed shows whether any is missing, however many there are.
    let most = (listed.len() + 1).min(limit.unwrap_or(usize::MAX));
    let right = match &listed[..] {
        [one] if referee.wanted() == Wanted::AnyOne && referee.flaw(one).is_none() => {
            listed.clone()
        }
        _ => referee.solutions(most as u64)?,
    };
    Ok(Hearing { program, referee, scene: program.scene(), output, listed, right, limit }.judge())
}

struct Hearing<'a> {
    program: &'a dyn Program,
    referee: &'a dyn Referee,
    scene: Scene,
    output: &'a str,
    listed: Vec<Answer>,
    /// All that are wanted, or the first of them: one more than were listed.
    right: Vec<Answer>,
    limit: Option<usize>,
}

impl Hearing<'_> {
    fn judge(&self) -> Judgement {
        let crash = crash_in(self.output);
        let fault = (self.illegal())
            .or_else(|| self.repeated())
            .or_else(|| self.surplus())
            .or_else(|| crash.map(|_| "The output holds the report of a crash.".into()))
            .or_else(|| self.missing());
        if let Some(evidence) = fault {
            let case = Case { listed: &self.listed, crash, right: &self.right, limit: self.limit };
            // Output that could not be read says nothing about the search behind it.
            let mistakes = match self.unread_line() {
                Some(_) => Vec::new(),
                None => {
                    case.mistakes(&self.referee.predictions(self.listed.len() + ENOUGH_TO_CIRCLE))
                }
            };
            return Judgement::new(Verdict::Wrong, evidence).naming(mistakes);
        }
        let difference = first_difference(&self.expected_output(), self.output);
        let Some(difference) = difference else {
            let solutions = words::counted(self.right.len(), "solution");
            return Judgement::new(Verdict::Correct, format!("{solutions}, printed as expected."));
        };
        (self.wrong_closing_number()).or_else(|| self.wrong_order()).unwrap_or_else(|| {
            let evidence =
                format!("The solutions are right, but printed differently. {difference}");
            Judgement::new(Verdict::WrongFormat, evidence)
        })
    }

    fn illegal(&self) -> Option<String> {
        self.listed.iter().zip(1..).find_map(|(answer, number)| {
            let flaw = self.referee.flaw(answer)?;
            Some(format!("Solution {number} is wrong: {flaw}.\n{}", self.show(answer)))
        })
    }

    fn repeated(&self) -> Option<String> {
        let mut numbers = HashMap::new();
        self.listed.iter().zip(1..).find_map(|(answer, number)| {
            let earlier: usize = numbers.insert(self.referee.identity(answer), number)?;
            let how = if self.listed[earlier - 1] == *answer { "" } else { ", turned or mirrored" };
            Some(format!(
                "Solution {number} repeats solution {earlier}{how}:\n{}",
                self.show(answer)
            ))
        })
    }

    fn surplus(&self) -> Option<String> {
        (self.listed.len() > self.right.len()).then(|| {
            let listed = words::counted(self.listed.len(), "solution");
            format!("The output has {listed}, and should stop after {}.", self.right.len())
        })
    }

    fn missing(&self) -> Option<String> {
        if self.listed.len() >= self.right.len() {
            return None;
        }
        let identity = |answer| self.referee.identity(answer);
        let listed: HashSet<Answer> = self.listed.iter().map(identity).collect();
        let missing = self.right.iter().find(|&answer| !listed.contains(&identity(answer)))?;
        let advice = match (self.unread_line(), stated_total(self.output)) {
            (None, _) => String::new(),
            (Some(_), Some(_)) => "To check a program that only counts, add --count.".into(),
            (Some(line), None) => format!(
                "No line reads as a solution of this puzzle. Was the program given the same one? \
                 Its output begins: {line}"
            ),
        };
        let listed = words::counted(self.listed.len(), "solution");
        Some(format!(
            "The output has {listed}. This one is missing:\n{}{advice}",
            self.show(missing)
        ))
    }

    /// The first line of an output that shows no solution, and does not say that there is none.
    fn unread_line(&self) -> Option<String> {
        let says_none = self.output == self.render(&[])
            || crash_in(self.output).is_some()
            || stated_total(self.output) == Some("0")
            || ["no ", "not ", "none"].iter().any(|cue| self.output.to_lowercase().contains(cue));
        if !self.listed.is_empty() || says_none {
            return None;
        }
        let line = self.output.lines().map(str::trim).find(|line| !["", "[]"].contains(line))?;
        Some(line.chars().take(40).map(visible).collect())
    }

    fn wrong_closing_number(&self) -> Option<Judgement> {
        let right = self.referee.closing_number(&self.right).filter(|_| !self.is_cut_short())?;
        let stated = stated_total(self.output)?.replace(',', "");
        // The last row of a board of digits also looks like a number.
        let ends_in_a_row = stated.len() == self.scene.cols && stated.bytes().all(|b| b <= b'1');
        if stated == right.to_string() || (ends_in_a_row && stated.len() > 1) {
            return None;
        }
        let evidence =
            format!("The solutions are right, but the last line says {stated}, not {right}.");
        let mistakes = Vec::from_iter((stated == "0").then_some(RESULT_DISCARDED));
        Some(Judgement::new(Verdict::Wrong, evidence).naming(mistakes))
    }

    fn wrong_order(&self) -> Option<Judgement> {
        let mut pairs = self.listed.iter().zip(&self.right).zip(1..);
        let ((listed, right), number) = pairs.find(|((listed, right), _)| listed != right)?;
        let evidence = format!(
            "Every solution is legal, but the order is not the article's. Solution {number} is\n{}\
             and should be\n{}",
            self.show(listed),
            self.show(right)
        );
        Some(Judgement::new(Verdict::WrongOrder, evidence))
    }

    fn is_cut_short(&self) -> bool {
        self.referee.wanted() == Wanted::All && self.limit == Some(self.right.len())
    }

    fn expected_output(&self) -> String {
        self.render(&self.right)
    }

    fn render(&self, answers: &[Answer]) -> String {
        let (mut printer, mut out) = (self.program.printer(), Vec::new());
        answers.iter().for_each(|answer| printer.solution(answer.as_solution(), &mut out));
        let printed = answers.len() as u64;
        let total = (self.limit != Some(answers.len())).then_some(printed);
        printer.finish(Ending { printed, total }, &mut out);
        String::from_utf8_lossy(&out).into_owned()
    }

    fn show(&self, answer: &Answer) -> String {
        const LONGEST: usize = 200;
        let picture = sketch(&self.scene, Some(answer));
        let mut line = answer.to_string();
        if line.len() > LONGEST {
            line = line.chars().take(LONGEST).chain("...".chars()).collect();
        }
        match answer {
            Answer::Pieces(_) if !picture.is_empty() => picture,
            _ => format!("    {line}\n{picture}"),
        }
    }
}

/// A model that never ends must be allowed the answers that it takes to find that out.
const ENOUGH_TO_CIRCLE: usize = 2000;
