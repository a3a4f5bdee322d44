import "@puzzles/elements/cogito";

/** The jewel box is a `<cogito-game>` with no controls. Its tag is in `index.html`, and its skin in `lock.css`. */
export function setUpLock(opener: HTMLElement, onOpened: () => void): void {
  const dialog = document.querySelector("dialog")!;
  opener.onclick = (): void => dialog.showModal();
  dialog.querySelector("cogito-game")!.addEventListener("puzzle-end", (): void => {
    dialog.querySelector("p")!.textContent = "The box springs open. There is a star inside!";
    onOpened();
  });
}
