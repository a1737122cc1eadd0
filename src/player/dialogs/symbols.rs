//! Asking what the symbols of a grid mean. It has the whole screen, and proposes no meaning.

use super::Reply;
use crate::deck::Prose;
use crate::maze::{Direction, Pos};
use crate::player::action::{Action, ActionError, ActionResult, Towards};
use crate::player::camera::{Camera, Focus};
use crate::player::keys::{Binding, ENTER, ESC, Key, SPACE, TAB, bind, key, letter, look_up};
use crate::reader::{Alphabet, ReadError, ReadOptions, Role, Sketch, shown};
use crate::scene::view::{Outline, Priority, Tone};
use crate::source::{Origin, Source};
use crate::widgets::{Column, Header, LayoutInput, Pane, Panes, SketchView, Styles};
use crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Give(Role),
    Select(Towards),
    Move(Direction),
    Zoom(Towards),
    Undo,
    Play,
    Cancel,
    Quit,
}

use Command::*;

#[rustfmt::skip]
pub static KEYS: &[Binding<Command>] = &[
    bind(&[(ENTER, Play)], "play", "Play the maze"),
    bind(&[(letter('w'), Give(Role::Wall)), (letter('#'), Give(Role::Wall))], "", "The symbol under the cursor is wall"),
    bind(&[(letter('.'), Give(Role::Floor)), (SPACE, Give(Role::Floor))], "", "It is floor"),
    bind(&[(letter('s'), Give(Role::Start)), (letter('j'), Give(Role::Start))], "", "It is the start; on floor, Joe starts on this cell"),
    bind(&[(letter('g'), Give(Role::Goal))], "", "It is a goal; on floor, this cell is one"),
    bind(&[(letter('f'), Give(Role::Fire))], "", "It is fire"),
    bind(&[(TAB, Select(Towards::Forward)), (key(KeyCode::BackTab), Select(Towards::Back))], "symbol", "The next or previous symbol"),
    bind(&[(key(KeyCode::Left), Move(Direction::Left)), (key(KeyCode::Up), Move(Direction::Up)),
        (key(KeyCode::Down), Move(Direction::Down)), (key(KeyCode::Right), Move(Direction::Right))], "move", "Move the cursor"),
    bind(&[(letter('u'), Undo), (key(KeyCode::Backspace), Undo)], "undo", "Undo"),
    bind(&[(letter('z'), Zoom(Towards::Forward)), (letter('x'), Zoom(Towards::Back))], "zoom", "Zoom in or out"),
    bind(&[(ESC, Cancel)], "cancel", "Cancel"),
    bind(&[(letter('q'), Quit)], "", "Quit"),
];

pub struct Symbols {
    origin: Origin,
    sketch: Arc<Sketch>,
    /// What was said before of symbols that this grid does not have.
    elsewhere: Vec<(char, Role)>,
    answer: Meanings,
    /// What it was before each change.
    history: Vec<Meanings>,
    camera: Camera,
    /// Nothing else is open, so to cancel is to quit.
    pub is_alone: bool,
}

#[derive(Clone)]
struct Meanings {
    /// One for each symbol of the sketch.
    roles: Vec<Option<Role>>,
    /// The start and the goals that have no symbol.
    placed: Vec<(Pos, Role)>,
    cursor: Pos,
}

impl Symbols {
    /// For a text that could not be read with `options`, if knowing its symbols may mend that.
    pub fn of_error(origin: Origin, error: &ReadError, options: &ReadOptions) -> Option<Self> {
        let named = options.symbols.as_deref().map_or(&[][..], Alphabet::named);
        let role = |c: char| named.iter().find(|&&(symbol, _)| symbol == c).map(|&(_, role)| role);
        Some(Self::new(origin, Arc::clone(error.sketch()?), role, options))
    }

    /// For correcting how a case of `source` was read.
    pub fn of_case(source: &Source, case: usize) -> Result<Self, ActionError> {
        if source.is_deck() {
            return Err(
                "In a deck, a line --symbols above a maze says what its symbols mean.".into()
            );
        }
        let document = &source.document;
        let role = |c: char| document.alphabet(case).role(c);
        Ok(Self::new(source.origin(), Arc::new(document.sketch(case)), role, document.options()))
    }

    /// Each symbol starts with the `role` that it has so far.
    fn new(
        origin: Origin,
        sketch: Arc<Sketch>,
        role: impl Fn(char) -> Option<Role>,
        options: &ReadOptions,
    ) -> Self {
        let is_elsewhere =
            |(c, _): &&(char, Role)| sketch.symbols.iter().all(|symbol| symbol.character != *c);
        let named = options.symbols.iter().flat_map(|alphabet| alphabet.named());
        let start = options.start.map(|pos| (pos, Role::Start));
        let placed = start.into_iter().chain(options.goals.iter().map(|&pos| (pos, Role::Goal)));
        let answer = Meanings {
            roles: sketch.symbols.iter().map(|symbol| role(symbol.character)).collect(),
            placed: placed.filter(|&(pos, _)| sketch.size.contains(pos)).collect(),
            cursor: Pos::default(),
        };
        let elsewhere = named.filter(is_elsewhere).copied().collect();
        let (history, camera) = (Vec::new(), Camera::default());
        let mut dialog =
            Self { origin, sketch, elsewhere, answer, history, camera, is_alone: false };
        dialog.go_to_next_question();
        dialog
    }

    pub(super) fn press(
        &mut self,
        key: Key,
        styles: Styles,
        screen: Rect,
    ) -> Result<Option<Reply>, ActionError> {
        let pane = self.layout(styles, screen).1;
        let cursor = self.answer.cursor;
        match look_up(KEYS, key)
            .ok_or(key.likely_slip().unwrap_or("That key does nothing here."))?
        {
            Give(role) => self.give(role)?,
            Select(towards) => {
                let symbols = self.sketch.symbols.len();
                let next = towards.moved(self.sketch.symbol_at(cursor) + symbols, 1) % symbols;
                self.answer.cursor = self.sketch.symbols[next].first;
            }
            Move(direction) => self.answer.cursor = self.camera.moved(cursor, direction, &pane)?,
            Zoom(towards) => self.camera.zoom(towards, &pane, Focus::Cursor(cursor), None)?,
            Undo => self.answer = self.history.pop().ok_or("There is nothing to undo.")?,
            Play => return self.play(),
            Cancel if !self.is_alone => return Ok(Some(Reply::Closed)),
            Cancel | Quit => return Ok(Some(Reply::Act(Action::Quit))),
        }
        self.camera.follow(Focus::Cursor(self.answer.cursor), &pane);
        Ok(None)
    }

    /// A click selects a symbol. Once all have roles, a click on floor places Joe, and then the goal.
    pub(super) fn point(
        &mut self,
        kind: MouseEventKind,
        point: Position,
        styles: Styles,
        screen: Rect,
    ) -> ActionResult {
        let placement = self.camera.placement(&self.layout(styles, screen).1);
        if kind != MouseEventKind::Down(MouseButton::Left) || !placement.rect.contains(point) {
            return Ok(());
        }
        self.answer.cursor = placement.cell_near(point, self.sketch.size);
        if self.unanswered().is_some() || !self.is_on_plain_floor() {
            return Ok(());
        }
        self.give(if self.has(Role::Start) { Role::Goal } else { Role::Start })?;
        // A second click moves the goal. The key adds another.
        let Meanings { placed, cursor, .. } = &mut self.answer;
        placed.retain(|(pos, role)| *role != Role::Goal || pos == cursor);
        Ok(())
    }

    /// The first symbol that has no role.
    fn unanswered(&self) -> Option<usize> {
        self.answer.roles.iter().position(Option::is_none)
    }

    fn has(&self, role: Role) -> bool {
        let Meanings { roles, placed, .. } = &self.answer;
        roles.contains(&Some(role)) || placed.iter().any(|&(_, given)| given == role)
    }

    /// Whether the cursor is on one of several cells that have a floor's symbol.
    fn is_on_plain_floor(&self) -> bool {
        let symbol = self.sketch.symbol_at(self.answer.cursor);
        self.answer.roles[symbol] == Some(Role::Floor) && self.sketch.symbols[symbol].count > 1
    }

    fn give(&mut self, role: Role) -> ActionResult {
        let cursor = self.answer.cursor;
        let symbol = self.sketch.symbol_at(cursor);
        let is_placing = matches!(role, Role::Start | Role::Goal) && self.is_on_plain_floor();
        if role == Role::Start && !is_placing && self.sketch.symbols[symbol].count > 1 {
            return Err(
                "Joe starts on one cell. Say what is floor, and then place him on it.".into()
            );
        }
        self.history.push(self.answer.clone());
        let was_unanswered = self.unanswered().is_some();
        let Meanings { roles, placed, .. } = &mut self.answer;
        if role == Role::Start {
            placed.retain(|&(_, given)| given != Role::Start);
            for given in roles.iter_mut().filter(|given| **given == Some(Role::Start)) {
                *given = Some(Role::Floor);
            }
        }
        if is_placing {
            let takes_goal_away = placed.contains(&(cursor, role));
            placed.retain(|&(pos, _)| pos != cursor);
            placed.extend((!takes_goal_away).then_some((cursor, role)));
        } else {
            roles[symbol] = Some(role);
            placed.retain(|&(pos, _)| self.sketch.symbol_at(pos) != symbol);
            if was_unanswered {
                self.go_to_next_question();
            }
        }
        Ok(())
    }

    /// Puts the cursor on a symbol that has no role, or else on floor, where a start can be placed.
    fn go_to_next_question(&mut self) {
        let floor = self.answer.roles.iter().position(|&role| role == Some(Role::Floor));
        if let Some(symbol) = self.unanswered().or(floor) {
            self.answer.cursor = self.sketch.symbols[symbol].first;
        }
    }

    fn play(&mut self) -> Result<Option<Reply>, ActionError> {
        if self.unanswered().is_some() {
            self.go_to_next_question();
            return Err("Give each symbol its role first.".into());
        } else if !self.has(Role::Start) {
            return Err("Place the start first: click a cell, or move there and press s.".into());
        }
        let Meanings { roles, placed, .. } = &self.answer;
        let characters = self.sketch.symbols.iter().map(|symbol| symbol.character);
        let named = characters.zip(roles.iter().flatten().copied()).chain(self.elsewhere.clone());
        let places = |role: Role| {
            placed.iter().filter(move |(_, given)| *given == role).map(|(pos, _)| *pos)
        };
        let options = ReadOptions {
            symbols: Some(Arc::new(Alphabet::of_user(named.collect()))),
            start: places(Role::Start).next(),
            goals: places(Role::Goal).collect(),
        };
        let error = match self.origin.clone().read(&options) {
            Ok(source) => return Ok(Some(Reply::Told(Box::new(source)))),
            Err(error) => error,
        };
        // Another maze of the same text may have more symbols.
        match Self::of_error(self.origin.clone(), &error, &options) {
            Some(next) if next.unanswered().is_some() => {
                *self = Self { is_alone: self.is_alone, ..next }
            }
            _ => return Err(error.to_string().lines().next().unwrap_or_default().into()),
        }
        Ok(None)
    }

    /// Then he would leave at once if there were no goal.
    fn starts_on_edge(&self) -> bool {
        let Meanings { roles, placed, .. } = &self.answer;
        let marked =
            self.sketch.symbols.iter().zip(roles).map(|(symbol, &role)| (symbol.first, role));
        let mut all = marked.chain(placed.iter().map(|&(pos, role)| (pos, Some(role))));
        all.any(|(pos, role)| role == Some(Role::Start) && self.sketch.size.is_on_border(pos))
    }

    fn question(&self) -> String {
        let symbol = self.sketch.symbol_at(self.answer.cursor);
        if self.unanswered().is_some() {
            match self.sketch.symbols[symbol].character {
                ' ' => "What does a space stand for?".to_owned(),
                c => format!("What does {} stand for?", shown(c)),
            }
        } else if !self.has(Role::Start) {
            "Where does Joe start? Click a cell, or move there and press s.".to_owned()
        } else if !self.has(Role::Goal) && self.starts_on_edge() {
            "Where is the goal? Click it, or move there and press g.".to_owned()
        } else if !self.has(Role::Goal) {
            "Click a goal, or press g on it. Or press Enter, and Joe makes for the edge.".to_owned()
        } else {
            "Is this the maze? Enter plays it, and Tab picks a symbol to change.".to_owned()
        }
    }

    fn layout(&self, styles: Styles, screen: Rect) -> (Panes, Pane) {
        // Every question gets the room of the longest, so that the grid keeps still.
        let longest = Prose::plain(&"word ".repeat(15));
        let outline = Outline { headline: &longest, has_timeline: false, ..Outline::PLAIN };
        let input = LayoutInput { styles, screen, outline, warning_lines: 0, minute_digits: 0 };
        let panes = input.panes();
        let pane = Pane::new(panes.mazes[0], self.sketch.size, styles.has_half_blocks());
        // A tile that can hold a number can hold a symbol.
        (panes, Pane { sides: 1, digits: 1, ..pane })
    }

    pub(super) fn draw(&self, styles: Styles, screen: Rect, buffer: &mut Buffer) {
        *buffer = Buffer::empty(screen);
        buffer.set_style(screen, styles.on(styles.theme.background));
        let (panes, pane) = self.layout(styles, screen);
        let Meanings { roles, placed, cursor } = &self.answer;
        let Origin { name, .. } = &self.origin;
        let header = Header {
            styles,
            names: [name, self.origin.short_name()],
            is_unsaved: false,
            place: "symbols".to_owned(),
            size: self.sketch.size.to_string(),
            status: [cursor.to_string(), String::new(), String::new()],
        };
        header.draw(panes.header, buffer);
        let mut headline = Column::new(styles, panes.headline.width, false);
        headline.words(Priority::Vital, Tone::Strong, &self.question());
        headline.draw(panes.headline, buffer);

        let view = SketchView { styles, sketch: &self.sketch, roles, placed, cursor: *cursor };
        let placement = self.camera.placement(&pane);
        view.draw(&placement, buffer);
        let key_line = |&role: &Role| {
            let mut keys = KEYS.iter().flat_map(|binding| binding.keys);
            let key = keys.find(|&&(_, command)| command == Give(role)).map(|(key, _)| key);
            let key = key.map(Key::to_string).unwrap_or_default();
            let indent = if panes.is_compact { "" } else { "  " };
            Span::styled(format!("{indent}{key}"), styles.strong())
                + Span::raw(format!(" {} ", role.name()))
        };
        let mut keys: Vec<_> = Role::ALL.iter().map(key_line).collect();
        if panes.is_compact {
            keys = vec![keys.into_iter().flatten().collect()];
        } else {
            keys.insert(0, Line::styled("  Press a key:", styles.quiet()));
        }
        let mut side = Column::new(styles, panes.side.width, !panes.is_compact);
        side.lines(Priority::High, view.list());
        side.shrinks_to(1);
        side.lines(Priority::Vital, keys);
        side.draw_near(placement.rect, !panes.is_compact, panes.side, buffer);
    }
}
