/** The shortest way from `start` back to itself, with `start` at both ends; or nothing if there is none. */
export function findCycle(start: string, edgesFrom: (node: string) => readonly string[]): string[] | undefined {
  const ways = new Map<string, string[]>([[start, [start]]]);
  for (const [node, way] of ways) {
    for (const next of edgesFrom(node)) {
      if (next === start) return [...way, start];
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return undefined;
}
