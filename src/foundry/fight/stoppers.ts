import { hasWindow, type Situation, stoppersOf } from "../../core/index.js";
import { SYSTEM_ID } from "../host/system.js";
import { localize } from "../host/text.js";
import { combatantOf, combatantsOf, type Token, tokenIn } from "./holders.js";
import { seatAt } from "./store.js";

/** Who could strike a caster before its Interruptible action resolves, as far as this user may know. */
export interface Stoppers {
  readonly caster: Token;
  readonly able: readonly Token[];
  /** Enemies in view whose speeds and ranks are not for this user to know. */
  readonly unknown: readonly Token[];
}

export const isInView = (token: Token): boolean =>
  game.user.isGM || (!token.hidden && !combatantOf(token)?.hidden && token.object?.visible === true);

export const mayJudge = ({ actor }: Token): boolean =>
  game.settings.get(SYSTEM_ID, "showAllStoppers") || actor?.testUserPermission(game.user, "OBSERVER") === true;

function findStoppers(combat: Combat.Implementation, now: Situation): Stoppers[] {
  const tokensOf = (ids: Iterable<string>) => [...ids].flatMap((id) => tokenIn(combat, id) ?? []);
  const casters = tokensOf(now.fight.timeline?.casts.map(({ combatant }) => combatant) ?? []);
  return casters
    .filter(({ isOwner, id }) => isOwner && hasWindow(now, id ?? ""))
    .map((caster) => {
      const seen = tokensOf(combatantsOf(combat).keys()).filter(
        (each) => !now.isDefeated(each.id ?? "") && isInView(each),
      );
      // Whether a stranger acts in time is itself a secret, so the unknown are counted from all who are in the fight.
      const unknown = seen.filter((token) => !mayJudge(token) && token.disposition !== caster.disposition);
      const judged = new Set(seen.filter(mayJudge).map(({ id }) => id));
      return { caster, able: tokensOf(stoppersOf(now, caster.id ?? "", (id) => judged.has(id))), unknown };
    });
}

const found = new WeakMap<Situation, Stoppers[]>();

/** For each declared or begun Interruptible action of this user's tokens. */
export function stoppersIn(combat: Combat.Implementation): Stoppers[] {
  const { now } = seatAt(combat).client;
  const stoppers = found.get(now) ?? findStoppers(combat, now);
  found.set(now, stoppers);
  return stoppers;
}

/** The line under a caster's row in the tracker. */
export function noteOnStoppers({ parent, token }: Combatant.Implementation): string | undefined {
  const stoppers = parent ? stoppersIn(parent).find(({ caster }) => caster === token) : undefined;
  if (!stoppers) return undefined;
  const { able, unknown } = stoppers;
  const names = game.i18n.getListFormatter().format(able.map(({ name }) => name).sort());
  const sentences = [
    able.length ? localize("FLEETFOOT.Reach.Stoppers.Able", { names }) : undefined,
    unknown.length ? localize("FLEETFOOT.Reach.Stoppers.Unknown", { count: unknown.length }) : undefined,
  ].filter(Boolean);
  return sentences.join(" ") || localize("FLEETFOOT.Reach.Stoppers.Nobody");
}
