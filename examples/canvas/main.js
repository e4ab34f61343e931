import { ABILITY_BUTTONS, BossroomClient, BUTTONS, otherBodies } from "bossroom/client";

const ZOOM = 0.6;
const FULL_TURN = 2 * Math.PI;
const KEYS = {
  fire: "Pointer",
  dash: "Space",
  use: "KeyF",
  ...Object.fromEntries(ABILITY_BUTTONS.map((button, index) => [button, `Key${"QERCXZ"[index]}`])),
};
const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
const held = new Set();
let pointer = { x: 0, y: 0 };
let self;

addEventListener("keydown", ({ code }) => held.add(code));
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("pointerdown", () => held.add("Pointer"));
addEventListener("pointerup", () => held.delete("Pointer"));
addEventListener("blur", () => held.clear());
addEventListener("pointermove", ({ x, y }) => {
  pointer = { x: (x - innerWidth / 2) / ZOOM, y: (y - innerHeight / 2) / ZOOM };
});

try {
  const server = new URLSearchParams(location.search).get("server") ?? "http://127.0.0.1:2567";
  const client = new BossroomClient(server, { storage: sessionStorage, catalogue: "needed" });
  const session = (await client.resume()) ?? (await client.quickPlay({ bots: "competent" }));
  addEventListener("keydown", ({ code }) => {
    const upgrade = self?.offer.find((_, index) => code === `Digit${index + 1}`);
    if (upgrade) session.chooseUpgrade(upgrade.id);
    if (code === "Enter") session.ready();
  });

  requestAnimationFrame(function onFrame(nowMs) {
    // This one call sends the inputs that are due, and says what to draw.
    draw(session.frame(nowMs, readControls()), session);
    requestAnimationFrame(onFrame);
  });
} catch (error) {
  write([error.message]);
}

function readControls() {
  // An ability for a point or an ally goes by where the pointer is. Any other needs only its direction.
  const needsDistance = self?.slots.some(({ ability }) => !["direction", "self"].includes(ability.aim));
  return {
    moveX: held.has("KeyD") - held.has("KeyA"),
    moveY: held.has("KeyS") - held.has("KeyW"),
    aim: Math.atan2(pointer.y, pointer.x),
    aimDistance: needsDistance ? Math.hypot(pointer.x, pointer.y) : 0,
    ...Object.fromEntries(BUTTONS.map((button) => [button, held.has(KEYS[button])])),
  };
}

function draw(scene, { seat, status }) {
  Object.assign(canvas, { width: innerWidth, height: innerHeight });
  self = scene.ships.find(({ id }) => id === seat);
  const { x, y } = self ?? scene.bounds;
  pen.setTransform(ZOOM, 0, 0, ZOOM, innerWidth / 2 - x * ZOOM, innerHeight / 2 - y * ZOOM);

  const { shape, halfWidth, halfHeight } = scene.bounds;
  paint(scene.bounds, "#222a36", 1, () =>
    shape === "circle" ? circle(halfWidth) : pen.rect(-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight),
  );
  if (scene.map) drawWalls(scene.map);
  for (const zone of scene.zones) paint(zone, warningColour(zone), 0.1 + 0.3 * zone.progress, () => outline(zone));
  for (const beam of scene.beams) {
    const alpha = beam.progress < 1 ? 0.2 : 0.9;
    paint(beam, warningColour(beam), alpha, () => pen.rect(0, -beam.width / 2, beam.length, beam.width));
  }
  for (const rock of scene.obstacles) paint(rock, "#556", 1, () => circle(rock.radius));
  // A `kind` is the thing's definition. Its `meta` is whatever the content put there: the name of a sprite, say.
  for (const body of [...otherBodies(scene), ...scene.ships, ...scene.bullets]) {
    const isFaint = body.downed || body.immune || body.untargetable || body.ticksToLaunch > 0;
    paint(body, body.kind.meta.color ?? (scene.allies.includes(body) ? "#5fd" : "#f66"), isFaint ? 0.35 : 1, () =>
      circle(body.radius),
    );
  }
  if (self) paint({ ...self, angle: self.aim }, "#fff", 1, () => pen.rect(0, -3, self.radius + 14, 6));

  write([
    scene.phase === "playing" ? "WASD flies, the mouse shoots, Space dashes, F uses" : `${scene.phase}: press Enter`,
    ...(status === "connected" ? [] : [status]),
    ...(scene.boss?.bars ?? []).map(({ name, hp, maxHp }) => `${name} ${hp} / ${maxHp}`),
    ...(self ? [`Hull ${self.hull}, shield ${self.shield}`] : []),
    ...(self?.slots ?? []).map(
      ({ button, kind, ready }) => `${KEYS[button].replace("Key", "")}: ${kind.name}${ready ? "" : " …"}`,
    ),
    ...scene.meters.filter(({ on }) => on === seat).map(({ kind, value }) => `${kind.name} ${Math.floor(value)}`),
    ...(self?.offer ?? []).map(({ name }, index) => `Press ${index + 1} for ${name}`),
    ...scene.advice.filter(({ seats, text }) => text && seats.includes(seat)).map(({ text }) => text),
    ...scene.cues.map(({ text }) => text).filter(Boolean),
  ]);
}

/** Pits, walls and then closed doors. A hole is an outline of its own, so those of one colour are filled together. */
function drawWalls({ kind, doors }) {
  const colourOf = ({ door, low }) => (door !== undefined ? "#b84" : low ? "#012" : "#556");
  for (const colour of ["#012", "#556", "#b84"]) {
    const solid = new Path2D();
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineCap: "round", lineJoin: "round" });
    for (const wall of kind.outlines.filter((one) => colourOf(one) === colour && !doors[one.door]?.open)) {
      const path = new Path2D(`M${wall.points.join(" ")}${wall.filled ? "Z" : "l0 0"}`);
      if (wall.filled) solid.addPath(path);
      pen.lineWidth = Math.max(2, 2 * wall.radius);
      pen.stroke(path);
    }
    pen.fill(solid);
  }
}

function warningColour({ seat, advice }) {
  return seat > 0 || advice === "stand" ? "#5fd" : "#f55";
}

function outline({ shape, reach, span }) {
  if (shape === "line") return pen.rect(0, -span / 2, reach, span);
  if (shape === "cone") {
    pen.moveTo(0, 0);
    return pen.arc(0, 0, reach, -span / 2, span / 2);
  }
  circle(reach);
  if (shape === "ring") circle(span);
}

function circle(radius) {
  pen.moveTo(radius, 0);
  pen.arc(0, 0, radius, 0, FULL_TURN);
}

/** Fills what `trace` draws around the origin, at a thing's place and angle. */
function paint({ x, y, angle = 0 }, colour, alpha, trace) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.beginPath();
  trace();
  Object.assign(pen, { fillStyle: colour, globalAlpha: alpha });
  pen.fill("evenodd");
  pen.restore();
}

function write(lines) {
  pen.resetTransform();
  Object.assign(pen, { fillStyle: "#fff", font: "16px sans-serif" });
  for (const [row, line] of lines.entries()) pen.fillText(line, 16, 28 + 24 * row);
}
