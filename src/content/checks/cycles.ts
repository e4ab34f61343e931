/** Cycles that share no node, each with its first node at both ends. It finds one if there is any, in linear time. */
export function findCycles(edges: ReadonlyMap<string, readonly string[]>): string[][] {
  const cycles: string[][] = [];
  const seen = new Set<string>();
  for (const root of edges.keys()) {
    if (seen.has(root)) continue;
    seen.add(root);
    // No recursion, since a chain may be as long as the pack.
    const way = [{ node: root, edgesTaken: 0 }];
    const depths = new Map([[root, 0]]);
    let reportedDepth = -1;
    for (let last = way.at(-1); last; last = way.at(-1)) {
      const next = edges.get(last.node)?.[last.edgesTaken++];
      if (next === undefined) {
        depths.delete(last.node);
        way.pop();
        reportedDepth = Math.min(reportedDepth, way.length - 1);
      } else if (!seen.has(next)) {
        seen.add(next);
        depths.set(next, way.length);
        way.push({ node: next, edgesTaken: 0 });
      } else if ((depths.get(next) ?? -1) > reportedDepth) {
        cycles.push([...way.slice(depths.get(next)).map(({ node }) => node), next]);
        reportedDepth = way.length - 1;
      }
    }
  }
  return cycles;
}

export function describeCycle(cycle: readonly string[]): string {
  return (cycle.length > 12 ? [...cycle.slice(0, 10), "...", cycle[0]] : cycle).join(" -> ");
}
