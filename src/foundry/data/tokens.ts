import type { Size } from "../../core/index.js";
import { bearerOf } from "../host/documents.js";
import { changesOf, depthData } from "../host/versions.js";
import { type CreatureActor, isCreature } from "./creature-data.js";
import { isAutomaticScale, tokenShapeOf } from "./token-shape.js";

const SIZE_KEY = "system.size";

/** The token that an actor stands for: its own if it is unlinked, else the selected or only one in view. */
export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  if (actor.token) return actor.token;
  const tokens = actor.getActiveTokens(true, true);
  return tokens.find((token) => token.object?.controlled) ?? tokens[0];
}

function resized({ texture }: { texture: { scaleX: number } }, size: Size) {
  const { texture: art, width, height } = tokenShapeOf(size);
  const space = { width, height, ...depthData(width) };
  return isAutomaticScale(texture.scaleX) ? { ...space, texture: art } : space;
}

async function fitTokens(actor: CreatureActor): Promise<void> {
  const tokens = actor.token ? [actor.token] : actor.getDependentTokens();
  for (const token of tokens) {
    const isPlaced = token.id !== null && token.parent?.tokens.has(token.id);
    if (isPlaced && token.isOwner && isCreature(token.actor))
      await token.update(resized(token, token.actor.system.size));
  }
}

function setUpPrototypeToken(actor: Actor.Implementation, data: object): void {
  if (!isCreature(actor)) return;
  const defaults = {
    displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER,
    ...(actor.type === "character" && {
      actorLink: true,
      disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      sight: { enabled: true },
    }),
  };
  const unset = Object.entries(defaults).filter(([key]) => !foundry.utils.hasProperty(data, `prototypeToken.${key}`));
  actor.updateSource({
    prototypeToken: { ...Object.fromEntries(unset), ...resized(actor.prototypeToken, actor.system.size) },
  });
}

const changesSize = (effect: ActiveEffect.Implementation) => changesOf(effect).some(({ key }) => key === SIZE_KEY);

/** Effects that changed the size until the update that this client has asked for. */
const wereSizing = new WeakSet<ActiveEffect.Implementation>();

function onEffectChanged(effect: ActiveEffect.Implementation, userId: string): void {
  const actor = bearerOf(effect);
  const isSizing = wereSizing.delete(effect) || changesSize(effect);
  if (userId === game.user.id && isCreature(actor) && isSizing) void fitTokens(actor);
}

function onItemChanged(item: Item.Implementation, _options: object, userId: string): void {
  const effect = item.effects.find(changesSize);
  if (effect) onEffectChanged(effect, userId);
}

async function onSizeTyped(actor: CreatureActor): Promise<void> {
  await fitTokens(actor);
  if (!actor.isToken) await actor.update({ prototypeToken: resized(actor.prototypeToken, actor.system._source.size) });
}

/** Keeps each token as big as its actor, whether the size was typed or comes from an effect. */
export function registerTokenSizes(): void {
  Hooks.on("preCreateActor", (actor, data) => setUpPrototypeToken(actor, data));
  Hooks.on("preCreateToken", (token) => {
    const { actor } = token;
    if (isCreature(actor) && actor.system.size !== actor.system._source.size)
      token.updateSource(resized(token, actor.system.size));
  });
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    if (userId === game.user.id && isCreature(actor) && foundry.utils.hasProperty(changes, SIZE_KEY))
      void onSizeTyped(actor);
  });
  Hooks.on("createActiveEffect", (effect, _options, userId) => onEffectChanged(effect, userId));
  Hooks.on("preUpdateActiveEffect", (effect) => void (changesSize(effect) && wereSizing.add(effect)));
  Hooks.on("updateActiveEffect", (effect, _changes, _options, userId) => onEffectChanged(effect, userId));
  Hooks.on("deleteActiveEffect", (effect, _options, userId) => onEffectChanged(effect, userId));
  Hooks.on("createItem", onItemChanged);
  Hooks.on("updateItem", (item, changes, options, userId) => {
    if (foundry.utils.hasProperty(changes, "system.equipped")) onItemChanged(item, options, userId);
  });
  Hooks.on("deleteItem", onItemChanged);
}
