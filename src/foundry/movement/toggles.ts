import { type Command, STANCES } from "../../core/index.js";
import { STANCE_STATUSES } from "../data/creature.js";
import { isBeingSet, writeChange } from "./changes.js";
import { lastingOf } from "./creatures.js";
import { reportFault } from "./faults.js";
import { performUnasked } from "./perform.js";

type Token = TokenDocument.Implementation;

/** The conditions that can bring a creature down, or end its stance. */
const TOPPLING = ["prone", "incapacitated", "immobile"] as const;

function tokensOf(actor: Actor.Implementation): Token[] {
  if (actor.token) return [actor.token];
  const isInPlay = (scene: Scene.Implementation) =>
    scene === canvas.scene || game.combats.some((combat) => combat.started && combat.scene === scene);
  return game.scenes.filter(isInPlay).flatMap(({ tokens }) => tokens.filter((token) => token.actor === actor));
}

async function enterTurn(token: Token, status: string, active: boolean): Promise<void> {
  const condition = TOPPLING.find((each) => each === status);
  const kind = STANCES.find((each) => STANCE_STATUSES[each] === status);
  const { stance = null } = lastingOf(token);
  const run = (command: Command) => performUnasked(token, command);
  if (condition) await run({ type: "affect", condition, active });
  else if (kind && !active && stance?.kind === kind) await run({ type: "end-stance" });
  else if (kind && kind !== "ride" && active && stance?.kind !== kind) {
    await writeChange(token, { id: token.id ?? "", stance: { from: stance, to: { kind } } });
  }
}

/** Lets the rules answer a status that a user, an effect or damage has switched: a flier knocked Prone falls. */
export function watchStatuses(): void {
  const switched = ({ parent, statuses }: ActiveEffect.Implementation, userId: string) => {
    const actor = parent instanceof Item ? parent.actor : parent;
    if (userId !== game.user.id || !actor) return;
    for (const status of statuses) {
      if (isBeingSet(actor, status)) continue;
      for (const token of tokensOf(actor)) enterTurn(token, status, actor.statuses.has(status)).catch(reportFault);
    }
  };
  Hooks.on("createActiveEffect", (effect, _options, userId) => switched(effect, userId));
  Hooks.on("deleteActiveEffect", (effect, _options, userId) => switched(effect, userId));
  Hooks.on("updateActiveEffect", (effect, changes, _options, userId) => {
    if ("disabled" in changes) switched(effect, userId);
  });
}
