// Times the web page on a phone whose processor is six times slower than this machine's.
// It uses the release build, and the packages that .ci/run installs in tests/browser.

import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.env.FIREMAZE ??= fileURLToPath(new URL("../target/release/firemaze", import.meta.url));
const { finish, firemaze, open } = await import("../tests/browser/setup.js");

/** Runs in the page: from each press of Next until its frame has been drawn. */
async function pressNext() {
  const frame = () => new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)));
  const times = [];
  const next = document.getElementById("next");
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Home", bubbles: true }));
  while (next.getAttribute("aria-disabled") !== "true") {
    await frame();
    const start = performance.now();
    next.click();
    await frame();
    times.push(performance.now() - start);
  }
  return times;
}

const generated = size => firemaze(["gen", "rooms", "--size", size, "--seed", process.argv[2] ?? "1"]);
console.log("| Page | kB | Loaded | Next: first / median / slowest |\n|---|---|---|---|");
for (const [name, args, input] of [
  ["`lesson`", "lesson"],
  ["`warehouse`", "warehouse"],
  ["rooms, 100x100", "", generated("100x100")],
  ["rooms, 1000x1000", "", generated("1000x1000")],
]) {
  const page = await open(args, { input, address: "#1" });
  await page.emulateCPUThrottling(6);
  await page.reload();
  const loaded = await page.evaluate(() => performance.getEntriesByType("navigation")[0].loadEventEnd);
  const [first, ...others] = await page.evaluate(pressNext);
  others.sort((a, b) => a - b);
  const times = [first, others[others.length >> 1], others.at(-1)].map(Math.round).join(" / ");
  const size = statSync(fileURLToPath(page.url())).size;
  console.log(`| ${name} | ${Math.round(size / 1000)} | ${Math.round(loaded)} | ${times} |`);
  await page.close();
}
await finish();
