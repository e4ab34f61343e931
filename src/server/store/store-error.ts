/** The database did not do what it was asked. */
export class StoreError extends Error {
  override readonly name = "StoreError";
  /** False if the database is healthy: a constraint was violated, or the transaction lost a conflict with another. */
  readonly isFault: boolean;

  constructor(message: string, isFault = true) {
    super(message);
    this.isFault = isFault;
  }
}
