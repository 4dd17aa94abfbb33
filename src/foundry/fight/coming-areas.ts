import { castRanks, type ComingArea, comingAreaOf, escapersOf, itemOf, participantOf } from "../../core/index.js";
import { localize } from "../host/text.js";
import { type Token, tokenIn } from "./holders.js";
import { isInView, mayJudge } from "./stoppers.js";
import { seatAt } from "./store.js";
import { describeRank } from "./text.js";

export interface SeenArea extends ComingArea {
  readonly caster: Token;
  readonly item: string;
  /** "rank 7" */
  readonly when: string;
}

/** The Interruptible areas that this user may see: those of their own casters, and once begun of any in view. */
export function areasComingIn(combat: Combat.Implementation | null | undefined): SeenArea[] {
  const now = combat && seatAt(combat).client.now;
  const timeline = now?.fight.timeline;
  if (!combat || !now || !timeline) return [];
  return timeline.casts.flatMap((cast) => {
    const caster = tokenIn(combat, cast.combatant);
    const area = caster && (caster.isOwner || isInView(caster)) ? comingAreaOf(now, cast.combatant) : undefined;
    if (!caster || !area || !(area.hasStarted || caster.isOwner)) return [];
    const when = describeRank(castRanks(timeline, participantOf(now, cast.combatant), cast).resolve);
    return { ...area, caster, when, item: itemOf(now, cast.combatant, cast.action)?.name ?? "" };
  });
}

/** The line under a caster's row: who is in its area, and who of them can still get out. */
export function noteOnArea({ parent: combat, token }: Combatant.Implementation): string | undefined {
  const area = areasComingIn(combat).find(({ caster }) => caster === token);
  if (!combat || !area) return undefined;
  const tokensOf = (ids: readonly string[]) => ids.flatMap((id) => tokenIn(combat, id) ?? []);
  const listed = (tokens: Token[]) => ({ names: game.i18n.getListFormatter().format(tokens.map(({ name }) => name)) });
  const caught = tokensOf(area.caught);
  if (caught.length === 0) return localize("FLEETFOOT.Aim.CatchesNobody");
  const judged = caught.filter(mayJudge).map(({ id }) => id);
  const escapers = tokensOf(escapersOf(seatAt(combat).client.now, area.caster.id ?? "", (id) => judged.includes(id)));
  const escapes = escapers.length > 0 && localize("FLEETFOOT.Aim.GetsOut", listed(escapers));
  return [localize("FLEETFOOT.Aim.Catches", listed(caught)), escapes].filter(Boolean).join(" ");
}
