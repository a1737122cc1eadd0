// Paging, a guess and printing, in a second engine.

import assert from "node:assert/strict";
import { after, test } from "node:test";

process.env.BROWSER = "firefox";
const { LAPTOP, eachScreen, finish, open, printedPages, shownText } = await import("./setup.js");

after(finish);

test("Firefox pages through the lesson, grades a guess, and prints", async () => {
  const page = await open("lesson", { viewport: LAPTOP, address: "#slide-4" });
  await page.click("[aria-label='(0, 0) floor']");
  await page.click("#next");
  assert.match(await shownText(page), /Not quite[^]*Missed: \(1, 1\)/);
  await page.keyboard.press("Home");
  let seen = "";
  await eachScreen(page, async () => (seen += await shownText(page)));
  assert.match(seen, /The problem[^]*REACHED 7 cells[^]*ESCAPED in 5 minutes[^]*first try: 0 of 1/);
  const pages = await printedPages(page);
  assert.match(pages[0], /Name:[^]*Frontiers/);
  assert.match(pages.join(), /This page is blank[^]*: the key/);
  assert.deepEqual(page.faults, []);
});
