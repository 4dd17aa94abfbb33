import type { PackActor } from "./actors.js";
import type { Gallery } from "./art.js";
import { idOf, packed, STATS, type PackDocument } from "./documents.js";
import { journalDocument } from "./journal.js";
import { htmlOf } from "./markdown.js";
import { sceneDocument, type PackScene, type SceneSource } from "./scenes.js";

export interface AdventureSource {
  name: string;
  caption: string;
  description: string;
  scenes: SceneSource[];
}

const OWNED_BY_ALL = { ownership: { default: 3 } };
const SEEN_BY_ALL = { ownership: { default: 2 } };

function combatOf(scene: PackScene, underWay: boolean): PackDocument {
  return {
    _id: idOf("combat", scene._id),
    _stats: STATS,
    scene: scene._id,
    // A world has only one active combat.
    active: underWay,
    ...(underWay && { round: 1, turn: 0 }),
    combatants: scene.tokens.map(({ _id: tokenId, actorId }) => ({
      _id: idOf("combatant", tokenId),
      tokenId,
      actorId,
      sceneId: scene._id,
    })),
  };
}

export function adventureDocument(source: AdventureSource, actors: PackActor[], gallery: Gallery): PackDocument {
  const scenes = source.scenes.map((scene) => sceneDocument(scene, actors, gallery));
  const placed = new Set(scenes.flatMap(({ tokens }) => tokens.map(({ actorId }) => actorId)));
  const characters = actors.filter(({ type }) => type === "character").map((actor) => ({ ...actor, ...OWNED_BY_ALL }));
  const creatures = actors.filter(({ type, _id }) => type === "npc" && placed.has(_id));
  const lessons = source.scenes.map(({ name, lesson }) => ({ name, markdown: lesson }));

  return {
    ...packed("adventure", source.name),
    img: scenes[0].background.src,
    caption: htmlOf(source.caption),
    description: htmlOf(source.description),
    actors: [...characters, ...creatures],
    scenes: scenes.map((scene, index) => ({ ...scene, active: index === 0, navOrder: index, ...SEEN_BY_ALL })),
    combats: scenes.map((scene, index) => combatOf(scene, index === 0)),
    journal: [{ ...journalDocument("adventure", "Things to Try", lessons), ...SEEN_BY_ALL }],
  };
}
