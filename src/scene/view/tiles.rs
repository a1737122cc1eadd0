//! What each tile of a picture says, and in what colour. Every layout asks here.

use super::{Horizon, Picture};
use crate::maze::{Cell, Tile as Ground};
use crate::scene::{AGES, Face, Rgb, Role, Scene, Theme};
use crate::search::{Minute, NEVER, Side};

/// How much a tile has room to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Letter,
    /// Of two sides' minutes, only Joe's where he has one, since the tree's lines join those. The
    /// fire's frontier has its own, which the sentences count.
    OneNumber,
    AllNumbers,
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub face: Face,
    /// The colours of the face's two roles.
    pub colours: [Rgb; 2],
    /// What it looks most like. Joe's start takes the place of what lies behind a frontier.
    pub role: Role,
}

impl Tile {
    pub fn colour(self) -> Rgb {
        self.colours[0].mix(self.colours[1], self.face.progress)
    }
}

impl Picture<'_> {
    pub fn has_numbers(&self, detail: Detail) -> bool {
        detail > Detail::Letter && !self.numbers.is_empty()
    }

    /// Whether Joe's tree is drawn. Among the fire's minutes, it would seem to join those.
    pub fn has_tree(&self, detail: Detail) -> bool {
        let is_about_fire = self.has_numbers(detail) && self.numbers == [Side::Fire];
        self.ways.is_empty() && !is_about_fire && self.repeats.is_none()
    }

    pub fn tile(&self, cell: Cell, detail: Detail, theme: &Theme) -> Tile {
        let scene = if self.keeps_maze { Scene::unsearched(self.scene.maze) } else { self.scene };
        let face = scene.face(cell);
        // Among numbers, a 0 says where he started.
        let is_start =
            cell == scene.maze.start() && scene.shows_start() && !self.has_numbers(detail);
        let shown =
            |role: Role| if is_start && role.letter().is_none() { Role::Start } else { role };
        let colours =
            [face.from, face.to].map(|role| self.colour(cell, shown(role), detail, theme));
        Tile { face, colours, role: shown(face.role()) }
    }

    fn colour(&self, cell: Cell, role: Role, detail: Detail, theme: &Theme) -> Rgb {
        let scene = &self.scene;
        let pos = scene.maze.pos(cell);
        let is_odd = (pos.row + pos.col) % 2 == 1;
        if let Some(times) = self.times_added(cell) {
            return if times > 1 { theme.bad } else { theme.colour(Role::Reached(0)) };
        }
        // A number may have taken the place of its letter.
        if scene.maze.tile(cell) == Ground::Goal && self.has_numbers(detail) && role != Role::Route
        {
            return theme.colour(Role::Goal);
        }
        let is_on_route = self.ways.is_empty() && scene.is_on_route(cell);
        match role {
            Role::Floor | Role::Exit if self.keeps_maze && is_on_route => {
                theme.colour(Role::Burning(AGES - 1))
            }
            Role::Floor if is_odd => theme.other_floor,
            // Among the whole tree's lines, the route needs more than a line of another colour.
            Role::Reached(_) if is_on_route && scene.replay.is_some() => theme.colour(Role::Exit),
            // A route runs in a quiet channel, but a numbered tile keeps the colour of its minute.
            Role::Burning(_) if self.has_numbers(detail) => theme.colour(role),
            Role::Reached(_) | Role::Burning(_) if is_on_route => theme.under_route(role),
            // Neighbours are a step apart, so shading every other cell sets the rings apart.
            Role::Reached(_) if is_odd && self.has_numbers(detail) => theme.other_ring(role),
            _ => theme.colour(role),
        }
    }

    fn times_added(&self, cell: Cell) -> Option<u32> {
        self.repeats.map(|repeats| repeats.of(cell)).filter(|&times| times > 0)
    }

    /// The one thing that is written on a tile of `role`: its minutes, or else its letter.
    pub fn label(&self, cell: Cell, role: Role, detail: Detail) -> String {
        let keeps_letter = self.keeps_maze
            && role.letter().is_some()
            && self.graph.is_none()
            && self.repeats.is_none();
        if self.has_numbers(detail) && !keeps_letter {
            let numbers = self.numbers_on(cell, role, detail);
            // A cell may wait with no minute in the table, and is still not where Joe is.
            let is_unmarked =
                matches!(role, Role::JoeFront | Role::JoeDue) && cell != self.scene.maze.start();
            if !numbers.is_empty() || is_unmarked {
                return numbers;
            }
        }
        role.letter().map(String::from).unwrap_or_default()
    }

    /// [`Self::label`] for a tile with `room` for so many characters. With no colour, a goal keeps
    /// its letter beside its number. A count gives up its sign where it must.
    pub fn label_in(
        &self,
        cell: Cell,
        role: Role,
        detail: Detail,
        theme: &Theme,
        room: usize,
    ) -> String {
        let mut label = self.label(cell, role, detail);
        if label.chars().count() > room {
            label.retain(|c| c != '×');
        }
        let is_goal = self.scene.maze.tile(cell) == Ground::Goal;
        let is_number = label.starts_with(|c: char| c.is_ascii_digit());
        if theme.is_mono && is_goal && is_number && label.len() < room {
            label.insert(0, Role::Goal.mark());
        }
        label
    }

    fn numbers_on(&self, cell: Cell, role: Role, detail: Detail) -> String {
        if self.repeats.is_some() {
            return self.times_added(cell).map(|times| format!("{times}×")).unwrap_or_default();
        }
        // A goal keeps its letter until Joe is there.
        if role == Role::Goal && !self.marks_never && !self.keeps_maze {
            return String::new();
        }
        if let [side] = self.numbers[..] {
            return match self.known_minute(side, cell) {
                Some(minute) => minute.to_string(),
                None if self.marks_never && role != Role::Wall && role != Role::Goal => {
                    "-".to_owned()
                }
                None => String::new(),
            };
        }
        match (self.known_minute(Side::Joe, cell), self.known_minute(Side::Fire, cell)) {
            (Some(joe), Some(fire)) if detail == Detail::AllNumbers => format!("j{joe} f{fire}"),
            (_, Some(fire)) if role == Role::FireFront && !self.scene.is_on_route(cell) => {
                format!("f{fire}")
            }
            (Some(joe), _) => format!("j{joe}"),
            (None, Some(fire)) => format!("f{fire}"),
            (None, None) => String::new(),
        }
    }

    /// When `side` reaches `cell`, if it does and that may be told.
    pub fn known_minute(&self, side: Side, cell: Cell) -> Option<Minute> {
        let scene = &self.scene;
        let minute = scene.arrival(side, cell);
        let latest = match self.horizon {
            // A replay knows only what has been found.
            _ if scene.replay.is_some() => NEVER,
            Horizon::Now => scene.minute,
            Horizon::Verdict => scene.history.map_or(0, |history| history.searched_until(side)),
            Horizon::Unlimited => NEVER,
        };
        (minute != NEVER && minute <= latest).then_some(minute)
    }
}

/// The most characters in a label of so much `detail`, for minutes of so many `digits`.
pub fn label_width(sides: usize, digits: usize, detail: Detail) -> usize {
    match (sides, detail) {
        (0, _) | (_, Detail::Letter) => 1,
        (1, _) => digits,
        (_, Detail::OneNumber) => "j".len() + digits,
        (_, Detail::AllNumbers) => "j f".len() + 2 * digits,
    }
}
