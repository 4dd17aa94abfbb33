import type { Cast, Command } from "../../core/index.js";
import { castOf, isUnderWay } from "../../core/ranks/timeline.js";
import { onDamage } from "../data/hit-points.js";
import { hasStatus } from "../data/statuses.js";
import { localize } from "../host/text.js";
import { addGuard, onOutcome } from "../movement/extensions.js";
import { defineRequest, RequestRefused } from "../relay/index.js";
import { defineCard } from "../rolls/cards.js";
import { combatantOf } from "../movement/ledger.js";
import { conduct, SETTLE } from "./conductor.js";
import { giveUpCast } from "./declaring.js";
import { deedWithId } from "./deeds.js";
import type { Interruption } from "./listeners.js";
import { idOf } from "./participants.js";
import { interruptsAutomatically } from "./settings.js";
import { storedTimeline } from "./state.js";
import { isVoluntary } from "./timing.js";

interface LostCast {
  combat: string;
  cast: Cast;
  name: string;
  item: string;
  cause: Interruption["cause"];
  isKept: boolean;
}

function castBy(combatant: Combatant.Implementation | undefined): Cast | undefined {
  const timeline = combatant?.parent && storedTimeline(combatant.parent);
  return timeline ? castOf(timeline, idOf(combatant)) : undefined;
}

const castName = (combatant: Combatant.Implementation, cast: Cast): string =>
  deedWithId(combatant, cast.action)?.name ?? localize("FLEETFOOT.Combat.DeletedItem");

const lostCastCard = defineCard<LostCast>("lostCast", ({ name, item, cause, isKept }, message) => {
  const keep = { label: localize("FLEETFOOT.Interruption.Keep"), onClick: () => askToKeep(message, {}) };
  const verdict = isKept
    ? ({ text: localize("FLEETFOOT.Interruption.Kept"), tone: "good" } as const)
    : ({ text: localize("FLEETFOOT.Interruption.Lost"), tone: "bad" } as const);
  const text = localize(`FLEETFOOT.Interruption.Cause.${cause}`, { name });
  return {
    title: item,
    subtitle: localize("FLEETFOOT.Interruption.Title"),
    rows: [{ text, verdict, buttons: game.user.isGM && !isKept ? [keep] : [] }],
  };
});

const askToKeep = defineRequest("keepCast", {
  about: "ChatMessage",
  fields: {},
  async handle(message, _payload, sender): Promise<void> {
    if (!sender.isGM) throw new RequestRefused(localize("FLEETFOOT.Combat.OnlyGM"));
    const lost = lostCastCard.read(message);
    const combatant = lost && game.combats.get(lost.combat)?.combatants.get(lost.cast.combatant);
    if (!lost || lost.isKept || !combatant?.parent?.started || combatant.isDefeated || castBy(combatant)) {
      throw new RequestRefused(localize("FLEETFOOT.Interruption.TooLate"));
    }
    await conduct(combatant.parent, () => ({ type: "keep", cast: lost.cast }));
    await lostCastCard.update(message, { isKept: true });
  },
});

async function interrupt(combat: Combat.Implementation, combatant: Combatant.Implementation, cause: LostCast["cause"]) {
  let lost: Cast | undefined;
  let item: Interruption["item"];
  await conduct(combat, (timeline) => {
    const cast = castOf(timeline, idOf(combatant));
    const canBeLost = isUnderWay(cast) || (cast?.stage === "declared" && cause === "incapacitated");
    item = cast && deedWithId(combatant, cast.action);
    if (!canBeLost || !Hooks.call("fleetfoot.preInterrupt", combatant, { item, cause })) return SETTLE;
    lost = cast;
    return { type: "lose", combatant: idOf(combatant) };
  });
  if (!lost) return;
  Hooks.callAll("fleetfoot.interrupt", combatant, { item, cause });
  // One that had not started cost nothing, and may be a secret.
  if (lost.stage === "declared") return;
  const data = { combat: idOf(combat), cast: lost, name: `${combatant.name}`, item: castName(combatant, lost), cause };
  await lostCastCard.post({ ...data, isKept: false }, { token: combatant.token, gmOnly: combatant.hidden });
}

function interruptCastsOf(actor: unknown, cause: LostCast["cause"]): void {
  if (!game.user.isActiveGM || !interruptsAutomatically()) return;
  for (const combat of game.combats) {
    for (const cast of storedTimeline(combat)?.casts ?? []) {
      const combatant = combat.combatants.get(cast.combatant);
      if (combatant && combatant.actor === actor) void interrupt(combat, combatant, cause);
    }
  }
}

const MOVES: readonly Command["type"][] = ["move", "shift", "sprint", "teleport", "mount"];

/** The caster whose cast this command would abandon. */
function casterMoving(token: TokenDocument.Implementation, command: Command): Combatant.Implementation | undefined {
  const combatant = MOVES.includes(command.type) && isVoluntary(command) ? combatantOf(token) : undefined;
  return interruptsAutomatically() && isUnderWay(castBy(combatant)) ? combatant : undefined;
}

async function confirmAbandoning(combatant: Combatant.Implementation, cast: Cast): Promise<boolean> {
  const names = { name: `${combatant.name}`, item: castName(combatant, cast) };
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: "FLEETFOOT.Interruption.AbandonTitle" },
    content: `<p>${Handlebars.escapeExpression(localize("FLEETFOOT.Interruption.AbandonQuestion", names))}</p>`,
  });
  return answer === true;
}

export function registerInterruptions(): void {
  onDamage((actor) => interruptCastsOf(actor, "damage"));
  const onEffect = ({ parent, statuses }: ActiveEffect.Implementation) => {
    if (parent instanceof Actor && statuses.has("incapacitated") && hasStatus(parent, "incapacitated")) {
      interruptCastsOf(parent, "incapacitated");
    }
  };
  Hooks.on("createActiveEffect", onEffect);
  Hooks.on("updateActiveEffect", (effect, changes) => void (changes.disabled === false && onEffect(effect)));

  addGuard(({ token, command }) => {
    const caster = casterMoving(token, command);
    const cast = castBy(caster);
    return caster && cast && { confirm: () => confirmAbandoning(caster, cast) };
  });
  // Only once the move is made: one that is then refused costs no spell.
  onOutcome(async ({ token, command }) => {
    const caster = casterMoving(token, command);
    if (caster) await giveUpCast(caster);
  });
}
