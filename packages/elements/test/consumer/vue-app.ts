import "@puzzles/elements/cogito";
import "@puzzles/elements/vue";
import { createApp, type GlobalComponents, h, ref } from "vue";

const count = ref(0);
const props: InstanceType<GlobalComponents["cogito-game"]>["$props"] = {
  level: 14,
  seed: 7,
  muted: true,
  onPuzzleMove: (event) => {
    count.value = event.detail.game.moveCount;
  },
};

createApp(() => [h("cogito-game", props), h("output", `${count.value} moves`)]).mount("#vue");

export const designed: [InstanceType<GlobalComponents["color-fill-game"]>["$props"], typeof props] = [
  { shape: ["##.", "###"], allowedModes: "orthogonal", winRate: 0.5, targetPar: 2 },
  { size: "4x4", goal: "loopover", targetPar: 3 },
];

export function plainTypes() {
  const game = document.createElement("cogito-game");
  game.addEventListener("puzzle-end", (event) => event.detail.game.setup.goal);
  // @ts-expect-error: only Color Fill has jokers
  game.addEventListener("puzzle-end", (event) => event.detail.game.jokers);
}
