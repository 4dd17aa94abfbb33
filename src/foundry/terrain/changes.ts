import { SYSTEM_ID } from "../host/system.js";
import { viewedLevel } from "../host/versions.js";
import { bakedBoardsOf, fogOver, forgetScene } from "./boards.js";
import { forgetMarkings } from "./markings.js";
import { forgetStoreys } from "./storeys.js";

type Scene = Scene.Implementation;

const SCENE_FIELDS = [
  "grid",
  "width",
  "height",
  "padding",
  "walls",
  "regions",
  "levels",
  "tokenVision",
  "flags.wall-height",
];
const OWN_FLAGS = `flags.${SYSTEM_ID}`;
/** Sight is refreshed on every frame of a token's animation. */
const SIGHT_SETTLES_MS = 150;

const listeners: ((scene: Scene) => void)[] = [];
const changed = new Set<Scene>();

/** Calls `listener` on every client after a scene's boards or this user's fog changed: once for a batch of documents. */
export function onBoardChange(listener: (scene: Scene) => void): void {
  listeners.push(listener);
}

/** Calls `listener` once this user's sight has stopped changing. */
export function onSightChange(listener: () => void): void {
  Hooks.on("sightRefresh", foundry.utils.debounce(listener, SIGHT_SETTLES_MS));
}

function announce(scene: Scene): void {
  if (changed.has(scene)) return;
  changed.add(scene);
  queueMicrotask(() => changed.delete(scene));
  // A task apiece, so that a listener that throws stops no other.
  for (const listener of listeners) queueMicrotask(() => listener(scene));
}

function wallChanged({ id, parent }: WallDocument.Implementation): void {
  if (!id || !parent) return;
  forgetStoreys(parent);
  for (const board of bakedBoardsOf(parent)) board.wallChanged(id);
  announce(parent);
}

function regionChanged(region: RegionDocument.Implementation | null): void {
  if (!region?.parent) return;
  forgetMarkings(region);
  for (const board of bakedBoardsOf(region.parent)) board.regionChanged();
  announce(region.parent);
}

function sceneChanged(scene: Scene): void {
  forgetScene(scene);
  announce(scene);
}

/** Outside a fight every move is written to the scene, and changes no board. */
function isHistoryAlone(changes: object): boolean {
  const keys = Object.keys(foundry.utils.getProperty(changes, OWN_FLAGS) ?? {}).filter((key) => key !== "version");
  return keys.length > 0 && keys.every((key) => key.endsWith("history"));
}

const viewedFog = () => (canvas.scene ? fogOver(canvas.scene, viewedLevel()) : undefined);
const recordChanged = (): void => recheckFog(true);

function fogChanged(scene: Scene): void {
  for (const board of bakedBoardsOf(scene)) board.fogChanged();
  announce(scene);
}

function recheckFog(isRecordNew: boolean): void {
  if (canvas.scene && viewedFog()?.recheck(isRecordNew)) fogChanged(canvas.scene);
}

export function watchScenes(): void {
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Wall`, wallChanged);
    Hooks.on(`${verb}Region`, regionChanged);
    Hooks.on(`${verb}RegionBehavior`, ({ parent }: RegionBehavior.Implementation) => regionChanged(parent));
  }
  Hooks.on("updateScene", (scene, changes) => {
    const touches = (field: string) => foundry.utils.hasProperty(changes, field);
    if (SCENE_FIELDS.some(touches) || (touches(OWN_FLAGS) && !isHistoryAlone(changes))) sceneChanged(scene);
  });
  Hooks.on("canvasReady", ({ scene, fog }) => {
    fog?.addEventListener("explored", recordChanged);
    // Foundry draws the canvas again for changes that update no Scene, such as a new diagonal rule.
    if (scene) sceneChanged(scene);
  });
  Hooks.on("sightRefresh", () => viewedFog()?.watchSight());
  // A monster that walks out of view changes nobody's sight.
  Hooks.on("refreshToken", ({ id, scene }) => viewedFog()?.recheckToken(id) && fogChanged(scene));
  onSightChange(() => recheckFog(false));
}
