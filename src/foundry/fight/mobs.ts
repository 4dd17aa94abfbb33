import { reportFault } from "../host/faults.js";
import { inOrder } from "../host/queue.js";
import { localize } from "../host/text.js";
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

/**
 * A gap in the numbers would give a hidden token away. So it gets its number when it is revealed, and until a fight has
 * begun, the others close up behind one that is hidden.
 */
async function numberMobs(scene: Scene): Promise<void> {
  const updates: { _id: string | null; name: string }[] = [];
  const members = scene.tokens.contents.flatMap((token) => {
    const mob = mobOf(token);
    return mob ? { token, ...mob } : [];
  });
  for (const [kind, all] of Map.groupBy(members, (member) => member.kind)) {
    const shown = all.filter(({ token }) => !token.hidden);
    const isFighting = all.some(({ token }) => combatantOf(token)?.parent?.started);
    const startsOver = !isFighting && all.some(({ token, number }) => token.hidden && number);
    const taken = new Set<number>();
    let last = startsOver ? 0 : Math.max(0, ...all.map(({ number = 0 }) => number));
    // The one that stood alone had no number, and its copies may have come with theirs.
    const first = startsOver || all.some(({ number }) => number === 1) ? undefined : all[0]?.token;
    for (const { token, number } of startsOver || shown.length > 1 ? all : []) {
      const isKept = !startsOver && number !== undefined && !taken.has(number);
      const name = isKept
        ? token.name
        : token.hidden || shown.length < 2
          ? kind
          : nameOf(kind, token === first && last > 0 ? 1 : ++last);
      if (isKept) taken.add(number);
      if (name !== token.name) updates.push({ _id: token.id, name });
    }
  }
  if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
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
