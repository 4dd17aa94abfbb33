// Every difference between Foundry 13 and 14.

/** The id of a scene level. Foundry 13 has no levels, so there it is undefined. */
export type LevelId = string | undefined;

interface SceneLevel {
  id: string;
  elevation: { base: number };
}

/** What Foundry 14 adds for scene levels. */
interface LevelFields {
  token: { level?: string };
  placed: { levels?: ReadonlySet<string> };
  scene: { levels?: { get(id: string): SceneLevel | undefined } };
  canvas: { level?: SceneLevel | null };
}

const levelFields = <Kind extends keyof LevelFields>(_kind: Kind, holder: object): LevelFields[Kind] =>
  game.release.generation >= 14 ? holder : {};

export const levelOfToken = (token: TokenDocument.Implementation): LevelId => levelFields("token", token).level;

export const viewedLevel = (): LevelId => levelFields("canvas", canvas).level?.id;

/** A wall or region that names no level is on all of them. */
export function isOnLevel(
  placed: WallDocument.Implementation | RegionDocument.Implementation,
  level: LevelId,
): boolean {
  const { levels } = levelFields("placed", placed);
  return level === undefined || !levels?.size || levels.has(level);
}

/** The elevation of a level's floor, in scene units. */
export const floorOfLevel = (scene: Scene.Implementation, level: LevelId): number =>
  level === undefined ? 0 : (levelFields("scene", scene).levels?.get(level)?.elevation.base ?? 0);

/** The data that puts a new wall or region on one level. */
export const placedOnLevel = (level: LevelId): object => (level === undefined ? {} : { levels: [level] });

const DEFAULT_LEVEL = "defaultLevel0000";

/** The scene data that shows a picture, which Foundry 14 keeps on a level. */
export const pictureData = (name: string, src: string): object =>
  game.release.generation < 14
    ? { background: { src } }
    : { levels: [{ _id: DEFAULT_LEVEL, name, background: { src } }], initialLevel: DEFAULT_LEVEL };

/** Whether Foundry 14 would find no picture in a scene's data, as when it has not migrated a scene of 13. */
export function lacksLevelPicture(scene: object): boolean {
  return game.release.generation >= 14 && !foundry.utils.getProperty(scene, "levels.0.background.src");
}

interface ConstrainOptions {
  ignoreWalls?: boolean;
}

/** Whether a search for a path may pass through walls. Foundry 14 nests the options that 13 has at the top. */
export function ignoresWalls(
  options: (ConstrainOptions & { constrainOptions?: ConstrainOptions }) | undefined,
): boolean {
  return (game.release.generation >= 14 ? options?.constrainOptions : options)?.ignoreWalls ?? false;
}

/** Whether a path takes a token to another scene level of Foundry 14. */
export const leavesLevel = (token: TokenDocument.Implementation, waypoints: readonly object[]): boolean =>
  waypoints.some((waypoint) => "level" in waypoint && waypoint.level && waypoint.level !== levelOfToken(token));

declare global {
  interface SettingConfig {
    "core.messageMode": string;
  }
}

/** Makes a new message public, private or blind, as the user has chosen under the chat log. */
export function applyChosenVisibility(data: ChatMessage.CreateData): void {
  const messages: typeof ChatMessage & { applyMode?(data: object, mode: string): void } = ChatMessage;
  if (game.release.generation < 14) {
    messages.applyRollMode(data, "roll");
    return;
  }
  const mode = game.settings.get("core", "messageMode");
  // "In character" would put the card in a speech bubble.
  messages.applyMode?.(data, mode === "ic" ? "public" : mode);
}

/** The part of an update that deletes a key. */
export function deletionOf(key: string): object {
  const { operators }: typeof foundry.data & { operators?: { ForcedDeletion: new () => object } } = foundry.data;
  return game.release.generation >= 14 && operators
    ? { [key]: new operators.ForcedDeletion() }
    : { [`-=${key}`]: null };
}

export interface EffectChange {
  key: string;
  value: unknown;
}

/** The changes in an effect's data, or in an update to it. */
export function changesOf(effect: object): EffectChange[] {
  const changes = foundry.utils.getProperty(effect, game.release.generation < 14 ? "changes" : "system.changes");
  // A form gives the list as an object with numbers for keys.
  return Object.values(changes ?? {});
}

/** An item's effects apply from the item, as they always do in 14, and are not copied to its actor. */
export function applyItemEffectsInPlace(): void {
  if (game.release.generation < 14) CONFIG.ActiveEffect.legacyTransferral = false;
}

type ExpiryEvent = "combatStart" | "roundStart" | "roundEnd" | "turnStart" | "turnEnd";

interface ExpiryRegistry {
  refresh(event: ExpiryEvent, context: object): Promise<void>;
}

/** Foundry 14 asks the combat whose turn has started or ended, and knows of only one at a time. */
function asSeenBy(combat: Combat.Implementation, combatant: Combatant.Implementation): Combat.Implementation {
  const previous = { ...combat.previous, combatantId: combatant.id, tokenId: combatant.tokenId };
  return new Proxy(combat, {
    get(target, key) {
      if (key === "combatant") return combatant;
      if (key === "previous") return previous;
      const value = Reflect.get(target, key);
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
}

/** Foundry 13 leaves expiry to the system. As in 14, an effect that has run out is kept, but no longer applies. */
async function disableRunOutEffects(actor: Actor.Implementation, round: number): Promise<void> {
  const hasRunOut = ({ disabled, duration: { rounds, startRound } }: ActiveEffect.Implementation) =>
    !disabled && !!rounds && (startRound ?? 0) + rounds <= round;
  const updates = actor.effects.filter(hasRunOut).map(({ id }) => ({ _id: id, disabled: true }));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("ActiveEffect", updates);
}

/** Expires the Active Effects whose Foundry duration ends with this event. */
export async function refreshEffectExpiry(
  event: ExpiryEvent,
  combat: Combat.Implementation,
  context: { round: number },
  combatant?: Combatant.Implementation,
): Promise<void> {
  const effects: typeof ActiveEffect & { registry?: ExpiryRegistry } = ActiveEffect;
  if (game.release.generation >= 14) {
    await effects.registry?.refresh(event, { ...context, combat: combatant ? asSeenBy(combat, combatant) : combat });
  } else if (event === "turnStart" && combatant?.actor) {
    await disableRunOutEffects(combatant.actor, context.round);
  }
}

/** The token data that makes it as tall as it is wide. Only Foundry 14 has a `depth` (foundryvtt/foundryvtt#13683). */
export const depthData = (cells: number): object => (game.release.generation < 14 ? {} : { depth: cells });

/**
 * Has a new effect's duration count its bearer's turns. Foundry 14 would count those of whoever is acting, by a place
 * in an order that here changes from round to round [crucible PR 705].
 */
export function startWithBearer(
  effect: ActiveEffect.Implementation,
  data: object,
  bearer: Combatant.Implementation,
): void {
  if (game.release.generation < 14 || foundry.utils.getProperty(data, "start.combatant")) return;
  effect.updateSource({ start: { combatant: bearer.id, turn: null } } as object);
}
