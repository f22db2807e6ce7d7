/** Longer than a bouncing key or a double click, shorter than a look at a letter. */
const PAUSE_MS = 400;

/** Tells a meant press from the echo of an earlier one, which would file a letter that nobody has seen. */
export class PressGuard {
  #quietSince = performance.now();

  /** Something came into view, or Enter was pressed for another purpose. */
  restart(): void {
    this.#quietSince = performance.now();
  }

  /** Each press starts the pause anew, so hammering or holding the key never gets through. */
  allows(press: UIEvent): boolean {
    const echo = press instanceof KeyboardEvent ? press.repeat : press.detail > 1;
    // The time of the press itself: a busy page may get to hear of it much later.
    const paused = press.timeStamp - this.#quietSince >= PAUSE_MS;
    this.restart();
    return paused && !echo;
  }
}
