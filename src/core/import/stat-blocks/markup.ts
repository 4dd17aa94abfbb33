import { decodeHTMLStrict } from "entities/decode";
import { Lexer, type Token } from "marked";

// Only the tags of layout are taken out. Anything else in angle brackets is the writer's text.
const LAYOUT_TAG =
  /<\/?(?:a|b|i|u|em|strong|span|div|p|hr|h[1-6]|ul|ol|li|sup|small|center|section|blockquote|table|thead|tbody|tr|td|th)(?: [^<>\n]{0,200})?\/?>/gi;
const COMMENT = /<!--[^]*?(?:-->|$)/g;

/** The lexer's time grows with the square of some lines, so it is given a few words at a time, around each mark. */
const MARKED_UP = /!?\[[^[\]]{0,200}\]\((?:[^()]{0,300}\([^()]{0,100}\))?[^()]{0,300}\)|`[^`]{1,200}`|\\[^\w\s]/g;

/** Obsidian's Dice Roller writes `dice: 2d6+3|avg|text(10)`, and shows the text or else the dice. */
const shownDice = (code: string) => /\|text\(([^()]*)\)/.exec(code)?.[1] ?? /^dice: ?([^|]*)/.exec(code)?.[1] ?? code;

function textOf(token: Token): string {
  if (token.type === "image") return "";
  if (token.type === "codespan") return shownDice(token.text);
  if ("tokens" in token && token.tokens) return token.tokens.map(textOf).join("");
  return token.type === "escape" ? token.text : token.raw;
}

/** The same lines, without comments, layout tags, entities, and the look-alikes of plain characters. */
export const withPlainCharacters = (text: string): string =>
  decodeHTMLStrict(text.replace(COMMENT, (comment) => comment.replace(/[^\n\r]/g, "")).replace(LAYOUT_TAG, " "))
    // Normalizing takes time with the square of a run of accents.
    .replace(/(\p{M}{8})\p{M}+/gu, "$1")
    .normalize("NFKC")
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[‘’′]/g, "'")
    // A PDF leaves a space after a ligature.
    .replace(/(?<=(?:\b|[a-z])[Ff][il])(?<!sci-fi) (?=[a-z])/g, "");

/** A line as it is shown. Emphasis is dropped unparsed, since wrapping and careless writers leave it unbalanced. */
export const withoutMarkup = (line: string): string =>
  line
    .replace(/!\[\[[^[\]]{0,300}\]\]|%%[^%]{0,300}%%|^\[![\w|-]{1,40}\][+-]?/g, "")
    .replace(/\[\[(?:[^[\]|]{0,200}\|)?([^[\]]{0,200})\]\]/g, "$1")
    .replace(MARKED_UP, (piece) => Lexer.lexInline(piece).map(textOf).join(""))
    .replace(/\\$|\*/g, "")
    .replace(/(?<=^|[ (|])_{1,3}|_{1,3}(?=$|[ .,:;)|])/g, "")
    .replace(/\||::/g, " ")
    .replace(/\s+/g, " ")
    .trim();

/** A field's or an entry's text from a structured source, as one plain line. */
export const plainText = (text: string): string => withoutMarkup(withPlainCharacters(text).replace(/<br ?\/?>/gi, " "));
