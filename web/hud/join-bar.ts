import type { Session } from "../../src/client/index.ts";
import { button, el, fill, whenChanged } from "../dom.ts";
import { canTakeSeat, ownSeat, ownShipPicker, takeSeatButton } from "../screens/lobby/own-seat.ts";
import type { RoomActions, RoomScreen } from "../screens/room-screen.ts";

/** The way into a run, for someone who only watches it. */
export class JoinBar implements RoomScreen {
  readonly element = el("section", "join-bar");
  readonly #session: Session;
  readonly #actions: RoomActions;
  readonly #onNewRole = whenChanged();

  constructor(session: Session, actions: RoomActions) {
    this.#session = session;
    this.#actions = actions;
  }

  update(): void {
    const [session, actions] = [this.#session, this.#actions];
    const own = ownSeat(session);
    const isSittingOut = session.state.phase === "playing" && own?.sittingOut === true;
    const isSeatFree = canTakeSeat(session);
    this.#onNewRole([!own, isSittingOut, isSeatFree], () => {
      if (!own) fill(this.element, el("p", "", "Spectating"), isSeatFree && takeSeatButton(session, actions));
      else if (!isSittingOut) fill(this.element);
      else {
        const join = button("primary", "Join the fight", () => actions.ask(session.ready()));
        fill(this.element, el("p", "", "You are sitting this run out"), ownShipPicker(session, actions), join);
      }
    });
  }
}
