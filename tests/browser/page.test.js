// The exported page, as a student's browser runs it and prints it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { LAPTOP, PHONE, address, eachScreen, finish, firemaze, folder, open, shownText } from "./setup.js";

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
    await page.touchscreen.touchStart(from, 600);
    await page.touchscreen.touchMove(to, 605);
    await page.touchscreen.touchEnd();
  };
  for (const [act, to] of [
    [() => page.touchscreen.tap(300, 650), 2],
    [() => page.touchscreen.tap(40, 650), 1],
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

test("a guess is graded, by tap and by keyboard", async () => {
  const page = await open("--predict", { input: "2 3\nJ.#\n..G" });
  await page.tap("[aria-label='(0, 1) floor']");
  await page.tap("[aria-label='(0, 2) wall']");
  assert.equal(await address(page), "");
  await page.tap("#next");
  for (const words of ["1 right, 1 wrong, 1 missed", "(0, 2) is a wall", "(1, 0) is next to (0, 0)"]) {
    assert.ok((await shownText(page)).includes(words), words);
  }
  assert.match(await page.$eval("#announcer", own => own.textContent), /1 right/);
  await page.tap("#next");
  assert.match(await shownText(page), /first reach at minute 2/);

  const queue = await open("--predict --algorithm bfs", { input: "2 3\nJ.#\n..G", viewport: LAPTOP });
  for (const key of ["Tab", "Space", "Enter"]) await queue.keyboard.press(key);
  assert.match(await shownText(queue), /1 right, 0 wrong, 0 missed[^]*is the oldest in the queue/);
  await queue.keyboard.press("Enter");
  for (const key of ["ArrowRight", "Space", "ArrowLeft", "ArrowDown", "Space", "Enter"]) await queue.keyboard.press(key);
  assert.match(await shownText(queue), /2 right, 0 wrong, 0 missed/);
  assert.deepEqual([...page.faults, ...queue.faults], []);
});

/** Runs in the page: the height of the smallest font below `root` that can be seen, and its text. */
function smallestText(root) {
  const texts = document.createTreeWalker(document.querySelector(root), NodeFilter.SHOW_TEXT);
  let smallest = [Infinity, ""];
  while (texts.nextNode()) {
    const { parentElement: own, data } = texts.currentNode;
    if (!data.trim() || !own.checkVisibility()) continue;
    const size = parseFloat(getComputedStyle(own).fontSize) * (own.getScreenCTM?.().a ?? 1);
    if (size < smallest[0]) smallest = [size, data];
  }
  return smallest;
}

test("on a phone, all text is 14 px or more and nothing is wider than the screen", async () => {
  for (const deck of ["lesson", "contest"]) {
    const page = await open(deck);
    await eachScreen(page, async () => {
      const [size, text] = await page.evaluate(smallestText, "#screen");
      const place = `${deck}${await address(page)}`;
      assert.ok(size >= 14, `${place}: "${text}" is ${size} px`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width, place);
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
      if (await page.evaluate(() => [screens[shown].slide.first, screens[shown].slide.last].includes(shown))) await audit();
      if (await page.$(".feedback button")) await page.$eval(".feedback button", none => none.click()).then(audit);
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

/** Runs in the page: the rows of the first printed maze, from what lies at each cell's centre. */
function printedRows([rows, columns]) {
  const drawing = document.querySelector(".questions .drawing");
  const tiles = [...drawing.querySelectorAll(".tiles path")];
  const letters = [...drawing.querySelectorAll("text:not(.ruler)")];
  const cell = (row, column) => {
    const isHere = text => Math.round(text.getAttribute("x") / 100) === column && Math.round(text.getAttribute("y") / 100) === row;
    const tile = tiles.find(path => path.isPointInStroke(new DOMPoint(column + 0.5, row)));
    return letters.find(isHere)?.textContent ?? (getComputedStyle(tile).stroke === "rgb(255, 255, 255)" ? "." : "#");
  };
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => cell(row, column)).join(""));
}

async function printedPages(page) {
  const path = join(folder, "printed.pdf");
  await page.pdf({ path, format: "letter" });
  return execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
}

test("a printed maze equals its input, in text of 9 points or more", async () => {
  for (const [size, more] of [["41x41", []], ["7x9", ["--goal"]], ["3x30", ["--fires", "3"]]]) {
    const input = firemaze(["gen", "maze", "--size", size, "--seed", "1", ...more]);
    const page = await open("", { input, viewport: LAPTOP });
    await page.emulateMediaType("print");
    assert.deepEqual(await page.evaluate(printedRows, size.split("x").map(Number)), input.trim().split("\n").slice(2));
    const [pixels, text] = await page.evaluate(smallestText, ".paper");
    assert.ok(pixels >= 12, `${size}: "${text}" is ${pixels * 0.75} pt`);
  }
});

test("on paper, the key shares no sheet with a question", async () => {
  for (const deck of ["lesson", "contest"]) {
    const page = await open(deck, { viewport: LAPTOP });
    const pages = await printedPages(page);
    const key = pages.findIndex(text => text.includes(": the key"));
    assert.match(pages[key - 1], /^\s*This page is blank[^\n]*\s*$/);
    assert.doesNotMatch(pages.slice(0, key).join(), /ESCAPED|ARRIVED|REACHED|MISTAKE|dist\[|parent\[/);
    await page.emulateMediaType("print");
    assert.ok((await page.evaluate(smallestText, ".paper"))[0] >= 12);
  }
});

test("homework is one sheet for each student", async () => {
  const input = firemaze(["gen", "maze", "--goal", "--fires", "0", "--size", "7x9", "--cases", "30", "--caption", "Write each distance."]);
  const pages = await printedPages(await open("--worksheet", { input, viewport: LAPTOP }));
  assert.equal(pages.length, 30);
  pages.forEach((text, index) => assert.match(text, new RegExp(`Name:[^]*\\b${index + 1} +Write each distance`)));
});
