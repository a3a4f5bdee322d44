import { astar, type Problem } from "@puzzles/search";
import { aStar as abstractAstar } from "abstract-astar";
import createGraph, { type Graph, type Node, type NodeId } from "ngraph.graph";
import { aStar as ngraphAstar } from "ngraph.path";

/** The callbacks that every library is given. */
export interface Space<S> {
  start: S;
  goal: S;
  /** Set where the states are the numbers below it, so that the whole graph can be built. */
  size?: number;
  neighbours(state: S): S[];
  cost(from: S, to: S): number;
  estimate(state: S): number;
}

/** Prepares, untimed, a function that finds the states of a cheapest way, from the start to the goal. */
type Contestant = <S extends NodeId>(space: Space<S>) => () => S[];

export function problemOf<S>(space: Space<S>): Problem<S, S> {
  return {
    start: space.start,
    isGoal: (state) => state === space.goal,
    successors: (from) =>
      space.neighbours(from).map((to) => ({ move: to, state: to, cost: space.cost(from, to) })),
  };
}

function ours<S>(space: Space<S>): () => S[] {
  const problem = problemOf(space);
  const heuristic = { estimate: space.estimate, admissible: true };
  return () => {
    const result = astar(problem, { heuristic, maxStored: Infinity });
    return result.status === "solved" ? [space.start, ...result.moves] : [];
  };
}

function abstract<S>(space: Space<S>): () => S[] {
  const options = {
    start: space.start,
    goal: space.goal,
    neighborsAdjacentToNode: space.neighbours,
    actualCostToMove: (_: unknown, from: S, to: S) => space.cost(from, to),
    estimateFromNodeToGoal: space.estimate,
  };
  return () => abstractAstar(options) ?? [];
}

function ngraph<S extends NodeId>(space: Space<S>, graph: () => Graph, oriented: boolean): () => S[] {
  const options = {
    oriented,
    distance: (to: Node, from: Node) => space.cost(from.id as S, to.id as S),
    heuristic: (node: Node) => space.estimate(node.id as S),
  };
  return () =>
    ngraphAstar(graph(), options)
      .find(space.start, space.goal)
      .map((node) => node.id as S)
      .reverse();
}

/** A graph that gains a node's links when the path finder asks for them. */
function lazyGraph<S extends NodeId>(space: Space<S>): Graph {
  const graph = createGraph();
  graph.addNode(space.start);
  graph.addNode(space.goal);
  const { forEachLinkedNode } = graph;
  graph.forEachLinkedNode = (id, visit, oriented) => {
    for (const neighbour of space.neighbours(id as S)) graph.addLink(id, neighbour);
    return forEachLinkedNode(id, visit, oriented);
  };
  return graph;
}

/** No graph at all, but a stand-in with the two methods that the path finder happens to call. */
function standInGraph<S>(space: Space<S>): Graph {
  const goal = { id: space.goal };
  const getNode = (id: S): { id: S } => (id === space.goal ? goal : { id });
  function forEachLinkedNode(id: S, visit: (node: { id: S }) => void): void {
    for (const neighbour of space.neighbours(id)) visit(getNode(neighbour));
  }
  return { getNode, forEachLinkedNode } as unknown as Graph;
}

function builtGraph<S>(space: Space<S>): Graph {
  const graph = createGraph();
  for (let from = 0; from < space.size!; from++) {
    for (const to of space.neighbours(from as S) as number[]) if (to > from) graph.addLink(from, to);
  }
  return graph;
}

export const contestants: Readonly<Record<string, Contestant>> = {
  astar: ours,
  "abstract-astar": abstract,
  "ngraph.path, lazy graph": (space) => ngraph(space, () => lazyGraph(space), true),
  "ngraph.path, no graph": (space) => {
    const graph = standInGraph(space);
    return ngraph(space, () => graph, true);
  },
  "ngraph.path, ready graph": (space) => {
    const graph = builtGraph(space);
    return ngraph(space, () => graph, false);
  },
};
