import { reportFault } from "../host/faults.js";
import { inOrder } from "../host/queue.js";
import { localize } from "../host/text.js";
import type { Token } from "./holders.js";

type Scene = Scene.Implementation;

/** What an unlinked token is one of, and its number if it has one. A token with a name of its own is no part of a mob. */
export function mobOf({ name, actorLink, baseActor }: Token): { kind: string; number?: number } | undefined {
  const kind = !actorLink && baseActor?.type === "npc" ? baseActor.prototypeToken.name : undefined;
  const number = Number(/\d{1,4}(?=\D*$)/.exec(name.slice(kind?.length))?.[0]);
  if (!kind || name === kind) return kind ? { kind } : undefined;
  return name === nameOf(kind, number) ? { kind, number } : undefined;
}

const nameOf = (name: string, number: number) => localize("FLEETFOOT.Mob.Numbered", { name, number });

/** A hidden token gets its number when it is revealed, since a gap in the numbers would give it away. */
async function numberMobs(scene: Scene): Promise<void> {
  const shown = scene.tokens.contents.flatMap((token) => (mobOf(token) && !token.hidden ? token : []));
  const updates: { _id: string | null; name: string }[] = [];
  for (const [kind, tokens] of Map.groupBy(shown, (token) => mobOf(token)?.kind ?? "")) {
    const all = scene.tokens.contents.flatMap((token) => (mobOf(token)?.kind === kind && mobOf(token)?.number) || []);
    const taken = new Set<number>();
    let last = Math.max(0, ...all);
    for (const token of tokens.length > 1 ? tokens : []) {
      const number = mobOf(token)?.number;
      if (number === undefined || taken.has(number)) updates.push({ _id: token.id, name: nameOf(kind, ++last) });
      else taken.add(number);
    }
  }
  if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
}

const SETTLES_MS = 20;

/** Numbers like tokens as they are placed, are revealed or join a fight. */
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
  Hooks.on("updateToken", (token, changes) => changes.hidden === false && notice(token));
  Hooks.on("createCombatant", ({ token }) => notice(token));
}
