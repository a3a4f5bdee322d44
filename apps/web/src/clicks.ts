/** For a button that its own click turns into another: the second click of a double one is not meant for that. */
export function singleClick(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}
