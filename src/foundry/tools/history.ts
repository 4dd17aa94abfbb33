import { inOrder } from "../host/queue.js";
import { localize, notify } from "../host/text.js";

/** Takes one edit back. It leaves alone what has been deleted since. */
export type Undo = () => Promise<unknown>;

const LONGEST_HISTORY = 100;

const histories = new WeakMap<Scene.Implementation, Undo[]>();
// Each stroke reads the regions that the one before it wrote.
const inTurn = (task: () => Promise<void>) => inOrder("terrain", task);

export const editsSaved = (): Promise<void> => inTurn(() => Promise.resolve());

/** Makes an edit after those before it. One that changed nothing returns no undo. */
export function edit(scene: Scene.Implementation, change: () => Promise<Undo | undefined>): Promise<void> {
  return inTurn(async () => {
    const undo = await change();
    if (undo) histories.set(scene, [...(histories.get(scene) ?? []), undo].slice(-LONGEST_HISTORY));
  });
}

export function undoEdit(scene: Scene.Implementation): Promise<void> {
  return inTurn(async () => {
    const undo = histories.get(scene)?.pop();
    if (undo) await undo();
    else notify("info", localize("FLEETFOOT.Terrain.NothingToUndo"));
  });
}
