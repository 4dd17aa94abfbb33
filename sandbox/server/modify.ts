import { keepOneCombatActive } from "../common/active-combat.js";
import { recordActorChild, recordActorUpdate, syntheticActorSource } from "../common/actor-delta.js";
import { applyChanges } from "../common/changes.js";
import { childrenOf, collectionOf, findChild } from "../common/document-types.js";
import { mayModify, type Asker, type Stored } from "../common/permissions.js";
import type { Modification, WorldData } from "../common/protocol.js";
import type { Source } from "../common/utils.js";

const isSynthetic = ({ documentName, parent }: Omit<Stored, "_source">) => documentName === "Actor" && parent !== null;

function locate(world: WorldData, parent: Stored | null, documentName: string, id: unknown): Stored {
  const token = isSynthetic({ documentName, parent }) ? parent?._source : undefined;
  const source = findChild(token || !parent ? world : parent._source, documentName, token ? token.actorId : id);
  if (!source) throw new Error(`${documentName} "${id}" does not exist!`);
  return { documentName, parent, _source: token ? syntheticActorSource(source, token) : source };
}

/** A synthetic actor exists only while it is worked on: what happened inside it is kept in its token's delta. */
function keepInDelta(world: WorldData, document: Stored): void {
  const { parent } = document;
  if (!parent?.parent) return;
  if (!isSynthetic(parent)) return keepInDelta(world, parent);
  const base = locate(world, null, "Actor", parent._source._id)._source;
  recordActorChild(parent.parent._source, base, parent._source, document.documentName, document._source._id);
}

/** Applies a whole batch to the world or, by throwing, none of it. */
export function modifyWorld(world: WorldData, user: Asker & { name: string }, modification: Modification): void {
  const { action, documentName, ancestors, entries, options } = modification;
  const parent = ancestors.reduce<Stored | null>(
    (above, { documentName, id }) => locate(world, above, documentName, id),
    null,
  );
  const holder: Source = parent?._source ?? world;
  const documents = entries.map((entry): Stored => {
    if (action !== "create") return locate(world, parent, documentName, entry._id);
    if (findChild(holder, documentName, entry._id)) throw new Error(`${documentName} "${entry._id}" already exists.`);
    return { documentName, parent, _source: structuredClone(entry) };
  });
  for (const [index, document] of documents.entries()) {
    if (mayModify(user, action, document, entries[index], (type, id) => findChild(world, type, id))) continue;
    throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${document._source._id}]`);
  }

  const sources = new Set(documents.map(({ _source }) => _source));
  const siblings = childrenOf(holder, documentName);
  if (action === "create") holder[collectionOf(documentName)] = [...siblings, ...sources];
  if (action === "delete") holder[collectionOf(documentName)] = siblings.filter((source) => !sources.has(source));
  for (const [index, document] of documents.entries()) {
    if (parent && isSynthetic(document)) recordActorUpdate(parent._source, entries[index]);
    else if (action === "update") applyChanges(documentName, document._source, entries[index]);
    keepInDelta(world, document);
  }
  keepOneCombatActive(world, modification);
  // A change of combatants carries the index that keeps the same one active. [issue 12990]
  if (documentName === "Combatant" && options.combatTurn !== undefined) holder.turn = options.combatTurn;
}
