//! Draws an input as indented text, with a solution on it.

use common::scene::SceneKind;
use common::sketch::sketch;

use crate::{Case, Value};

/// A safety check's square is drawn as `?`.
pub fn draw(case: &Case, solution: Option<&Value>) -> String {
    let mut scene = case.puzzle.scene();
    if let Some(board) = solution.and_then(Value::as_board) {
        (scene.rows, scene.cols) = (board.rows(), board.cols());
        if let SceneKind::Maze { .. } = scene.kind {
            scene.blocked = board.cells().filter(|&cell| !board[cell]).collect();
        }
    }
    let picture = sketch(&scene, solution.and_then(Value::as_answer).as_ref());
    let mut lines: Vec<String> = picture.lines().map(String::from).collect();
    if let Some((row, col)) = case.square() {
        let offset = lines[row].len() - 2 * (scene.cols - col) + 1;
        lines[row].replace_range(offset..=offset, "?");
    }
    lines.join("\n")
}
