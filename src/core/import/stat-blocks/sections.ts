import type { ActionCost } from "../../movement/commands.js";

/** What the entries under a heading cost. Those under a `passive` heading are not things that the creature does. */
export type Section = ActionCost | "legendary" | "passive";

const HEADINGS: [RegExp, Section][] = [
  [/^(?:standard )?actions?$/, "action"],
  [/^move actions?$/, "move"],
  [/^(?:bonus|minor|swift) actions?$/, "bonus"],
  [/^(?:reactions?|triggered actions?)$/, "reaction"],
  [/^(?:legendary|mythic|epic) actions?$/, "legendary"],
  [/^(?:villain|free|no) actions?$/, "free"],
  [/^(?:(?:special )?traits|lair actions|regional effects|description|other powers)$/, "passive"],
];

/** `isHeading` is for a line that is marked as one, which may name actions of any kind, such as "Elite Actions". */
export function sectionOf(text: string, isHeading = false): Section | undefined {
  if (text.length > 100) return undefined;
  const heading = text.toLowerCase().replace(/(?: \([^()]*\))?:?$/, "");
  const known = HEADINGS.find(([pattern]) => pattern.test(heading))?.[1];
  return (
    known ??
    (isHeading && /^(?:[\w-]+ ){1,2}actions$|^actions (?:for|in) |^attacks$/.test(heading) ? "action" : undefined)
  );
}
