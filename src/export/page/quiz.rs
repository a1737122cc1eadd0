//! A question's answer and the reason for every cell, worked out so that the script need not.

use super::pieces::Pieces;
use crate::export::html::Palette;
use crate::export::html::words::unbroken;
use crate::maze::{Pos, Tile};
use crate::scene::quiz::{Grade, Quiz};
use crate::scene::view::{Mark, Picture};
use crate::search::Side;
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;

/// No finger could hit the cells of a larger maze.
pub const MOST_CELLS: usize = 2500;

/// Cells are counted in reading order. Each has its name, and its grade if it is picked and if it is
/// not. Words are numbers of `pieces`.
pub fn data(quiz: Quiz<'_>, picture: &Picture<'_>, pieces: &mut Pieces) -> Value {
    let size = picture.scene.maze.size();
    let names: Vec<usize> = size.positions().map(|pos| pieces.number(name(picture, pos))).collect();
    let [picked, unpicked] = [size.positions().collect(), BTreeSet::new()].map(|picks| {
        let mut grades = Map::new();
        for Grade { mark, pos, reason } in quiz.grade(&picks) {
            let cell = pos.row * size.cols + pos.col;
            grades
                .insert(cell.to_string(), json!([mark as u8, pieces.number(unbroken(&reason).0)]));
        }
        grades
    });
    json!({
        "columns": size.cols,
        "names": names,
        "picked": picked,
        "unpicked": unpicked,
        "right": quiz.headline(true),
        "wrong": quiz.headline(false),
    })
}

/// What a screen reader says of a cell.
fn name(picture: &Picture<'_>, pos: Pos) -> String {
    let maze = picture.scene.maze;
    match (maze.at(pos), Side::BOTH.map(|side| picture.known_minute(side, maze.cell(pos)))) {
        (Tile::Wall, _) => "wall".to_owned(),
        (_, [Some(burns), _]) => format!("fire, minute {burns}"),
        (_, [_, Some(reached)]) => format!("Joe, minute {reached}"),
        (Tile::Goal, _) => "goal".to_owned(),
        _ => "floor".to_owned(),
    }
}

/// The sign and the colour of each mark, by its number.
pub fn marks(palette: &mut Palette) -> Value {
    let mut marks = json!({ "picked": Mark::Picked as u8, "right": Mark::Right as u8 });
    for mark in [Mark::Picked, Mark::Wrong, Mark::Missed, Mark::Right] {
        let colour = palette.class(|theme| theme.mark(mark));
        marks[(mark as u8).to_string()] = json!({ "sign": mark.sign(), "colour": colour });
    }
    marks
}
