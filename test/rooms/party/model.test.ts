import fc from "fast-check";
import { expect, it } from "vitest";
import type { RoomConfig } from "../../../src/rooms/config.ts";
import { openParty, type Rig, STEP_MS } from "./rig.ts";

// The model restates the manual's rules about people and time, in its own terms. It leaves seat numbers to the party.

const SEATS = 4;
const GRACE_MS = 6000;

interface Person {
  session: string;
  userId: string;
  protocol: number;
  isSeated: boolean;
  /** Both are set while their link is down. */
  awayMs?: number | undefined;
  keptMs?: number;
}

class Model {
  /** In the order in which the lead passes. */
  people: Person[] = [];
  banned = new Set<string>();
  /** When each seat that was reserved and never used is free again. */
  lapsesMs: number[] = [];
  nowMs = 0;
  sessions = 0;
  /** For how long a run has been due. */
  dueMs = 0;
  readonly config: Partial<RoomConfig>;

  constructor(config: Partial<RoomConfig>) {
    this.config = config;
  }

  get players() {
    return this.people.filter(({ isSeated }) => isSeated);
  }

  get connected() {
    return this.people.filter(({ awayMs }) => awayMs === undefined);
  }

  get leader() {
    const able = this.config.access === "party" ? this.players.filter(({ protocol }) => protocol === 2) : [];
    return able.find(({ awayMs = 0 }) => awayMs < GRACE_MS) ?? able[0];
  }

  awaited({ runs }: Rig) {
    const { users = [], players = 0, seconds = 0, otherwise } = this.config.waitFor ?? {};
    const isOver = runs.started > 0 || (this.nowMs >= seconds * 1000 && otherwise !== "cancel");
    const here = this.players.filter(({ awayMs }) => awayMs === undefined);
    const absentFrom = (people: Person[]) =>
      users.filter((user) => !isOver && !people.some(({ userId }) => userId === user));
    const isWaiting = absentFrom(here).length > 0 || (!isOver && here.length < players);
    return { missing: absentFrom(this.players), isWaiting };
  }

  hasSeatFor(userId: string, rig: Rig) {
    const { missing } = this.awaited(rig);
    const isKept = missing.includes(userId) || this.players.some((player) => userId && player.userId === userId);
    const promised = missing.length + this.lapsesMs.filter((lapseMs) => lapseMs > this.nowMs).length;
    return !this.banned.has(userId) && (isKept || this.players.length + promised < SEATS);
  }

  seat(person: Person) {
    this.remove(person);
    const own = this.people.findIndex(({ userId, isSeated }) => isSeated && userId && userId === person.userId);
    this.people.splice(own < 0 ? this.people.length : own, 1, { ...person, isSeated: true });
  }

  remove(person: Person) {
    this.people = this.people.filter((other) => other !== person);
  }
}

const statesSeen = new Set<string>();

function checkInvariants(model: Model, { party, runs }: Rig) {
  statesSeen.add(party.state);
  if (party.state === "closed") return;
  const { seated, players, members } = party.roster;
  expect(
    members.filter(({ skill }) => !skill).map(({ sessionId, seat, connected }) => [sessionId, seat > 0, connected]),
  ).toEqual(model.people.map(({ session, isSeated, awayMs }) => [session, isSeated, awayMs === undefined]));

  expect(new Set(seated.map(({ id }) => id)).size, "one seat for one person").toBe(seated.length);
  expect(new Set(seated.map(({ seat }) => seat)).size, "one person in one seat").toBe(seated.length);
  expect(seated.every(({ seat }) => seat <= SEATS)).toBe(true);

  expect(party.leader?.sessionId).toBe(model.leader?.session);
  if (model.config.access === "party" && players.some(({ protocol }) => protocol > 1))
    expect(party.leader).toBeDefined();

  if (party.state !== "playing" || runs.status !== "playing") return;
  const inRun = seated.filter(({ isInRun }) => isInRun);
  expect(runs.ships).toEqual(new Map(inRun.map(({ seat, id }) => [seat, id])));
  expect(inRun.some(({ skill }) => !skill)).toBe(true);
}

function step(model: Model, rig: Rig) {
  const { party, runs } = rig;
  const [startedBefore, wasWaiting] = [runs.started, model.awaited(rig).isWaiting];
  const isAllAway = model.players.every(({ awayMs }) => awayMs !== undefined);
  if (model.config.access === "party" && isAllAway && party.state !== "playing")
    for (const player of model.players) if (player.protocol === 2) player.keptMs = 300_000;
  rig.step();
  model.nowMs += STEP_MS;
  for (const person of model.people) if (person.awayMs !== undefined) person.awayMs += STEP_MS;
  model.people = model.people.filter(({ awayMs, keptMs = 0 }) => awayMs === undefined || awayMs < keptMs);

  const { players, seated } = party.roster;
  const isProtocol1 = players.every(({ protocol }) => protocol === 1);
  if (runs.started > startedBefore) {
    expect(
      wasWaiting &&
        (model.config.waitFor?.otherwise === "cancel" || model.nowMs < 1000 * (model.config.waitFor?.seconds ?? 0)),
      "an order waits",
    ).toBe(false);
    if (!isProtocol1) expect(players.filter(({ isInRun, connected }) => isInRun && !connected)).toEqual([]);
  }
  const here = players.filter(({ connected }) => connected);
  const ready = here.filter((player) => player.ready);
  const bots = (model.config.bots ? SEATS : seated.length) - players.length;
  const isDue =
    !["playing", "finished", "closed"].includes(party.state) &&
    !model.awaited(rig).isWaiting &&
    ready.length > 0 &&
    (isProtocol1 ? ready.length === here.length : 2 * ready.length >= players.length) &&
    here.length + bots >= party.minPlayers;
  model.dueMs = isDue ? model.dueMs + STEP_MS : 0;
  const countdownMs = isProtocol1 ? 0 : model.config.access === "party" ? 180_000 : 20_000;
  // A run that is over takes three updates to make way.
  expect(model.dueMs, "a ready majority's wait").toBeLessThanOrEqual(countdownMs + 3 * STEP_MS);
}

function command<T>(name: string, argument: fc.Arbitrary<T>, act: (model: Model, rig: Rig, argument: T) => void) {
  return argument.map(
    (value): fc.Command<Model, Rig> => ({
      check: () => true,
      run(model, rig) {
        if (rig.party.state !== "closed") act(model, rig, value);
        checkInvariants(model, rig);
      },
      toString: () => `${name}(${JSON.stringify(value)})`,
    }),
  );
}

/** Something that one connected person does, perhaps to another. */
function action(name: string, act: (model: Model, rig: Rig, one: Person, other: Person) => void) {
  return command(name, fc.tuple(fc.nat(7), fc.nat(7)), (model, rig, [first, second]) => {
    const [one, other] = [model.connected[first % model.connected.length], model.people[second % model.people.length]];
    if (one && other) act(model, rig, one, other);
  });
}

const visitor = fc.record({
  userId: fc.constantFrom("", "", "ada", "bo", "cy"),
  protocol: fc.constantFrom(2, 2, 2, 1),
  spectate: fc.constantFrom(false, false, false, true),
});

const join = command("join", visitor, (model, rig, who) => {
  const person = { ...who, session: `s${++model.sessions}`, isSeated: false };
  const isWelcome = who.spectate
    ? !model.banned.has(who.userId) && model.people.length - model.players.length < 16
    : model.hasSeatFor(who.userId, rig);
  expect(rig.join(person.session, who)).toBe(isWelcome);
  if (isWelcome && who.spectate) model.people.push(person);
  else if (isWelcome) model.seat(person);
});

const ready = action("ready", (_model, rig, { session }) => rig.send(session, "ready"));

const wait = command("wait", fc.constantFrom(0.5, 0.5, 0.5, 1, 5, 8, 25, 200), (model, rig, seconds) => {
  for (let ms = 0; ms < seconds * 1000 && rig.party.state !== "closed"; ms += STEP_MS) step(model, rig);
});

const COMMANDS = [
  ...[join, join, join, ready, ready, ready, wait, wait, wait, wait],
  command("reserveOnly", fc.constant(0), (model, rig) => {
    if (rig.reserve(`s${++model.sessions}`)) model.lapsesMs.push(model.nowMs + 9000);
  }),
  action("drop", (_model, rig, person) => {
    Object.assign(person, { awayMs: 0, keptMs: 30_000 });
    rig.drop(person.session);
  }),
  command("comeBack", fc.nat(7), (model, rig, index) => {
    const person = model.people[index % model.people.length];
    if (!person) return;
    const member = rig.memberOf(person.session);
    Object.assign(person, { awayMs: undefined, session: `s${++model.sessions}` });
    rig.party.reconnect(member, person.session);
  }),
  action("leave", (model, rig, person) => {
    model.remove(person);
    rig.party.remove(rig.memberOf(person.session));
  }),
  action("takeSeat", (model, rig, person) => {
    const isWelcome = !person.isSeated && model.hasSeatFor(person.userId, rig);
    expect(rig.send(person.session, "takeSeat") === undefined).toBe(isWelcome);
    if (isWelcome) model.seat(person);
  }),
  action("kick", (model, rig, one, other) => {
    const isAllowed = one === model.leader && other !== one && other.isSeated;
    expect(rig.send(one.session, "kick", rig.memberOf(other.session).seat) === undefined).toBe(isAllowed);
    if (isAllowed) model.remove(other);
    if (isAllowed && other.userId) model.banned.add(other.userId);
  }),
  action("promote", (model, rig, one, other) => {
    const canLead = other.isSeated && other.protocol === 2 && other.awayMs === undefined;
    const isAllowed = one === model.leader && other !== one && canLead;
    expect(rig.send(one.session, "promote", rig.memberOf(other.session).seat) === undefined).toBe(isAllowed);
    if (isAllowed) model.people = [other, ...model.people.filter((person) => person !== other)];
  }),
  action("start", (model, rig, one) => {
    if (rig.send(one.session, "start") === undefined) expect(one).toBe(model.leader);
  }),
  action("chooseFight", (model, rig, one, other) => {
    const isAllowed = one === model.leader && rig.party.state !== "playing";
    expect(rig.send(one.session, "chooseFight", { boss: other === one ? "pair" : "dummy" }) === undefined).toBe(
      isAllowed,
    );
    if (isAllowed) model.dueMs = 0;
  }),
  action("unready", (model, rig, { session }) => {
    rig.send(session, "ready", false);
    model.dueMs = 0;
  }),
  action("addBot", (_model, rig, { session }) => rig.send(session, "addBot")),
  command("lose", fc.constant(0), (model, rig) => {
    // As in a room, an outcome comes only within an update.
    rig.runs.decide("defeat");
    step(model, rig);
  }),
  command("drain", fc.nat(5), (_model, { service }, chance) => {
    service.isDraining ||= chance === 0;
  }),
];

const orderWait = fc.record({
  players: fc.integer({ min: 1, max: 3 }),
  users: fc.subarray(["ada", "bo"]),
  seconds: fc.constantFrom(10, 60, 400),
  otherwise: fc.constantFrom("start" as const, "cancel" as const),
});
const fight = fc.record({
  boss: fc.constantFrom("dummy", "pair"),
  bots: fc.constantFrom(undefined, undefined, "novice" as const),
});
const access = fc.oneof(
  fc.constantFrom({ access: "public" as const }, { access: "party" as const }),
  fc.constant({ access: "party" as const }),
  fc.record({ access: fc.constant("ordered" as const), waitFor: fc.option(orderWait, { nil: undefined }) }),
);

/** Each leaves the room nothing to wait for. */
const ENDINGS = {
  "all drop": (model: Model, rig: Rig) => {
    for (const { session } of model.connected) rig.drop(session);
  },
  drain: (_model: Model, { service }: Rig) => {
    service.isDraining = true;
  },
  "all stay and do nothing": (_model: Model, { service }: Rig) => {
    service.settings.idleSeconds ??= 600;
  },
};

it("whatever people do, a party keeps its rules, and its room ends with one result for each run", () => {
  const property = fc.property(
    fc.tuple(fight, access).map(([a, b]): Partial<RoomConfig> => ({ ...a, ...b })),
    fc.constantFrom(undefined, undefined, 120),
    fc.commands(COMMANDS, { maxCommands: 80, size: "max" }),
    fc.constantFrom(...(Object.keys(ENDINGS) as (keyof typeof ENDINGS)[])),
    (config, idleSeconds, commands, ending) => {
      const [model, rig] = [new Model(config), openParty(config, { idleSeconds })];
      const { party, runs, closures } = rig;
      rig.join("founder");
      model.seat({ session: "founder", userId: "", protocol: 2, isSeated: true });
      fc.modelRun(() => ({ model, real: rig }), commands);

      if (party.state !== "closed") ENDINGS[ending](model, rig);
      for (let seconds = 0; seconds < 1500 && party.state !== "closed"; seconds += 10) {
        if (ending !== "all drop") runs.decide("defeat");
        rig.wait(10);
      }
      expect([party.state, closures.length, runs.status]).toEqual(["closed", 1, "none"]);
      expect(runs.results).toHaveLength(config.waitFor ? 1 : runs.started);
      if (config.access === "ordered") expect(runs.started).toBeLessThanOrEqual(1);
    },
  );
  fc.assert(property, { seed: 12, numRuns: 400 });
  expect(statesSeen.size, [...statesSeen].join()).toBe(8);
});
