//! All integration tests, in one binary so that they link once.

mod app;
mod architecture;
mod brought;
mod cli;
mod decks;
mod docs;
mod drafts;
mod driver;
mod export;
mod fuzz;
mod gallery;
mod generate;
mod judges;
mod layout;
mod markdown;
mod mazes;
mod moment;
mod monkey;
mod oracle;
mod page;
mod picture;
mod posted;
mod practice;
mod reader;
mod scene;
mod screens;
mod search;
mod searching;
mod symbols;
mod tables;
mod teaching;
mod themes;
mod widgets;

#[cfg(unix)]
mod beside;
#[cfg(unix)]
mod causes;
#[cfg(unix)]
mod check;
#[cfg(unix)]
mod check_class;
#[cfg(unix)]
mod check_cores;
#[cfg(unix)]
mod check_goals;
#[cfg(unix)]
mod check_habits;
#[cfg(unix)]
mod check_homework;
#[cfg(unix)]
mod check_sites;
#[cfg(unix)]
mod check_sources;
#[cfg(unix)]
mod editing;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod verdicts;
