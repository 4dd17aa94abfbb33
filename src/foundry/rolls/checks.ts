import { checkName, checkTerms, type Check } from "../data/bonuses.js";
import type { CreatureActor } from "../data/creature-data.js";
import { tokenOf } from "../data/tokens.js";
import { joinList, type Term } from "../data/working.js";
import { localize } from "../host/text.js";
import { defineCard, type CardRow } from "./cards.js";
import { rollD20, type D20Result, type Edge } from "./d20.js";
import { knowsNumbersOf, partyOf, type Party } from "./parties.js";

export interface CheckOptions {
  token?: TokenDocument.Implementation;
  edge?: Edge;
  /** What the check is for, such as "Climb". */
  title?: string;
  difficulty?: number;
  /** Added for this roll only, such as an area's handholds. */
  modifiers?: Term[];
  /** For a rule that takes no account of the armor check penalty. */
  withoutArmor?: boolean;
  /** Says on the card what the result means. */
  describe?(result: D20Result): string;
}

interface CheckData extends D20Result {
  roller: Party;
  check: Check;
  title?: string;
  difficulty?: number;
  meaning?: string;
}

function verdictOf({ total, difficulty }: CheckData): CardRow["verdict"] {
  if (difficulty === undefined) return undefined;
  return total >= difficulty
    ? { text: localize("FLEETFOOT.Check.Success"), tone: "good" }
    : { text: localize("FLEETFOOT.Check.Failure"), tone: "bad" };
}

const checkCard = defineCard<CheckData>("check", (data) => {
  const { roller, check, title, difficulty, meaning, total, working } = data;
  const isOpen = knowsNumbersOf(roller);
  const against = isOpen && difficulty !== undefined && localize("FLEETFOOT.Check.Difficulty", { difficulty });
  return {
    title: title ?? checkName(check),
    subtitle: joinList([title && checkName(check), against]),
    rows: [{ text: meaning ?? roller.name, total, verdict: verdictOf(data), ...(isOpen && { detail: working }) }],
  };
});

/** Rolls an ability check, a save or a skill, and posts it with its working. */
export async function rollCheck(actor: CreatureActor, check: Check, options: CheckOptions = {}): Promise<D20Result> {
  const { token = tokenOf(actor), edge, title, difficulty, modifiers = [] } = options;
  const { roll, ...result } = await rollD20([...checkTerms(actor, check, options), ...modifiers], edge);
  const meaning = options.describe?.(result);
  await checkCard.post(
    { ...result, roller: partyOf(token ?? actor), check, title, difficulty, meaning },
    { actor, token, rolls: [roll] },
  );
  return result;
}
