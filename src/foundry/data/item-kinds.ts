import { ActionData, FeatureData, SpellData, WeaponData } from "./item-data.js";

/** A weapon, spell or action: something that is done, and so has a rank. */
export type ActionItem = Item.Implementation & { system: WeaponData | SpellData | ActionData };

/** What `useItem` takes: a weapon, spell or action, or a feature that grants a power. */
export type Usable = ActionItem | (Item.Implementation & { system: FeatureData });

export const isActionItem = (item: Item.Implementation | null | undefined): item is ActionItem =>
  [WeaponData, SpellData, ActionData].some((model) => item?.system instanceof model);

export const isUsable = (item: Item.Implementation | null | undefined): item is Usable =>
  isActionItem(item) || (item?.system instanceof FeatureData && item.system.power.kind !== "");

/** The actor's items in the order of its sheet. */
export const itemsOf = (actor: Actor.Implementation): Item.Implementation[] =>
  actor.items.contents.toSorted((first, second) => first.sort - second.sort);

/** The data of each of the actor's items that has this model. */
export function dataOfItems<Data>(actor: Actor.Implementation, model: abstract new (...args: never) => Data): Data[] {
  const found: Data[] = [];
  for (const { system } of actor.items) if (system instanceof model) found.push(system);
  return found;
}

/** What the actor can choose to do: its equipped weapons, then its spells and actions. */
export function actionItemsOf(actor: Actor.Implementation): ActionItem[] {
  const actionItems = itemsOf(actor).filter(isActionItem);
  const weapons = actionItems.filter(({ system }) => system instanceof WeaponData && system.equipped);
  return [...weapons, ...actionItems.filter(({ system }) => !(system instanceof WeaponData))];
}
