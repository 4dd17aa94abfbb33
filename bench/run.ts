import { cpus } from "node:os";
import { raceThePeers } from "./against-peers.js";
import { timeInBrowser } from "./browser.js";
import { timeCrowds } from "./crowd.js";
import { timeHardWork } from "./hard-work.js";
import { timeJudging } from "./judging.js";
import { loadMaps } from "./maps.js";
import { timePlay } from "./play.js";
import { timeUsualWork } from "./usual-work.js";

const PARTS: Record<string, () => unknown> = {
  peers: () => raceThePeers(loadMaps()),
  detour: async () => (await import("./against-detour.js")).raceDetour(loadMaps()),
  library: timeUsualWork,
  hard: timeHardWork,
  judge: timeJudging,
  planning: async () => (await import("./planning.js")).timePlanning(),
  fog: async () => (await import("./fog.js")).countFogQuestions(),
  browser: timeInBrowser,
  play: timePlay,
  crowd: timeCrowds,
};

const asked = process.argv.slice(2).filter((word) => !word.startsWith("--"));
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const [name, run] of Object.entries(PARTS)) if (!asked.length || asked.includes(name)) await run();
