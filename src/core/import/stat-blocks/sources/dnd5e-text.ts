import { plainText } from "../markup.js";
import { damageText, type Activity } from "./dnd5e-activities.js";
import { bonusAt, filledIn, modifierOf, proficiencyOf } from "./dnd5e-actor.js";
import { numberAt, textAt } from "./records.js";

export interface Described {
  actor: unknown;
  /** The names of the actor's items, by their ids. */
  names: Map<string, string>;
  activities: Activity[];
}

const ENRICHER = /\[\[\/?(\w+)([^\]]{0,200})\]\](?:\{([^{}]{0,200})\})?/g;
const LINK = /(?:@\w+|&(?:amp;)?reference)\[([^\]]{0,200})\](?:\{([^{}]{0,200})\})?/gi;
const TAG = /<\/?([a-z][a-z\d]*)\b[^<>]{0,500}>/gi;
const INLINE_TAGS = /^(?:a|b|i|u|em|strong|span)$/i;

const damageOf = (activity: Activity | undefined) => activity?.damage.join(" damage plus ") ?? "";
const saveText = ({ difficulty, ability }: NonNullable<Activity["save"]>) =>
  `DC ${difficulty} ${ability.toUpperCase()}`;

function lookUp(path: string, { actor }: Described, activity: Activity | undefined): string {
  if (path === "name") return textAt(actor, "name");
  if (path === "save.dc.value") return String(activity?.save?.difficulty ?? "");
  const [, skill] = /^skills\.(\w+)\.passive$/.exec(path) ?? [];
  if (skill) {
    const trained = Math.floor((numberAt(actor, `system.skills.${skill}.value`) ?? 0) * proficiencyOf(actor));
    return String(10 + modifierOf(actor, textAt(actor, `system.skills.${skill}.ability`)) + trained);
  }
  const filled = filledIn(`@${path}`, actor);
  return filled.startsWith("@") ? textAt(activity?.data, path) || textAt(actor, `system.${path}`) : filled;
}

/** What dnd5e shows for an enricher such as `[[/damage 2d6 type=fire]]`. */
function enriched(command: string, config: string, described: Described): string {
  const { actor, activities, names } = described;
  const option = (key: string) => new RegExp(`\\b${key}=(\\S+)`).exec(config)?.[1];
  const activityWith = (has: (activity: Activity) => unknown) =>
    activities.find(({ id }) => id === option("activity")) ?? activities.find(has);
  const words = config.replace(/#.*|\b(?:\w+=\S+|average|extended|temp)\b/g, "").trim();
  const isExtended = /\bextended\b/.test(config);

  switch (command) {
    case "item":
      return names.get(words.replace(/^.*\./, "")) ?? words;
    case "lookup":
      return lookUp(/@([\w.]+)/.exec(config)?.[1] ?? "", described, activityWith(Boolean));
    case "attack":
      return /\d/.test(words) ? words : (activityWith(({ attack }) => attack)?.attack?.replace(/\.$/, "") ?? "");
    case "damage":
    case "heal":
    case "healing": {
      const formula = option("formula") ?? words.replace(/(?:^| )[a-z]{3,}\b/g, "");
      const types = (option("type") ?? words.match(/(?<=^| )[a-z]{3,}\b/g)?.join("/") ?? "").split(/[/|]/);
      const stated = formula
        ? damageText(filledIn(formula, actor), types)
        : damageOf(activityWith(({ damage }) => damage.length));
      if (command !== "damage") return stated.replace(/ (?:healing|temphp)$/, "");
      return isExtended && stated ? `Hit: ${stated} damage` : stated;
    }
    case "save": {
      const own = activityWith(({ save }) => save)?.save;
      const ability = option("ability") ?? /\b[a-z]{3,}\b/i.exec(words)?.[0];
      const difficulty = bonusAt({ dc: option("dc") ?? /\d+/.exec(words)?.[0] }, "dc", actor);
      const text = ability
        ? difficulty
          ? saveText({ ability, difficulty, half: false })
          : ability
        : own
          ? saveText(own)
          : "";
      return option("format") === "long" ? `${text} saving throw` : text;
    }
    case "check":
    case "skill":
      return config
        .replace(/\b(?:ability|skill)=|\bformat=\w+/g, "")
        .replace(/\bdc=(\S+)/, (_, dc: string) => `DC ${filledIn(dc, actor)}`);
    default:
      return words;
  }
}

/** An item's description as a player would see it. Where it has a secret part, that is the rule and the rest is for chat. */
export function descriptionOf(html: string, described: Described): string {
  const secret = /^\s*<section[^<>]{0,100}secret[^<>]{0,100}>([^]*?)<\/section>/.exec(html)?.[1];
  const text = (secret ?? html)
    .replace(TAG, (_, name: string) => (INLINE_TAGS.test(name) ? "" : " "))
    .replace(ENRICHER, (_, command: string, config: string, label?: string) =>
      command === "lookup"
        ? enriched(command, config, described) || (label ?? "")
        : (label ?? enriched(command, config, described)),
    )
    .replace(LINK, (_, target: string, label?: string) => label ?? target.replace(/^\w+=| \w+=\S+/g, ""));
  return plainText(text).replace(/ (?=[.,])/g, "");
}

const SHAPES: Record<string, string> = {
  cone: "cone",
  cube: "cube",
  line: "line",
  sphere: "radius sphere",
  radius: "emanation",
};

/** Whom a save is asked of, where the description leaves it out. */
function targetsText({ data }: Activity): string {
  const size = numberAt(data, "target.template.size") ?? numberAt(data, "target.value");
  const type = textAt(data, "target.template.type") || textAt(data, "target.type");
  const range = textAt(data, "range.units") === "ft" ? numberAt(data, "range.value") : undefined;
  const within = range ? ` within ${range} feet` : "";
  return size && Object.hasOwn(SHAPES, type)
    ? `each creature in a ${size}-foot ${SHAPES[type]}${within}`
    : `one creature${within}`;
}

const FIRST_DAMAGE = /^(?:\d+ )?(?:\([^()]{1,30}\)|\d+(?:d\d+(?: ?[+-] ?\d+)?)?)(?= [a-z]+ damage)/i;

/** The item's rule as a stat block would word it. Its numbers count before its description, which a GM may not have updated. */
export function ruleOf(description: string, activities: Activity[]): string {
  const attacking = activities.find(({ attack }) => attack);
  if (attacking?.attack && description.includes(attacking.attack.replace(/\.$/, ""))) return description;
  const hit = /\bHit ?: ?/.exec(description);
  // Some items that only ask for a save are stored as attacks.
  if (attacking?.attack && (hit ?? !(attacking.save && /\bDC ?\d+ \w+ sav/i.test(description)))) {
    const own = /^(?:\([^()]*\)|\d+)/.exec(attacking.damage[0] ?? "")?.[0];
    if (hit) {
      const effects = description.slice(hit.index + hit[0].length);
      return `${attacking.attack} Hit: ${own ? effects.replace(FIRST_DAMAGE, () => own) : effects}`;
    }
    return [attacking.attack, own && `Hit: ${damageOf(attacking)} damage.`, description].filter(Boolean).join(" ");
  }
  const saving = activities.find(({ save }) => save);
  if (!saving?.save || /\bDC ?\d/i.test(description)) return description;
  const failure =
    saving.damage.length > 0
      ? ` Failure: ${damageOf(saving)} damage.${saving.save.half ? " Success: Half damage." : ""}`
      : "";
  return `${saveText(saving.save)} saving throw, ${targetsText(saving)}.${failure} Special: ${description}`.replace(
    / Special: $/,
    "",
  );
}
