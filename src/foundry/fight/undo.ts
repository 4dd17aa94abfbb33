import { lastEntryOf } from "../../core/index.js";
import type { Token } from "./holders.js";
import { perform, type Performed, whyNot } from "./perform.js";
import { situationOf } from "./store.js";

/** It names the entry, so that it takes back nothing else if the history has moved on. */
const undoCommand = (token: Token): { type: "undo"; entry: string } => ({
  type: "undo",
  entry: lastEntryOf(situationOf(token), token.id ?? "")?.id ?? "",
});

export const whyNotUndo = (token: Token): string | undefined => whyNot(token, undoCommand(token));

/** Takes back the last thing that each token did, with its cost and all that came of it. A rider and its mount count once. */
export async function undo(...tokens: Token[]): Promise<boolean> {
  const byEntry = new Map(tokens.map((token) => [undoCommand(token).entry, token]));
  if (byEntry.size > 1) byEntry.delete("");
  const undone: Promise<Performed>[] = [...byEntry].map(([entry, token]) => perform(token, { type: "undo", entry }));
  return (await Promise.all(undone)).some(({ ok }) => ok);
}
