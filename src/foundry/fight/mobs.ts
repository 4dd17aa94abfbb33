import { numbersFor } from "../../core/index.js";
import { reportFault } from "../host/faults.js";
import { inOrder } from "../host/queue.js";
import { localize } from "../host/text.js";
import { unrecorded } from "../host/undo.js";
import { combatantOf, type Token } from "./holders.js";

type Scene = Scene.Implementation;

/** What an unlinked token is one of, and its number if it has one. A token with a name of its own is no part of a mob. */
export function mobOf({ name, actorLink, baseActor }: Token): { kind: string; number?: number } | undefined {
  const kind = !actorLink && baseActor?.type === "npc" ? baseActor.prototypeToken.name : undefined;
  const number = Number(/\d{1,4}(?=\D*$)/.exec(name.slice(kind?.length))?.[0]);
  if (!kind || name === kind) return kind ? { kind } : undefined;
  return name === nameOf(kind, number) ? { kind, number } : undefined;
}

const nameOf = (name: string, number: number) => localize("FLEETFOOT.Mob.Numbered", { name, number });

async function numberMobs(scene: Scene): Promise<void> {
  const updates: { _id: string | null; name: string }[] = [];
  const members = scene.tokens.contents.flatMap((token) => {
    const mob = mobOf(token);
    return mob ? { token, isHidden: token.hidden, ...mob } : [];
  });
  for (const [kind, all] of Map.groupBy(members, (member) => member.kind)) {
    const isFighting = all.some(({ token }) => combatantOf(token));
    const numbers = numbersFor(all, isFighting);
    all.forEach(({ token }, index) => {
      const number = numbers[index];
      const name = number === undefined ? kind : nameOf(kind, number);
      if (name !== token.name) updates.push({ _id: token.id, name });
    });
  }
  if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates, unrecorded());
}

const SETTLES_MS = 20;

/** Numbers like tokens as they are placed, are hidden or revealed, or join a fight. */
export function watchMobs(): void {
  const waiting = new Set<Scene>();
  const numberSoon = foundry.utils.debounce(() => {
    for (const scene of waiting)
      if (game.scenes.has(scene.id ?? "")) inOrder("mobs", () => numberMobs(scene)).catch(reportFault);
    waiting.clear();
  }, SETTLES_MS);
  const notice = (token: Token | null) => {
    if (!token?.parent || !game.user.isActiveGM || !mobOf(token)) return;
    waiting.add(token.parent);
    numberSoon();
  };
  Hooks.on("createToken", notice);
  Hooks.on("updateToken", (token, changes) => "hidden" in changes && notice(token));
  Hooks.on("createCombatant", ({ token }) => notice(token));
}
