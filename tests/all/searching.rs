//! What the player does while a search runs.

use crate::driver::{Driver, start};
use crate::mazes::{SAMPLE, drawn};
use firemaze::player::Effect;
use firemaze::scene::{Analyst, Extras, Query};
use firemaze::search::{Algorithm, Cancel, LOCKSTEP};
use std::sync::Arc;

#[test]
fn the_first_frame_needs_only_the_maze() {
    let mut player = Driver::slow(start("sample"));
    player.shows("searching").shows("4x4").hides("minute").find("J");
    player.finish_search().shows("minute 0/3").hides("searching");
}

#[test]
fn keys_that_need_the_result_take_effect_in_order_when_it_comes() {
    let mut player = Driver::slow(start("warehouse"));
    player.press("Right ] Left i Tab").shows("Waiting for the search: 4 keys");
    player
        .finish_search()
        .finish_search()
        .finish_search()
        .shows("minute 3/25")
        .shows("INSPECT  (0, 19)");
}

#[test]
fn keys_that_do_not_need_it_act_at_once() {
    let mut player = Driver::slow(start(SAMPLE));
    player.press("?").shows("Keys").press("Esc Right n").shows("case 2/2").hides("Waiting");
    player.press("e Up .").shows("*unsaved").press("u").hides("*unsaved").shows("searching");
    assert!(matches!(player.press("Right q").effect, Some(Effect::Quit)));
}

#[test]
fn an_edit_and_its_saving_need_no_search() {
    let mut player = Driver::slow(start(SAMPLE));
    assert!(
        matches!(&player.press("Right e Up . C-w a Enter").effect, Some(Effect::Save(save)) if save.snapshot.edits.len() == 1)
    );
}

#[test]
fn an_older_result_is_never_shown_over_a_newer_maze() {
    let mut player = Driver::slow(start(SAMPLE));
    let first = player.press("End").query.take().unwrap();
    player.press("n End").answer(first).shows("searching").hides("ESCAPED");
    player
        .finish_search()
        .shows("IMPOSSIBLE")
        .press("e Up .")
        .shows("searching")
        .hides("IMPOSSIBLE");
    player.finish_search().shows("ESCAPED in 2");
}

#[test]
fn another_query_about_the_same_maze_reuses_its_search_and_any_can_be_cancelled() {
    let (maze, mut analyst) = (Arc::new(drawn("####/#J../#F.#")), Analyst::default());
    let query = |extras: Extras| Query { maze: Arc::clone(&maze), algorithm: LOCKSTEP, extras };
    let (calm, raised) = (Cancel::default(), Cancel::default());
    raised.raise();
    assert!(analyst.analyse(query(Extras::default()), &raised, &calm).is_err());
    let first = analyst.analyse(query(Extras::default()), &calm, &calm).unwrap();
    let rival = Algorithm::named("per-fire");
    for extras in
        [Extras { trace: true, ..Extras::default() }, Extras { rival, ..Extras::default() }]
    {
        assert!(analyst.analyse(query(extras), &calm, &raised).is_err());
        assert!(Arc::ptr_eq(
            &analyst.analyse(query(extras), &calm, &calm).unwrap().history,
            &first.history
        ));
    }
}

#[test]
fn no_key_is_lost_or_overtaken_except_by_leaving() {
    let mut player = Driver::slow(start("warehouse"));
    assert!(matches!(player.press("Right Right n C-z").effect, Some(Effect::Suspend)));
    player.finish_search().shows("minute 2/25");
    for keys in ["Right i C-c", "PageDown q"] {
        assert!(
            matches!(Driver::slow(start("warehouse")).press(keys).effect, Some(Effect::Quit)),
            "{keys}"
        );
    }
    Driver::slow(start("warehouse")).press("Right Home Right").finish_search().shows("minute 1/");
    Driver::slow(start(SAMPLE)).press("Space e Up .").shows("*unsaved");
    Driver::slow(start("warehouse")).press(": 9 9 Enter g").finish_search().shows("minute 0 ");
}

#[test]
fn help_zoom_and_lists_never_wait_behind_a_key_that_does() {
    let mut player = Driver::slow(start("warehouse"));
    player.press("Tab l ?").shows("Keys").press("Esc o").shows("Cases and mazes").press("Esc");
    let before = player.screen();
    assert_ne!(player.press("z").screen(), before);
    player.press("?").finish_search().shows("Keys").press("Esc").shows("minute 1 ");
}

#[test]
fn a_key_that_was_put_off_does_not_play_a_question() {
    let mut player = Driver::slow(start("warehouse"));
    player.press("Right Space g").finish_search().shows("GUESS").shows("paused");
}

#[test]
fn a_page_turn_from_the_end_comes_before_the_next_edit() {
    let mut player = Driver::slow(start(SAMPLE));
    player.press("End e PageDown Up .").finish_search();
    assert_eq!(Vec::from_iter(player.app.unsaved().unwrap().edits.into_keys()), [1]);
}
