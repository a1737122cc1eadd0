// Exports pages with the real binary, and opens them in Chromium, or with BROWSER=firefox in Firefox.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";

export const PHONE = { width: 390, height: 664, hasTouch: true, isMobile: true };
export const LAPTOP = { width: 1366, height: 768 };

const binary = process.env.FIREMAZE ?? fileURLToPath(new URL("../../target/debug/firemaze", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "firemaze-"));
const path = (...names) => spawnSync("which", names, { encoding: "utf8" }).stdout.split("\n")[0];
const isFirefox = process.env.BROWSER === "firefox";
const browser = await puppeteer.launch(isFirefox ? { browser: "firefox", executablePath: path("firefox-esr", "firefox") } : {
  executablePath: process.env.CHROMIUM ?? path("chromium"),
  // Chromium does not start as root with its sandbox.
  args: ["--disable-quic", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
});

export async function finish() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

export function firemaze(args, input = "") {
  const { status, stdout, stderr } = spawnSync(binary, args, { input, encoding: "utf8" });
  assert.equal(status, 0, stderr);
  return stdout;
}

let exported = 0;

/** `page.faults` gathers its script's errors and whatever it asks of the network. */
export async function open(args, { input, viewport = PHONE, address = "", scheme = "dark", hasScripts = true } = {}) {
  const file = join(folder, `${exported++}.html`);
  firemaze(["export", ...args.split(" ").filter(Boolean), "-o", file], input);
  const page = await browser.newPage();
  page.faults = [];
  page.on("pageerror", error => page.faults.push(error.message));
  page.on("request", request => /^(file|data):/.test(request.url()) || page.faults.push(request.url()));
  await page.setViewport(viewport);
  if (!isFirefox) await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
  if (!hasScripts) await page.setJavaScriptEnabled(false);
  await page.goto(pathToFileURL(file) + address);
  return page;
}

export const shownText = page => page.$eval("main > section:not([hidden])", own => own.innerText);
export const address = page => page.evaluate(() => location.hash);

/** Calls `visit` on each screen that Next leads to. */
export async function eachScreen(page, visit) {
  for (;;) {
    await visit();
    if (await page.$("#next[aria-disabled=true]")) return;
    await page.$eval("#next", next => next.click());
  }
}

/** The path of `page` printed on Letter. */
export async function printed(page) {
  const path = join(folder, `${exported++}.pdf`);
  await page.pdf({ path, format: "letter", printBackground: true });
  return path;
}

/** The text of each printed page. */
export async function printedPages(page) {
  return execFileSync("pdftotext", ["-layout", await printed(page), "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
}

/** Long enough for the next press to be no double tap. */
export const read = () => new Promise(done => setTimeout(done, 650));

/** Runs in the page: the height of the smallest font below `root` that can be seen, and its text. */
export function smallestText(root) {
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
