import { itemOf, legendaryActionsOf, type Proposal, usesOf } from "../../core/index.js";
import { joinList } from "../data/working.js";
import { lastBatchIn, npcsInRow, proposalsShown, wishFor } from "../fight/proposals.js";
import { localize } from "../host/text.js";
import type { ButtonView } from "./buttons.js";
import type { Shelf } from "./drawer.js";
import type { Line, RoundView } from "./round-view.js";

// What the tracker offers the GM for the GM's own side.

/** "Scimitar at Pip, for about 3 damage." */
function whyText({ now }: RoundView, { who, why, item, targets, harm, notes }: Proposal): string {
  const names = game.i18n.getListFormatter().format(targets.map((id) => now.table.pieceOf(id)?.name ?? ""));
  const facts = { item: itemOf(now, who, item ?? "")?.name ?? "", names, harm: Math.max(1, Math.round(harm)) };
  const key =
    why === "casting" && item ? "resolves" : harm === 0 && (why === "attack" || why === "area") ? "hinder" : why;
  const details = joinList(notes.map((note) => localize(`FLEETFOOT.Proposal.Note.${note}`)));
  const name = localize(`FLEETFOOT.Proposal.Why.${key}`, facts);
  return details ? localize("FLEETFOOT.Consequence.Detailed", { name, details }) : name;
}

export function viewProposal(
  view: RoundView,
  { participant: { id }, combatant, tense, name }: Line,
): { text: string; buttons: ButtonView[] } | undefined {
  const proposal = tense === "current" ? proposalsShown().find(({ who }) => who === id) : undefined;
  if (!proposal) return undefined;
  const button = (action: string, key: string, icon: string): ButtonView => ({
    ...{ action, icon, data: { ids: id }, name: `${name}-${action}`, classes: "quiet" },
    hint: localize(key, { name: `${combatant.name}` }),
  });
  const aiming = button("wishTarget", "FLEETFOOT.Proposal.PickTarget", "fa-crosshairs");
  const reset = button("resetWish", "FLEETFOOT.Proposal.Reset", "fa-rotate-left");
  return {
    text: whyText(view, proposal),
    buttons: [...(wishFor(id) ? [reset] : []), ...(view.now.castOf(id) ? [] : [aiming])],
  };
}

/** Play keeps its place in every row, and Undo has its own beside it. */
export function playButtons({ now }: RoundView): ButtonView[] {
  const [npcs, last] = [npcsInRow(now), lastBatchIn(now)];
  const undo = {
    ...{ action: "undoBatch", name: "undoBatch", icon: "fa-rotate-left", data: { entry: last?.id ?? "" } },
    ...{ hint: localize("FLEETFOOT.Proposal.Undo"), isDisabled: !last },
  };
  const play = {
    ...{
      action: "playRow",
      name: "playRow",
      icon: "fa-chess-knight",
      classes: "ff-wide",
      isDisabled: npcs.length === 0,
    },
    ...{ label: localize("FLEETFOOT.Proposal.Play"), hint: localize("FLEETFOOT.Proposal.PlayHint") },
  };
  return npcs.length > 0 || last ? [undo, play] : [];
}

/** A shelf for each creature that could take a legendary action before this row is over. */
export function legendaryShelves({ now }: RoundView): Shelf[] {
  const user = now.table.userOf(game.user.id);
  return now.table.combatants.flatMap((who) => {
    const items = legendaryActionsOf(now, who);
    if (items.length === 0 || !user.owns(who)) return [];
    const left = usesOf(now, who, items[0])?.left ?? 0;
    const buttons = items.map(({ id, name, uses }) => ({
      ...{ action: "useItem", data: { ids: who, item: id }, name: `legendary-${who}-${id}`, label: name },
      ...{ rank: (uses?.cost ?? 1) > 1 ? `×${uses?.cost}` : undefined, hint: localize("FLEETFOOT.Uses.LegendaryHint") },
    }));
    return { title: localize("FLEETFOOT.Uses.Legendary", { name: now.table.pieceOf(who)?.name ?? "", left }), buttons };
  });
}
