//! A question's answer and the reason for every cell, worked out so that the script need not.

use super::pieces::Pieces;
use crate::export::html::Palette;
use crate::maze::{Pos, Tile};
use crate::scene::quiz::{self, Quiz};
use crate::scene::view::{Mark, Picture};
use crate::search::{NEVER, Side};
use serde_json::{Value, json};

/// No finger could hit the cells of a larger maze.
pub const MOST_CELLS: usize = 2500;

/// Cells are counted in reading order, and their words are numbers of `pieces`.
pub fn data(quiz: Quiz<'_>, picture: &Picture<'_>, pieces: &mut Pieces) -> Value {
    let size = picture.scene.maze.size();
    let answer: Vec<usize> =
        quiz.answer().iter().map(|pos| pos.row * size.cols + pos.col).collect();
    let names: Vec<usize> = size.positions().map(|pos| pieces.number(name(picture, pos))).collect();
    let reasons: Vec<usize> = size.positions().map(|pos| pieces.number(quiz.reason(pos))).collect();
    json!({
        "columns": size.cols,
        "answer": answer,
        "names": names,
        "reasons": reasons,
        "rightlyEmpty": quiz.empty_answer(),
    })
}

/// What a screen reader says of a cell.
fn name(picture: &Picture<'_>, pos: Pos) -> String {
    let scene = &picture.scene;
    let cell = scene.maze.cell(pos);
    let has_come = |side: Side| {
        let minute = scene.arrival(side, cell);
        minute != NEVER && (minute <= scene.minute || scene.replay.is_some())
    };
    match scene.maze.tile(cell) {
        Tile::Wall => "wall".to_owned(),
        _ if has_come(Side::Fire) => format!("fire, minute {}", scene.arrival(Side::Fire, cell)),
        _ if has_come(Side::Joe) => format!("Joe, minute {}", scene.arrival(Side::Joe, cell)),
        Tile::Goal => "goal".to_owned(),
        _ => "floor".to_owned(),
    }
}

/// The sign and the colour of each grade, and the sentence that counts them.
pub fn grades(palette: &mut Palette) -> Value {
    let mut look = |mark: Mark| json!({ "sign": mark.sign(), "colour": palette.class(|theme| theme.mark(mark)) });
    json!({
        "guessed": look(Mark::Guessed),
        "right": look(Mark::Right),
        "wrong": look(Mark::Wrong),
        "missed": look(Mark::Missed),
        "summary": quiz::summary("{right}", "{wrong}", "{missed}"),
    })
}
