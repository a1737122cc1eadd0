//! Watch mode: the run, minute by minute.

use super::{Mode, ModeKind, notes};
use crate::player::session::Session;
use crate::scene::view::{Content, Phrase, Priority, View};
use crate::scene::{Analysis, sentence};
use crate::search::LOCKSTEP;

pub(super) static KIND: ModeKind =
    ModeKind { plays: true, ..ModeKind::named("Watch", |_| Box::new(Watch)) };

#[derive(Clone)]
struct Watch;

impl Mode for Watch {
    fn kind(&self) -> &'static ModeKind {
        &KIND
    }

    fn fill<'a>(&self, session: &'a Session, analysis: &'a Analysis, view: &mut View<'a>) {
        let algorithm = analysis.query.algorithm;
        if algorithm != LOCKSTEP {
            view.add(Priority::Vital, Content::Heading(Phrase::title(algorithm, session.maze())));
            view.attach(Priority::High, Content::Words(Phrase::faulty_line(algorithm)));
        }
        if session.tells_verdict() {
            notes::add_ending(session, analysis, view);
            let priority = if session.explains() { Priority::High } else { Priority::Middle };
            notes::add_caption(session, priority, view);
        } else {
            notes::add_caption(session, Priority::Middle, view);
            let sentences = sentence::minute(&analysis.history, session.minute());
            view.add(Priority::Vital, Content::Narration(sentences));
        }
        notes::add_legend(view);
    }
}
