import { SYSTEM_ID } from "../host/system.js";
import { isCreature, type CreatureActor } from "./creature-data.js";
import { addStatusEffects, hasStatus, removeEffects, termsOf } from "./statuses.js";
import type { Status } from "./vocabulary.js";
import { inOrder } from "./write-queue.js";

const HIT_POINTS_KEY = "system.hitPoints.value";

/** Travels to every client with an update of hit points. */
interface Note {
  /** By actor id, since one update may change several actors. */
  before?: Record<string, number>;
  isUndo?: boolean;
}

type DamageListener = (actor: CreatureActor, amount: number) => unknown;
const damageListeners: DamageListener[] = [];

/** Hears, on the active GM's client, of every loss of hit points but the undoing of a healing. */
export function onDamage(listener: DamageListener): void {
  damageListeners.push(listener);
}

const noteOn = (options: object): Note => foundry.utils.getProperty(options, `${SYSTEM_ID}.hitPoints`) ?? {};

function withNote<Options extends object>(options: Options, note: Note): Options {
  foundry.utils.mergeObject(options, { [SYSTEM_ID]: { hitPoints: note } });
  return options;
}

async function goDown(actor: CreatureActor): Promise<void> {
  const isDown = (status: Status) =>
    actor.effects.some((effect) => effect.statuses.has(status) && termsOf(effect).downed === true);
  const lasting: Status[] =
    actor.type === "npc" ? ["incapacitated", "immobile", "dead"] : ["incapacitated", "immobile"];
  const missing = lasting.filter((status) => !isDown(status));
  await addStatusEffects(actor, hasStatus(actor, "prone") ? missing : [...missing, "prone"], { downed: true });
}

/** A creature that is healed still has to stand up; one whose damage is undone never fell. */
async function comeRound(actor: CreatureActor, isUndo: boolean): Promise<void> {
  await removeEffects(actor, (effect) => termsOf(effect).downed === true && (isUndo || !effect.statuses.has("prone")));
  const prone = actor.effects.find((effect) => termsOf(effect).downed === true);
  await prone?.setFlag(SYSTEM_ID, "downed", false);
}

/** Adds to the actor's hit points, within 0 and its maximum, and gives the change really made. */
export async function changeHitPoints(actor: CreatureActor, amount: number, { isUndo = false } = {}): Promise<number> {
  const change = await inOrder(actor, async () => {
    const before = actor.system._source.hitPoints.value;
    const ceiling = isUndo ? Infinity : Math.max(before, actor.system.hitPoints.max);
    const value = Math.clamp(before + amount, 0, ceiling);
    if (value !== before) await actor.update({ system: { hitPoints: { value } } }, withNote({}, { isUndo }));
    return actor.system._source.hitPoints.value - before;
  });
  // The update has queued the statuses that follow from it.
  return inOrder(actor, async () => change);
}

export function registerHitPoints(): void {
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    if (isCreature(actor) && foundry.utils.hasProperty(changes, HIT_POINTS_KEY))
      withNote(options, { before: { [actor.id ?? ""]: actor.system.hitPoints.value } });
  });
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    const { before: befores, isUndo = false } = noteOn(options);
    const before = befores?.[actor.id ?? ""];
    if (!isCreature(actor) || before === undefined) return;
    const { value } = actor.system.hitPoints;
    if (userId === game.user.id && (value === 0) !== (before === 0))
      void inOrder(actor, () => (value === 0 ? goDown(actor) : comeRound(actor, isUndo)));
    if (game.user.isActiveGM && value < before && !isUndo)
      for (const listener of damageListeners) listener(actor, before - value);
  });
}
