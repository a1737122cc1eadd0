//! The user's own program as the rival, with the truth on its left.

use crate::maze::Pos;
use crate::player::action::ActionError;
use crate::player::modes::notes;
use crate::player::session::{Contestant, OpenFile, Session};
use crate::scene::tables::Attempt;
use crate::scene::view::{Board, Content, Mark, Outline, Parts, Phrase, Priority, Tone, View};
use crate::scene::{Author, Extras, History, Polyline, Role, Scene};
use crate::search::{Difference, Minute, Side};
use crate::text::{count, printable_lines, shorten};
use std::borrow::Cow;

/// Of a failure's details, so many characters are quoted beside its tables.
const QUOTED: usize = 150;

fn attempt(session: &Session) -> Option<&Attempt> {
    session.contestant.as_ref()?.attempt.as_deref()
}

/// The tiles show the table that matters most.
pub fn outline(session: &Session) -> Outline<'_> {
    let shows_fire = attempt(session).is_some_and(|attempt| {
        match attempt.difference.and_then(Difference::side) {
            Some(side) => side == Side::Fire,
            None => attempt.has_table.fire && !attempt.has_table.joe,
        }
    });
    let table: &[Side] = if shows_fire { &[Side::Fire] } else { &[Side::Joe] };
    Outline {
        parts: Parts::Pair { captions: 0, has_program: false },
        tiles: Some(table),
        ..Outline::PLAIN
    }
}

pub fn extras(session: &Session) -> Extras {
    let history = attempt(session).and_then(|attempt| attempt.history.as_ref());
    Extras { least_minutes: history.map_or(0, History::last_minute), ..Extras::default() }
}

/// Returns its cell.
pub fn go_to_difference(session: &mut Session) -> Result<Pos, ActionError> {
    let attempt = attempt(session).ok_or("The program is still running.")?;
    let difference = attempt.difference.ok_or(match attempt.history {
        Some(_) => "Its tables show no difference to go to.",
        None => "It prints no tables, so there is no cell to go to.",
    })?;
    session.go_to_minute(difference.minute as usize);
    Ok(session.maze().pos(difference.cell))
}

pub fn fill<'a>(session: &'a Session, view: &mut View<'a>) {
    let Some(contestant) = &session.contestant else { return };
    let [truth, programs] = &mut view.boards[..] else { return };
    truth.title = Phrase::new(Tone::Strong, Author::Truth.name());
    programs.title = Phrase::new(Tone::Strong, &contestant.name);
    let Some(attempt) = &contestant.attempt else {
        programs.answer = Phrase::new(Tone::Quiet, "running...");
        programs.picture.replace_scene(Scene::unsearched(session.maze()));
        return;
    };
    truth.answer = answers(Tone::Strong, &attempt.expected);
    truth.picture.marks_never = attempt.history.is_some();
    fill_board(programs, attempt, session.minute());
    if let Some(difference) = attempt.difference {
        let pos = attempt.maze.pos(difference.cell);
        truth.picture.marks.insert(0, (pos, Mark::Difference));
        programs.picture.marks.insert(0, (pos, Mark::Difference));
    }
    notes::add_letters(view);
    explain(contestant, attempt, &session.file, view);
    add_other_cases(contestant, &session.file, view);
}

fn answers(tone: Tone, answer: &str) -> Phrase {
    Phrase::new(Tone::Quiet, "answers ").and(tone, answer)
}

/// What there is to say of a failure, beyond the two answers.
fn details(attempt: &Attempt) -> Option<String> {
    let (_, details) = attempt.failure.as_ref()?;
    (!attempt.is_wrong_number).then(|| printable_lines(details))
}

fn fill_board<'a>(board: &mut Board<'a>, attempt: &'a Attempt, minute: Minute) {
    board.answer = match (&attempt.answer, &attempt.failure) {
        (Some(answer), None) => answers(Tone::Good, answer),
        (Some(answer), Some(_)) if attempt.is_wrong_number => answers(Tone::Bad, answer),
        (_, Some((title, _))) => Phrase::new(Tone::Bad, *title),
        (None, None) => Phrase::default(),
    };
    let picture = &mut board.picture;
    match &attempt.history {
        Some(history) => picture.replace_scene(Scene::at(history, minute)),
        None => {
            picture.replace_scene(Scene::unsearched(&attempt.maze));
            board.trouble = details(attempt).unwrap_or_default();
        }
    }
    let has_route = attempt.walk.is_some();
    picture.numbers.retain(|&side| attempt.has_table[side] || has_route && side == Side::Joe);
    picture.marks_never = !has_route;
    if let Some(walk) = &attempt.walk {
        let route = Polyline::new(&attempt.maze, walk.cells.iter().rev().copied());
        picture.ways.push((Role::Route, Cow::Owned(route)));
    }
}

fn explain(contestant: &Contestant, attempt: &Attempt, file: &OpenFile, view: &mut View<'_>) {
    let headline = attempt.headline();
    if let Some(headline) = &headline {
        view.say(Priority::Vital, Tone::Strong, headline);
        view.say(Priority::Vital, Tone::Plain, &attempt.explanation);
    }
    // With no tables, they stand in the place of its maze.
    if let Some(details) = details(attempt)
        && attempt.history.is_some()
    {
        let quote = shorten(&details.replace('\n', " "), QUOTED);
        view.say(Priority::High, Tone::Strong, format!("{}: {quote}", contestant.name));
    }
    if headline.is_some() {
        return;
    }
    if attempt.failure.is_none() {
        view.say(Priority::Vital, Tone::Strong, agreement(contestant, attempt, file));
    } else if attempt.is_wrong_number {
        advise_on_tables(contestant, attempt, file, view);
    }
}

fn has_tables(attempt: &Attempt) -> bool {
    attempt.has_table.fire || attempt.has_table.joe
}

/// For a program that is right on this case.
fn agreement(contestant: &Contestant, attempt: &Attempt, file: &OpenFile) -> String {
    let marks = contestant.marks.as_ref();
    if let Some(mark) = marks.and_then(|marks| marks.cases.get(&file.case()))
        && !file.has_unsaved()
    {
        format!("It is right on this case alone, but not in a run of the whole file: {mark}.")
    } else if file.cases() > 1 && !marks.is_some_and(|marks| marks.is_complete) {
        "It is right on this case. The others are still being tried...".to_owned()
    } else if has_tables(attempt) {
        "The two agree, in answer and minutes.".to_owned()
    } else {
        "The two answers agree.".to_owned()
    }
}

/// For a wrong answer whose cause no table shows.
fn advise_on_tables(
    contestant: &Contestant,
    attempt: &Attempt,
    file: &OpenFile,
    view: &mut View<'_>,
) {
    if has_tables(attempt) {
        return view.say(Priority::Vital, Tone::Strong, attempt.on_tables().unwrap_or_default());
    }
    let Some(print_line) = contestant.print_line else { return };
    let advice = "To see its minutes here, print them when the search ends, with your own names:";
    view.say(Priority::Vital, Tone::Strong, attempt.on_tables().unwrap_or(advice.to_owned()));
    let printing =
        |label: &str, table: &str| print_line.replace("{label}", label).replace("{table}", table);
    if file.source.document.judge().has_fire() {
        view.say(Priority::High, Tone::Plain, printing("fire", "fire"));
    }
    view.say(Priority::High, Tone::Plain, printing("joe", "dist"));
}

fn add_other_cases(contestant: &Contestant, file: &OpenFile, view: &mut View<'_>) {
    let mut words = Phrase::default();
    if let Some(marks) = &contestant.marks
        && !marks.cases.is_empty()
        && file.cases() > 1
        && !file.has_unsaved()
    {
        let at_least = if marks.is_complete { "" } else { "at least " };
        let all = count(file.cases(), "case");
        words =
            Phrase::new(Tone::Quiet, format!("It fails {at_least}{} of {all}", marks.cases.len()))
                .and(Tone::Keys, "; o lists them")
                .and(Tone::Quiet, ". ");
    }
    if contestant.print_line.is_some() {
        let again = format!("Change {} or the maze, and it runs again.", contestant.name);
        words = words.and(Tone::Keys, again);
    }
    view.add(Priority::Low, Content::Words(words));
}
