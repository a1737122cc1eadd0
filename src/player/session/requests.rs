//! What the workers have been asked. This alone decides whether a response is out of date.

use crate::player::event::{Effect, RequestId};

/// A request replaces the one before it on the same topic.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Search,
    List,
    Attempt,
    Marks,
}

#[derive(Default)]
pub struct Requests {
    issued: u64,
    /// The latest on each topic.
    current: Vec<(Topic, RequestId)>,
    /// Those that the world has not heard of yet.
    unsent: Vec<(Topic, Effect)>,
}

impl Requests {
    /// From here on, responses to earlier requests on `topic` are out of date.
    pub fn issue(&mut self, topic: Topic) -> RequestId {
        self.issued += 1;
        let id = RequestId(self.issued);
        self.current.retain(|&(other, _)| other != topic);
        self.current.push((topic, id));
        id
    }

    pub fn send(&mut self, topic: Topic, effect: impl FnOnce(RequestId) -> Effect) {
        let id = self.issue(topic);
        self.unsent.retain(|&(other, _)| other != topic);
        self.unsent.push((topic, effect(id)));
    }

    pub fn is_current(&self, id: RequestId) -> bool {
        self.current.iter().any(|&(_, current)| current == id)
    }

    pub fn take_unsent(&mut self) -> impl Iterator<Item = Effect> {
        self.unsent.drain(..).map(|(_, effect)| effect)
    }
}
