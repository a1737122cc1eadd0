// Exports pages with the real binary, and opens them in Chromium.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";

export const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };
export const LAPTOP = { width: 1366, height: 768 };

const binary = process.env.FIREMAZE ?? fileURLToPath(new URL("../../target/debug/firemaze", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "firemaze-"));
const browser = await puppeteer.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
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
export async function open(args, { input, viewport = PHONE, address = "", scheme = "dark" } = {}) {
  const file = join(folder, `${exported++}.html`);
  firemaze(["export", ...args.split(" ").filter(Boolean), "-o", file], input);
  const page = await browser.newPage();
  page.faults = [];
  page.on("pageerror", error => page.faults.push(error.message));
  page.on("request", request => request.url().startsWith("file:") || page.faults.push(request.url()));
  await page.setViewport(viewport);
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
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
