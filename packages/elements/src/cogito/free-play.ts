import type { Game } from "@puzzles/cogito-core";
import { readSettings } from "@puzzles/cogito-core/session";
import { settings } from "@puzzles/cogito-core/settings";
import type { SettingValues } from "../form.js";
import { type FormView, renderDealForm } from "../shared/deal-form.js";
import type { Panel } from "../shared/panel.js";
import type { PlainWords } from "../shared/plain-words.js";
import type { CogitoMessages } from "./messages.js";
import { sizeOf } from "./motion.js";

export interface FreePlayView extends FormView<CogitoMessages> {
  game: Game;
}

export const PLAIN_WORDS: PlainWords = {
  "rule-needs-square": () => "this rule turns rows into columns, so it needs as many of each",
  "too-many-cells": () => "Loopover has at most 36 pieces, as on 6 rows and 6 columns",
  "cannot-shuffle": () => "this rule cannot shuffle this board. Choose another rule or size",
};

/** The size of the board in play, or Loopover's own where that is too large for it. */
function sizeFor(goal: unknown, { setup }: Game): unknown {
  try {
    readSettings({ goal, size: sizeOf(setup) });
    return sizeOf(setup);
  } catch {
    return sizeOf({ goal: readSettings({ goal }).goal! });
  }
}

/** A game of any size, rule and objective, beside the levels. */
export function freePlayPanel(view: FreePlayView): Panel {
  const { text, edits, game } = view;
  // A level's rule stays a surprise.
  const given: SettingValues = { rule: 1, ...(view.settings.level ? {} : view.settings), ...edits };
  const { level: _level, size, ...others } = settings;
  // An objective of the page's own has its size.
  const isOwnGoal = Array.isArray(given.goal);
  const values = {
    ...given,
    size: isOwnGoal ? undefined : "size" in edits ? edits.size : sizeFor(given.goal, game),
  };
  const rules = Object.fromEntries(text.rules.map((rule, index) => [index + 1, `${index + 1}. ${rule}`]));
  const body = renderDealForm(view, isOwnGoal ? others : { size, ...others }, values, {
    labels: { size: [text.rows, text.columns], goal: text.objective },
    choices: {
      rule: { ...rules, own: text.customRule },
      goal: { "": text.goals.block, ...text.goals },
      shuffles: { full: text.fullShuffle },
    },
  });
  return { title: text.freePlay, body };
}
