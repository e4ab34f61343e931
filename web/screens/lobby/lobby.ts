import type { Session } from "../../../src/client/index.ts";
import { assetsKey, gameAssets } from "../../assets/current.ts";
import { imageOf } from "../../assets/icons.ts";
import { usePack } from "../../assets/load.ts";
import { word } from "../../assets/theme.ts";
import { playMenuMusic } from "../../audio/index.ts";
import { volumeControl } from "../../audio/volume-control.ts";
import { el, setChildren, whenChanged } from "../../dom.ts";
import { capitalise } from "../../text/format.ts";
import type { RoomActions, RoomScreen } from "../room-screen.ts";
import { inviteBox } from "./invite-box.ts";
import { NextFight } from "./next-fight.ts";
import { ownShipPicker } from "./own-seat.ts";
import { ReadyBar } from "./ready-bar.ts";
import { SeatList } from "./seat-list.ts";

export class Lobby implements RoomScreen {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #actions: RoomActions;
  readonly #parts: RoomScreen[];
  readonly #ships = el("div");
  readonly #onNewShips = whenChanged();

  constructor(session: Session, actions: RoomActions) {
    this.#session = session;
    this.#actions = actions;
    const { code, access } = session.state.lobby;
    const title = code
      ? [`${capitalise(word("party"))} `, el("code", "", code)]
      : [access === "ordered" ? "Your fight" : "Open room"];
    const fight = new NextFight(session, actions);
    const seats = new SeatList(session, actions);
    const ready = new ReadyBar(session, actions, "Ready");
    this.#parts = [fight, seats, ready];
    const header = el("header", "", el("h2", "", ...title), inviteBox(session));
    const panel = el("div", "panel", header, fight.element, seats.element, this.#ships, ready.element);
    this.element = el("main", "screen lobby", imageOf(gameAssets().backdrop, "backdrop"), panel, volumeControl());
  }

  update(): void {
    const session = this.#session;
    void usePack(session.kinds);
    playMenuMusic();
    this.#onNewShips([assetsKey(session.kinds), session.seat], () =>
      setChildren(this.#ships, ownShipPicker(session, this.#actions)),
    );
    for (const part of this.#parts) part.update();
  }
}
