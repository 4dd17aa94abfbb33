import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell has no browser windows, and opens a page in a third of the time.
const NAMES = [
  "chromium-headless-shell",
  "chrome-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export function findBrowser() {
  const { CHROME_PATH, PATH = "" } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return CHROME_PATH || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

/** Vitest's global setup: browser tests are never skipped for want of a browser. */
export default function installBrowser() {
  if (findBrowser()) return;
  const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const command = canUseApt
    ? "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell"
    : "npx playwright-core install chromium";
  console.log(`The browser tests found no Chromium or Chrome. Installing one: ${command}`);
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  if (!findBrowser()) throw new Error("There is still no browser. Install Chromium or Chrome, or set CHROME_PATH.");
}
