import "@puzzles/elements/color-fill";
import "@puzzles/elements/react";
import type { Save } from "@puzzles/colorfill-core";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

function App() {
  const [save, setSave] = useState<Save>();
  return (
    <>
      <color-fill-game
        size={[6, 6]}
        seed={7}
        allowance="none"
        save={save}
        messages={{ hint: "Tipp" }}
        onpuzzle-change={(event) => setSave(event.detail.save)}
      />
      <output>{save?.moves.length} moves</output>
    </>
  );
}

// @ts-expect-error: not a difficulty
export const wrong = <color-fill-game difficulty="brutal" />;

export const designed = [
  <color-fill-game key="a" shape="heart" allowedModes="knight" winRate={0.5} targetPar={7} />,
  <cogito-game key="b" size={[4, 4]} goal="loopover" targetPar={3} />,
];

createRoot(document.getElementById("react")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
