import type { DamageType, Shape, Uses } from "../../core/index.js";
import { localize } from "../host/text.js";
import { type Protection, PROTECTIONS, type Susceptibilities } from "./protections-field.js";
import { joinList } from "./working.js";

// What sheets and the importer both say.

/** "1d6 fire", or the amount alone if it has no type. */
export const typedText = (amount: string | number, type: DamageType | "all" | ""): string =>
  localize("FLEETFOOT.Sheet.Typed", {
    amount,
    type: type && localize(type === "all" ? "FLEETFOOT.Sheet.AllDamage" : `FLEETFOOT.DamageType.${type}`),
  }).trim();

/** "cone of 15 ft", or "line of 60 ft, 10 ft wide". */
export const areaText = (
  { shape, size, width = 5, sparesAllies }: { shape: Shape; size: number; width?: number; sparesAllies?: boolean },
  distanceText: (feet: number) => string,
): string =>
  joinList([
    localize(`FLEETFOOT.Sheet.Area.${shape}`, { distance: distanceText(size) }),
    shape === "line" && width !== 5 && localize("FLEETFOOT.Sheet.Wide", { distance: distanceText(width) }),
    sparesAllies && localize("FLEETFOOT.Sheet.EnemiesOnly"),
  ]);

/** "recharges on 5 or more", or "3 a day, shared with Level 1 slots". */
export const usesText = ({ kind, max, recharge = 6, pool, cost = 1 }: Uses): string =>
  joinList([
    localize(`FLEETFOOT.Uses.Kind.${kind}`, { max, least: recharge }),
    kind !== "recharge" && cost > 1 && localize("FLEETFOOT.Uses.Takes", { cost }),
    kind !== "legendary" && !!pool && localize("FLEETFOOT.Uses.Pool", { pool }),
  ]);

/** "resists fire, 5 cold", and so on for each list that has an entry. */
export const protectionTexts = (lists: Record<Protection, Susceptibilities>): string[] =>
  PROTECTIONS.filter((name) => lists[name].length > 0).map((name) => {
    const entries = new Set(lists[name].map(({ type, amount = "" }) => typedText(amount, type)));
    return localize(`FLEETFOOT.Sheet.Protection.${name}`, { list: joinList([...entries]) });
  });
