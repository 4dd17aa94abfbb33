import {
  currentRow,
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
import { inSlices } from "../host/slices.js";
import { SYSTEM_ID } from "../host/system.js";
import { localize, notify } from "../host/text.js";
import { Batch } from "./batches.js";
import { onFightChange, type Seat, seatAt } from "./store.js";

/** What the GM is shown for one row of one fight, with the changes that they have asked for. */
interface Offer {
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

let offer: Offer | undefined;
let announced = "[]";
let timer: number | undefined;
const listeners: (() => unknown)[] = [];

export const onProposalsChange = (listener: () => unknown): void => void listeners.push(listener);

export function actingIn({ fight: { timeline } }: Situation): string[] {
  const members = (timeline && currentRow(timeline)?.members) ?? [];
  return members.flatMap(({ id, finished }) => (finished ? [] : id));
}

/** Those still to act in the current row who are the GM's to play. */
export const npcsInRow = (now: Situation): string[] =>
  actingIn(now).filter((id) => !now.table.pieceOf(id)?.hasPlayer && mayPropose(now, id));

function offerAt(seat: Seat): Offer {
  const row = rowIdOf(seat.client.now.fight);
  if (offer?.seat !== seat || offer.row !== row) offer = { seat, row, wishes: {}, proposals: [] };
  return offer;
}

/** For the fight in view. They may be a moment behind it, but never of another row. */
export function proposalsShown(): readonly Proposal[] {
  const isCurrent = offer && offer.seat.holder === game.combat && offer.row === rowIdOf(offer.seat.client.now.fight);
  return offer && isCurrent && !offer.isPlaying && game.settings.get(SYSTEM_ID, "showProposals") ? offer.proposals : [];
}

export const wishFor = (who: string): Wish | undefined => offer?.wishes[who];

async function refresh(): Promise<void> {
  const seat = game.user.isGM && game.combat && game.settings.get(SYSTEM_ID, "showProposals") && seatAt(game.combat);
  const own = seat ? offerAt(seat) : undefined;
  if (own && seat && !own.isPlaying && !own.of?.isSameAs(seat.client.now)) {
    const { now } = seat.client;
    const wishes = { ...own.wishes };
    const isWanted = () =>
      offer === own &&
      seat.client.now.isSameAs(now) &&
      Object.keys(own.wishes).every((who) => own.wishes[who] === wishes[who]);
    const proposals = await inSlices(proposeTurns(now, npcsInRow(now), wishes), SLICE_MS, isWanted);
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
  if (!offer) return;
  offer.wishes[who] = change && { ...offer.wishes[who], ...change };
  offer.of = undefined;
  refresh().catch(reportFault);
}

/** What is proposed for these creatures now, with the GM's changes. */
export function proposalsFor(seat: Seat, ids: readonly string[]): readonly Proposal[] {
  const [{ now }, { proposals, of, wishes }] = [seat.client, offerAt(seat)];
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
  const own = offerAt(seat);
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
    const acting = actingIn(seat.client.now).filter((id) => ids.includes(id));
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
