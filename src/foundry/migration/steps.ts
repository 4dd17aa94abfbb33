/** A stored document, as far as a migration needs it. */
export interface Migratable {
  documentName: string;
  toObject(): object;
  /** What an update may hold depends on the kind of document, which only the step knows. */
  update(changes: never, operation: never): Promise<unknown>;
}

export interface MigrationStep {
  /** The data version that this step leads to. */
  version: number;
  /** The update for one document's stored data, if it needs one. After an interruption, a step runs again. */
  changesFor(documentName: string, source: object): object | undefined;
  /** Changes what is in no document, such as a setting. */
  finish?(): Promise<unknown>;
}

/** Runs the steps after version `from`, and records each version as it is reached. */
export async function runSteps(
  steps: MigrationStep[],
  from: number,
  world: { documents(): Iterable<Migratable>; record(version: number): Promise<unknown> },
): Promise<void> {
  for (const step of steps.filter(({ version }) => version > from)) {
    for (const document of world.documents()) {
      const changes = step.changesFor(document.documentName, document.toObject());
      if (changes) await document.update(changes as never, { render: false } as never);
    }
    await step.finish?.();
    await world.record(step.version);
  }
}
