import { canHit, rangesOf } from "../attack/aim.js";
import { canThreaten, goTogether } from "../attack/battlefield.js";
import { bodyOf } from "../board/body.js";
import { areAllies, type FullPosition } from "../creature/creature.js";
import type { Event } from "../movement/commands.js";
import type { Entry } from "../movement/ledger.js";
import { sum } from "../sum.js";
import { shotAt } from "./aiming.js";
import type { Card, Opening, ProvocationCard } from "./cards.js";
import { attacksOf, meleeAttacksOf } from "./items.js";
import { befall } from "./moving.js";
import { hasBegunTurn } from "./participants.js";
import type { Play } from "./play.js";
import { deny, type FightRefusal } from "./refusals.js";
import { topplingOf } from "./results.js";
import { isUnseenByPlayers } from "./secrets.js";
import type { Situation } from "./situation.js";
import type { FightItem } from "./table.js";

/** Why an enemy cannot take an opportunity attack now. */
export function whyNoAttack(now: Situation, who: string): FightRefusal | undefined {
  if (now.has(who, "incapacitated")) return { code: "incapacitated", who };
  if (!hasBegunTurn(now, who)) return { code: "not-ready", who };
  const isSpent = now.isCharged(who) && now.turnOf(who, { knowledge: "bare" })?.left.actions.reaction === 0;
  return isSpent ? { code: "reaction-spent", who } : undefined;
}

/** The ids of the enemy's melee attacks that reach a target at this place. */
function attacksReaching(now: Situation, enemy: string, target: string, at: FullPosition): string[] {
  const [attacker, carrier, struck] = [enemy, now.mountOf(enemy) ?? enemy, target].map((id) => now.creatureOf(id));
  const board = now.table.surroundingsOf(enemy, "bare")?.board;
  if (!attacker || !carrier || !struck || !board) return [];
  const [from, to] = [bodyOf(board, carrier), bodyOf(board, { ...struck, at })];
  const reaches = ({ reach }: FightItem) =>
    canHit(board, from, to, rangesOf(board, { ...attacker, traits: {} }, { reach }));
  return meleeAttacksOf(now, enemy).flatMap((item) => (reaches(item) ? item.id : []));
}

type Provoked = Omit<Extract<Event, { type: "provokes" }>, "type">;

/** Offers an attack to each enemy that can take it. Unseen ones get a card for GMs alone. */
function postProvocation(
  play: Play,
  before: Situation,
  provoked: Provoked[],
  own: Pick<ProvocationCard, "mover" | "index" | "isShot">,
) {
  if (provoked.length === 0 || !before.isFighting(own.mover)) return;
  const [{ who }] = provoked;
  const isUnseen = (id: string) => {
    const piece = before.table.pieceOf(id);
    return Boolean(piece?.isHidden && !piece.hasPlayer) || isUnseenByPlayers(before, id);
  };
  for (const isSecret of [false, true]) {
    const rows = provoked
      .filter(({ by }) => isUnseen(by) === isSecret && !whyNoAttack(before, by))
      .map(({ by, step, at }) => {
        const attacks = play.isPreview ? [] : attacksReaching(before, by, who, at);
        return [by, { step, at, attacks, state: "waiting" }] as const;
      });
    const card = { ...own, hindrances: topplingOf(play.now, who), rows: Object.fromEntries(rows) };
    if (rows.length > 0) play.post(who, { kind: "provocation", ...card }, isSecret);
  }
}

/** For the move that a creature has just made. */
export function postOpenings(play: Play, before: Situation, mover: string, { events }: Entry): void {
  const index = (play.now.turnRecordOf(mover)?.entries.length ?? 0) - 1;
  postProvocation(
    play,
    before,
    events.filter((event) => event.type === "provokes"),
    { mover, index },
  );
}

/** For a ranged attack with an enemy adjacent, under rules where that provokes. */
export function postShotOpenings(play: Play, before: Situation, who: string, item: FightItem, targets: string[]): void {
  const [turn, at] = [before.turnOf(who, { knowledge: play.isPreview ? "known" : "true" }), before.placeOf(who)?.at];
  const index = play.now.turnRecordOf(who)?.entries.findLastIndex(({ source }) => source === play.request.id) ?? -1;
  const isShot = (each: FightItem) =>
    each.resolution === "attack" && targets.some((target) => shotAt(before, who, each, target)?.aim?.ranged);
  if (!turn || !at || index < 0 || turn.rules.attacks.crowded !== "provokes") return;
  if (!attacksOf(before, who, item).some(isShot)) return;
  const adjacent = turn.others.filter(
    (other) =>
      !areAllies(other, turn.mover) &&
      canThreaten(other) &&
      !goTogether(other, turn.mover) &&
      turn.aim(other.id).adjacent &&
      attacksReaching(before, other.id, who, at).length > 0,
  );
  postProvocation(
    play,
    before,
    adjacent.map(({ id }) => ({ by: id, who, step: 0, at })),
    { mover: who, index, isShot: true },
  );
}

/** The entries of the mover's turn from the move that provoked. None once its next turn has begun. */
function entriesSince(now: Situation, { id, mover, index }: Card<ProvocationCard>): readonly Entry[] {
  const entries = now.turnRecordOf(mover)?.entries.slice(index) ?? [];
  return entries.length > 0 && id.startsWith(entries[0].source) ? entries : [];
}

const stoppedAt = ({ rows }: ProvocationCard): number =>
  Math.min(...Object.values(rows).map(({ state, step }) => (state === "stopped" ? step : Infinity)));

/** A mover that was stopped never made the later steps. */
export const isOpen = (now: Situation, card: Card<ProvocationCard>, { state, step }: Opening): boolean =>
  state === "waiting" && step <= stoppedAt(card) && entriesSince(now, card).length > 0;

/** Whether a hit has left the mover unable to go on from the step that provoked it. */
export const mayStop = (now: Situation, card: Card<ProvocationCard>, { state, step }: Opening): boolean =>
  state === "hit" &&
  !card.isShot &&
  step < stoppedAt(card) &&
  entriesSince(now, card).length > 0 &&
  topplingOf(now, card.who).some((status) => !card.hindrances.includes(status));

function openingOf(play: Play, enemy: string, id: string, holds: typeof isOpen): [Card<ProvocationCard>, Opening] {
  const card = play.now.fight.cards[id];
  const opening: Opening | undefined = card?.kind === "provocation" ? card.rows[enemy] : undefined;
  if (card?.kind !== "provocation" || !opening || !holds(play.now, card, opening)) deny("chance-over");
  play.cause = card.entry;
  return [card, opening];
}

export function answerOpening(play: Play, enemy: string, id: string, state: Opening["state"]): void {
  const [, opening] = openingOf(play, enemy, id, state === "stopped" ? () => true : isOpen);
  play.emit({ kind: "card-change", card: id, rows: { [enemy]: { ...opening, state } } });
}

/** Spends the enemy's reaction on an attack with this item, and gives the target with where it stood. */
export function takeOpening(
  play: Play,
  enemy: string,
  id: string,
  item: FightItem,
): { target: string; at: FullPosition } {
  const [card, { attacks, at }] = openingOf(play, enemy, id, isOpen);
  if (!attacks.includes(item.id)) deny("out-of-range");
  const refusal = whyNoAttack(play.now, enemy);
  if (refusal && refusal.code !== "incapacitated") play.object(refusal);
  befall(play, enemy, { type: "action", cost: "reaction" });
  return { target: card.who, at };
}

/** The feet paid for the step that provoked and for all steps since, less what an earlier stop gave back. */
function paidSince(entries: readonly Entry[], step: number): number {
  const stepCosts = entries.flatMap(({ stretches }) =>
    stretches.flatMap(({ steps, cost }) => Array.from({ length: steps }, () => cost / steps)),
  );
  const givenBack = entries.map(({ command }, index) =>
    command.type === "adjust" && entries[index - 1].command.type === "place" ? command.feet : 0,
  );
  return sum(stepCosts.slice(step)) - sum(givenBack);
}

/** Puts the mover where it stood before the step that provoked, with the movement that it had there. */
export function stopMover(play: Play, enemy: string, id: string): void {
  const [card, { at, step }] = openingOf(play, enemy, id, mayStop);
  const feet = paidSince(entriesSince(play.now, card), step);
  befall(play, card.mover, { type: "place", to: at });
  if (feet > 0) befall(play, card.mover, { type: "adjust", feet });
  answerOpening(play, enemy, id, "stopped");
}
