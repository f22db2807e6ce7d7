/** For a button whose place the next item's button takes: the second half of a double click must not reach that. */
export function once(run: () => unknown): (click: MouseEvent) => void {
  return ({ detail }) => void (detail < 2 && run());
}
