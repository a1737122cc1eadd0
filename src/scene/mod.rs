//! What a maze looks like at one moment, for the terminal, plain text and pictures alike.

mod analysis;
mod analyst;
mod cell_report;
mod colour;
pub mod graph;
pub mod handout;
mod history;
mod legend;
mod moment;
mod motion;
mod narration;
mod overview;
mod pyramid;
pub mod quiz;
mod role;
pub mod sentence;
mod state;
pub mod tables;
mod theme;
mod tree;
pub mod view;
mod window;

pub use analysis::{Analysis, Comparison, Extras, Query, StepUnit};
pub use analyst::Analyst;
pub use cell_report::{CellReport, Polyline};
pub use colour::Rgb;
pub use history::{Author, History};
pub use legend::{LegendRow, legend};
pub use moment::{Moment, Stride};
pub use motion::{Branch, Face};
pub use narration::Narrator;
pub use overview::{Dot, dots};
pub use role::{AGES, Role};
pub use state::Scene;
pub use theme::{DARK, LIGHT, MONO, THEMES, Theme};
pub use window::Window;
