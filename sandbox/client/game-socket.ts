import type { ResetOptions } from "../common/protocol.js";
import { onNotice, request } from "./socket.js";

type Listener = (...args: never[]) => void;

const listeners = new Map<string, Listener[]>();

/** An event reaches every page but the sender's, with the sender's id last. [article sockets] */
export class GameSocket {
  on(event: string, listener: Listener): void {
    listeners.set(event, [...(listeners.get(event) ?? []), listener]);
  }

  emit(event: string, ...args: unknown[]): void {
    void request("emit", { event, args });
  }

  /** Not Foundry's: tests use it to wait for everything that the server has already sent. */
  countChanges(): Promise<number> {
    return request("countChanges", null);
  }

  /** Not Foundry's: tests use it to lose this page. With no writes left, no answer can come. */
  cutAfter(writes: number, id: string): void {
    void request("cutAfter", { writes }, id);
  }

  /** Not Foundry's: tests use it to start afresh. */
  resetWorld(options: ResetOptions): void {
    void request("reset", options);
  }
}

export const socket = new GameSocket();

onNotice("event", ({ event, args, userId }) => {
  for (const listener of listeners.get(event) ?? []) Reflect.apply(listener, undefined, [...args, userId]);
});
