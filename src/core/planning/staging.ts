import { Board } from "../board/board.js";
import { EMPTY_LOG, History } from "../fight/history.js";
import { Situation } from "../fight/situation.js";
import type { Knowledge, Piece, Settings, Surroundings, Table, User } from "../fight/table.js";
import type { RuleSet } from "../movement/rule-set.js";
import { RULE_SETS } from "../turn.js";
import { checkChoice, checkObject, refuseInput } from "../validate.js";

/** A fight as plain data, for use without a host. All its pieces take part. */
export interface FightSpec {
  readonly board: Board;
  readonly rules: keyof typeof RULE_SETS | RuleSet;
  readonly pieces: Readonly<Record<string, Piece>>;
  readonly settings?: Partial<Settings>;
}

/** Whatever a world only warns of, a proposal keeps to. */
export const STRICT = {
  budget: "automatic",
  creatures: "automatic",
  timing: "automatic",
  range: "automatic",
} as const satisfies Partial<Settings>;

const USUAL_SETTINGS = {
  ...STRICT,
  falling: "automatic",
  checkEveryCell: false,
  criticalNeedsLowTotal: false,
  turnOrder: "ranks",
  sideInitiative: false,
  interruptions: true,
  applyResults: "automatic",
} as const;

export const GM: User = { isGM: true, owns: () => true };

/** A table that answers as another does, but for these changes. */
export const tableWith = (table: Table, changes: Partial<Table>): Table => ({
  ...{ settings: table.settings, combatants: table.combatants, surprised: table.surprised },
  ...{ isPaused: table.isPaused, hasGM: table.hasGM },
  pieceOf: (id) => table.pieceOf(id),
  surroundingsOf: (id, knowledge) => table.surroundingsOf(id, knowledge),
  neighboursOf: (id) => table.neighboursOf(id),
  hidesGroundUnder: (id) => table.hidesGroundUnder(id),
  lowestWallOver: table.lowestWallOver?.bind(table),
  ruleSetNamed: (id) => table.ruleSetNamed(id),
  userOf: (id) => table.userOf(id),
  ...changes,
});

/** A table that never changes, with only a GM at it. `around` is asked once for each piece and each knowledge. */
export function fixedTable(
  fields: Pick<Table, "settings" | "combatants" | "surprised" | "ruleSetNamed">,
  pieces: ReadonlyMap<string, Piece>,
  around: (id: string, knowledge: Exclude<Knowledge, "known">) => Surroundings | undefined,
): Table {
  const ids = [...pieces.keys()];
  const all = new Map(
    ids.map((id) => {
      const [truth, bare, open] = (["true", "bare", "public"] as const).map((knowledge) => around(id, knowledge));
      return [id, { known: truth, true: truth, bare, public: open }];
    }),
  );
  return {
    ...{ ...fields, isPaused: false, hasGM: true },
    pieceOf: (id) => pieces.get(id),
    surroundingsOf: (id, knowledge) => all.get(id)?.[knowledge],
    neighboursOf: () => ids,
    hidesGroundUnder: () => false,
    userOf: () => GM,
  };
}

/** A fight that has not begun. */
export function stageFight(spec: FightSpec): Situation {
  checkObject(spec, "the fight");
  const { board, pieces, settings } = spec;
  if (!(board instanceof Board)) refuseInput("board", "a board from createBoard", board);
  checkObject(pieces, "pieces");
  if (typeof spec.rules !== "object") checkChoice(spec.rules, "rules", ["psr", "open4e"]);
  const rules = typeof spec.rules === "object" ? spec.rules : RULE_SETS[spec.rules];
  const combatants = Object.keys(pieces);
  const table = fixedTable(
    { settings: { ...USUAL_SETTINGS, ...settings, rules }, combatants, surprised: [], ruleSetNamed: () => rules },
    new Map(Object.entries(pieces)),
    (id, knowledge) => ({ board, others: knowledge === "true" ? combatants.filter((other) => other !== id) : [] }),
  );
  return new Situation(table, new History(EMPTY_LOG));
}
