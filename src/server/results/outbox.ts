import type { Attempts } from "./store.ts";

export interface Pacing {
  timeoutMs: number;
  firstRetryMs: number;
  maxRetryMs: number;
}

export interface Courier {
  send(id: string, signal: AbortSignal): Promise<void>;
  report(id: string, attempts: Attempts): void;
}

interface Parcel {
  id: string;
  attempts: number;
  backOff?: NodeJS.Timeout;
  /** Set while it is in flight. */
  flight?: AbortController | undefined;
  /** Asked for while in flight: should that attempt fail, the next follows at once. */
  isUrgent?: boolean;
}

export const MAX_IN_FLIGHT = 16;

/** Doubles up to the cap. The jitter keeps what failed together from coming back together. */
export function backOffMs(attempts: number, { firstRetryMs, maxRetryMs }: Pacing): number {
  return Math.min(maxRetryMs, firstRetryMs * 2 ** (attempts - 1)) * (0.5 + Math.random() / 2);
}

/** Decides when each unacknowledged result is sent. It holds only ids, and needs no disk to keep its pace. */
export class Outbox {
  readonly #courier: Courier;
  readonly #pacing: Pacing;
  readonly #parcels = new Map<string, Parcel>();
  readonly #due = new Set<Parcel>();
  readonly #flights = new Set<Promise<void>>();
  #state: "open" | "closing" | "closed" = "open";

  constructor(courier: Courier, pacing: Pacing) {
    this.#courier = courier;
    this.#pacing = pacing;
  }

  get size(): number {
    return this.#parcels.size;
  }

  /** Sends it as soon as there is a free slot, cutting short any back-off. */
  send(id: string, attempts: number): void {
    const parcel = this.#parcels.get(id) ?? { id, attempts };
    this.#parcels.set(id, parcel);
    clearTimeout(parcel.backOff);
    if (parcel.flight) parcel.isUrgent = true;
    else this.#due.add(parcel);
    this.#dispatch();
  }

  /** Tries everything once more, and cuts off what has not been answered by the deadline. */
  async close(deadlineMs: number): Promise<void> {
    this.#state = "closing";
    for (const { id, attempts } of this.#parcels.values()) this.send(id, attempts);
    const deadline = setTimeout(
      () => {
        this.#state = "closed";
        for (const { flight } of this.#parcels.values()) flight?.abort();
      },
      Math.max(0, deadlineMs),
    );
    while (this.#flights.size > 0) await Promise.all(this.#flights);
    clearTimeout(deadline);
    this.#state = "closed";
  }

  #dispatch(): void {
    for (const parcel of this.#due) {
      if (this.#flights.size >= MAX_IN_FLIGHT || this.#state === "closed") return;
      this.#due.delete(parcel);
      const flight = this.#attempt(parcel).then(() => {
        this.#flights.delete(flight);
        this.#dispatch();
      });
      this.#flights.add(flight);
    }
  }

  async #attempt(parcel: Parcel): Promise<void> {
    const { id } = parcel;
    const attempts = ++parcel.attempts;
    const flight = new AbortController();
    const timeout = setTimeout(() => flight.abort(), this.#pacing.timeoutMs);
    parcel.flight = flight;
    parcel.isUrgent = false;
    try {
      await this.#courier.send(id, flight.signal);
      this.#parcels.delete(id);
      this.#courier.report(id, { attempts, deliveredAt: new Date().toISOString(), lastError: null });
    } catch (error) {
      this.#courier.report(id, { attempts, deliveredAt: null, lastError: (error as Error).message });
      if (parcel.isUrgent) this.#due.add(parcel);
      else if (this.#state === "open")
        parcel.backOff = setTimeout(() => this.send(id, attempts), backOffMs(attempts, this.#pacing));
    } finally {
      clearTimeout(timeout);
      parcel.flight = undefined;
    }
  }
}
