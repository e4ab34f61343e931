import type { BossroomClient, Closure, JoinError, Kinds, Session } from "../../src/client/index.ts";
import { usePack } from "../assets/load.ts";
import { setChildren } from "../dom.ts";
import type { Renderer } from "../render/renderer.ts";
import { Menu, type MenuActions } from "../screens/menu/menu.ts";
import { noticeScreen, reconnectingScreen } from "../screens/menu/notice.ts";
import { acceptDrops } from "../screens/menu/replay-file.ts";
import { describeFailure } from "../text/errors.ts";
import { BackButton } from "./back-button.ts";
import { type Invite, inviteIn } from "./invite.ts";
import { RoomPage } from "./room-page.ts";
import { SeatKeeper } from "./seat-keeper.ts";

const DEAD_LINK = "That link no longer leads to a party. Ask for a new one, or start a fight of your own.";
const NO_PUBLIC_FIGHT = "There is no public fight to watch just now. Press Play to start one.";
const QUICK_RESUME_MS = 500;
/** What this game asks of every room that it joins. */
const JOIN_OPTIONS = { intro: true, replays: true };

/** Decides which page is shown: the menu, a room, a replay, or a notice that the server is down. */
export class App {
  readonly #client: BossroomClient;
  readonly #renderer: Renderer;
  readonly #back = new BackButton();
  /** Kept so that the way back to the menu never waits for the server. */
  #kinds: Kinds | undefined;

  constructor(client: BossroomClient, renderer: Renderer) {
    this.#client = client;
    this.#renderer = renderer;
  }

  /** Resumes this tab's seat if it has one, unless the URL invites it to another room. Otherwise shows the menu. */
  async open(): Promise<void> {
    const invite = inviteIn(location.search);
    try {
      await this.#loadPack();
      const session = await this.#resume(invite);
      if (session) this.#enter(session);
      else if (!invite || (await this.#client.checkInvite(invite))) await this.#showMenu("", invite);
      else {
        clearInvite();
        await this.#showMenu(DEAD_LINK);
      }
    } catch (error) {
      this.#showNotice(describeFailure(error));
    }
  }

  /** Shows "Reconnecting" if it is slow, as it is while the room is being restored. */
  async #resume(invite: Invite | undefined): Promise<Session | undefined> {
    const timer = setTimeout(() => show(reconnectingScreen()), QUICK_RESUME_MS);
    return this.#client.resume(invite).finally(() => clearTimeout(timer));
  }

  async #showMenu(problem = "", invite?: Invite): Promise<Menu | undefined> {
    this.#back.release();
    this.#renderer.releaseMap();
    try {
      const menu = new Menu(await this.#loadPack(), this.#menuActions(), invite, problem);
      show(menu.element);
      return menu;
    } catch (error) {
      this.#showNotice(`${problem} ${describeFailure(error)}`.trim());
      return undefined;
    }
  }

  /** Applies the server's pack again, since a replay may have switched to another's theme and art. */
  async #loadPack(): Promise<Kinds> {
    this.#kinds ??= await this.#client.catalogue();
    await usePack(this.#kinds);
    return this.#kinds;
  }

  #showNotice(message: string): void {
    const watchReplay = (file: File): Promise<void> => this.#watchReplay(file);
    show(noticeScreen(message, () => this.open(), watchReplay));
  }

  #menuActions(): MenuActions {
    const client = this.#client;
    return {
      play: async (options) => {
        const session = await client.quickPlay({ ...options, ...JOIN_OPTIONS, bots: "competent" });
        if (session.state.phase !== "playing") await session.ready(true);
        // The room page would wait for a `closed` event that has already fired.
        if (session.status === "closed") throw new Error("The room closed as you joined it. Try again.");
        this.#enter(session);
      },
      createParty: async (options) => this.#enter(await client.createParty({ ...options, ...JOIN_OPTIONS })),
      join: async (invite, player) => {
        const options = { ...player, ...JOIN_OPTIONS };
        this.#enter(
          await ("code" in invite ? client.joinParty(invite.code, options) : client.joinRoom(invite.roomId, options)),
        );
      },
      watch: async (invite, { name }) => {
        const session = await client.spectate({ ...invite, name, ...JOIN_OPTIONS }).catch((error: JoinError) => {
          throw !invite && error.reason === "wrongCode" ? new Error(NO_PUBLIC_FIGHT) : error;
        });
        this.#enter(session);
      },
      watchReplay: (file) => this.#watchReplay(file),
      declineInvite: clearInvite,
    };
  }

  /** With a `closure` if the room has closed while another page was shown. */
  #enter(session: Session, closure?: Closure): void {
    // A reload now resumes this seat.
    clearInvite();
    const page: RoomPage = new RoomPage(session, this.#renderer, {
      toMenu: (message) => void this.#backToMenu(session.kinds, message),
      toReplay: (file) => this.#watchOwnRun(file, session, page),
    });
    this.#back.capture(() => page.askToLeave());
    show(page.element);
    if (closure) page.showClosure(closure);
  }

  /**
   * Refreshes the menu if the room's content differs from the cached catalogue, since the server's may have changed.
   */
  async #backToMenu(roomKinds: Kinds, problem?: string): Promise<void> {
    const menu = await this.#showMenu(problem);
    if (isSamePack(roomKinds, this.#kinds)) return;
    const kinds = await this.#client.catalogue().catch(() => undefined);
    if (!kinds || isSamePack(kinds, this.#kinds)) return;
    this.#kinds = kinds;
    if (menu?.isUntouched) await usePack(kinds);
    if (menu?.isUntouched) await this.#showMenu(problem);
  }

  async #watchOwnRun(file: File, session: Session, from: RoomPage): Promise<void> {
    const { openReplayFile, ReplayPage } = await loadViewer();
    const scenes = await openReplayFile(file);
    if (!from.isOpen) return;
    from.stop();
    const goBack = (): void => {
      if (element.isConnected) this.#enter(session, keeper.release());
    };
    const keeper: SeatKeeper = new SeatKeeper(session, goBack);
    const { element } = new ReplayPage(scenes, this.#renderer, goBack, "Back");
    element.append(keeper.element);
    this.#back.capture(goBack);
    show(element);
  }

  async #watchReplay(file: File): Promise<void> {
    const { openReplayFile, ReplayPage } = await loadViewer();
    const { element } = new ReplayPage(await openReplayFile(file), this.#renderer, (message) =>
      this.#showMenu(message),
    );
    acceptDrops(element, (next) => this.#watchReplay(next).catch((error) => this.#showMenu(describeFailure(error))));
    this.#back.capture(() => this.#showMenu());
    show(element);
  }
}

/** Fetched only when it is needed, so that someone who only plays never downloads it. */
function loadViewer(): Promise<typeof import("../replay/open.ts")> {
  return import("../replay/open.ts").catch((cause) => {
    throw new Error("The replay viewer could not be fetched. Reload the page once the server is back.", { cause });
  });
}

function isSamePack({ hash, manifest }: Kinds, other: Kinds | undefined): boolean {
  return hash === other?.hash && manifest === other.manifest;
}

function clearInvite(): void {
  history.replaceState(history.state, "", location.pathname + location.hash);
}

function show(page: HTMLElement): void {
  setChildren(document.body, page);
}
