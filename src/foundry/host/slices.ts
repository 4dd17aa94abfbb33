/** How long a slice of work lasts, without the piece that runs over, and what comes between two. */
export interface Pace {
  readonly milliseconds: number;
  pause(): Promise<unknown>;
}

export const nextFrame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(resolve));

/** Unlike a timer, a message is not held back, also in a tab that is out of sight. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

// With the piece that runs over, each is less than a quarter of a 60 Hz frame, so that a drag stays smooth.
export const BY_FRAME: Pace = { milliseconds: 2, pause: nextFrame };
/** A route ends with its pricing, which cannot pause. */
export const ROUTE_BY_FRAME: Pace = { milliseconds: 1, pause: nextFrame };
/** As fast as can be, with frames and input between. */
export const byTask = (milliseconds: number): Pace => ({ milliseconds, pause: nextTask });

/** Does `work` in slices, of which the first is done at once. `goesOn` may stop it before each other, and that closes it. */
export async function inSlices<Step, Result>(
  work: Generator<Step, Result | undefined>,
  { milliseconds, pause }: Pace,
  goesOn: (step: Step) => boolean,
): Promise<Result | undefined> {
  for (;;) {
    const end = performance.now() + milliseconds;
    let step = work.next();
    while (!step.done && performance.now() < end) step = work.next();
    if (step.done) return step.value;
    await pause();
    if (!goesOn(step.value)) return void work.return(undefined);
  }
}
