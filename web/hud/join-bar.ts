import type { Session } from "../../src/client/index.ts";
import { button, el, setChildren, whenChanged } from "../dom.ts";
import { canTakeSeat, ownSeat, ownShipPicker, takeSeatButton } from "../screens/lobby/own-seat.ts";
import type { RoomActions, RoomScreen } from "../screens/room-screen.ts";

/** Lets a spectator take a seat, and a player who sits a run out join it. */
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
      if (!own) setChildren(this.element, el("p", "", "Spectating"), isSeatFree && takeSeatButton(session, actions));
      else if (!isSittingOut) setChildren(this.element);
      else {
        const join = button("primary", "Join the fight", () => actions.ask(session.ready()));
        setChildren(this.element, el("p", "", "You are sitting this run out"), ownShipPicker(session, actions), join);
      }
    });
  }
}
