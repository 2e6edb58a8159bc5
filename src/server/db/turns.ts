/** A queue of one at a time, first come first served. */
export class Turns {
  #last: Promise<void> = Promise.resolve();

  /** Waits for the caller's turn, and answers the function that ends it. */
  take(): Promise<() => void> {
    return new Promise((grant) => {
      this.#last = this.#last.then(() => new Promise(grant));
    });
  }
}
