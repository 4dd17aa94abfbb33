import {
  allowanceOf,
  type Entry,
  type FightRefusal,
  isWithinArea,
  meanOf,
  type MovePreview,
  type QuotedStep,
  type Risks,
  risksOf,
  shotAt,
  stretchesOf,
} from "../../core/index.js";
import { checkName } from "../data/bonuses.js";
import { joinList, showFormula } from "../data/working.js";
import { areasComingIn } from "../fight/coming-areas.js";
import { termOf } from "../fight/command-names.js";
import { combatantOf, type Token } from "../fight/holders.js";
import { FREE, iconOf } from "../fight/moves/actions.js";
import { doorStopping } from "../fight/moves/doors.js";
import { attackAfter, enemyAt } from "../fight/moves/dropping.js";
import type { DragPreview } from "../fight/moves/preview.js";
import { isCharged, situationOf } from "../fight/store.js";
import { chosenAttackOf, shotText, targetsFor } from "../fight/targets.js";
import { allowanceText, reasonFor, workingText } from "../fight/text.js";
import { type Unit, unitOf } from "../fight/units.js";
import { localize } from "../host/text.js";

/** What a step needs: nothing more, a Dash or converted action, or more than the turn has. */
export type Affordability = "within" | "extra" | "beyond";

const NOTE_ICONS = { extra: "forward", refused: "ban", provokes: "burst", risk: "dice-d20", shot: "crosshairs" };

interface Note {
  readonly kind: keyof typeof NOTE_ICONS;
  readonly icon: string;
  readonly text: string;
}

/** A label on the ruler. Every colour in it is also said in words. */
export interface RulerLabel {
  readonly icon: string;
  readonly headline: string;
  readonly working?: string;
  readonly notes?: readonly Note[];
  readonly tier?: Affordability;
  /** Foundry may list more waypoints after the goal, so its own mark of the last one will not do. */
  readonly isFinal?: boolean;
}

/** These are no dead end: the drag goes as far as it can, and then there is an offer. */
const OFFERED = ["roll-needed", "needs-climb", "needs-swim"];

const note = (kind: Note["kind"], text: string): Note => ({ kind, icon: `fa-solid fa-${NOTE_ICONS[kind]}`, text });

export const tierOf = ({ within, withExtra }: MovePreview, step: number): Affordability =>
  step < within ? "within" : step < withExtra ? "extra" : "beyond";

/** What a player would be refused for, also where a setting lets it through. */
export function refusalOf({ verdict }: MovePreview): FightRefusal | undefined {
  return verdict.ok ? verdict.warnings.find(({ code }) => code !== "would-fall") : verdict.refusal;
}

/** Those who would be offered an attack for this step, or for any. */
export function provokingNotes(token: Token, { verdict }: MovePreview, step?: number): Note[] {
  const names = risksOf(verdict)
    .attackers.filter((each) => each.step === (step ?? each.step) && (game.user.isGM || !each.isSecret))
    .flatMap(({ id }) => token.parent?.tokens.get(id)?.name ?? []);
  return names.length > 0 ? [note("provokes", localize("FLEETFOOT.Ruler.Provokes", { names: names.join(", ") }))] : [];
}

/** "Harm on the way: 2d4 piercing × 2". */
function harmText({ harm: { dice, type, condition }, times }: Risks["harms"][number]): string {
  const damage = [showFormula(dice), type && localize(`FLEETFOOT.DamageType.${type}`), times > 1 && `× ${times}`];
  const harm = joinList([
    meanOf(dice) > 0 && damage.filter(Boolean).join(" "),
    condition && localize(`FLEETFOOT.Status.${condition.status}`),
  ]);
  return localize("FLEETFOOT.Ruler.Harm", { harm });
}

function riskNotes({ verdict }: MovePreview, unit: Unit): Note[] {
  const { checks, falls, harms } = risksOf(verdict);
  const texts = [
    ...checks.map(({ check, purpose, chance }) =>
      localize("FLEETFOOT.Ruler.Check", {
        purpose: localize(`FLEETFOOT.Trial.Title.${purpose}`),
        check: checkName(check === "strength" ? "strengthSave" : check),
        chance: Math.round(100 * chance),
      }),
    ),
    ...falls.map(({ distance, dice }) =>
      dice
        ? localize("FLEETFOOT.Ruler.Fall", { distance: unit.text(distance), dice: showFormula(dice) })
        : localize("FLEETFOOT.Report.Falls", { distance: unit.text(distance) }),
    ),
    ...harms.map(harmText),
  ];
  return [...new Set(texts)].map((text) => note("risk", text));
}

function verdictNotes(preview: MovePreview): Note[] {
  const [refusal, { verdict }] = [refusalOf(preview), preview];
  const mayJump = !verdict.ok && verdict.question()?.offers.some(({ id }) => id === "jump");
  return [
    ...(preview.needsExtraMove ? [note("extra", termOf(preview.turn.rules, "withExtraMove"))] : []),
    ...(refusal ? [note(OFFERED.includes(refusal.code) ? "risk" : "refused", reasonFor(refusal))] : []),
    ...(mayJump ? [note("risk", localize("FLEETFOOT.Ruler.Jump"))] : []),
  ];
}

/** What would hold where the move ends: an area that is about to land there, and an attack from there. */
function notesOnArrival(token: Token, { path, preview: { turn, quote } }: DragPreview): Note[] {
  const [now, who, from] = [situationOf(token), token.id ?? "", quote.steps.at(-1)?.at ?? path.origin];
  const areas = areasComingIn(combatantOf(token)?.parent).filter((area) => isWithinArea(turn, from, area));
  const notes = areas.map(({ item, when }) => note("provokes", localize("FLEETFOOT.Ruler.InArea", { item, when })));
  const enemy = path.attacks && enemyAt(token, turn, path.attacks);
  const [target, attack] = [enemy ?? targetsFor(who).at(0), chosenAttackOf(now, who)];
  const shot = target && attack && shotAt(now, who, attack, target.id ?? "", { from });
  if (target && attack && shot?.aim) notes.push(note("shot", shotText(target, shot, attack)));
  const action = enemy && attackAfter(token, path, enemy);
  return action ? [...notes, note("extra", localize("FLEETFOOT.Ruler.Attacks", { item: action.name }))] : notes;
}

const costOf = (steps: readonly QuotedStep[]) => steps.reduce((sum, { cost }) => sum + cost, 0);

/** The label at the end of a planned path. `reason` is what a guard has against the move. */
export function finalLabel(token: Token, { path, preview }: DragPreview, reason?: string): RulerLabel {
  const { turn, quote } = preview;
  const unit = unitOf(token.parent, turn.rules);
  const cost = unit.text(quote.cost);
  const mode = path.command.type === "shift" ? "shift" : (quote.steps.at(-1)?.mode ?? "walk");
  const balance = {
    cost,
    amount: unit.amount(Math.abs(quote.left)),
    allowance: allowanceText(allowanceOf(turn, path.command, quote)),
  };
  const charged = localize(quote.left < 0 ? "FLEETFOOT.Ruler.Over" : "FLEETFOOT.Ruler.Left", balance).trim();
  const isAtDoor = refusalOf(preview)?.detail === "wall" && doorStopping(token, turn, path.command);
  const own = isAtDoor ? [note("risk", localize("FLEETFOOT.Ruler.Door"))] : verdictNotes(preview);
  const verdict = reason ? [note("refused", reason)] : own;
  const notes = [
    ...verdict,
    ...riskNotes(preview, unit),
    ...provokingNotes(token, preview),
    ...notesOnArrival(token, { path, preview }),
  ];
  return {
    isFinal: true,
    icon: iconOf(mode),
    headline: isCharged(token) ? charged : cost,
    working: workingText(stretchesOf(quote.steps), unit),
    notes,
    tier: notes.some(({ kind }) => kind === "refused") ? "beyond" : tierOf(preview, quote.steps.length - 1),
  };
}

/** The label on a step along the way, with what it has cost so far. */
export function stepLabel(token: Token, preview: MovePreview, index: number): RulerLabel {
  const { steps } = preview.quote;
  return {
    icon: iconOf(steps[index].mode),
    headline: unitOf(token.parent, preview.turn.rules).text(costOf(steps.slice(0, index + 1))),
    notes: provokingNotes(token, preview, index),
    tier: tierOf(preview, index),
  };
}

/** The label of a move already made, from what was written then. */
export function historyLabel(entries: readonly Entry[], unit: Unit): RulerLabel {
  const stretches = entries.flatMap((entry) => entry.stretches);
  return {
    icon: iconOf(stretches.at(-1)?.mode ?? FREE),
    headline: unit.text(entries.reduce((sum, { cost }) => sum + cost, 0)),
    working: workingText(stretches, unit),
  };
}

export const freeLabel = (): RulerLabel => ({
  isFinal: true,
  icon: iconOf(FREE),
  headline: localize("FLEETFOOT.Ruler.Free"),
});
