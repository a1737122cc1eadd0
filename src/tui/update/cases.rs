//! Opening cases and inputs.

use super::Acted;
use crate::generate::Kind;
use crate::judge::UVA;
use crate::maze::Size;
use crate::scene::Story;
use crate::search::LOCKSTEP;
use crate::source::Source;
use crate::source::gallery::TOUR;
use crate::tui::action::Way;
use crate::tui::app::Stale;
use crate::tui::camera::{Camera, Zoom};
use crate::tui::desk::Desk;
use crate::tui::dialog::Intent;
use crate::tui::keys::Scope;
use crate::tui::layout::Layout;
use crate::tui::mode::Mode;
use crate::tui::playback::Playback;
use crate::tui::{App, Opening};

impl App {
    pub(super) fn change_case(&mut self, way: Way, at: Option<usize>, plays: bool) -> Acted {
        let case = way.moved(self.desk.case, 1).min(self.desk.cases() - 1);
        match self.tour {
            _ if case != self.desk.case => self.show_case(case, at, plays),
            Some(mut tour) if !self.desk.has_unsaved() => {
                tour.stop = way.moved(tour.stop + TOUR.len(), 1) % TOUR.len();
                self.open(TOUR[tour.stop].open(), plays);
                self.tour = Some(tour);
            }
            _ if self.desk.cases() == 1 => return Err("This is the only case. o lists other mazes.".into()),
            _ => return Err(format!("This is the {} case.", if way == Way::On { "last" } else { "first" })),
        }
        Ok(None)
    }

    /// The next case opens in the mode that the user chose, if any.
    pub(super) fn show_case(&mut self, case: usize, at: Option<usize>, plays: bool) {
        let chosen = Opening {
            at,
            algorithm: Some(self.story().algorithm).filter(|&algorithm| algorithm != LOCKSTEP),
            versus: self.rival().map(|rival| rival.algorithm),
            predict: matches!(self.mode, Mode::Guess(_)),
        };
        self.desk.case = case;
        self.stale = Some(match self.stale {
            Some(waiting @ Stale::Case { .. }) => waiting,
            _ => Stale::Case {
                opening: if self.mode_is_captions { Opening { at, ..Opening::default() } } else { chosen },
                plays,
            },
        });
    }

    /// Replaces the input. Any edits have been dealt with.
    pub(super) fn open(&mut self, source: Source, plays: bool) {
        self.desk = Desk::new(source, 0);
        (self.tour, self.disk_warning) = (None, None);
        self.show_case(0, None, plays);
    }

    /// Searches the shown case and starts at its beginning. Its caption's options win over
    /// `opening`, unless that comes from the command line.
    pub(in crate::tui) fn open_case(&mut self, opening: Opening, plays: bool, is_from_command_line: bool) {
        let kept_mode = if self.mode_is_captions { Scope::Common } else { self.mode.scope() };
        self.search();
        let asked = Opening::from_caption(&self.caption.options);
        self.caption_warning = asked.as_ref().err().cloned();
        let asked = asked.unwrap_or_default();
        self.mode_is_captions = asked.picks_mode() && !(is_from_command_line && opening.picks_mode());
        let at = opening.at.or(asked.at);
        let opening = if self.mode_is_captions { asked } else { opening };

        self.camera = Camera::default();
        self.playback = Playback::new(self.truth.last_minute());
        self.playback.speed = self.speed.unwrap_or(self.playback.speed);
        self.set_algorithm(opening.algorithm.unwrap_or(LOCKSTEP));
        let opens_queue = opening.algorithm.is_some() && (self.mode_is_captions || is_from_command_line);
        match opening.versus {
            Some(rival) => self.set_beside(rival),
            None if opening.predict => self.enter(Scope::Guess),
            None if opens_queue => self.enter(Scope::Queue),
            None => self.enter(kept_mode),
        }
        self.go_to_minute(at.unwrap_or(0));
        self.playback.wants_to_play = plays && at.is_none() && matches!(self.mode, Mode::Watch | Mode::Versus(_));
        self.make_room_for_numbers();
    }

    /// Searches the shown case afresh, and keeps the mode, minute and view.
    pub(super) fn search_again(&mut self) {
        let (algorithm, rival) = (self.story().algorithm, self.rival().map(|rival| rival.algorithm));
        let (scope, cursor, mut playback) = (self.mode.scope(), self.mode.cursor(), self.playback);
        playback.position = self.minute();
        let editor = Some(std::mem::replace(&mut self.mode, Mode::Watch)).filter(|mode| matches!(mode, Mode::Edit(_)));
        self.search();
        self.set_algorithm(algorithm);
        match (editor, rival) {
            (Some(editor), _) => self.mode = editor,
            (None, Some(rival)) => self.set_beside(rival),
            (None, None) => self.enter(scope),
        }
        let last = self.story().last_minute().max(self.rival().map_or(0, Story::last_minute));
        playback.set_last(last, scope == Scope::Edit);
        self.playback = playback;
        if let Mode::Queue(queue) = &mut self.mode {
            queue.go_to_minute(playback.position);
        }
        if let Some(cursor) = cursor {
            self.mode.set_cursor(self.truth.maze.size().clamp(cursor));
        }
    }

    fn search(&mut self) {
        (self.mode, self.retold, self.truth) = (Mode::Watch, None, Self::blank_story());
        self.desk.take_stock();
        self.truth = Story::new(self.maze());
        self.caption = self.source().document.caption(self.desk.case);
    }

    pub(super) fn random_maze(&mut self) -> Acted {
        let area = Layout::new(self.screen, Scope::Common, 0).grids[0];
        let odd = |room: u16, tile: usize| (usize::from(room) / tile).saturating_sub(1).max(5) | 1;
        let size = Size::new(odd(area.height, Zoom::tile(1).rows), odd(area.width, Zoom::tile(1).cols));
        let maze = Kind::named("close").make(size, None, &mut self.random);
        let text = format!("A close race. Will he make it?\n\n{}", UVA.input(&[maze]));
        self.intend(Intent::Open(Source::from_text("random", text).map_err(|error| error.to_string())?))
    }
}
