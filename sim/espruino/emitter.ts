type Listener = (...args: unknown[]) => void;

/** The event methods of an Espruino object. */
export interface Emitter {
  on(event: string, listener: Listener): void;
  removeListener(event: string, listener: Listener): void;
  removeAllListeners(event?: string): void;
}

/** Returns the methods for the payload, and a way to call its listeners that says if it had any. */
export function createEmitter(): [Emitter, (event: string, ...args: unknown[]) => boolean] {
  let listeners: { event: string; listener: Listener }[] = [];
  const methods: Emitter = {
    on(event, listener) {
      listeners.push({ event, listener });
    },
    removeListener(event, listener) {
      listeners = listeners.filter((entry) => entry.event !== event || entry.listener !== listener);
    },
    removeAllListeners(event) {
      listeners = listeners.filter((entry) => event !== undefined && entry.event !== event);
    },
  };
  function emit(event: string, ...args: unknown[]): boolean {
    const matching = listeners.filter((entry) => entry.event === event);
    for (const { listener } of matching) listener(...args);
    return matching.length > 0;
  }
  return [methods, emit];
}
