import type { Kinds, PlayerResult, RunResult, Session } from "../../src/client/index.ts";
import { shipLook } from "../art/look.ts";
import { portrait } from "../art/paint.ts";
import { button, el, setShare, tinted } from "../dom.ts";
import { amount, clock, describeDowns } from "../wording.ts";
import { nameTag } from "./name-tag.ts";
import { ReadyButton } from "./ready-button.ts";
import type { RoomActions, RoomScreen } from "./room-screen.ts";

const TITLES = { victory: "Victory", defeat: "Defeat", abandoned: "Abandoned", aborted: "Stopped" };
const COLUMNS = ["Player", "Damage", "Healing", "Revives", "Downed by"];

export class ResultScreen implements RoomScreen {
  readonly element: HTMLElement;
  readonly #again: ReadyButton;

  constructor(session: Session, result: RunResult, actions: RoomActions, toLobby: () => void) {
    const { kinds } = session;
    this.#again = new ReadyButton(session, actions, "Play again");
    const players = result.players.toSorted((a, b) => b.damageDealt - a.damageDealt);
    const rows = players.map((player) => {
      const row = playerRow(player, kinds);
      row.classList.toggle("own", !player.left && player.seat === String(session.seat));
      setShare(row, "--share", player.damageDealt / (players[0]?.damageDealt ?? 1));
      return row;
    });
    const head = el("thead", "", el("tr", "", ...COLUMNS.map((column) => el("th", "", column))));
    const buttons = el(
      "div",
      "row",
      this.#again.element,
      button("", "Lobby", toLobby),
      button("", "Leave", actions.leave),
    );
    const panel = el(
      "div",
      "panel",
      el("header", "", el("h2", "", TITLES[result.outcome]), el("p", "", summary(result, kinds))),
      el("table", "", head, el("tbody", "", ...rows)),
      el("footer", "", buttons, this.#again.waiting),
    );
    this.element = el("main", `screen result ${result.outcome}`, panel);
  }

  update(): void {
    this.#again.update();
  }
}

function summary(
  { outcome, reason, mode, levelReached, bossesKilled, durationSeconds }: RunResult,
  kinds: Kinds,
): string {
  const time = clock(durationSeconds);
  const killed = bossesKilled.map((id) => kinds.bosses.find((boss) => boss.id === id)?.name ?? id);
  const levels = kinds.modes.find(({ id }) => id === mode)?.levels.length ?? 1;
  if (outcome === "victory")
    return killed.length > 0 ? `${killed.join(", ")} destroyed in ${time}` : `Cleared in ${time}`;
  return reason ?? `The party lasted ${time}${levels > 1 ? `, to level ${levelReached} of ${levels}` : ""}`;
}

function playerRow(player: PlayerResult, kinds: Kinds): HTMLElement {
  const ship = kinds.ships.find(({ id }) => id === player.ship);
  const look = shipLook(ship ?? { id: player.ship, name: player.ship, meta: {} });
  const name = el("div", "", portrait(look, 72), nameTag(player), player.left && el("small", "", "left"));
  const row = el(
    "tr",
    "",
    el("th", "", name),
    el("td", "damage", amount(player.damageDealt), el("i")),
    el("td", "", amount(player.healingDone)),
    el("td", "", String(player.revives)),
    el("td", "downs", describeDowns(player.downs, kinds) || "—"),
  );
  return tinted(look.colour, row);
}
