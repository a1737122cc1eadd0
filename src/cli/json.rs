//! One line of `solve --json`.

use crate::maze::{Cell, Maze};
use crate::search::Minute;
use serde::ser::{Serialize, SerializeMap, Serializer};

pub struct AnswerRecord<'a> {
    /// Counted from 0, and written from 1.
    pub case: usize,
    pub maze: &'a Maze,
    pub ending: Ending<'a>,
}

pub enum Ending<'a> {
    Escaped { minutes: Minute, route: &'a [Cell] },
    Trapped { reason: Option<&'static str> },
}

/// Not derived, which spares a first build the macro's crate.
impl Serialize for AnswerRecord<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("case", &(self.case + 1))?;
        object.serialize_entry("rows", &self.maze.size().rows)?;
        object.serialize_entry("cols", &self.maze.size().cols)?;
        object.serialize_entry("escaped", &matches!(self.ending, Ending::Escaped { .. }))?;
        match self.ending {
            Ending::Escaped { minutes, route } => {
                let positions = route.iter().map(|&cell| self.maze.pos(cell));
                let pairs: Vec<[usize; 2]> = positions.map(|pos| [pos.row, pos.col]).collect();
                object.serialize_entry("minutes", &minutes)?;
                object.serialize_entry("route", &pairs)?;
            }
            Ending::Trapped { reason: Some(reason) } => object.serialize_entry("reason", reason)?,
            Ending::Trapped { reason: None } => {}
        }
        object.end()
    }
}
