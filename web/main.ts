import { BossroomClient, type Session } from "../src/client/index.ts";
import { el, fill } from "./dom.ts";
import { steerScreensByGamepad } from "./input/gamepad.ts";
import { inviteIn } from "./invite.ts";
import { storageIfAllowed } from "./preferences.ts";
import { Renderer } from "./render/renderer.ts";
import { RoomPage } from "./room-page.ts";
import { Menu, type MenuActions } from "./screens/menu.ts";
import { noticeScreen } from "./screens/notice.ts";
import { acceptDrops } from "./screens/replay-file.ts";
import { takeTicket } from "./ticket.ts";
import { describeFailure } from "./wording.ts";

const storage = storageIfAllowed("sessionStorage");
const client = new BossroomClient(new URL(".", location.href).href, { storage, ticket: takeTicket(storage) });

async function start(): Promise<void> {
  steerScreensByGamepad();
  // `#webgl` in the address asks for WebGL even where it is slow.
  await open(await Renderer.create(el("canvas", "stage"), location.hash === "#webgl" || undefined));
}

/** An invite in the address comes first, then the seat that this tab held before a reload, then the menu. */
async function open(renderer: Renderer, problem = ""): Promise<void> {
  const invite = inviteIn(location.search);
  try {
    const session = invite ? undefined : await client.resume();
    if (session) enter(renderer, session);
    else show(new Menu(await client.catalogue(), menuActions(renderer), invite, problem).element);
  } catch (error) {
    const message = `${problem} ${describeFailure(error)}`.trim();
    show(noticeScreen(message, () => open(renderer), menuActions(renderer).watchReplay));
  }
}

function menuActions(renderer: Renderer): MenuActions {
  return {
    async play(options) {
      const session = await client.quickPlay({ ...options, bots: "competent" });
      if (session.state.phase !== "playing") await session.ready(true);
      // The room's page would wait for a `closed` that has already come.
      if (session.status === "closed") throw new Error("The room closed as you joined it. Try again.");
      enter(renderer, session);
    },
    createParty: async (options) => enter(renderer, await client.createParty(options)),
    join: async (invite, pilot) =>
      enter(
        renderer,
        await ("code" in invite ? client.joinParty(invite.code, pilot) : client.joinRoom(invite.roomId, pilot)),
      ),
    watch: async (invite) => enter(renderer, await client.spectate(invite)),
    watchReplay: (file) => watchReplay(renderer, file),
  };
}

function enter(renderer: Renderer, session: Session): void {
  // The invite is used up. A reload now resumes this seat.
  history.replaceState(null, "", location.pathname + location.hash);
  show(new RoomPage(session, renderer, (message) => open(renderer, message)).element);
}

async function watchReplay(renderer: Renderer, file: File): Promise<void> {
  // Fetched only now, so that someone who only plays never downloads it.
  const { openReplayPage } = await import("./replay/open.ts").catch((cause) => {
    throw new Error("The replay viewer could not be fetched. Reload the page once the server is back.", { cause });
  });
  const { element } = await openReplayPage(file, renderer, (message) => open(renderer, message));
  acceptDrops(element, (next) => watchReplay(renderer, next).catch((error) => open(renderer, describeFailure(error))));
  show(element);
}

function show(page: HTMLElement): void {
  fill(document.body, page);
}

void start();
