import type { Usage } from "./stat-block.js";

/** Recharge and uses, from an entry's name or the brackets after a power's. `wording` is in lower case. */
export function usageIn(wording: string): Usage {
  const faces = wording.replace(/[⚀-⚅]/g, (face) => ` ${"⚀⚁⚂⚃⚄⚅".indexOf(face) + 1}`);
  const recharge = /\b(?:recharges?|refresh(?:es)?):?(?: on)?(?: an?)? {0,2}([1-6])(?![\d/])/.exec(faces)?.[1];
  if (recharge) return { recharge: Number(recharge) };
  const [, count, period] = /\b(\d{1,2}) ?(?:\/|per ) ?(day|long rest|short|rest|encounter)/.exec(wording) ?? [];
  if (count) return { uses: { count: Number(count), per: /^(?:day|long)/.test(period) ? "day" : "encounter" } };
  if (/\bdaily\b|after a long rest/.test(wording)) return { uses: { count: 1, per: "day" } };
  // One that recharges on some event has a single use until then.
  return /\b(?:encounter|recharge|refresh)/.test(wording) ? { uses: { count: 1, per: "encounter" } } : {};
}

export const legendaryCostIn = (name: string): number => Number(/\b(\d) actions\b/i.exec(name)?.[1] ?? 1);

const USUAL_LEGENDARY_ACTIONS = 3;

/** From the paragraph that opens a block's legendary actions. The 2024 rules let a block leave out the usual three. */
export function legendaryActionsIn(text: string): number {
  const [, count = ""] =
    /(?:take|has) (\d|one|two|three|four|five) legendary/i.exec(text) ??
    /legendary action uses:? (\d)/i.exec(text) ??
    [];
  return (
    Number(count) || ["one", "two", "three", "four", "five"].indexOf(count.toLowerCase()) + 1 || USUAL_LEGENDARY_ACTIONS
  );
}
