// The exported page, as a student's browser runs it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { LAPTOP, PHONE, address, eachScreen, finish, open, read, shownText, smallestText } from "./setup.js";

after(finish);

test("keys, taps, swipes and addresses turn the page", async () => {
  const page = await open("lesson", { address: "#4" });
  assert.equal(await page.title(), "Breadth-first search");
  assert.match(await shownText(page), /minute 1\b/);
  for (const [key, to] of [["PageDown", 5], ["Space", 6], ["ArrowRight", 7], ["ArrowLeft", 6], ["PageUp", 5], ["Home", 1]]) {
    await page.keyboard.press(key);
    assert.equal(await address(page), `#${to}`, key);
  }
  const swipe = async (from, to) => {
    await page.touchscreen.touchStart(from, 560);
    await page.touchscreen.touchMove(to, 565);
    await page.touchscreen.touchEnd();
  };
  for (const [act, to] of [
    [() => page.touchscreen.tap(300, 560), 2],
    [() => page.touchscreen.tap(40, 560), 1],
    [() => page.tap("#next"), 2],
    [() => page.tap("#back"), 1],
    [() => swipe(320, 120), 2],
    [() => swipe(120, 320), 1],
  ]) {
    await act();
    await page.waitForFunction(hash => location.hash === hash, { timeout: 5000 }, `#${to}`);
  }
  await page.keyboard.press("End");
  assert.match(await shownText(page), /The end/);
  assert.deepEqual(page.faults, []);
});

test("the browser's Back button returns from a jump", async () => {
  const page = await open("lesson", { viewport: LAPTOP });
  await page.click("#next");
  await page.click("#open-contents");
  await page.click("#contents ::-p-text(In Python)");
  await page.waitForSelector("#slide-14:not([hidden])");
  await page.goBack();
  await page.waitForSelector("#slide-2:not([hidden])");
});

test("a run plays, pauses and can be dragged through", async () => {
  const page = await open("warehouse", { viewport: LAPTOP });
  await page.waitForFunction(() => document.getElementById("scrubber").value > 0);
  await page.click("#play");
  assert.match(await address(page), /^#\d+$/);
  const { x, y, width, height } = await (await page.$("#scrubber")).boundingBox();
  await page.mouse.click(x + width - 2, y + height / 2);
  assert.match(await shownText(page), /ESCAPED in 25 minutes/);
});

test("a guess is graded on the picture that asked it, and can be tried again", async () => {
  const page = await open("--predict", { input: "# One\n\n2 3\nJ.#\n..G\n\n---\nBye" });
  const drawing = () => page.$eval(".maze", own => own.innerHTML);
  const asked = await drawing();
  await page.tap("[aria-label='(0, 1) floor']");
  await page.tap("[aria-label='(0, 2) wall']");
  // The second tap must not skip the explanation.
  await page.$eval("#next", next => (next.click(), next.click()));
  assert.match(await shownText(page), /Not quite[^]*x Wrong: \(0, 2\) is a wall[^]*! Missed: \(1, 0\)[^]*\+ Right: \(0, 1\)/);
  assert.match(await page.$eval("#announcer", own => own.textContent), /Not quite/);
  assert.equal(await drawing(), asked);
  for (const target of [".again", "[aria-label='(0, 1) floor']", "[aria-label='(1, 0) floor']", "#next"]) await page.tap(target);
  assert.match(await shownText(page), /That is right/);
  await read();
  await page.tap("#next");
  assert.match(await shownText(page), /first reach at minute 2/);
  await page.keyboard.press("End");
  assert.match(await shownText(page), /Right at the first try: 0 of 1/);
  assert.deepEqual(page.faults, []);
});

test("a guess works by keyboard, and one Enter too many answers nothing", async () => {
  const page = await open("--predict --algorithm bfs", { input: "2 3\nJ.#\n..G", viewport: LAPTOP });
  for (const key of ["Tab", "ArrowRight", "Space", "ArrowLeft", "ArrowDown", "Space", "Enter"]) await page.keyboard.press(key);
  assert.match(await shownText(page), /That is right/);
  await read();
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  assert.match(await shownText(page), /The search is at \(0, 1\)[^]*No cell/);
  assert.deepEqual(page.faults, []);
});

test("↓ scrolls before it turns, and End on the slider stays on the slide", async () => {
  const page = await open("lesson", { address: "#slide-6", viewport: { width: 700, height: 500 } });
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await address(page), "#slide-6");
  await page.focus("#scrubber");
  await page.keyboard.press("End");
  assert.match(await shownText(page), /REACHED 7 cells/);
});

test("fast paging stays under Safari's limit on changes of the address", async () => {
  const page = await open("contest");
  const changes = await page.evaluate(() => {
    let changes = 0;
    history.replaceState = () => changes++;
    for (let turn = 0; turn < 150; turn++) document.getElementById(turn % 2 ? "back" : "next").click();
    return changes;
  });
  assert.ok(changes > 0 && changes < 100);
});

test("with no script, each answer is behind a fold", async () => {
  const page = await open("lesson", { hasScripts: false });
  const text = () => page.$eval("main", own => own.innerText);
  assert.match(await text(), /^To step through[^]*Frontiers[^]*The answer[^]*Summary/);
  assert.doesNotMatch(await text(), /ARRIVED|REACHED/);
  await page.click("#slide-3 summary");
  assert.match(await text(), /ARRIVED in 4 minutes/);
});

/** Runs in the page: what should be in view on this screen and is not. */
function outOfView() {
  const box = own => own.getBoundingClientRect();
  const top = box(document.querySelector("header")).bottom;
  const bottom = box(document.querySelector("footer")).top;
  const stage = document.querySelector("section:not([hidden]) > .stage");
  const parts = [...(stage?.querySelectorAll(".maze, .program .running") ?? [])];
  const isHidden = own => {
    const frame = box(own.parentElement);
    return box(own).top < Math.max(top, frame.top) - 1 || box(own).bottom > Math.min(bottom, frame.bottom) + 1;
  };
  return parts.filter(isHidden).map(own => own.className);
}

test("on a phone, the mazes and the lit lines are in view, in text of 14 px or more", async () => {
  for (const deck of ["lesson", "contest"]) {
    const page = await open(deck);
    await eachScreen(page, async () => {
      const [size, text] = await page.evaluate(smallestText, "#screen");
      const place = `${deck}${await address(page)}`;
      assert.ok(size >= 14, `${place}: "${text}" is ${size} px`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width, place);
      assert.deepEqual(await page.evaluate(outOfView), [], place);
    });
    assert.deepEqual(page.faults, []);
  }
});

test("code copies with its indentation, and selecting turns no page", async () => {
  const page = await open("lesson", { address: "#slide-14", viewport: LAPTOP });
  const { x, y, width, height } = await (await page.$("#slide-14 pre")).boundingBox();
  await page.mouse.click(x + 40, y + 25, { count: 2 });
  assert.equal(await page.evaluate(() => getSelection().toString().trim()), "from");
  await page.mouse.click(x + width - 20, y + 25);
  await page.mouse.move(x + 2, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width - 5, y + height - 20, { steps: 3 });
  await page.mouse.up();
  assert.match(await page.evaluate(() => getSelection().toString()), /\n    while queue:\n        u = queue.popleft/);
  assert.equal(await address(page), "#slide-14");

  await page.evaluate(() => (location.hash = "#slide-6"));
  await page.waitForSelector("#slide-6:not([hidden])");
  const copied = await page.$eval("#slide-6 .listing", code => (getSelection().selectAllChildren(code), String(getSelection())));
  assert.match(copied, /not empty:\n  cell = take the oldest\n  for next/);
});

test("on a phone, touching code turns no page, and Copy takes all of it", async () => {
  const page = await open("lesson", { address: "#slide-14" });
  await page.tap("#slide-14 pre");
  await page.tap("#slide-14 .copy");
  assert.match(await page.evaluate(() => String(getSelection())), /^from [^]*\n    return dist, parent$/);
  assert.equal(await address(page), "#slide-14");
  await page.touchscreen.touchStart(320, 70);
  await page.touchscreen.touchMove(120, 75);
  await page.touchscreen.touchEnd();
  await page.waitForSelector("#slide-15:not([hidden])");
});

test("the audit finds nothing", async () => {
  for (const [args, viewport, scheme] of [["lesson", PHONE, "dark"], ["contest", LAPTOP, "light"], ["sample --predict", PHONE, "light"], ["lesson --worksheet", LAPTOP, "dark"], ["lesson --key", LAPTOP, "dark"]]) {
    const page = await open(args, { viewport, scheme });
    await page.evaluate(axe.source);
    const audit = async () => {
      const found = await page.evaluate(async () => (await axe.run()).violations);
      const faults = found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      assert.deepEqual(faults, [], `${args}${await address(page)}`);
    };
    if (!(await page.$("#next"))) {
      await audit();
      continue;
    }
    // The first and the last screen of each slide, and each graded guess.
    await eachScreen(page, async () => {
      if (await page.$eval("#scrubber", own => ["0", own.max].includes(own.value))) await audit();
      if (await page.$(".feedback button")) await page.$eval(".feedback button", none => none.click()).then(audit).then(read);
    });
    await page.click("#open-contents");
    await audit();
  }
});

test("a deck's text stays text, and runs its own way", async () => {
  const input = "# \\<img src=x onerror=alert(1)>\n\n<img src=x onerror=alert(1)> [a](javascript:alert(1)) [b](https://example.org)\n\n---\n" +
    "\u05e9\u05dc\u05d5\u05dd?\n\n1 2\nJG\n\n`</script><!--<script>throw 1</script>`\n\n---\n";
  const page = await open("", { input });
  assert.match(await shownText(page), /<img src=x onerror=alert\(1\)>[^]*javascript:alert/);
  assert.deepEqual(await page.$$eval("#slide-1 a, img", all => all.map(own => own.href)), ["https://example.org/"]);
  await page.keyboard.press("PageDown");
  assert.equal(await page.$eval(".question p", own => getComputedStyle(own).direction), "rtl");
  await page.keyboard.press("PageDown");
  assert.match(await shownText(page), /<\/script><!--<script>throw 1/);
  assert.deepEqual(page.faults, []);
});

test("a wide table and a long formula stay inside a phone", async () => {
  const row = "| a rather long cell ".repeat(6) + "|\n";
  const input = `# Costs\n\n${row}${"|-".repeat(6)}|\n${row}\n$$${"x^2 + ".repeat(30)}1$$\n\n---\n`;
  const page = await open("", { input });
  assert.equal(await page.$$eval("#slide-1 th, #slide-1 math", all => all.length), 7);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});

test("it follows the system's light or dark, unless a theme is given", async () => {
  const grounds = [];
  for (const [args, scheme] of [["sample", "dark"], ["sample", "light"], ["sample --theme dark", "light"]]) {
    const page = await open(args, { scheme });
    grounds.push(await page.$eval("html", own => getComputedStyle(own).backgroundColor));
  }
  assert.deepEqual(grounds, ["rgb(15, 17, 23)", "rgb(227, 230, 238)", "rgb(15, 17, 23)"]);
});
