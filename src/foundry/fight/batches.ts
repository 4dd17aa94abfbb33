import {
  cardsPostedBy,
  type Edge,
  type FightCommand,
  type FightItem,
  itemOf,
  likeliestTarget,
  usualForces,
} from "../../core/index.js";
import { localize, notify } from "../host/text.js";
import { isWorldCurrent } from "../host/world.js";
import { objectionsTo } from "./guards.js";
import { tokenIn } from "./holders.js";
import { chosenAudience } from "./messages.js";
import { clearToGo, completed, warnAbout } from "./perform.js";
import type { Seat } from "./store.js";
import { warningText } from "./text.js";

/** Requests of one press: their attacks share a card, and one Undo takes them all back. */
export class Batch {
  readonly #id = foundry.utils.randomID(12);
  readonly #saving: Promise<unknown>[] = [];

  constructor(
    readonly seat: Seat,
    /** False holds the GM to the rules. */
    private readonly overrule?: boolean,
  ) {}

  /** Says whether the judge took the commands. Their pushes go the usual way. It does not wait for any to be saved. */
  async add(who: string | undefined, commands: readonly FightCommand[]): Promise<boolean> {
    const { seat, overrule } = this;
    const token = tokenIn(seat.holder, who);
    const { reason } = token ? objectionsTo(token, commands) : {};
    if (token && reason) warnAbout(token, reason);
    if ((reason && overrule === false) || !isWorldCurrent()) return false;
    const input = { who, commands, overrule, batch: this.#id, takesRisk: true, note: { audience: chosenAudience() } };
    const verdict = await seat.client.submit(input, { confirm: (accepted) => clearToGo(seat, accepted) });
    if (verdict?.ok) this.#saving.push(completed(seat, verdict));
    else if (verdict) notify("warn", warningText(seat.client.now, verdict.refusal));
    for (const card of verdict?.ok ? cardsPostedBy(verdict.entry) : [])
      for (const command of usualForces(seat.client.now, card)) await this.add(who, [command]);
    return verdict?.ok ?? false;
  }

  /** Resolves once the documents show all of it, to whether there was any. */
  async saved(): Promise<boolean> {
    return (await Promise.all(this.#saving)).length > 0;
  }
}

/** Has several creatures each use an item: on the likeliest of the user's targets, or without any, of its enemies. */
export async function useTogether(
  seat: Seat,
  uses: readonly { who: string; item: string }[],
  edge?: Edge,
): Promise<void> {
  const [batch, targeted] = [new Batch(seat), [...game.user.targets].map(({ id }) => id)];
  const idle = new Set<string>();
  const aimless = (item: FightItem) => item.area !== undefined || item.resolution === "automatic";
  for (const { who, item: id } of uses) {
    const { now } = seat.client;
    const item = itemOf(now, who, id);
    if (!item) continue;
    const target = likeliestTarget(now, who, item, targeted);
    const targets = aimless(item) ? targeted : target ? [target] : undefined;
    if (targets) await batch.add(who, [{ type: "use", item: item.id, targets, edge, asks: item.area !== undefined }]);
    else idle.add(now.table.pieceOf(who)?.name ?? "");
  }
  if (idle.size > 0)
    notify("info", localize("FLEETFOOT.Mob.NoTarget", { names: game.i18n.getListFormatter().format([...idle]) }));
  await batch.saved();
}
