import { fightItemsOf, progressOf, rankReached } from "../../core/index.js";
import { checkName } from "../data/bonuses.js";
import { isCreature } from "../data/creature-data.js";
import { ABILITIES, SKILLS } from "../data/vocabulary.js";
import { idOf } from "../fight/holders.js";
import { usesRanks } from "../fight/settings.js";
import { localize } from "../host/text.js";
import { type ButtonView, doneButton, pressed, type RankPicker, waitControls } from "./buttons.js";
import type { Line, RoundView } from "./round-view.js";

export interface Shelf {
  title: string;
  buttons: ButtonView[];
}

function rollShelves({ now }: RoundView, { combatant, name }: Line): Shelf[] {
  const { actor } = combatant;
  const ids = idOf(combatant);
  if (!isCreature(actor)) return [];
  const check = (id: Parameters<typeof checkName>[0], label: string): ButtonView => ({
    action: "rollCheck",
    data: { ids, check: id },
    name: `${name}-${id}`,
    label,
    hint: checkName(id),
  });
  const items = fightItemsOf(now, ids)
    .filter(({ isPutAway }) => !isPutAway)
    .map((item) => ({
      action: "useItem",
      data: { ids, item: item.id },
      name: `${name}-use-${item.id}`,
      label: item.name,
    }));
  const short = (ability: string) => localize(`FLEETFOOT.AbilityShort.${ability}`);
  return [
    { title: localize("FLEETFOOT.Tracker.Use"), buttons: items },
    { title: localize("FLEETFOOT.Tracker.Checks"), buttons: ABILITIES.map((id) => check(id, short(id))) },
    { title: localize("FLEETFOOT.Tracker.Saves"), buttons: ABILITIES.map((id) => check(`${id}Save`, short(id))) },
    { title: localize("FLEETFOOT.Tracker.Skills"), buttons: SKILLS.map((id) => check(id, checkName(id))) },
  ];
}

/** These are Foundry's own actions. */
function tokenShelf({ combatant, name }: Line): Shelf {
  const button = (action: string, key: string, icon: string, state?: ButtonView["state"]): ButtonView => ({
    action,
    name: `${name}-${action}`,
    label: localize(key),
    icon,
    state,
  });
  const forGM = [
    button("toggleHidden", "FLEETFOOT.Tracker.Hidden", "fa-eye-slash", pressed(combatant.hidden)),
    button("toggleDefeated", "FLEETFOOT.Tracker.Defeated", "fa-skull", pressed(combatant.isDefeated)),
  ];
  const ping = button("pingCombatant", "FLEETFOOT.Tracker.Ping", "fa-bullseye");
  return { title: localize("FLEETFOOT.Tracker.Token"), buttons: game.user.isGM ? [...forGM, ping] : [ping] };
}

/** For one creature of a group. The buttons under the tracker act for all of the row. */
function turnShelves({ timeline }: RoundView, { combatant, name }: Line): (Shelf | RankPicker)[] {
  const { stage, done } = progressOf(timeline, idOf(combatant));
  if (!usesRanks() || stage !== "begun" || done) return [];
  const { button, picker } = waitControls(`${name}-drawer`, [combatant], rankReached(timeline));
  const buttons = [doneButton(`${name}-drawer`, [combatant]), ...(button ? [button] : [])];
  return [{ title: localize("FLEETFOOT.Tracker.Turn"), buttons }, ...(picker ? [picker] : [])];
}

/** Everything else that an owner can do from a row. */
export const viewDrawer = (view: RoundView, line: Line): Shelf[] =>
  [...turnShelves(view, line), ...rollShelves(view, line), tokenShelf(line)].filter(
    ({ buttons }) => buttons.length > 0,
  );
