import { currentRow, takesPart } from "../ranks/timeline.js";
import type { Card } from "./cards.js";
import { cardsPostedBy, changesRow, hasCommand, type HistoryEntry, moves } from "./entry.js";
import { participantsOf } from "./participants.js";
import { isSameValue, type Play } from "./play.js";
import { deny } from "./refusals.js";
import type { Situation } from "./situation.js";

const ROW_COMMANDS = ["next", "done", "wait", "skip-round"] as const;

/** What a user chose to have a creature do, as against what the rules did or a hand edit. */
const isAction = (entry: HistoryEntry): boolean => !entry.isAutomatic && !hasCommand(entry, "edit", "leave");

const startsTurnOf = ({ effects }: HistoryEntry, who: string): boolean =>
  effects.some((effect) => effect.kind === "turn" && effect.who === who && effect.rules !== undefined);

const after = ({ history: { standing } }: Situation, entry: HistoryEntry) =>
  standing.slice(standing.indexOf(entry) + 1);

/** What Undo means for a creature: the last thing that it did or that moved it, in its present turn. */
export function lastEntryOf(now: Situation, who: string): HistoryEntry | undefined {
  const { place } = now.fighterOf(who);
  // It has been moved in a way that the history cannot take back, as in a fight that is over.
  if (place && !isSameValue("place", place, now.placeOf(who))) return undefined;
  for (const entry of now.history.standing.toReversed()) {
    if (changesRow(entry)) {
      if (startsTurnOf(entry, who)) return undefined;
    } else if (entry.isAutomatic && entry.cause !== undefined) {
      // The fall of a flier that was shot down is taken back with the shot.
      if (moves(entry, who) && !now.history.standing.some((each) => each.id === entry.cause && each.who === who))
        return entry;
    } else if (moves(entry, who)) return entry;
    else if (entry.who === who && isAction(entry) && !hasCommand(entry, "apply", "decline")) {
      if (!hasCommand(entry, ...ROW_COMMANDS) || !after(now, entry).some(changesRow)) return entry;
    }
  }
  return undefined;
}

/** The entry by which a card's result was applied to this target, or its push was made. */
export function entryAnswering(
  { history }: Situation,
  type: "apply" | "force-target",
  card: string,
  target: string,
): HistoryEntry | undefined {
  return history.standing.findLast(({ commands }) =>
    commands.some((command) => command.type === type && command.card === card && command.target === target),
  );
}

/** These entries with all that came of them. A change of row stays if anyone has acted in the new one. */
function withConsequences(now: Situation, entries: readonly HistoryEntry[]): HistoryEntry[] {
  const all = [...entries];
  const ids = new Set(all.map(({ id }) => id));
  for (const entry of now.history.standing) {
    if (ids.has(entry.id) || !ids.has(entry.cause ?? "")) continue;
    if (changesRow(entry) && after(now, entry).some((later) => isAction(later) || changesRow(later))) continue;
    all.push(entry);
    ids.add(entry.id);
  }
  return all;
}

export const takeBack = (play: Play, entries: readonly HistoryEntry[]): void =>
  play.takeBack(withConsequences(play.before, entries));

/** Damage from a fall or from the ground is no luck to try again. */
const isRoll = (card: Card): boolean =>
  card.kind === "check" ||
  (card.kind === "result" && (!card.harm || Object.values(card.rows).some(({ saves }) => saves)));

const hasRolled = (entry: HistoryEntry): boolean => cardsPostedBy(entry).some(isRoll);

/** A player can take back their own, until a check or an attack has been rolled or someone else has acted on it. */
function checkPlayersUndo({ now, user, request }: Play, entry: HistoryEntry): void {
  if (entry.isAutomatic || now.table.userOf(entry.user).isGM) deny("undo-by-gm");
  if (entry.who === undefined ? entry.user !== request.user : !user.owns(entry.who)) deny("not-yours");
  if (hasRolled(entry)) deny("undo-rolled");
  const later = after(now, entry);
  const isOnSame = ({ effects }: HistoryEntry) =>
    effects.some((effect) => effect.kind === "card" && "rows" in effect.card && (entry.who ?? "") in effect.card.rows);
  const hasBeenActedOn = later.some((each) => {
    if (changesRow(each)) return true;
    if (each.isAutomatic || hasCommand(each, "pass")) return false;
    if (each.cause === entry.id) return each.user !== request.user || hasRolled(each);
    return each.who === entry.who
      ? !hasCommand(entry, "apply") && !hasCommand(each, "apply", "decline")
      : isOnSame(each);
  });
  if (hasBeenActedOn) deny("undo-acted-on");
}

export function undo(play: Play, id: string): void {
  const entry = play.now.history.standing.find((each) => each.id === id) ?? deny("nothing-to-undo");
  if (changesRow(entry)) deny("nothing-to-undo");
  const batch = entry.batch ? play.now.history.standing.filter((each) => each.batch === entry.batch) : [entry];
  for (const each of play.user.isGM ? [] : batch) checkPlayersUndo(play, each);
  // Its later moves began where this one ended, and may have been paid from the same action.
  const withLaterMoves = (first: HistoryEntry) => {
    const isOwnMove = (each: HistoryEntry) => each.who === first.who && each.from && moves(each, first.who);
    return [first, ...(isOwnMove(first) ? after(play.now, first).filter(isOwnMove) : [])];
  };
  takeBack(play, [...new Set(batch.flatMap(withLaterMoves))]);
}

/** Whether the current row has anyone who is still in the fight. It is opened to them again if all had finished. */
function reopenRow(play: Play): boolean {
  const { timeline } = play.now.fight;
  const row = timeline && currentRow(timeline);
  if (!row) return false;
  const playing = participantsOf(play.now).filter((each) => takesPart(each, timeline.round));
  const members = row.members.filter(({ id }) => playing.some((each) => each.id === id));
  if (members.length > 0 && members.every(({ finished }) => finished)) {
    play.emit({
      kind: "timeline",
      patch: { members: members.map(({ id }) => ({ row: row.id, id, finished: false })) },
    });
  }
  return members.length > 0;
}

/**
 * Takes back the last change of row with the press that made it, or with `toRound` all since the start of the round
 * before. What anyone has done since goes too, but only `withActions`. Hand edits stay.
 */
export function stepBack(play: Play, { toRound, withActions }: { toRound?: boolean; withActions?: boolean }): void {
  const { standing } = play.before.history;
  const changes = standing.filter((entry) => changesRow(entry) && !hasCommand(entry, "start"));
  const round = (play.now.fight.timeline?.round ?? 1) - 1;
  const roundBefore = (entry: HistoryEntry) =>
    standing.slice(0, standing.indexOf(entry)).findLast(changesRow)?.round ??
    play.before.history.log.snapshot.timeline?.round ??
    0;
  const first = toRound ? changes.findIndex((entry) => roundBefore(entry) >= round) : changes.length - 1;
  const taken = new Set<HistoryEntry>();
  for (const change of changes.slice(0, first + 1).reverse()) {
    const cause = standing.find(({ id }) => id === change.cause);
    const since = standing.slice(standing.indexOf(cause && hasCommand(cause, ...ROW_COMMANDS) ? cause : change));
    const entries = since.filter((entry) => !taken.has(entry) && !hasCommand(entry, "edit", "follow-ground"));
    const isActedOn = entries.some((entry) => isAction(entry) && !hasCommand(entry, ...ROW_COMMANDS, "step-back"));
    if (isActedOn && !withActions) deny("acted-since");
    const edits = since.filter((entry) => !entries.includes(entry) && !taken.has(entry)).map(({ id }) => id);
    const own = entries.filter(
      (entry) => changesRow(entry) || !entry.isAutomatic || !edits.includes(entry.cause ?? ""),
    );
    for (const entry of own) taken.add(entry);
    play.takeBack(own);
    if (reopenRow(play)) return;
  }
  deny("no-earlier-row");
}
