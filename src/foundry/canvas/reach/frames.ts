/** With the piece of work that runs over, less than a quarter of a 60 Hz frame, so that a drag stays smooth. */
const SLICE_MS = 2;

export const nextFrame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(resolve));

/** Does one frame's part of `work`. */
export function workForSlice<Result>(work: Generator<void, Result>): IteratorResult<void, Result> {
  const end = performance.now() + SLICE_MS;
  let step = work.next();
  while (!step.done && performance.now() < end) step = work.next();
  return step;
}

/** Does a slice of `work` in each frame. Gives undefined if it stops being wanted. */
export async function acrossFrames<Result>(
  work: Generator<void, Result | undefined>,
  isWanted: () => boolean,
): Promise<Result | undefined> {
  while (isWanted()) {
    const step = workForSlice(work);
    if (step.done) return step.value;
    await nextFrame();
  }
  work.return(undefined);
  return undefined;
}
