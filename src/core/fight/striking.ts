import { underCover } from "../attack/circumstances.js";
import type { Edge } from "../attack/dice.js";
import { rollAttack, rollImpact } from "../attack/hits.js";
import { rulesIn } from "../creature/conditions.js";
import { type Aimed, areaAt, shotAt } from "./aiming.js";
import { runToward } from "./approach.js";
import type { ResultRow } from "./cards.js";
import type { Play } from "./play.js";
import { deny, type FightRefusal } from "./refusals.js";
import { postResult, type Struck } from "./results.js";
import type { Situation } from "./situation.js";
import type { FightItem } from "./table.js";

/** Holds an attack to its range and its line, as far as the world's setting does. Says whether it was let through. */
function heedRange(play: Play, who: string, refusal: FightRefusal | undefined): boolean {
  const isOnlyWarned = play.now.table.settings.range === "warn";
  // The GM's client knows secrets that the player did not. What one of those stops is spent, and not refused.
  const maySeemClear = refusal?.code === "no-line" && play.request.isJudged && !play.overrules && !isOnlyWarned;
  if (!refusal || maySeemClear) return false;
  if (isOnlyWarned) play.warnings.push({ ...refusal, who, isWaived: true });
  else play.object({ ...refusal, who });
  return true;
}

/** Whether something that its user did not know of keeps an area from its place. What the GM was warned of does not. */
export const isStoppedBySecret = ({ warnings }: Play, { refusal }: { refusal?: FightRefusal }): boolean =>
  refusal !== undefined && !warnings.some(({ code }) => code === refusal.code);

export const targetsIn = (now: Situation, { targets }: Aimed): string[] =>
  [...new Set(targets)].filter((target) => now.rollerOf(target));

/** Refuses by what the user knows, and gives those whom the item really meets. */
export function struckBy(play: Play, who: string, item: FightItem, aimed: Aimed, isChecked = true): Struck[] {
  const { now } = play;
  const knowledge = play.isPreview ? "known" : "true";
  const area = areaAt(now, who, item, aimed.at, knowledge);
  if (area) {
    if (isChecked) heedRange(play, who, areaAt(now, who, item, aimed.at)?.refusal);
    return (isChecked && isStoppedBySecret(play, area) ? [] : area.creatures).map((target) => {
      const cover = underCover(area.covers[target]);
      const modifiers = shotAt(now, who, item, target)?.circumstances.modifiers ?? [];
      return { target, circumstances: { ...cover, modifiers: modifiers.filter(([each]) => each === "proneAttacker") } };
    });
  }
  return targetsIn(now, aimed).map((target) => {
    const [known, real] = [shotAt(now, who, item, target), shotAt(now, who, item, target, { knowledge })];
    const isWaived = !isChecked || heedRange(play, who, known?.aim ? known.refusal : real?.refusal);
    return { target, circumstances: real?.circumstances, isBlocked: !isWaived && real?.refusal !== undefined };
  });
}

/** One attack roll for each target, since their circumstances differ; one for nobody when nothing was aimed at. */
export function rollAgainst(
  play: Play,
  who: string,
  item: FightItem,
  struck: readonly Struck[],
  { edge, isOpportunity, isAimed }: { edge?: Edge; isOpportunity?: boolean; isAimed: boolean },
): ResultRow[] {
  const { now, dice } = play;
  const attacker = now.rollerOf(who) ?? deny("no-creature");
  const unaimed = shotAt(now, who, item, undefined)?.circumstances ?? deny("no-creature");
  const rollAt = ({ target, circumstances = unaimed }: Struck) => {
    if (item.resolution !== "attack") return undefined;
    const attack = rollAttack(dice, attacker, item, now.rollerOf(target), circumstances, edge);
    // Dice that tumble for a hidden target would give it away.
    if (now.table.pieceOf(target)?.isHidden) play.untold.pop();
    return attack;
  };
  const mayCharge = !isOpportunity && item.consequences.some(({ charge }) => charge);
  const rolled = struck.map((each) => {
    const { target, circumstances = unaimed } = each;
    const charging = mayCharge && { circumstances: { ...circumstances, run: runToward(now, who, target) } };
    return { ...each, ...charging, attack: rollAt(each) };
  });
  const attack = isAimed ? undefined : rollAt({ target: "" });
  const isCritical = [attack, ...rolled.map((each) => each.attack)].some((roll) => roll?.natural === 20);
  const card = {
    ...rollImpact(dice, attacker, item, isCritical ? now.rulesOf(who).attacks.critical : undefined),
    item: { id: item.id, name: item.name },
    ...(isOpportunity && { isOpportunity }),
    ...(rulesIn(now.effectsOf(who)).some(({ halvesDamage }) => halvesDamage) && { isHalved: true }),
    ...(attack && { attack }),
    ...(item.area && isAimed && { isArea: true }),
  };
  return postResult(play, who, card, rolled);
}
