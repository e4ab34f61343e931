const greeting = { when: "started", do: [{ award: "bosses_met" }] };
const ending = (last: unknown) => [{ award: "stood_fast", to: "ships", amount: 2 }, { wait: 0.5 }, last];
const levels = (...ids: string[]) => ({ levels: ids.map((id) => ({ kind: "boss", boss: id })) });
const scripted = (id: string, last: unknown) => ({
  boss: {
    id,
    bodies: { core: { health: 1e6, at: { y: -300 } } },
    triggers: [greeting],
    phases: { only: { loop: false, timeline: ending(last) } },
  },
});

/** For `roomContent`: runs of two bosses, each of which gives awards. The first yields after half a second. */
export const GAUNTLET = [
  scripted("page", "win"),
  scripted("squire", "win"),
  scripted("tyrant", "wipe"),
  scripted("statue", { wait: 1 }),
  { runs: { won: levels("page", "squire"), lost: levels("page", "tyrant"), endless: levels("page", "statue") } },
];
