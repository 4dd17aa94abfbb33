import { goesWithMove, type HistoryEntry } from "../../core/index.js";
import { SYSTEM_ID } from "../host/system.js";
import { deletionOf } from "../host/versions.js";
import { type Holder, scenesOf, type Token } from "./holders.js";
import { flagOf, type Flags, flagsUpdate, parseAll } from "./storage.js";

/** A pending entry names the UUID of its history's holder. */
type Pending = HistoryEntry & { history: string };

/** A player's own User, which proves who wrote it; or for a move, the token that moves. */
type Carrier = User.Implementation | Token;

/** Who was seen to write each entry that a token carries. */
const writers = new WeakMap<Token, Record<string, string>>();

/** Stands for whoever owns one token, and nothing else. */
export const OWNER_OF = "owner of ";

export function noteWriter(token: Token, changes: object, userId: string): boolean {
  const added = Object.keys(foundry.utils.getProperty(changes, `flags.${SYSTEM_ID}.pending`) ?? {});
  const earlier = Object.entries(writers.get(token) ?? {}).filter(([id]) => id in textsOn(token));
  if (added.length > 0) writers.set(token, Object.fromEntries([...earlier, ...added.map((id) => [id, userId])]));
  return added.length > 0;
}

/** Any owner of a token can write a GM's name on it, so that is believed only if it was seen or no player could have. */
function authorOf(carrier: Carrier, { id, user }: Pending): string {
  if (carrier instanceof User) return carrier.id ?? "";
  const isDoubtful = game.users.get(user)?.isGM && carrier.actor?.hasPlayerOwner;
  return writers.get(carrier)?.[id] ?? (isDoubtful ? OWNER_OF + carrier.id : user);
}

const textsOn = (carrier: Carrier): Record<string, unknown> => Object(flagOf(carrier, "pending"));

/** A player can store anything here, so whatever is not an entry is passed over. */
function readPending(carrier: Carrier, text: string): Pending | undefined {
  try {
    const entry: Pending = JSON.parse(text);
    const isSound =
      /^[a-z0-9]+$/i.test(entry.id) && textsOn(carrier)[entry.id] === text && Array.isArray(entry.commands);
    if (
      !isSound ||
      (carrier instanceof TokenDocument && !(entry.who === carrier.id && entry.commands.every(goesWithMove)))
    ) {
      return undefined;
    }
    return { ...entry, number: undefined, user: authorOf(carrier, entry) };
  } catch {
    return undefined;
  }
}

export function pendingOn(carrier: Carrier): Pending[] {
  const texts = Object.values(textsOn(carrier)).filter((text) => typeof text === "string");
  return texts.length > 0
    ? parseAll(carrier, texts, (text) => readPending(carrier, text)).filter((each) => !!each)
    : [];
}

export function pendingFor(holder: Holder): HistoryEntry[] {
  const carriers = [...game.users, ...scenesOf(holder).flatMap(({ tokens }) => tokens.contents)];
  return carriers.flatMap(pendingOn).filter(({ history }) => history === holder.uuid);
}

/** The update that stores these entries on a carrier, and clears those for which `isStale` holds. */
export function pendingUpdate(
  carrier: Carrier,
  holder: Holder,
  entries: readonly HistoryEntry[],
  isStale: (entry: Pending) => boolean,
): Flags {
  const live = new Set(pendingOn(carrier).flatMap((entry) => (isStale(entry) ? [] : entry.id)));
  const pending = Object.assign(
    Object.fromEntries(entries.map((entry) => [entry.id, JSON.stringify({ ...entry, history: holder.uuid })])),
    ...Object.keys(textsOn(carrier)).flatMap((id) => (live.has(id) ? [] : deletionOf(id))),
  );
  return flagsUpdate({ pending });
}
