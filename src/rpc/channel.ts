import { type BirpcReturn, type ChannelOptions, createBirpc } from "birpc";

/** One end of a child process's IPC channel, or of a thread's message port. */
export interface Port {
  on(event: "message", listener: (message: unknown) => void): unknown;
  postMessage(message: unknown): void;
}

export type ArgumentsOf<Method> = Method extends (...args: infer Args) => unknown ? Args : never;
export type ResultOf<Method> = Method extends (...args: never) => infer Result ? Awaited<Result> : never;

/** Calls the `Methods` that the other end serves, in order. Arguments and results must survive a structured clone. */
export class RpcClient<Methods extends object> {
  readonly #rpc: BirpcReturn<Methods, object, false>;
  #closedBy: Error | undefined;

  constructor(port: Port) {
    this.#rpc = createBirpc<Methods, object, false>({}, optionsFor(port));
  }

  get closedBy(): Error | undefined {
    return this.#closedBy;
  }

  /** It sets no time limit. A remote error comes as an `Error` with the same name, message, code and stack. */
  call<Name extends keyof Methods>(
    method: Name,
    ...args: ArgumentsOf<Methods[Name]>
  ): Promise<ResultOf<Methods[Name]>> {
    if (this.#closedBy) return Promise.reject(this.#closedBy);
    return this.#rpc.$callRaw({ method: String(method), args }) as Promise<ResultOf<Methods[Name]>>;
  }

  /** Rejects the calls that are waiting, and all later ones, with the first reason that it is given. */
  close(reason: Error): void {
    this.#closedBy ??= reason;
    void this.#rpc.$rejectPendingCalls(({ reject }) => reject(this.#closedBy));
  }
}

/** The other end of an `RpcClient`. */
export function serve(methods: object, port: Port): void {
  // With `onGeneralError`, a result that cannot be sent fails its call, and not this process.
  createBirpc(methods, { ...optionsFor(port), bind: "functions", onGeneralError: () => true });
}

function optionsFor(port: Port): ChannelOptions & { timeout: number; proxify: false } {
  return {
    post: (message) => port.postMessage(message),
    // If this returned anything, birpc would wait for it, and the first calls could be overtaken.
    on: (listener) => void port.on("message", listener),
    // birpc puts what was thrown in `e`. A structured clone would lose its name and code.
    serialize: (message) => (message.e ? { ...message, e: fieldsOf(message.e) } : message),
    deserialize: (message) => (message.e ? { ...message, e: Object.assign(new Error(), message.e) } : message),
    timeout: -1,
    proxify: false,
  };
}

function fieldsOf(thrown: unknown): NodeJS.ErrnoException {
  const { name = "Error", message = String(thrown), code, stack } = thrown as Partial<NodeJS.ErrnoException>;
  return { name, message, code, stack };
}
