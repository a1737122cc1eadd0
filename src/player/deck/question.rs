//! Whether the answer is being kept back.

use super::StartOptions;

#[derive(Clone, Copy, Default)]
pub struct Question {
    /// By `--ask` on the command line.
    for_every_case: bool,
    by_caption: bool,
    /// By a mode in which the user answers it.
    pub by_mode: bool,
    is_on_key: bool,
}

impl Question {
    pub(super) fn new(command_line: StartOptions) -> Self {
        Self { for_every_case: command_line.ask, ..Self::default() }
    }

    pub(super) fn start_case(&mut self, caption: StartOptions, is_on_key: bool) {
        self.by_caption = caption.ask;
        self.is_on_key = is_on_key;
    }

    /// Until the verdict, nothing may then tell the future.
    pub fn is_asked(self) -> bool {
        self.is_posed() || self.by_mode
    }

    /// Whether a teacher has set it, and not the user for themselves.
    pub fn is_posed(self) -> bool {
        self.for_every_case || self.by_caption
    }

    pub fn is_on_key(self) -> bool {
        self.is_on_key
    }
}
