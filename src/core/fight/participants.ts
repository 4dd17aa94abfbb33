import { Memo, once } from "../memo.js";
import { FIRST_RANK, speedRank } from "../ranks/speed-rank.js";
import { progressOf, type Participant } from "../ranks/timeline.js";
import { ordinaryActionOf, rankedOf, strikesOf, usesRanks } from "./items.js";
import type { Situation } from "./situation.js";
import type { Piece } from "./table.js";

export const sideOf = ({ table }: Situation, who: string): string => table.pieceOf(who)?.side ?? "neutral";

/** A trained mount takes its rider's place, and its action is one that the rider spends. Others lead themselves. */
export function leaderOf(now: Situation, who: string): string {
  const rider = now.table.pieceOf(who)?.sheet?.traits?.trainedMount ? now.riderOf(who) : undefined;
  return rider !== undefined && now.table.combatants.includes(rider) && !now.isDefeated(rider) ? rider : who;
}

function hasSpentAction(now: Situation, who: string): boolean {
  const spent = now.turnRecordOf(who)?.entries.reduce((sum, { counts }) => sum + (counts.action ?? 0), 0) ?? 0;
  return now.isCharged(who) && spent >= (now.rulesOf(who).actions.action ?? 0);
}

/** Where everyone is surprised, nobody is. */
function isSurprised(now: Situation, who: string): boolean {
  const { surprised, combatants } = now.table;
  const isCaught = (id: string) => surprised.includes(sideOf(now, id));
  return isCaught(who) && combatants.some((id) => !isCaught(id) && !now.isDefeated(id));
}

function describe(now: Situation, id: string, leader: string): Participant {
  const { name = "", sheet, kind, initiative } = now.table.pieceOf(leader) ?? {};
  const ranked = rankedOf(sheet);
  const personal = usesRanks(now) ? speedRank(ranked).rank : FIRST_RANK;
  const isIncapacitated = now.has(id, "incapacitated");
  const action = isIncapacitated ? undefined : ordinaryActionOf(now, id);
  const side = sideOf(now, leader);
  return {
    id,
    // This sorts a mount straight after its rider.
    name: leader === id ? name : `${name} ${now.table.pieceOf(id)?.name}`,
    personal,
    dexterity: ranked.dexterity,
    side,
    group: usesRanks(now) && kind !== undefined ? [kind, personal, side].join("-") : leader,
    initiative: usesRanks(now) ? undefined : initiative,
    action: action && { id: action.id, strikes: strikesOf(now, id, action) },
    actionSpent: isIncapacitated || hasSpentAction(now, leader),
    defeated: now.isDefeated(id),
    surprised: isSurprised(now, leader),
  };
}

const memoOf = once((_piece: Piece) => new Memo<Participant>());

/** It leaves out `canMove`, which is costly. */
export function participantOf(now: Situation, id: string): Participant {
  const [leader, piece] = [leaderOf(now, id), now.table.pieceOf(id)];
  if (!piece || leader !== id) return describe(now, id, leader);
  const sources = [
    now.effectsOf(id),
    now.valueOf(id, "spent"),
    now.fighterOf(id).choice,
    now.timeline && progressOf(now.timeline, id).action,
    hasSpentAction(now, id),
    isSurprised(now, id),
    usesRanks(now),
  ];
  return memoOf(piece).get(sources, () => describe(now, id, id));
}

export const participantsOf = once((now: Situation): readonly Participant[] =>
  now.table.combatants.map((id) => participantOf(now, id)),
);

/** The same, with whether one whose attack lands has movement left. */
export function participantsLanding(now: Situation, who: string): Participant[] {
  const canMove = leaderOf(now, who) === who && (now.turnOf(who, { knowledge: "bare" })?.left.feet ?? 0) > 1e-6;
  return participantsOf(now).map((participant) => (participant.id === who ? { ...participant, canMove } : participant));
}

/** False while a creature's Personal rank is still to come this round, when it cannot even react. */
export function hasBegunTurn(now: Situation, who: string): boolean {
  const { timeline } = now;
  return !timeline || !now.isFighting(who) || !usesRanks(now) || progressOf(timeline, who).stage !== "ahead";
}
