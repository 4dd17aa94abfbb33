import type { Speeds } from "../../../creature/creature.js";
import type { Size } from "../../../creature/size.js";
import { toFeet } from "../distance.js";
import type { Roll, StatBlockDuration, StatBlockEffect } from "../effects.js";
import type { Aim, Edition, OtherDamage, StatBlockAura } from "../stat-block.js";

/** What the grammar knows of the creature whose entry it reads. */
export interface Speaker {
  edition: Edition;
  /** The words that it may be called by, as `wordingOf` gives them. */
  names: ReadonlySet<string>;
  speeds: Speeds;
}

/** `other` is a part that no field holds, such as an aftereffect. */
export type Outcome = "hit" | "miss" | "always" | "other";

export type Meaning =
  /** A save is `late` when it is named after what it prevents. */
  | { is: "roll"; roll: Roll; late?: boolean }
  /** An `active` one names its target itself, as "pushes the target" does. */
  | { is: "effect"; effect: StatBlockEffect; active?: boolean }
  /** A label, such as "Hit:", holds until the next. */
  | { is: "outcome"; outcome: Outcome; of?: Roll["kind"]; label?: boolean }
  | { is: "duration"; duration?: StatBlockDuration; saveEnds?: true }
  | { is: "repeatedSave" }
  | { is: "escape"; difficulty: number }
  | { is: "size"; maxSize: Size }
  | { is: "aim"; aim: Aim }
  | { is: "otherDamage"; damage: OtherDamage }
  | { is: "charge"; distance: number; attack: string; maxSize?: Size }
  | { is: "aura"; aura: Partial<Pick<StatBlockAura, "size" | "when" | "difficult">> }
  /** Words that are understood, and change nothing. */
  | { is: "idle"; namesTarget?: true };

export type Phrase = Meaning & { start: number; end: number };

/** A pattern, and what its match means. The match's groups are "" where they took no part. */
export interface Rule {
  pattern: RegExp;
  meaning: (groups: string[], speaker: Speaker) => Meaning | undefined;
}

export const rule = (source: string, meaning: Rule["meaning"] | Meaning): Rule => ({
  pattern: new RegExp(`(?:(?<![a-z\\d])|(?![a-z\\d]))(?:${source})(?:(?![a-z\\d])|(?<![a-z\\d]))`, "g"),
  meaning: typeof meaning === "function" ? meaning : () => meaning,
});

/** The feet of a match of `DISTANCE`. */
export function feetOf(distance: string, { edition }: Speaker): number | undefined {
  const [, amount, unit] = /^([\d.,]*\d) ?(.+)?$/.exec(distance) ?? [];
  return amount === undefined ? undefined : toFeet(amount, unit, edition);
}

/** The phrases of a sentence, in order. Of two that overlap the earlier wins, and then the earlier rule. */
export function phrasesOf(wording: string, rules: readonly Rule[], speaker: Speaker): Phrase[] {
  const found: Phrase[] = [];
  for (const { pattern, meaning } of rules) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(wording); match; match = pattern.exec(wording)) {
      const meant = meaning(
        Array.from(match, (group) => group ?? ""),
        speaker,
      );
      if (meant) found.push({ ...meant, start: match.index, end: pattern.lastIndex });
    }
  }
  let end = 0;
  return found
    .sort((one, other) => one.start - other.start)
    .filter((phrase) => phrase.start >= end && (end = phrase.end));
}
