// A studio's code, copied into a fresh project. If a type were `any`, its wrong use would compile, and that is an error.
import { type BossroomServer, createServer, mintTicket, type RunResult } from "bossroom";
import { BossroomClient, type Session } from "bossroom/client";
import { loadContent } from "bossroom/content";
import { BossRoomState } from "bossroom/schema";
import { defineAffix, sealedArenaWalls } from "bossroom/sim";

const tough = defineAffix({
  id: "tough",
  name: "Tough",
  priority: 10,
  params: (p) => ({ share: p.fraction(0.5) }),
  filterIncomingDamage({ params }, damage) {
    // @ts-expect-error A fraction is a number.
    params.share satisfies string;
    return damage * params.share;
  },
});

const secret = "a-ticket-secret-that-is-long-enough";
const content = await loadContent({ mechanics: [tough] });
const server: BossroomServer = await createServer({ content, port: 0, ticketSecret: secret, logLevel: "silent" });
const ticket = await mintTicket({ userId: "ada", name: "Ada" }, { secret, expiresInSeconds: 60 });
const session: Session = await new BossroomClient(server.url, { ticket }).quickPlay();
const names: string[] = Array.from(session.state.seats.values(), (seat) => seat.name);
console.log(JSON.stringify({ names, walls: sealedArenaWalls(0, 0).length, phase: new BossRoomState().phase }));
await session.leave();
await server.close();

export function wrongUses(result: RunResult): void {
  // @ts-expect-error A port is a number.
  createServer({ port: true });
  // @ts-expect-error There is no such outcome.
  result.outcome = "draw";
  // @ts-expect-error Colyseus's own types come through.
  server.colyseus satisfies string;
  // @ts-expect-error A centre is two numbers.
  sealedArenaWalls("0", 0);
  // @ts-expect-error Folders are a list.
  loadContent({ folders: "my-game" });
  // @ts-expect-error A hash is text.
  content.hash satisfies number;
  // @ts-expect-error A tick is a number.
  new BossRoomState().tick satisfies string;
  // @ts-expect-error A seat's name is text.
  session.state.seats.get("1")?.name satisfies number | undefined;
  // @ts-expect-error There is no such event.
  session.on("loot", () => {});
}
