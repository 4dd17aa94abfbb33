/** The fields that an item of version 1 has in place of the list. */
interface Unlisted {
  damage?: string;
  damageType?: string;
  extraDamage?: string;
  extraDamageType?: string;
  healing?: string;
  status?: { id?: string; rounds?: number | null };
  power?: { kind?: string };
}

/** An item from an export or a compendium may be of any version. */
export function withConsequencesListed(source: Record<string, unknown>): Record<string, unknown> {
  const { damage, damageType = "", extraDamage, extraDamageType = "", healing, status, power }: Unlisted = source;
  const lasting = status?.rounds && { duration: "rounds", rounds: status.rounds };
  const lines = [
    damage && { kind: "damage", dice: damage, damageType },
    extraDamage && { kind: "damage", dice: extraDamage, damageType: extraDamageType },
    healing && { kind: "healing", dice: healing },
    status?.id && { kind: "condition", status: status.id, ...lasting },
    power?.kind && { on: "always", distance: 0, ...power },
  ].flatMap((line) => (line ? { on: "hit", ...line } : []));
  // Saving the list leaves the old fields in the database, so beside a list they count for nothing.
  if (lines.length > 0) source.consequences ??= lines;
  for (const field of ["damage", "damageType", "extraDamage", "extraDamageType", "healing", "status", "power"])
    Reflect.deleteProperty(source, field);
  return source;
}
