/** Unlike a timer, a message is not held back, also in a tab that is out of sight. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** Does `work` in slices of some milliseconds, with frames and input between. `goesOn` may stop it after each. */
export async function inSlices<Step, Result>(
  work: Generator<Step, Result>,
  milliseconds: number,
  goesOn: (step: Step) => boolean,
): Promise<Result | undefined> {
  for (;;) {
    const end = performance.now() + milliseconds;
    let step = work.next();
    while (!step.done && performance.now() < end) step = work.next();
    if (step.done) return step.value;
    await nextTask();
    if (!goesOn(step.value)) return undefined;
  }
}
