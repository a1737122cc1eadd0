//! Measuring a program's fire from its answers alone, in mazes where one thing decides them.

use crate::check::examiner::Examiner;
use crate::check::suite::{FLIP_COLUMNS, TRANSPOSE, across_the_edge, drawn, through_a_fire, turned};
use crate::maze::{Axis, Maze, Pos, Size, Tile};
use anyhow::Result;

/// The fire is this many cells from a junction that Joe must pass. He comes at any minute up to the latest.
const DISTANCE: usize = 6;
const LATEST: usize = 9;
const JUNCTION: Pos = Pos::new(14, 12);

/// The turns that make a fire that moves to the right move in each direction.
const WAYS: [(u8, &str); 4] =
    [(FLIP_COLUMNS | TRANSPOSE, "up"), (0, "right"), (TRANSPOSE, "down"), (FLIP_COLUMNS, "left")];

/// Who has a room behind them, and so a frontier of many cells.
#[derive(Clone, Copy, PartialEq)]
enum Room {
    Nobody,
    Fire,
    Joe,
}

/// The first probe that it fails, and where to look for that.
pub fn probe_fire(examiner: &mut Examiner) -> Result<Option<String>> {
    let mut wrong = Vec::new();
    for (turn, way) in WAYS {
        wrong.extend(timing(examiner, turn, Room::Nobody)?.map(|timing| (way, timing)));
    }
    let race = format!("A fire {DISTANCE} cells from a junction closes it at minute {DISTANCE}");
    if let Some((_, timing)) = wrong.first() {
        let ways = Vec::from_iter(wrong.iter().filter(|(_, own)| own == timing).map(|&(way, _)| way));
        return Ok(Some(match ways.len() {
            4 => format!("{race}, but {timing}. Look at how the fire's minutes are counted and compared."),
            _ => format!(
                "{race}, but when that fire moves {}, {timing}. Look at what sets the directions apart: their table, what ends the loop over them, or who goes first within a minute.",
                ways.join(" or ")
            ),
        }));
    }
    for (room, who, advice) in [
        (
            Room::Fire,
            "the fire",
            "Look at how many of the fire's cells move in one minute, as when a loop reads the size of a queue that it changes.",
        ),
        (Room::Joe, "Joe", "Look at when the fire moves: it must be once a minute, however many cells Joe has."),
    ] {
        if let Some(timing) = timing(examiner, 0, room)? {
            return Ok(Some(format!(
                "{race}. It gets that right in corridors, but when {who} also has a room to fill, {timing}. {advice}"
            )));
        }
    }
    if needs_wall_behind(examiner, &across_the_edge(examiner.judge))? {
        return Ok(Some("A walled-in fire on one edge stops Joe at the opposite edge, unless a wall stands behind it. Look at the fire's test of the bounds: an index wraps around.".to_owned()));
    }
    let along =
        format!("########/#######F/########/#J....../#######{}", if examiner.judge.has_goal { 'G' } else { '#' });
    if needs_wall_behind(examiner, &drawn(examiner.judge, &[&along])[0])? {
        return Ok(Some("A walled-in fire on an edge stops Joe further along that edge, unless a wall stands behind it. Look at the fire's test of the bounds: it spreads outside the maze, as into a ring of padding.".to_owned()));
    }
    let walks_in = matches!(examiner.answers(&[through_a_fire(examiner.judge)])?.as_deref(), Some([Some(_)]));
    Ok(walks_in.then(|| "Joe steps onto a cell where a fire starts. Look at the test of a cell that burns at minute 0: a 0 may be taken for never.".to_owned()))
}

/// Until when the program lets Joe through the junction, in words, unless it is right about that.
fn timing(examiner: &mut Examiner, turn: u8, room: Room) -> Result<Option<String>> {
    let has_goal = examiner.judge.has_goal;
    let races = |minutes: &[usize]| Vec::from_iter(minutes.iter().map(|&at| turned(&race(at, room, has_goal), turn)));
    if examiner.passes(&races(&[DISTANCE - 1, DISTANCE]))? {
        return Ok(None);
    }
    let answers = examiner.answers(&races(&Vec::from_iter(1..=LATEST)))?.unwrap_or_default();
    let passed = answers.iter().take_while(|answer| answer.is_some()).count();
    Ok(match passed {
        _ if answers.is_empty() || answers[passed..].iter().any(Option::is_some) || passed + 1 == DISTANCE => None,
        0 => Some("it stops Joe there even at minute 1".to_owned()),
        LATEST => Some(format!("it lets Joe through even at minute {LATEST}")),
        _ => Some(format!("it stops Joe there from minute {} on", passed + 1)),
    })
}

/// The fire comes from the left, and Joe from above at `minute`. The junction is the exit, or the goal is below it.
fn race(minute: usize, room: Room, has_goal: bool) -> Maze {
    let (joe, fire) = (Pos::new(JUNCTION.row - minute, JUNCTION.col), Pos::new(JUNCTION.row, JUNCTION.col - DISTANCE));
    let size = Size::new(JUNCTION.row + 1 + usize::from(has_goal), JUNCTION.col + 2);
    Maze::from_fn(size, joe, |pos @ Pos { row, col }| {
        let is_corridor = col == joe.col && row >= joe.row || row == fire.row && (fire.col..joe.col).contains(&col);
        let is_room = match room {
            Room::Nobody => false,
            Room::Fire => (1..fire.col).contains(&col) && (fire.row - 5..=fire.row).contains(&row),
            Room::Joe => (joe.col - 4..=joe.col).contains(&col) && (joe.row - 4..joe.row).contains(&row),
        };
        match pos {
            _ if pos == fire => Tile::Fire,
            _ if is_corridor && has_goal && row + 1 == size.rows => Tile::Goal,
            _ if is_corridor || is_room => Tile::Floor,
            _ => Tile::Wall,
        }
    })
}

/// Whether a fire on the right edge of `open` stops Joe, and not once it has a wall on its right.
fn needs_wall_behind(examiner: &mut Examiner, open: &Maze) -> Result<bool> {
    let Size { rows, cols } = open.size();
    // Joe's way out goes on through the new column.
    let behind = |row| if open.at(Pos::new(row, cols - 1)) == Tile::Floor { Tile::Floor } else { Tile::Wall };
    let backed = open.with_line(Axis::Column, cols, &Vec::from_iter((0..rows).map(behind)));
    for (turn, _) in WAYS {
        if examiner.answers(&[turned(open, turn)])? == Some(vec![None]) && examiner.passes(&[turned(&backed, turn)])? {
            return Ok(true);
        }
    }
    Ok(false)
}
