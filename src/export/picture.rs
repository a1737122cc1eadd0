//! One moment of a history as rectangles and words, the same for every format.

use crate::maze::{Pos, Size};
use crate::scene::{Dot, History, Rgb, Role, Scene, Theme, Window, dots, legend, sentence};
use crate::search::{Minute, NEVER, Side, Verdict};
use crate::text::{digits, shorten, wrap};

/// The most room that the maze gets, in pixels.
const MAZE_WIDTH: usize = 690;
const MAZE_HEIGHT: usize = 510;
const LARGEST_TILE: usize = 72;
/// No dot is smaller, so that a frontier of one cell can be seen.
const SMALLEST_DOT: usize = 3;
const MARGIN: f32 = 30.0;
const HEADER: f32 = 40.0;
/// The size of ordinary text. A character is 0.6 of its size wide.
pub const TEXT: f32 = 15.0;
const LINE: f32 = 22.0;
const PANEL_COLUMNS: usize = 28;
const PANEL_WIDTH: f32 = PANEL_COLUMNS as f32 * TEXT * 0.6;
const PANEL_LINES: usize = 19;

/// What a picture is of, and how it looks.
pub struct Subject<'a> {
    pub history: &'a History,
    pub theme: &'static Theme,
    pub title: String,
    pub caption: String,
    /// Write both sides' minutes on the tiles.
    pub times: bool,
}

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Start,
    Middle,
    End,
}

pub struct Label {
    pub text: String,
    /// The point that it is aligned to, at half its height.
    pub at: (f32, f32),
    pub align: Align,
    pub size: f32,
    pub is_bold: bool,
    pub colour: Rgb,
}

/// Patches are drawn in order, and labels over them.
pub struct Picture {
    pub width: f32,
    pub height: f32,
    /// Where the maze is.
    pub maze: Area,
    pub patches: Vec<(Area, Rgb)>,
    pub labels: Vec<Label>,
}

impl Subject<'_> {
    /// The cells that one dot stands for.
    fn block(&self) -> usize {
        let size = self.history.maze.size();
        size.rows.div_ceil(MAZE_HEIGHT / SMALLEST_DOT).max(size.cols.div_ceil(MAZE_WIDTH / SMALLEST_DOT))
    }

    /// Whether there are few enough cells to write on each.
    pub fn has_room_for_times(&self) -> bool {
        self.block() == 1 && self.history.maze.size().cells() <= 10_000
    }

    /// `shows_length` puts the last minute beside the current one.
    pub(super) fn picture(&self, minute: Minute, shows_length: bool) -> Picture {
        let (scene, theme) = (Scene::at(self.history, minute), self.theme);
        let window = Window::whole(self.history.maze.size(), Size::new(self.block(), self.block()));
        let side = (MAZE_HEIGHT / window.dots.rows).min(MAZE_WIDTH / window.dots.cols).min(LARGEST_TILE) as f32;
        let maze = Area {
            x: MARGIN,
            y: HEADER + MARGIN,
            width: side * window.dots.cols as f32,
            height: side * window.dots.rows as f32,
        };
        let width = maze.width.max(8.0 * MARGIN) + 3.0 * MARGIN + PANEL_WIDTH;
        let height = maze.y + maze.height.max(PANEL_LINES as f32 * LINE) + MARGIN;
        let mut picture = Picture { width, height, maze, patches: Vec::new(), labels: Vec::new() };
        picture.patches.push((Area { x: 0.0, y: 0.0, width, height }, theme.background));
        picture.patches.push((Area { x: 0.0, y: 0.0, width, height: HEADER }, theme.bar));
        let length = if shows_length { format!("/{}", self.history.last_minute()) } else { String::new() };
        let title = shorten(&self.title, ((width - 2.0 * MARGIN) / (TEXT * 0.6)) as usize - 25);
        picture.label(title, (MARGIN, HEADER / 2.0), Align::Start, theme.text).is_bold = true;
        picture
            .label(format!("minute {}{length}", scene.minute), (width - MARGIN, HEADER / 2.0), Align::End, theme.text)
            .is_bold = true;
        self.draw_dots(&scene, &window, side, &mut picture);
        if side >= 14.0 || self.times && self.has_room_for_times() {
            self.draw_writing(&scene, side, &mut picture);
        }
        self.draw_panel(&scene, &mut picture);
        picture
    }

    fn draw_dots(&self, scene: &Scene<'_>, window: &Window, side: f32, picture: &mut Picture) {
        let Area { x, y, width, height } = picture.maze;
        let plain = |dot: Dot| match scene.verdict() {
            Some(Verdict::Escaped { .. }) if dot.branches > 0 && dot.role.letter().is_none() => Role::Route.into(),
            _ => Dot { branches: 0, ..dot },
        };
        let dots: Vec<Dot> = match window.block.cells() {
            1 => window.dots.positions().map(|pos| scene.role(scene.maze.cell(pos)).into()).collect(),
            _ => dots(scene, window).into_iter().map(plain).collect(),
        };
        for (row, dots) in dots.chunks(window.dots.cols).enumerate() {
            let mut col = 0;
            for run in dots.chunk_by(Dot::eq) {
                let area = Area {
                    x: x + col as f32 * side,
                    y: y + row as f32 * side,
                    width: run.len() as f32 * side,
                    height: side,
                };
                picture.patches.push((area, self.theme.shade(run[0])));
                col += run.len();
            }
        }
        if self.theme.is_mono && side >= 14.0 {
            // On paper the cells need edges, to be written in.
            let across =
                (0..=window.dots.rows).map(|row| Area { x, y: y + row as f32 * side, width: width + 1.0, height: 1.0 });
            let down = (0..=window.dots.cols).map(|col| Area { x: x + col as f32 * side, y, width: 1.0, height });
            picture.patches.extend(across.chain(down).map(|line| (line, self.theme.quiet)));
        }
    }

    /// Marks, numbers and rulers.
    fn draw_writing(&self, scene: &Scene<'_>, side: f32, picture: &mut Picture) {
        let (maze, origin, tables) = (scene.maze, picture.maze, self.history.run.tables());
        let centre = |pos: Pos| (origin.x + (pos.col as f32 + 0.5) * side, origin.y + (pos.row as f32 + 0.5) * side);
        let characters = digits(tables.fire.latest().max(tables.joe.latest()) as usize) + 1;
        let small = side * (1.45 / characters as f32).min(0.29);
        for pos in maze.size().positions() {
            let (cell, (x, y)) = (maze.cell(pos), centre(pos));
            let role = scene.role(cell);
            let ink = self.theme.colour(role).ink();
            let is_marked = role.letter().is_some()
                || matches!(role, Role::Burning(_) | Role::Reached(_)) && (side >= 40.0 || self.theme.is_mono);
            let sign = match maze.way_out(cell) {
                _ if cell == maze.start() && scene.shows_start() => Some(Role::Start.mark()),
                Some(way) if matches!(role, Role::Exit | Role::Route) && !maze.has_goal() => {
                    Some(['^', '>', 'v', '<'][way as usize])
                }
                _ => None,
            };
            if let Some(mark) = sign.or(is_marked.then(|| role.mark())) {
                let label = picture.label(mark.to_string(), (x, y), Align::Middle, ink);
                (label.size, label.is_bold) = (side * if self.times { 0.32 } else { 0.6 }, true);
            }
            for (table, letter, shift) in [(&tables[Side::Fire], 'f', -0.31), (&tables[Side::Joe], 'j', 0.31)] {
                if self.times && table.get(cell) != NEVER {
                    picture
                        .label(format!("{letter}{}", table.get(cell)), (x, y + shift * side), Align::Middle, ink)
                        .size = small;
                }
            }
            let rulers = [(pos.row == 0, pos.col, (x, origin.y - 11.0)), (pos.col == 0, pos.row, (origin.x - 13.0, y))];
            for (_, number, at) in rulers.into_iter().filter(|&(is_edge, ..)| is_edge && side >= 20.0) {
                picture.label(number.to_string(), at, Align::Middle, self.theme.quiet).size = 11.0;
            }
        }
    }

    fn draw_panel(&self, scene: &Scene<'_>, picture: &mut Picture) {
        let (theme, left, top) = (self.theme, picture.width - MARGIN - PANEL_WIDTH, picture.maze.y);
        let middle_of = |line: usize| top + (line as f32 + 0.5) * LINE;
        let write = |picture: &mut Picture, text: &str, lines: std::ops::Range<usize>, colour: Rgb| {
            for (line, text) in lines.zip(wrap(text, PANEL_COLUMNS)) {
                picture.label(text, (left, middle_of(line)), Align::Start, colour);
            }
        };
        write(picture, &shorten(&self.caption, 4 * PANEL_COLUMNS), 0..4, theme.quiet);
        // The numbers are an answer key, so the answer goes with them.
        if scene.verdict().is_some() || self.times {
            let banner = theme.banner(&self.history.verdict);
            picture
                .patches
                .push((Area { x: left, y: top + 4.5 * LINE, width: PANEL_WIDTH, height: 2.0 * LINE }, banner));
            let at = (left + PANEL_WIDTH / 2.0, middle_of(5));
            picture.label(sentence::headline(&self.history.verdict), at, Align::Middle, banner.ink()).is_bold = true;
            write(picture, &sentence::ending(self.history), 7..11, theme.text);
        } else {
            write(picture, &sentence::minute(self.history, scene.minute), 5..11, theme.text);
        }
        if self.times {
            write(picture, "f: fire's minute   j: Joe's", 11..12, theme.quiet);
        }
        for (line, row) in
            (12..).zip(legend(scene, true).into_iter().filter(|row| !matches!(row.role, Role::Branch(_))))
        {
            let (y, colour) = (middle_of(line), theme.colour(row.role));
            picture.patches.push((
                Area { x: left - 1.0, y: y - 10.0, width: 20.0, height: 20.0 },
                if theme.is_mono { theme.quiet } else { theme.bar },
            ));
            picture.patches.push((Area { x: left, y: y - 9.0, width: 18.0, height: 18.0 }, colour));
            if !matches!(row.role, Role::Exit) {
                picture.label(row.role.mark().to_string(), (left + 9.0, y), Align::Middle, colour.ink()).is_bold = true;
            }
            picture.label(row.label.to_owned(), (left + 27.0, y), Align::Start, theme.text);
            picture.label(row.count, (left + PANEL_WIDTH, y), Align::End, theme.quiet);
        }
    }
}

impl Picture {
    fn label(&mut self, text: String, at: (f32, f32), align: Align, colour: Rgb) -> &mut Label {
        self.labels.push_mut(Label { text, at, align, size: TEXT, is_bold: false, colour })
    }
}
