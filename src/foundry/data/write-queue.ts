const pendingWrites = new Map<string, Promise<unknown>>();

/** Runs this client's tasks on one document one after another, so that each reads what the last one wrote. */
export function inOrder<Result>({ uuid }: { uuid: string }, write: () => Promise<Result>): Promise<Result> {
  const result = (pendingWrites.get(uuid) ?? Promise.resolve()).then(write, write);
  const forget = () => pendingWrites.get(uuid) === result && pendingWrites.delete(uuid);
  pendingWrites.set(uuid, result);
  result.then(forget, forget);
  return result;
}
