/** Less than a quarter of a 60 Hz frame, so that a drag under way stays smooth. */
const SLICE_MS = 3;

export const nextFrame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(resolve));

/** Does a slice of `work` in each frame. Gives undefined if it stops being wanted. */
export async function acrossFrames<Result>(
  work: Generator<void, Result | undefined>,
  isWanted: () => boolean,
): Promise<Result | undefined> {
  while (isWanted()) {
    const end = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
    await nextFrame();
  }
  work.return(undefined);
  return undefined;
}
