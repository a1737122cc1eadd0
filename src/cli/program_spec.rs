//! The arguments that set a program beside the truth.

use crate::check::Submission;
use crate::judge::Target;
use crate::player::Contestant;
use crate::runtime::{ProgramSpec, Work};
use crate::source::name_of;
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct EntrantArgs {
    /// Set this file of a program's answers beside the truth
    #[arg(long, value_name = "FILE", group = "program_or_answers")]
    answers: Option<PathBuf>,
    /// Set this source file or program beside the truth
    #[arg(value_name = "PROGRAM", last = true, group = "program_or_answers")]
    command: Vec<OsString>,
}

impl EntrantArgs {
    /// What the player knows of it, and what runs it. With `seeks`, the player goes to its first
    /// wrong case.
    pub fn program_spec(
        &self,
        target: Option<Target>,
        seeks: bool,
    ) -> Option<(Contestant, ProgramSpec)> {
        let (contestant, work) = match &self.answers {
            Some(path) => {
                (Contestant::new(name_of(path), None, seeks), Work::Answers(path.clone()))
            }
            None if self.command.is_empty() => return None,
            None => {
                let program = Submission::of_command(&self.command);
                (
                    Contestant::new(program.name(), Some(program.print_line()), seeks),
                    Work::Program(program),
                )
            }
        };
        Some((contestant, ProgramSpec { work, target }))
    }

    /// The files that it reads.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.answers.clone().into_iter().chain(self.command.iter().map(PathBuf::from))
    }
}
