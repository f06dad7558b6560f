//! Reads a recording back from a replay page. `common/src/replay/data.rs` writes the form.

use anyhow::{Context, Result};
use common::scene::{Answer, Piece, Scene, SceneKind};
use common::trace::{Action, Step};
use common::{Cell, parse};
use serde::Deserialize;

use crate::Recording;

#[derive(Deserialize)]
struct Data {
    scene: Drawn,
    file: String,
    source: String,
    steps: Vec<Vec<usize>>,
    texts: Vec<String>,
    solutions: Vec<(usize, String)>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Drawn {
    rows: usize,
    cols: usize,
    start: String,
    goal: String,
    walls: Vec<String>,
    moves: Vec<(char, (isize, isize))>,
}

/// `piece` is none for a maze.
pub fn read(page: &str, puzzle: &str, piece: Option<Piece>) -> Result<Recording> {
    const UNREADABLE: &str = "its replay page cannot be read";
    let json = page.split_once(r#"id="data">"#).and_then(|(_, rest)| rest.split('<').next());
    let data: Data = serde_json::from_str(json.unwrap_or_default()).context(UNREADABLE)?;
    let (scene, steps) = scene(&data.scene, piece).zip(steps(&data, piece)).context(UNREADABLE)?;
    Ok(Recording::new(puzzle.into(), scene, data.file.into(), data.source.into(), steps))
}

fn cell(text: &str) -> Option<Cell> {
    parse::cell(text).ok()
}

fn scene(drawn: &Drawn, piece: Option<Piece>) -> Option<Scene> {
    let kind = match piece {
        Some(piece) => SceneKind::Board { piece, placed: Vec::new() },
        None => SceneKind::Maze {
            start: cell(&drawn.start)?,
            goal: cell(&drawn.goal)?,
            thin_walls: Vec::new(),
            moves: drawn.moves.clone(),
        },
    };
    let blocked = drawn.walls.iter().map(|wall| cell(wall)).collect::<Option<_>>()?;
    Some(Scene { rows: drawn.rows, cols: drawn.cols, blocked, kind })
}

fn steps(data: &Data, piece: Option<Piece>) -> Option<Vec<Step>> {
    let (mut solutions, mut solution) = (data.solutions.iter(), String::new());
    let step = |row: &Vec<usize>| {
        let number = |index: usize| row.get(index).copied().unwrap_or(0);
        let text = |index| data.texts.get(number(index).checked_sub(1)?);
        let (what, at) = (text(2).cloned().unwrap_or_default(), text(3).and_then(|it| cell(it)));
        let action = match number(0) {
            0 => Action::Call { label: what, at },
            1 => Action::Return(None),
            2 => Action::Choose { what, marks: at },
            3 => Action::Undo { what, clears: at },
            4 => Action::Reject { cell: at?, reason: what, attacker: None },
            5 => {
                let (shared, rest) = solutions.next()?;
                solution = format!("{}{rest}", solution.get(..*shared)?);
                Action::Solution(match piece {
                    Some(_) => Answer::Pieces(solution.split(' ').filter_map(cell).collect()),
                    None => Answer::Path(solution.clone()),
                })
            }
            _ => Action::Note(what),
        };
        Some(Step { line: number(1) as u32, action })
    };
    data.steps.iter().map(step).collect()
}
