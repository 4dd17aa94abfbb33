const ABILITY_TABLE = /^\| *STR .*\n\|[-:| ]+\n(\|.*)$/gim;
const NAMES = ["STR", "DEX", "CON", "INT", "WIS", "CHA"];

const cellsOf = (row) =>
  row
    .split("|")
    .map((cell) => cell.trim())
    .filter(Boolean);

/** Markdown as it is copied from the page that shows it. */
export const asPlainText = (markdown) =>
  markdown
    .replace(/^\|[-:| ]+\n/gm, "")
    .replace(/^\|.*$/gm, (row) => cellsOf(row).join("\t"))
    .replace(/^#+ |\*/gm, "")
    .replaceAll("&nbsp;", "\u00a0");

export const withoutGaps = (text) => text.replace(/\n\s*\n/g, "\n");

export const wrapped = (text, width) =>
  text.replace(/ +$/gm, "").replace(new RegExp(`(?![^\\n]{1,${width}}$)([^\\n]{1,${width}}) `, "gm"), "$1\n");

const withAbilities = (markdown, layOut) =>
  markdown.replace(ABILITY_TABLE, (_, row) => layOut(cellsOf(row).map((cell, index) => [NAMES[index], cell])));

const pdf = (markdown, width) => wrapped(withoutGaps(asPlainText(markdown)), width);

/** The forms in which people have the same stat blocks. */
export const FORMS = {
  "plain text": asPlainText,
  "plain text without blank lines": (markdown) => withoutGaps(asPlainText(markdown)),
  "wrapped at 40 columns": (markdown) => pdf(markdown, 40),
  "wrapped at 56 columns": (markdown) => pdf(markdown, 56),
  "wrapped at 72 columns": (markdown) => pdf(markdown, 72),
  "wrapped Markdown": (markdown) => wrapped(markdown, 80),
  "abilities one to a line": (markdown) => asPlainText(withAbilities(markdown, (pairs) => pairs.flat().join("\n"))),
  "abilities in a row": (markdown) => asPlainText(withAbilities(markdown, (pairs) => pairs.flat().join(" "))),
  "values under their labels": (markdown) =>
    asPlainText(markdown.replace(/^(\*\*(?:Armor Class|Hit Points|Speed|Senses|Skills)\*\*) /gm, "$1\n")),
  "upper case": (markdown) => asPlainText(markdown).toUpperCase(),
  "lower case": (markdown) => asPlainText(markdown).toLowerCase(),
  "CRLF with a byte-order mark": (markdown) => `\ufeff${markdown.replaceAll("\n", "\r\n")}`,
  "carriage returns": (markdown) => markdown.replaceAll("\n", "\r"),
  "non-breaking spaces": (markdown) => markdown.replaceAll(" ", "\u00a0"),
  "Unicode minus signs": (markdown) => markdown.replace(/-(?=\d)/g, "\u2212"),
  "loose spacing": (markdown) => asPlainText(markdown).replaceAll(" ", "  ").replaceAll("\n", " \t\n\n  "),
  "decomposed accents": (markdown) => markdown.normalize("NFD"),
  "a block quote": (markdown) => markdown.replace(/^/gm, "> "),
};

/** What play depends on, without the wording, which the form changes. */
export function statisticsOf({ name, line, unread, attacks, saveActions, powers, auras, multiattack, ...statistics }) {
  const numbersOf = ({ text, name, unread, prose, pool, attacks, ...action }) => ({
    ...action,
    name: name.toLowerCase(),
    pool: pool?.toLowerCase(),
    attacks: attacks?.map((attack) => attack.toLowerCase()),
  });
  return {
    ...statistics,
    name: name.toLowerCase(),
    attacks: attacks.map(numbersOf),
    saveActions: saveActions.map(numbersOf),
    powers: powers.map(numbersOf),
    auras: auras.map(numbersOf),
    multiattack: multiattack?.attacks.map((attack) => attack.toLowerCase()),
  };
}

export const actionsOf = ({ attacks, saveActions, powers, auras, multiattack }) =>
  [attacks, saveActions, powers, auras, multiattack ?? []].flat();

/** The dice of an action's text that are in none of its effects, and in none of its unread sentences. */
export function lostDiceOf({ text, effects, otherDamage, charge, unread }) {
  const diceIn = (words) => words.match(/\b\d{1,3}d[1-9]\d*/g) ?? [];
  const held = diceIn(JSON.stringify([effects, otherDamage, charge]) + unread.join(" "));
  return diceIn(text).filter((dice) => !held.includes(dice) || !held.splice(held.indexOf(dice), 1));
}
