import fc from "fast-check";
import { expect, test } from "vitest";
import { complete, newCounters, shuffled, tasksWithWords, wrongAfter } from "../../../test/puzzles.js";
import { createGame } from "../../index.js";
import { countDifferences, permute } from "../model/permutation.js";
import { taskOf } from "../model/task.js";
import { beamSearch } from "./beam.js";
import { energyOf, kernelOf } from "./energy.js";
import { BeamNode, Shortlist, tabulateSteps } from "./node.js";

function partialsOf(task, settings) {
  const partials = [];
  complete(beamSearch(task, settings, newCounters(), (partial) => partials.push(partial)));
  return partials;
}

test("the energy that is updated step by step equals the energy worked out afresh", () => {
  fc.assert(
    fc.property(tasksWithWords(12), ({ task, word }) => {
      const table = tabulateSteps(task, 2);
      const ends = [task.start.slice(), task.goal.slice()];
      let parent = BeamNode.root(task);
      for (const pick of word) {
        const shortlist = new Shortlist(table.steps.length);
        parent.offerChildren(table, shortlist);
        const children = shortlist.take();
        const { step, energy } = children[(3 * pick) % children.length];
        const node = new BeamNode(task);
        node.setChild(parent, step, energy);
        parent = node;
        permute(ends[step.side], step);
        expect(node.energy).toBe(energyOf(kernelOf(task.moveSet), ends[0], ends[1]));
        expect(node.wrong).toBe(countDifferences(ends[0], ends[1]));
      }
    }),
    { numRuns: 60 },
  );
});

test("a shortlist keeps exactly the lowest energies", () => {
  const offers = fc.array(fc.nat(50), { maxLength: 300, size: "max" });
  fc.assert(
    fc.property(offers, fc.integer({ min: 1, max: 40 }), (energies, width) => {
      const shortlist = new Shortlist(width);
      for (const [parent, energy] of energies.entries()) shortlist.offer(energy, parent);
      const kept = shortlist.take().map(({ parent }) => energies[parent]);
      expect(kept).toEqual(energies.toSorted((a, b) => a - b).slice(0, width));
    }),
  );
});

test("every partial solution tells truly how many cells it leaves wrong", () => {
  fc.assert(
    fc.property(shuffled(3, 100), fc.constantFrom(1, 2), (game, sides) => {
      const task = taskOf(game);
      const partials = partialsOf(task, { width: 6, sides, maxDepth: 15 });
      expect(partials.length).toBeGreaterThan(0);
      expect(partials.map(({ wrong }) => wrong)).toEqual(partials.map(({ word }) => wrongAfter(task, word)));
      expect(partials.at(-1).word.length).toBeLessThanOrEqual(15);
    }),
    { numRuns: 60 },
  );
});

test.each([1, 2])(
  "the beam alone, at %i of its ends, gets within a swap of the first levels in few presses",
  (sides) => {
    const ends = [1, 2, 7, 8, 11].map((level) =>
      partialsOf(taskOf(createGame({ level, seed: 1 })), { width: 400, sides, maxDepth: 20 }).at(-1),
    );
    expect(Math.max(...ends.map(({ wrong }) => wrong))).toBeLessThanOrEqual(2);
  },
);
