//! Compare mode: two searches of one maze side by side, under one set of controls. The rival on the
//! right is an algorithm, or the user's own program.

mod algorithm;
pub(super) mod program;

use super::{Mode, ModeKind};
use crate::player::action::{Action, ActionResult};
use crate::player::camera::Camera;
use crate::player::keys::{Binding, Key, TAB, bind, letter};
use crate::player::session::Session;
use crate::scene::view::{Outline, View};
use crate::scene::{Analysis, Extras};
use crate::search::Algorithm;

pub(super) static KIND: ModeKind = ModeKind {
    private_keys: &KEYS,
    shared_keys: &[
        bind(&[(letter('d'), Action::Difference)], "difference", "Go to the first difference"),
        bind(&[(letter('t'), Action::Numbers)], "table", "Choose whose minutes the tiles show"),
        bind(&[(letter('v'), Action::PickRival)], "", "Pick the algorithm on the right"),
    ],
    plays: true,
    ..ModeKind::named("Versus", |session| Box::new(Compare::with_algorithm(session.algorithm)))
};

static KEYS: &[Binding<()>] =
    &[bind(&[(TAB, ())], "program", "Show or hide the pseudocode on the right")];

#[derive(Clone)]
pub(super) struct Compare {
    rival: Rival,
    shows_code: bool,
}

#[derive(Clone, Copy)]
enum Rival {
    Algorithm(&'static Algorithm),
    Program,
}

impl Compare {
    pub fn with_algorithm(rival: &'static Algorithm) -> Self {
        Self { rival: Rival::Algorithm(rival), shows_code: false }
    }

    pub fn with_program() -> Self {
        Self { rival: Rival::Program, shows_code: false }
    }

    fn go_to_difference(&self, session: &mut Session, camera: &mut Camera) -> ActionResult {
        let pos = match self.rival {
            Rival::Algorithm(_) => algorithm::go_to_difference(session)?,
            Rival::Program => program::go_to_difference(session)?,
        };
        camera.look_at(pos);
        Ok(())
    }
}

impl Mode for Compare {
    fn kind(&self) -> &'static ModeKind {
        match self.rival {
            Rival::Algorithm(_) => &KIND,
            Rival::Program => &WITHOUT_CODE,
        }
    }

    fn outline<'a>(&self, session: &'a Session) -> Outline<'a> {
        match self.rival {
            Rival::Algorithm(rival) => algorithm::outline(rival, self.shows_code, session),
            Rival::Program => program::outline(session),
        }
    }

    fn extras(&self, session: &Session) -> Extras {
        match self.rival {
            Rival::Algorithm(rival) => algorithm::extras(rival, session),
            Rival::Program => program::extras(session),
        }
    }

    fn press(&mut self, _: Key, _: &mut Session) -> ActionResult {
        self.shows_code = !self.shows_code;
        Ok(())
    }

    fn intercept(
        &mut self,
        action: Action,
        session: &mut Session,
        camera: &mut Camera,
    ) -> Option<ActionResult> {
        (action == Action::Difference).then(|| self.go_to_difference(session, camera))
    }

    fn fill<'a>(&self, session: &'a Session, analysis: &'a Analysis, view: &mut View<'a>) {
        match self.rival {
            Rival::Algorithm(_) => algorithm::fill(self.shows_code, session, analysis, view),
            Rival::Program => program::fill(session, view),
        }
    }
}

/// A program has no pseudocode, so beside one Tab opens the queue as it does elsewhere.
static WITHOUT_CODE: ModeKind = ModeKind {
    shared_keys: KIND.shared_keys,
    plays: true,
    ..ModeKind::named(KIND.title, |_| Box::new(Compare::with_program()))
};
