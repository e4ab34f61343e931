import type { SeatState, Session } from "../../../src/client/index.ts";
import { loadPreference, savePreference } from "../../app/preferences.ts";
import { button } from "../../dom.ts";
import type { RoomActions } from "../room-screen.ts";
import { shipPicker } from "../widgets/picker.ts";

export function ownSeat({ state, seat }: Session): SeatState | undefined {
  return state.seats.get(String(seat));
}

/** A spectator gets none. */
export function ownShipPicker(session: Session, actions: RoomActions): HTMLElement | undefined {
  const ship = session.kinds.ships[ownSeat(session)?.ship ?? -1];
  const choose = (id: string): void => {
    savePreference("ship", id);
    actions.ask(session.chooseShip(id));
  };
  return ship && shipPicker(session.kinds, ship.id, choose);
}

/** A bot gives its seat up to a person. */
export function canTakeSeat({ state, seat }: Session): boolean {
  const people = [...state.seats.values()].filter(({ bot }) => !bot);
  return seat === undefined && people.length < state.lobby.maxPlayers;
}

export function takeSeatButton(session: Session, actions: RoomActions): HTMLButtonElement {
  return button("primary", "Take a seat", () => {
    const ship = session.kinds.ships.find(({ id }) => id === loadPreference("ship"));
    actions.ask(session.takeSeat(ship && { ship: ship.id }));
  });
}
