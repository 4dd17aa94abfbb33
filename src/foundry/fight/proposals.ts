import {
  actingIn,
  finish,
  type HistoryEntry,
  mayPropose,
  type Proposal,
  proposeTurns,
  rowIdOf,
  type Situation,
  stillHolds,
  type Wish,
} from "../../core/index.js";
import { reportFault } from "../host/faults.js";
import { registerOverlaySwitch } from "../host/overlay-switch.js";
import { byTask, inSlices } from "../host/slices.js";
import { SYSTEM_ID } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { Batch } from "./batches.js";
import { onFightChange, type Seat, seatAt } from "./store.js";

/** What the GM is shown for one row of one fight, with the changes that they have asked for. */
interface Showing {
  readonly seat: Seat;
  readonly row: string;
  readonly wishes: Record<string, Wish | undefined>;
  proposals: readonly Proposal[];
  /** The fight that they were worked out for. */
  of?: Situation;
  isPlaying?: boolean;
}

const SETTLES_MS = 80;
const SLICE_MS = 3;
const STEP_ORDER = ["approach", "action", "withdrawal"] as const;

let showing: Showing | undefined;
let announced = "[]";
let timer: number | undefined;
const listeners: (() => unknown)[] = [];

export const onProposalsChange = (listener: () => unknown): void => void listeners.push(listener);

/** Those still to act in the current row who are the GM's to play. */
export const npcsInRow = (now: Situation): string[] =>
  actingIn(now.timeline).filter((id) => !now.table.pieceOf(id)?.hasPlayer && mayPropose(now, id));

function showingAt(seat: Seat): Showing {
  const row = rowIdOf(seat.client.now.fight);
  if (showing?.seat !== seat || showing.row !== row) showing = { seat, row, wishes: {}, proposals: [] };
  return showing;
}

/** For the fight in view. They may be a moment behind it, but never of another row. */
export function proposalsShown(): readonly Proposal[] {
  const isCurrent =
    showing && showing.seat.holder === game.combat && showing.row === rowIdOf(showing.seat.client.now.fight);
  return showing && isCurrent && !showing.isPlaying && game.settings.get(SYSTEM_ID, "showProposals")
    ? showing.proposals
    : [];
}

export const wishFor = (who: string): Wish | undefined => showing?.wishes[who];

async function refresh(): Promise<void> {
  const seat = game.user.isGM && game.combat && game.settings.get(SYSTEM_ID, "showProposals") && seatAt(game.combat);
  const own = seat ? showingAt(seat) : undefined;
  if (own && seat && !own.isPlaying && !own.of?.isSameAs(seat.client.now)) {
    const { now } = seat.client;
    const wishes = { ...own.wishes };
    const isWanted = () =>
      showing === own &&
      seat.client.now.isSameAs(now) &&
      Object.keys(own.wishes).every((who) => own.wishes[who] === wishes[who]);
    const proposals = await inSlices(proposeTurns(now, npcsInRow(now), wishes), byTask(SLICE_MS), isWanted);
    if (!proposals) return refreshSoon();
    Object.assign(own, { proposals, of: now });
  }
  const shows = JSON.stringify(proposalsShown().map((proposal) => [proposal, wishFor(proposal.who)]));
  if (shows === announced) return;
  announced = shows;
  for (const listener of listeners) listener();
}

function refreshSoon(): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => refresh().catch(reportFault), SETTLES_MS);
}

/** Settles a creature's place or its target, or with nothing given, leaves both to the proposal again. */
export function wish(who: string, change?: Wish): void {
  if (!showing) return;
  showing.wishes[who] = change && { ...showing.wishes[who], ...change };
  showing.of = undefined;
  refresh().catch(reportFault);
}

/** What is proposed for these creatures now, with the GM's changes. */
export function proposalsFor(seat: Seat, ids: readonly string[]): readonly Proposal[] {
  const { now } = seat.client;
  const { proposals = [], of, wishes } = (seat.holder === game.combat && showingAt(seat)) || {};
  const isShown =
    of?.isSameAs(now) && proposals.length === ids.length && proposals.every(({ who }) => ids.includes(who));
  return isShown ? proposals : finish(proposeTurns(now, ids, wishes));
}

/** Plays what is proposed for creatures of the row that is named, and ends their part in it. Says whether it did. */
export async function playProposals(
  seat: Seat,
  ids: readonly string[],
  row = rowIdOf(seat.client.now.fight),
): Promise<boolean> {
  const own = showingAt(seat);
  if (own.isPlaying) return false;
  if (own.row !== row) return (notify("warn", localize("FLEETFOOT.FightRefusal.stale")), false);
  const going = new Set(proposalsFor(seat, ids));
  const batch = new Batch(seat, false);
  own.isPlaying = true;
  try {
    void refresh();
    for (const kind of STEP_ORDER) {
      for (const proposal of [...going]) {
        const step = proposal.steps.find((each) => each.kind === kind);
        const isTaken =
          !step || (stillHolds(seat.client.now, proposal, step) && (await batch.add(proposal.who, step.commands)));
        if (!isTaken) going.delete(proposal);
      }
    }
    const acting = actingIn(seat.client.now.timeline).filter((id) => ids.includes(id));
    if (acting.length > 0) await batch.add(undefined, [{ type: "next", row, combatants: acting }]);
    return await batch.saved();
  } finally {
    Object.assign(own, { isPlaying: false, of: undefined, proposals: [] });
    for (const who of ids) own.wishes[who] = undefined;
    refreshSoon();
  }
}

/** The last entry of the last batch, while nobody has done anything since. */
export function lastBatchIn({ history: { standing } }: Situation): HistoryEntry | undefined {
  const last = standing.findLast(({ isAutomatic, commands }) => !isAutomatic && commands[0]?.type !== "apply");
  return last?.batch ? last : undefined;
}

export function registerProposals(): void {
  registerOverlaySwitch({
    setting: "showProposals",
    name: "FLEETFOOT.Proposal.Switch",
    hint: "FLEETFOOT.Proposal.SwitchHint",
    icon: "fa-solid fa-chess-knight",
    isOn: true,
    isForGM: true,
    onChange: refreshSoon,
  });
  onFightChange(() => game.user.isGM && refreshSoon());
}
