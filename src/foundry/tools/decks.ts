// The board has room for one bridge in a cell.
import type { Cell } from "../../core/index.js";
import { localize, notify } from "../host/text.js";
import { type LevelId, viewedLevel } from "../host/versions.js";
import { boardProblem, trueBoardAt } from "../terrain/boards.js";
import { cellsOfMarking, type Marking, markingsOf } from "../terrain/markings.js";
import { cellKey } from "../terrain/outline.js";
import { lengthText } from "./overlay/labels.js";

type Scene = Scene.Implementation;
type Deck = number | null | undefined;

/** The bridges in these cells that are at another height than `deck`. */
function otherDecks(scene: Scene, level: LevelId, cells: readonly Cell[], deck: Deck): Marking[] {
  if (typeof deck !== "number") return [];
  const keys = new Set(cells.map(cellKey));
  return markingsOf(scene, level)
    .filter(({ terrain }) => (terrain?.deck ?? deck) !== deck)
    .filter((marking) => cellsOfMarking(marking, trueBoardAt(scene, level)).some((cell) => keys.has(cellKey(cell))));
}

/** Whether a bridge would replace none but `own`. If it would, tells the user which. */
export function mayLayDeck(
  scene: Scene,
  level: LevelId,
  cells: readonly Cell[],
  deck: Deck,
  own?: RegionBehavior.Implementation,
): boolean {
  const other = otherDecks(scene, level, cells, deck).find(({ behavior }) => behavior.uuid !== own?.uuid);
  if (!other) return true;
  const height = lengthText(other.terrain?.deck ?? 0, scene);
  notify("error", localize("FLEETFOOT.Terrain.SecondDeck", { name: other.region.name, height }));
  return false;
}

function warnOf(region: RegionDocument.Implementation | null, userId: string): void {
  const [scene, level] = [canvas.scene, viewedLevel()];
  if (userId !== game.user.id || !scene || region?.parent !== scene || boardProblem(scene, level)) return;
  const [other] = markingsOf(scene, level)
    .filter((own) => own.region === region && typeof own.terrain?.deck === "number")
    .flatMap((own) => otherDecks(scene, level, cellsOfMarking(own, trueBoardAt(scene, level)), own.terrain?.deck));
  if (other) notify("warn", localize("FLEETFOOT.Terrain.TwoDecks", { name: region.name, other: other.region.name }));
}

/** In the Regions layer a bridge may cross another on its way to its place, so there it is not refused. */
export function warnOfSecondDecks(): void {
  Hooks.on("createRegion", (region, _options, userId) => warnOf(region, userId));
  Hooks.on("updateRegion", (region, _changes, _options, userId) => warnOf(region, userId));
  Hooks.on("createRegionBehavior", ({ parent }, _options, userId) => warnOf(parent, userId));
  Hooks.on("updateRegionBehavior", ({ parent }, _changes, _options, userId) => warnOf(parent, userId));
}
