const tails = new Map<string, Promise<unknown>>();

/** Runs this client's tasks of one key, such as a document's UUID, one after another. One that fails stops no other. */
export function inOrder<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
  const result = (tails.get(key) ?? Promise.resolve()).then(task, task);
  const forget = () => tails.get(key) === result && tails.delete(key);
  tails.set(key, result);
  result.then(forget, forget);
  return result;
}
