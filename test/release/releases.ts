/** The commit of every release. A new release adds a line, and the whole suite then runs against it too. */
export const RELEASED_COMMITS: Record<string, string> = {
  "0.1.0": "26c4026d45aaa310590c04765903936d8bc76868",
};
