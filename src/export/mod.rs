//! The player with no terminal. `headless` runs it. A `picture` draws its characters, while a `page`
//! and a `sheet` lay its `View` out as a document, from the parts in `html`.

mod headless;
mod html;
mod notes;
pub mod page;
pub mod picture;
pub mod sheet;

use headless::{Headless, PlainFrame};
pub use headless::{Job, RunTrial};
pub use html::MOST_CASES;
pub use notes::Notes;
