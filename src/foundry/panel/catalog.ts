import { type Command, type Creature, fightItemsOf, powerOf, type Turn } from "../../core/index.js";
import { commandIconOf, commandName } from "../fight/command-names.js";
import type { Token } from "../fight/holders.js";
import { whyNot } from "../fight/perform.js";
import { situationOf, turnOf } from "../fight/store.js";
import { undo, whyNotUndo } from "../fight/undo.js";
import { useItem } from "../fight/use.js";
import { localize } from "../host/text.js";
import { gmManeuvers } from "./gm.js";
import { commandManeuver, type Maneuver } from "./maneuver.js";
import { aimTeleport } from "./teleport.js";

/** In cells: not even the largest creature is adjacent to one whose position is further off. */
const NEAR = 10;

const isProne = ({ mover }: Turn) => mover.conditions?.includes("prone");

/** A command that only lacks its action still has a button, which says so. */
function applies(turn: Turn, command: Command): boolean {
  return [command, { ...command, overrule: true }].every((each) => {
    const result = turn.preview(each);
    return result.ok || result.refusal.code !== "not-applicable";
  });
}

function powers(token: Token, { rules }: Turn): (Maneuver & { teleports: boolean })[] {
  const [now, who] = [situationOf(token), token.id ?? ""];
  return fightItemsOf(now, who).flatMap((power) => {
    const [command, item] = [powerOf(now, who, power), token.actor?.items.get(power.id)];
    if (!command || !item || power.isPutAway) return [];
    return {
      ...{ id: `power:${power.id}`, label: power.name, icon: commandIconOf(rules, command.type) },
      refusal: whyNot(token, { type: "use", item: power.id }),
      run: () => useItem(item, { token }),
      teleports: command.type === "teleport",
    };
  });
}

/** The GM can teleport anyone. For a player it is the creature's first power that does. */
function teleport(token: Token, { rules }: Turn, own: Maneuver | undefined): Maneuver {
  const look = { id: "teleport", label: commandName(rules, "teleport"), icon: commandIconOf(rules, "teleport") };
  if (game.user.isGM) return { ...look, run: () => aimTeleport(token) };
  return { ...(own ?? { refusal: localize("FLEETFOOT.FightRefusal.needs-power"), run: async () => false }), ...look };
}

/** The buttons that come and go with the situation. */
function situational(token: Token, turn: Turn): Maneuver[] {
  const { mover, mount, others, rules } = turn;
  const buttonIfItApplies = (command: Command, look?: Partial<Maneuver>) =>
    command.type in rules.commands && applies(turn, command) ? [commandManeuver(token, command, look)] : [];
  const isNear = ({ at }: Creature) => Math.hypot(at[0] - mover.at[0], at[1] - mover.at[1]) <= NEAR;
  const withOthers = others.filter(isNear).flatMap(({ id }) => {
    const name = token.parent?.tokens.get(id)?.name ?? "";
    return [
      ...buttonIfItApplies(
        { type: "help-up", target: id },
        { id: `help-up:${id}`, label: localize("FLEETFOOT.Maneuver.HelpUp", { name }) },
      ),
      ...buttonIfItApplies(
        { type: "mount", mount: id },
        { id: `mount:${id}`, label: localize("FLEETFOOT.Maneuver.Ride", { name }) },
      ),
    ];
  });
  const declared = Object.entries(rules.commands).flatMap(([type, definition]) => {
    if (!definition?.button || (definition.isForGM && !game.user.isGM)) return [];
    const dismounts = type === "end-stance" && mount;
    return buttonIfItApplies({ type } as Command, dismounts ? { label: localize("FLEETFOOT.Maneuver.Dismount") } : {});
  });
  const helpSelf = isProne(turn)
    ? buttonIfItApplies({ type: "help-up" }, { label: localize("FLEETFOOT.Maneuver.HelpSelfUp") })
    : [];
  return [...helpSelf, ...declared, ...withOthers];
}

function squeezing(token: Token, { mover }: Turn): Maneuver[] {
  const button = (active: boolean, look: Partial<Maneuver>) =>
    commandManeuver(token, { type: "affect", condition: "squeezing", active }, look);
  const begin = button(true, { id: "squeeze", label: localize("FLEETFOOT.Maneuver.squeeze"), icon: "fa-compress" });
  if (!mover.conditions?.includes("squeezing")) return [begin];
  return [
    { ...begin, refusal: localize("FLEETFOOT.FightRefusal.already-so") },
    button(false, { id: "squeeze:end", label: localize("FLEETFOOT.Maneuver.StopSqueezing"), icon: "fa-expand" }),
  ];
}

/** What this user can have the token do now. Those that are always there come first, and keep their places. */
export function maneuversOf(token: Token): Maneuver[] {
  const turn = token.isOwner ? turnOf(token) : undefined;
  if (!turn) return [];
  const own = powers(token, turn);
  const undoing = { id: "undo", label: localize("FLEETFOOT.Maneuver.undo"), icon: "fa-rotate-left" };
  return [
    commandManeuver(token, { type: "extra-move" }, { id: "dash" }),
    commandManeuver(token, { type: "drop-prone" }, { id: "prone" }),
    teleport(
      token,
      turn,
      own.find(({ teleports }) => teleports),
    ),
    { ...undoing, refusal: whyNotUndo(token), run: () => undo(token) },
    ...squeezing(token, turn),
    ...(isProne(turn) ? [commandManeuver(token, { type: "stand" }, { id: "prone:end" })] : []),
    ...situational(token, turn),
    ...own,
    ...(game.user.isGM ? gmManeuvers(token, turn) : []),
  ];
}
