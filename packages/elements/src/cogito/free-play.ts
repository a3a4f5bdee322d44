import { createGame, type Game, limits } from "@puzzles/cogito-core";
import { html } from "lit";
import { type Form, type FormView, renderForm, renderNumber, renderSelect } from "../shared/form.js";
import type { Panel } from "../shared/panel.js";
import type { PlainWords } from "../shared/plain-words.js";
import type { CogitoSettings } from "./api.js";
import type { CogitoMessages } from "./messages.js";
import { isLoopover, sizeOf } from "./settings.js";

export interface FreePlayView extends FormView<CogitoSettings, CogitoMessages> {
  game: Game;
}

export const PLAIN_WORDS: PlainWords = {
  "invalid-size": () => `rows and columns must each be a whole number from 2 to ${limits.side}`,
  "rule-needs-square": () => "this rule turns rows into columns, so it needs as many of each",
  "too-many-cells": () => "Loopover has at most 36 pieces, as on 6 rows and 6 columns",
  "invalid-shuffles": () => "shuffles must be a whole number from 1 to 100,000, or left empty",
  "cannot-shuffle": () => "this rule cannot shuffle this board. Choose another rule or size",
};

/** Loopover needs a small board, and a board has either its shuffles or its par chosen. */
const follow: Form<CogitoSettings>["follow"] = (name, { goal, rows, columns, shuffles, targetPar }) => {
  if (name === "shuffles") targetPar!.value = "";
  if (name === "targetPar") shuffles!.value = "";
  if (name !== "goal" || goal!.value !== "loopover") return;
  if (rows!.valueAsNumber * columns!.valueAsNumber > 36) rows!.value = columns!.value = "5";
};

/** A game of any size, rule and objective, beside the levels. */
export function freePlayPanel(view: FreePlayView): Panel {
  const { text, settings } = view;
  const { setup } = view.game;
  const size = sizeOf(setup);
  const isBlock = `${createGame({ size }).setup.goal}` === `${setup.goal}`;
  const goal = isLoopover(setup.goal) ? "loopover" : isBlock || setup.level ? "block" : "own";
  const isCustom = typeof setup.rule !== "number";
  const rules = Object.fromEntries(text.rules.map((rule, index) => [index + 1, `${index + 1}. ${rule}`]));
  // A level's rule stays a surprise.
  const rule = isCustom ? "custom" : `${setup.level ? 1 : setup.rule}`;
  const fields = html`
    ${renderSelect("goal", text.objective, goal, { ...text.goals, ...(goal !== "own" && { own: undefined }) })}
    ${renderNumber("shuffles", text.shuffles, settings.shuffles, [1, limits.moves], text.automatic)}
    ${renderNumber("rows", text.rows, size[0], [2, limits.side])}
    ${renderNumber("columns", text.columns, size[1], [2, limits.side])}
    ${renderSelect("rule", text.rule, rule, { ...rules, custom: isCustom ? text.customRule : undefined })}
    ${renderNumber("targetPar", text.targetPar, settings.targetPar, [1], text.automatic)}`;
  const read = (field: (name: string) => never): CogitoSettings => ({
    ...(field("goal") === "own"
      ? { goal: setup.goal }
      : {
          goal: field("goal") === "loopover" ? "loopover" : undefined,
          size: [field("rows"), field("columns")],
        }),
    rule: field("rule") === "custom" ? setup.rule : Number(field("rule")),
    shuffles: field("shuffles"),
    targetPar: field("targetPar"),
  });
  return {
    title: text.freePlay,
    body: renderForm(view, { fields, submit: text.deal, read, follow }),
  };
}
