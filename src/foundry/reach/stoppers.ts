import type { Turn } from "../../core/index.js";
import { castWindows, type WindowEnemy } from "../combat/cast-window.js";
import { hasBegunTurn } from "../combat/timing.js";
import { SYSTEM_ID } from "../host/system.js";
import { localize } from "../host/text.js";
import type { ActionItem } from "../data/item-kinds.js";
import { combatantOf, hasEnded, ledgerOf } from "../movement/ledger.js";
import { turnOf } from "../movement/turns.js";

type Token = TokenDocument.Implementation;

declare global {
  interface SettingConfig {
    "fleetfoot.showAllStoppers": boolean;
  }
}

/** Who could strike a caster before its Interruptible action resolves, as far as this user may know. */
export interface Stoppers {
  readonly caster: Token;
  readonly able: readonly Token[];
  /** Enemies in view whose speeds and ranks are not for this user to know. */
  readonly unknown: readonly Token[];
}

const isInView = (token: Token): boolean =>
  game.user.isGM || (!token.hidden && !combatantOf(token)?.hidden && token.object?.visible === true);

const mayJudge = ({ actor }: Token): boolean =>
  game.settings.get(SYSTEM_ID, "showAllStoppers") || actor?.testUserPermission(game.user, "OBSERVER") === true;

/** What is left of a turn under way, with a whole move for each turn still to start. Its action is kept to strike. */
function turnsOf({ token, moves }: WindowEnemy): Turn[] {
  const ledger = ledgerOf(token);
  const isUnderWay = hasBegunTurn(token) && ledger !== undefined && !hasEnded(ledger);
  const first = turnOf(token, { fresh: !isUnderWay });
  const turn = first && moves > 1 ? first.after({ type: "adjust", feet: (moves - 1) * first.left.speed }) : first;
  return [turn, turn?.after({ type: "stand" })].filter((each) => each !== undefined);
}

/** In feet; undefined for the creature's own reach. */
const rangeOf = ({ system }: ActionItem): number | undefined =>
  system.range ?? ("reach" in system ? system.reach : null) ?? undefined;

function canStrike(enemy: WindowEnemy, { id }: Token): boolean {
  const ranges = [...new Set(enemy.strikes.map(rangeOf))];
  if (!id || !ranges.length) return false;
  return turnsOf(enemy).some(
    (turn) =>
      !turn.mover.conditions?.includes("incapacitated") &&
      turn.others.some((other) => other.id === id) &&
      ranges.some((range) => turn.approach(id, range)),
  );
}

function findStoppers(combat: Combat.Implementation): Stoppers[] {
  const own = castWindows(combat).filter(({ caster, start, resolve }) => caster.isOwner && resolve > start);
  return own.map(({ caster, enemies }) => {
    // Whether a stranger acts in time is itself a secret, so the unknown are counted from all who are in the fight.
    const strangers = combat.combatants.contents.flatMap(({ token, isDefeated }) =>
      token && !isDefeated && isInView(token) && !mayJudge(token) && token.disposition !== caster.disposition
        ? token
        : [],
    );
    const able = enemies.filter((enemy) => isInView(enemy.token) && mayJudge(enemy.token) && canStrike(enemy, caster));
    return { caster, able: able.map(({ token }) => token), unknown: strangers };
  });
}

let found = new WeakMap<Combat.Implementation, Stoppers[]>();

export function forgetStoppers(): void {
  found = new WeakMap();
}

/** For each declared or begun Interruptible action of this user's tokens. */
export function stoppersIn(combat: Combat.Implementation): Stoppers[] {
  const stoppers = found.get(combat) ?? (combat.started ? findStoppers(combat) : []);
  found.set(combat, stoppers);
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
