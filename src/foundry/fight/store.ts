import { FightClient, type Situation, type Turn, type TurnView } from "../../core/index.js";
import { failSafe, reportFault } from "../host/faults.js";
import { type Body, type Holder, holderOf, type Token } from "./holders.js";
import { DocumentHost } from "./host.js";
import { pendingOn } from "./pending.js";

/** This client's seat at one history. */
export interface Seat {
  readonly holder: Holder;
  readonly host: DocumentHost;
  readonly client: FightClient;
}

const DELETION_MS = 2000;

const seats = new Map<Holder, Seat>();
/** `isOnlyMap`: nothing has changed but a board, or what this user can see of it. */
type Listener = (change: { readonly isOnlyMap: boolean }) => unknown;

const listeners: Listener[] = [];
let announced: { isOnlyMap: boolean } | undefined;
let isRefreshDue = false;

/** Calls `listener` on every client whenever any fight may have changed: once for a burst of changes. */
export const onFightChange = (listener: Listener): void => void listeners.push(listener);

function announce(isOnlyMap = false): void {
  if (announced) return void (announced.isOnlyMap &&= isOnlyMap);
  const change = (announced = { isOnlyMap });
  queueMicrotask(() => {
    announced = undefined;
    for (const listener of listeners) Promise.resolve(change).then(listener).catch(reportFault);
  });
}

export function seatAt(holder: Holder): Seat {
  let seat = seats.get(holder);
  if (!seat) {
    const host: DocumentHost = new DocumentHost(holder, () => client, isStale, announce);
    const client: FightClient = new FightClient(host);
    seats.set(holder, (seat = { holder, host, client }));
  }
  return seat;
}

export const seatOf = (body: Body): Seat => seatAt(holderOf(body));

export function seatNamed(uuid: unknown): Seat | undefined {
  const holder =
    typeof uuid === "string" && /^(Combat|Scene|Actor)\.\w+$/.test(uuid) && foundry.utils.fromUuidSync(uuid);
  return holder instanceof Combat || holder instanceof Scene || holder instanceof Actor ? seatAt(holder) : undefined;
}

/** Whether a pending entry has been numbered, or its history is gone. */
const isStale = ({ id, history }: { id: string; history: string }): boolean =>
  seatNamed(history)?.client.staleIds().includes(id) ?? true;

/** Takes a seat at each history that this document has an entry for. */
export function seatForPending(carrier: User.Implementation | Token): void {
  for (const { history } of pendingOn(carrier)) seatNamed(history);
}

/** Nothing is written to a holder that is being deleted. A module may yet cancel that, so until it is gone this wears off. */
export function leaveSeat(holder: Holder, isGone: boolean): void {
  seats.get(holder)?.host.close(isGone ? Infinity : DELETION_MS);
  if (!isGone) return void setTimeout(() => refreshSeats(), DELETION_MS);
  seats.get(holder)?.client.close();
  seats.delete(holder);
}

/** Has every history read its documents again. One update can change hundreds, so what follows is done once for all. */
export function refreshSeats({ isOnlyMap = false } = {}): void {
  for (const { host } of seats.values()) host.forget(isOnlyMap);
  if (!isOnlyMap && !isRefreshDue) {
    isRefreshDue = true;
    queueMicrotask(() => {
      isRefreshDue = false;
      for (const { client } of seats.values()) client.refresh();
    });
  }
  announce(isOnlyMap);
}

/** Resolves when this client has nothing left to save. */
export async function allSaved(): Promise<void> {
  await Promise.all([...seats.values()].map(({ client }) => client.idle()));
}

/** The fight that a token is in, or else its scene, as this user is to be shown it. */
export const situationOf = (body: Body): Situation => seatOf(body).client.now;

/**
 * A token's turn as this user knows the scene, in combat or out of it. Undefined for a token that is no creature.
 * It is shared: ask it for prices, routes and previews, and act through `perform`.
 */
export const turnOf = (token: Token, view?: TurnView): Turn | undefined =>
  token.parent ? failSafe(() => situationOf(token).turnOf(token.id ?? "", view)) : undefined;

export const isCharged = (token: Token): boolean => situationOf(token).isCharged(token.id ?? "");
