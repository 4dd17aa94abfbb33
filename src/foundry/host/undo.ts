/**
 * The options of a write to the canvas that the system makes by itself. Foundry would else give it a place among the
 * user's own edits, where their next Ctrl+Z would meet it. It passes over a write that is an undo.
 */
export const unrecorded = (): object => ({ isUndo: true });
