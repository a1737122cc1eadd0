//! How events change the app. Nothing here touches a terminal, file or clock.

mod cases;
mod dialogs;
mod files;
mod mouse;
mod picker;
mod time;
mod viewing;

use super::action::{Action, Way};
use super::app::Stale;
use super::dialog::{Choice, Dialog, Intent, Page, Picker, Purpose};
use super::keys::Scope;
use super::mode::Mode;
use super::{App, Effect, Event};
use crate::platform::CAN_SUSPEND;
use crossterm::event::{KeyEvent, KeyEventKind};
use ratatui::layout::Rect;

/// What an action leads to, or why it cannot act.
type Acted = Result<Option<Effect>, String>;

impl App {
    pub fn update(&mut self, event: Event) -> Option<Effect> {
        let acted = match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind == KeyEventKind::Release => Ok(None),
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) => self.point(mouse),
            Event::Paste(text) => self.paste(text),
            Event::Resize(columns, rows) => {
                (self.screen, self.followed) = (Rect::new(0, 0, columns, rows), None);
                Ok(None)
            }
            Event::Tick(now) => self.tick(now),
            Event::Reloaded(source) => self.reload(source),
            Event::Saved(save) => self.saved(save),
            Event::SaveFailed(error) => self.save_failed(&format!("{error:#}")),
            Event::SaveNeedsConsent(save) => self.ask_to_replace(save),
        };
        acted.unwrap_or_else(|why| {
            self.notice = Some(why);
            None
        })
    }

    /// Does the work that [`Self::update`] puts off. Call it before drawing.
    ///
    /// A held key or a drag can change the case or the maze many times between two frames, and only
    /// the last change needs a search.
    pub fn settle(&mut self) {
        self.search_if_stale();
        if !self.desk.has_unsaved()
            && let Some(newer) = self.desk.newer.take()
        {
            self.update(Event::Reloaded(Ok(newer)));
        }
        match &mut self.mode {
            Mode::Queue(queue) => queue.catch_up(),
            Mode::Inspect(inspector) => inspector.catch_up(&self.truth),
            _ => {}
        }
        self.follow();
    }

    fn search_if_stale(&mut self) {
        match self.stale.take() {
            Some(Stale::Case { opening, plays }) => self.open_case(opening, plays, false),
            Some(Stale::Maze) => self.search_again(),
            None => {}
        }
    }

    /// The user is here, so the tour waits and the last notice has been read.
    fn wake(&mut self) {
        self.notice = None;
        if let Some(tour) = &mut self.tour {
            tour.is_automatic = false;
        }
    }

    fn press(&mut self, key: KeyEvent) -> Acted {
        self.wake();
        let action = self.scope().look_up(key.into()).map(|(_, action)| action);
        let can_wait = matches!(
            (action, self.stale),
            (Some(Action::Case(_)), Some(Stale::Case { .. }))
                | (
                    Some(Action::Paint(_) | Action::Undo | Action::Redo | Action::AddLine(_) | Action::RemoveLine(_)),
                    Some(Stale::Maze)
                )
        );
        if !can_wait {
            self.settle();
        }
        // Settling may have opened a case whose caption picks another mode.
        match self.scope().look_up(key.into()) {
            Some((_, Action::Suspend)) if CAN_SUSPEND => Ok(Some(Effect::Suspend)),
            Some((_, Action::Quit)) => self.intend(Intent::Quit),
            Some((_, action)) if self.dialog.is_some() => self.act_in_dialog(action),
            Some((_, action)) => self.act(action),
            None => self.type_key(key),
        }
    }

    fn act(&mut self, action: Action) -> Acted {
        let looks_ahead =
            matches!(action, Action::Minute(Way::On) | Action::Tenth(_) | Action::End(Way::On) | Action::GoTo);
        if looks_ahead && self.hides_ending() {
            return Err("That would give it away. Enter reveals a minute; Esc stops guessing.".into());
        }
        match action {
            Action::PlayOrPause => self.clock_mut().play_or_pause(),
            Action::Minute(way) => self.step_minute(way)?,
            Action::Page(way) => return self.page(way),
            Action::Tenth(way) => self.step(way, (self.clock().last as usize).div_ceil(10))?,
            Action::End(Way::On) => self.clock_mut().go_to(usize::MAX),
            Action::End(Way::Back) => self.go_to_minute(0),
            Action::Operation(way) => self.step_operation(way)?,
            Action::Speed(way) => self.change_speed(way)?,
            Action::GoTo => self.prompt(if self.mode.cursor().is_some() { Purpose::Cell } else { Purpose::Minute }),
            Action::Case(way) => return self.change_case(way, None, self.clock().wants_to_play),
            Action::ListMazes => self.pick(Choice::Maze),
            Action::RandomMaze => return self.random_maze(),
            Action::Zoom(way) => self.zoom(way, None)?,
            Action::Fit => self.fit(),
            Action::Pan(direction) => self.pan(direction)?,
            Action::Numbers => self.cycle_numbers(),
            Action::Queue => self.toggle(Scope::Queue),
            Action::PickAlgorithm => self.pick(Choice::Algorithm),
            Action::PickRival => self.pick(Choice::Rival),
            Action::Difference => self.go_to_difference()?,
            Action::Inspect => self.toggle(Scope::Inspect),
            Action::Guess => self.toggle(Scope::Guess),
            Action::Edit => self.toggle(Scope::Edit),
            Action::Cursor(direction) => self.move_cursor(direction)?,
            Action::GoToArrival => self.go_to_arrival()?,
            Action::NextExit(way) => self.go_to_exit(way)?,
            Action::Mark => self.mark_guess()?,
            Action::Reveal => self.reveal(false)?,
            Action::Paint(_) | Action::AddLine(_) | Action::RemoveLine(_) | Action::Undo | Action::Redo => {
                self.edit_by_key(action)?
            }
            Action::Save => return self.save(),
            Action::SaveAs => self.prompt(Purpose::FileName),
            Action::Help => self.dialog = Some(Dialog::Page(Page::Help, 0)),
            Action::Leave => self.leave()?,
            Action::Suspend => return Err("This system cannot suspend a program.".into()),
            Action::Scroll(_) | Action::Accept | Action::Decline | Action::Quit => {}
        }
        Ok(None)
    }

    fn pick(&mut self, choice: Choice) {
        self.dialog = Some(Dialog::Picker(Picker::new(choice, self)));
    }

    /// Esc leaves the mode, and after that any algorithm but the default.
    fn leave(&mut self) -> Result<(), String> {
        match self.mode {
            Mode::Watch if self.retold.is_none() => return Err("There is no mode to leave. q quits.".into()),
            Mode::Watch => self.set_algorithm(crate::search::LOCKSTEP),
            _ => self.enter(Scope::Common),
        }
        Ok(())
    }
}
