import shapes from "./document-shapes.json";

/** By key path, the types that a value has in real documents. A type may be another kind, or `any`. */
type Shape = Record<string, string | undefined>;
const SHAPES: Record<string, Partial<Record<"both" | "13" | "14", Shape>> | undefined> = shapes;

const typeOf = (value: unknown) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/**
 * The key paths in a document's data, or in an update to it, that real documents of this version of Foundry lack or
 * give another type. Foundry would drop such a key in silence. docs/foundry.md says where the list comes from.
 */
export function shapeFaults(version: 13 | 14, kind: string, data: object): string[] {
  const shape = { ...SHAPES[kind]?.both, ...SHAPES[kind]?.[version] };

  const faultsIn = (holder: object, prefix: string): string[] =>
    Object.entries(holder).flatMap(([key, value]) =>
      key.startsWith("-=") || value === undefined ? [] : faultsAt(prefix + key.replace(/^==/, ""), value),
    );

  function faultsAt(path: string, value: unknown): string[] {
    const [types, type] = [shape[path], typeOf(value)];
    if (!types) return [`${kind} has no ${path}`];
    if (types === "any") return [];
    if (SHAPES[types]) return [value].flat().flatMap((child) => shapeFaults(version, types, Object(child)));
    if (!types.split(" ").includes(type)) return [`${kind}'s ${path} is ${types.replaceAll(" ", " or ")}, not ${type}`];
    if (Array.isArray(value)) return value.flatMap((each) => faultsAt(`${path}[]`, each));
    return type === "object" ? faultsIn(Object(value), `${path}.`) : [];
  }

  return [...new Set(faultsIn(data, ""))];
}

/** Throws unless each document of the packs, by its type, is as Foundry 13 stores one. */
export function checkShapes(packs: { type: string; documents: { name?: string }[] }[]): void {
  const faults = packs.flatMap(({ type, documents }) =>
    documents.flatMap((document) => shapeFaults(13, type, document).map((fault) => `${document.name}: ${fault}`)),
  );
  if (faults.length > 0) throw new Error(`The packs differ from Foundry's own documents:\n  ${faults.join("\n  ")}`);
}
