import { Encoder, type SchemaType, schema, t } from "@colyseus/schema";
import RAPIER from "@dimforge/rapier2d-compat";
import { type Controls, FULL_TURN, type Point } from "../../src/motion/index.ts";
import { TICKS_PER_PATCH } from "../../src/schema/index.ts";
import { Crowd, GROUP, groups, type Member } from "./crowd.ts";
import { type Contender, HOSTILE, SEATS, SHIP, SHOT, type Size, scriptedControls } from "./workload.ts";

const Body = schema({ x: t.float32(), y: t.float32(), hp: t.uint32() }, "Body");
type Body = SchemaType<typeof Body>;
const Projectile = schema({ x: t.float32(), y: t.float32(), hostile: t.boolean() }, "Projectile");
type Projectile = SchemaType<typeof Projectile>;
export const BaselineState = schema(
  { ships: t.map(Body), enemies: t.map(Body), bullets: t.map(Projectile) },
  "BaselineState",
);
export type BaselineState = SchemaType<typeof BaselineState>;

interface Bullet extends Point {
  id: string;
  body: RAPIER.RigidBody;
  copy: Projectile;
  damage: number;
  endTick: number;
}

/**
 * The fight as the tutorials build it: each bullet a sensor body, and each entity a schema object with a position.
 * It is given every fair break: collision groups, no allocation for each read, state written only before a patch, and
 * no affixes, statuses, contact damage or shields to run at all.
 */
export class BaselineGame {
  readonly state = new BaselineState();
  readonly #size: Size;
  readonly #crowd: Crowd;
  readonly #events = new RAPIER.EventQueue(true);
  /** By collider handle. */
  readonly #bullets = new Map<number, Bullet>();
  readonly #bodies = new Map<number, { id: string; member: Member; copy: Body }>();
  #leaders = 0;
  #nextId = 0;
  tick = 0;

  constructor(size: Size, seed: string) {
    this.#size = size;
    this.#crowd = new Crowd(seed);
    for (const ship of this.#crowd.ships) this.#track(ship, this.state.ships);
    for (const boss of this.#crowd.enemies) this.#track(boss, this.state.enemies);
  }

  get counts(): ReturnType<Contender["counts"]> {
    return { enemies: this.#crowd.enemies.size - 1, leaders: this.#leaders, bullets: this.#bullets.size };
  }

  step(controls: readonly Controls[]): void {
    this.tick++;
    this.#holdCounts();
    this.#crowd.ships.forEach((ship, index) => {
      const pressed = controls[index];
      if (pressed?.fire && this.tick % SHIP.shotTicks === 0) this.#shoot(ship, pressed.aim, SHOT);
    });
    this.#crowd.move(controls, this.#events);
    const hits: [number, number][] = [];
    this.#events.drainCollisionEvents((a, b, started) => {
      if (started) hits.push(this.#bullets.has(a) ? [a, b] : [b, a]);
    });
    for (const [bullet, other] of hits) this.#hit(bullet, other);
    for (const [handle, bullet] of this.#bullets) if (this.tick >= bullet.endTick) this.#spend(handle, bullet);
  }

  sync(): void {
    for (const { member, copy } of this.#bodies.values()) {
      copy.x = member.x;
      copy.y = member.y;
      copy.hp = member.hp;
    }
    for (const bullet of this.#bullets.values()) {
      this.#crowd.readBack(bullet);
      bullet.copy.x = bullet.x;
      bullet.copy.y = bullet.y;
    }
  }

  dispose(): void {
    this.#events.free();
    this.#crowd.world.free();
  }

  #holdCounts(): void {
    const [crowd, size] = [this.#crowd, this.#size];
    while (crowd.enemies.size - 1 < size.enemies) {
      const enemy = crowd.spawn(this.#leaders < size.leaders);
      this.#leaders += Number(enemy.isLeader);
      this.#track(enemy, this.state.enemies);
    }
    for (let volley = 0; volley < Math.ceil(size.bullets / 300) && this.#bullets.size < size.bullets; volley++) {
      const origin = [...crowd.enemies][Math.floor(crowd.random() * crowd.enemies.size)] as Member;
      const angle = crowd.random();
      for (let index = 0; index < HOSTILE.volleySize; index++)
        this.#shoot(origin, angle + (FULL_TURN * index) / HOSTILE.volleySize, HOSTILE);
    }
  }

  #track(member: Member, copies: BaselineState["enemies"]): void {
    const [id, copy] = [String(this.#nextId++), new Body({ x: member.x, y: member.y, hp: member.hp })];
    copies.set(id, copy);
    this.#bodies.set(member.body.collider(0).handle, { id, member, copy });
  }

  #shoot({ x, y }: Point, angle: number, kind: typeof SHOT): void {
    const { world } = this.#crowd;
    const hostile = kind !== SHOT;
    const description = RAPIER.RigidBodyDesc.dynamic().lockRotations().setCanSleep(false).setTranslation(x, y);
    const body = world.createRigidBody(
      description.setLinvel(Math.cos(angle) * kind.speed, Math.sin(angle) * kind.speed),
    );
    const touches = hostile
      ? groups(GROUP.hostile, GROUP.ship | GROUP.wall)
      : groups(GROUP.shot, GROUP.enemy | GROUP.wall);
    const sensor = RAPIER.ColliderDesc.ball(kind.radius).setSensor(true).setCollisionGroups(touches);
    const { handle } = world.createCollider(sensor.setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS), body);
    const [id, copy] = [String(this.#nextId++), new Projectile({ x, y, hostile })];
    this.state.bullets.set(id, copy);
    this.#bullets.set(handle, { id, x, y, body, copy, damage: kind.damage, endTick: this.tick + kind.lifeTicks });
  }

  #hit(bulletHandle: number, otherHandle: number): void {
    const [bullet, target] = [this.#bullets.get(bulletHandle), this.#bodies.get(otherHandle)];
    if (!bullet) return;
    this.#spend(bulletHandle, bullet);
    if (!target) return;
    target.member.hp -= bullet.damage;
    if (target.member.hp > 0) return;
    this.#leaders -= Number(target.member.isLeader);
    this.#bodies.delete(otherHandle);
    this.state.enemies.delete(target.id);
    this.#crowd.remove(target.member);
  }

  #spend(handle: number, bullet: Bullet): void {
    this.#bullets.delete(handle);
    this.state.bullets.delete(bullet.id);
    this.#crowd.world.removeRigidBody(bullet.body);
  }
}

export class BaselineFight implements Contender {
  readonly #game: BaselineGame;
  readonly #encoder: Encoder;

  constructor(size: Size, seed: string) {
    this.#game = new BaselineGame(size, seed);
    this.#encoder = new Encoder(this.#game.state);
  }

  tick(): number {
    const game = this.#game;
    game.step(SEATS.map((seat) => scriptedControls(seat, game.tick)));
    if (game.tick % TICKS_PER_PATCH !== 0) return 0;
    game.sync();
    const bytes = this.#encoder.encode().length;
    this.#encoder.discardChanges();
    return bytes;
  }

  counts(): ReturnType<Contender["counts"]> {
    return this.#game.counts;
  }

  dispose(): void {
    this.#game.dispose();
  }
}
