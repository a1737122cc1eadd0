// Worksheets and keys, as a browser prints them and as Poppler draws that.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { LAPTOP, PHONE, finish, firemaze, open, printed, printedPages, smallestText } from "./setup.js";

after(finish);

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
  const input = firemaze(["gen", "maze", "--goal", "--fires", "0", "--size", "7x9", "--cases", "30", "--caption", "Write each distance.", "--seed", "1"]);
  const pages = await printedPages(await open("--worksheet", { input, viewport: LAPTOP }));
  assert.equal(pages.length, 30);
  pages.forEach((text, index) => assert.match(text, new RegExp(`Name:[^]*\\b${index + 1} +Write each distance`)));
  assert.ok((await printedPages(await open("--key", { input, viewport: LAPTOP }))).length <= 8);
});

test("a tall maze stays on the page that has the name", async () => {
  for (const [size, caption] of [["41x9", "How far?"], ["21x7", "Write each distance on its cell. ".repeat(12)]]) {
    const input = firemaze(["gen", "maze", "--size", size, "--cases", "2", "--seed", "1", "--caption", caption]);
    assert.equal((await printedPages(await open("--worksheet", { input, viewport: LAPTOP }))).length, 2, size);
  }
});

test("a key has the sheet's own letters, and promises only the numbers that it has", async () => {
  const input = firemaze(["gen", "maze", "--goal", "--size", "31x31", "--seed", "1"]);
  const letters = page => page.$$eval(".drawing text:not(.ruler)", all => all.map(own => own.outerHTML.match(/x="\d+"|>.*</g).join()));
  const key = await open("--key", { input, viewport: LAPTOP });
  assert.deepEqual(await letters(key), await letters(await open("--worksheet", { input, viewport: LAPTOP })));
  assert.doesNotMatch(await key.$eval(".rules", own => own.textContent), /number/);
});

test("the route does not run through a number", async () => {
  const path = await printed(await open("--key", { input: `1 14\nJ${".".repeat(12)}G`, viewport: LAPTOP }));
  const words = execFileSync("pdftotext", ["-bbox", path, "-"], { encoding: "utf8" });
  // The ruler has the upper 11, and the tile the lower.
  const boxes = [...words.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">[^<]*11/g)].map(own => own.slice(1).map(Number));
  const [, top, , bottom] = boxes.sort((a, b) => a[1] - b[1]).at(-1);
  const SCALE = 5;
  const area = ["-x", 0, "-y", Math.round((SCALE * (top + bottom)) / 2), "-W", 612 * SCALE, "-H", 1];
  const image = execFileSync("pdftoppm", ["-gray", "-r", 72 * SCALE, ...area, "-l", 1, path].map(String));
  const row = [...image.subarray(-612 * SCALE)].map(grey => (grey < 110 ? "#" : " ")).join("");
  // Each of the 12 numbers breaks the line on both its sides.
  assert.ok(row.match(/#+/g).length > 24, row);
});

test("on a phone, a worksheet and a key are no wider than the screen", async () => {
  for (const args of ["lesson --worksheet", "contest --key", "garden --worksheet"]) {
    const page = await open(args);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width, args);
    assert.ok(await page.$eval("h1", own => own.offsetHeight < 70), args);
  }
});
