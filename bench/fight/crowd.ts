import RAPIER from "@dimforge/rapier2d-compat";
import seedrandom from "seedrandom";
import { FULL_TURN, magnitude, type Point, pointAt } from "../../src/motion/index.ts";
import { SEALED_ARENA_HALF_SIZE, sealedArenaWalls } from "../../src/sim/index.ts";
import { createRapierWorld, stepRapierWorld } from "../../src/sim/physics.ts";
import { archetypeAt, BOSS, LEADER, SEATS, SHIP, SPAWN_RING } from "./workload.ts";

export const GROUP = { wall: 1, ship: 2, enemy: 4, shot: 8, hostile: 16 };

export function groups(member: number, touches: number): number {
  return (member << 16) | touches;
}

export interface Member extends Point {
  body: RAPIER.RigidBody;
  speed: number;
  hp: number;
  isLeader: boolean;
}

/** Ships and chasers in a sealed Rapier world with the product's settings. The baseline and the floor both build on it. */
export class Crowd {
  readonly world = createRapierWorld();
  readonly random: () => number;
  readonly ships: Member[];
  /** The boss first. */
  readonly enemies = new Set<Member>();
  readonly #vector = { x: 0, y: 0 };

  constructor(seed: string) {
    this.random = seedrandom.alea(seed);
    for (const { x, y, halfWidth, halfHeight } of sealedArenaWalls(0, 0)) {
      const wall = RAPIER.ColliderDesc.cuboid(halfWidth, halfHeight).setTranslation(x, y).setFriction(0);
      this.world.createCollider(wall.setCollisionGroups(groups(GROUP.wall, 0xffff)));
    }
    const shipGroups = groups(GROUP.ship, GROUP.wall | GROUP.enemy | GROUP.hostile);
    this.ships = SEATS.map((seat) => ({
      ...this.#ball(pointAt({ x: 0, y: 0 }, (seat * Math.PI) / 2, 80), SHIP.radius, shipGroups, 1),
      ...{ speed: SHIP.speed, hp: SHIP.hull, isLeader: false },
    }));
    const boss = this.#ball(BOSS, BOSS.radius, groups(GROUP.enemy, GROUP.wall | GROUP.enemy | GROUP.shot), 1);
    this.enemies.add({ ...boss, speed: BOSS.speed, hp: BOSS.health, isLeader: false });
  }

  spawn(isLeader: boolean): Member {
    const { health, radius, speed } = archetypeAt(Math.floor(this.random() * 1100));
    const scale = isLeader ? LEADER : { health: 1, radius: 1, speed: 1 };
    const at = pointAt({ x: 0, y: 0 }, this.random() * FULL_TURN, SPAWN_RING * SEALED_ARENA_HALF_SIZE);
    const ball = this.#ball(
      at,
      radius * scale.radius,
      groups(GROUP.enemy, GROUP.wall | GROUP.ship | GROUP.enemy | GROUP.shot),
      0,
    );
    const enemy = { ...ball, speed: speed * scale.speed, hp: health * scale.health, isLeader };
    this.enemies.add(enemy);
    return enemy;
  }

  remove(enemy: Member): void {
    this.enemies.delete(enemy);
    this.world.removeRigidBody(enemy.body);
  }

  /** Sets every velocity, steps, and reads every position back. */
  move(steering: readonly { moveX: number; moveY: number }[], events?: RAPIER.EventQueue): void {
    this.ships.forEach((ship, index) => {
      this.#push(ship, steering[index]?.moveX ?? 0, steering[index]?.moveY ?? 0);
    });
    for (const enemy of this.enemies) this.#chase(enemy);
    stepRapierWorld(this.world, events);
    for (const ship of this.ships) this.readBack(ship);
    for (const enemy of this.enemies) this.readBack(enemy);
  }

  readBack(thing: Point & { body: RAPIER.RigidBody }): void {
    const { x, y } = thing.body.translation(this.#vector);
    thing.x = x;
    thing.y = y;
  }

  #chase(enemy: Member): void {
    let [dx, dy, nearest] = [0, 0, Number.POSITIVE_INFINITY];
    for (const ship of this.ships) {
      const gap = magnitude(ship.x - enemy.x, ship.y - enemy.y);
      if (gap >= nearest) continue;
      nearest = gap;
      dx = ship.x - enemy.x;
      dy = ship.y - enemy.y;
    }
    this.#push(enemy, dx / (nearest || 1), dy / (nearest || 1));
  }

  #push(member: Member, x: number, y: number): void {
    this.#vector.x = x * member.speed;
    this.#vector.y = y * member.speed;
    member.body.setLinvel(this.#vector, false);
  }

  #ball(
    { x, y }: Point,
    radius: number,
    collisionGroups: number,
    dominance: number,
  ): Point & { body: RAPIER.RigidBody } {
    const description = RAPIER.RigidBodyDesc.dynamic().lockRotations().setCanSleep(false).setDominanceGroup(dominance);
    const body = this.world.createRigidBody(description.setTranslation(x, y));
    this.world.createCollider(
      RAPIER.ColliderDesc.ball(radius).setFriction(0).setCollisionGroups(collisionGroups),
      body,
    );
    return { x, y, body };
  }
}
